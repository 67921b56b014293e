"""A game's rules: in words, and as a form."""

from collections.abc import Mapping
from typing import Any

from htpy import Node

from blackjack._core.rules.ruleset import MOST_DECKS, Rules
from blackjack._shell.html import segments
from blackjack._shell.intents import IntentWith

NO_YES: Mapping[object, str] = {False: "No", True: "Yes"}
_ROWS: dict[str, tuple[str, str | None, Mapping[object, str]]] = {
    "decks": ("Decks", None, {decks: str(decks) for decks in range(1, MOST_DECKS + 1)}),
    "hit_soft_17": ("Dealer on soft 17", None, {False: "Stands", True: "Hits"}),
    "blackjack_pays": ("Blackjack pays", None, {odds: odds for odds in ("3:2", "6:5", "1:1")}),
    "double_on": (
        "Double on",
        "Limits are hard totals",
        {"any": "Any", "9-11": "9–11", "10-11": "10–11"},
    ),
    "double_after_split": ("Double after split", None, NO_YES),
    "max_hands": ("Resplit", "Hands in all; never aces", {2: "No", 3: "To 3", 4: "To 4"}),
    "peek": (
        "Hole card",
        "With none, blackjack takes doubles and splits",
        {True: "Peek", False: "None"},
    ),
    "surrender": ("Late surrender", None, NO_YES),
    "insurance": ("Insurance", None, NO_YES),
}


def printed_rules(rules: Rules) -> str:
    decks = "One deck" if rules.decks == 1 else f"{rules.decks} decks"
    soft_17 = "hits" if rules.hit_soft_17 else "stands on"
    return f"{decks} · Blackjack pays {rules.blackjack_pays} · Dealer {soft_17} soft 17"


def rules_in_full(rules: Rules) -> str:
    doubles = "any two cards" if rules.double_on == "any" else rules.double_on.replace("-", "–")
    parts = (
        printed_rules(rules),
        f"Double on {doubles}, {'also' if rules.double_after_split else 'not'} after a split",
        "No resplits" if rules.max_hands == 2 else f"Split to {rules.max_hands} hands",
        "Dealer peeks" if rules.peek else "No hole card",
        "Late surrender" if rules.surrender else "No surrender",
    )
    return " · ".join(parts)


def rule_rows(rules: Rules, intents: Mapping[str, IntentWith[Any]]) -> Node:
    return [segments(intents[name], *row, getattr(rules, name)) for name, row in _ROWS.items()]
