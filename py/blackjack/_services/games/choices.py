"""The choices that make up a game, as its sheet and the calculator offer them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from blackjack._core.rules.ruleset import MOST_DECKS, Rules, with_max_hands
from blackjack._shell.intents import IntentWith


class Choice(NamedTuple):
    title: str
    labels: Mapping[Any, str]
    """Each value that the rule can have, with its words."""
    hint: str | None = None


_NO_YES = {False: "No", True: "Yes"}

COMMON_RULES = {
    "decks": Choice("Decks", {decks: str(decks) for decks in range(1, MOST_DECKS + 1)}),
    "blackjack_pays": Choice(
        "Blackjack pays", {odds: odds for odds in ("2:1", "3:2", "7:5", "6:5", "1:1")}
    ),
    "hit_soft_17": Choice("Dealer on soft 17", {False: "Stands", True: "Hits"}),
    "double_after_split": Choice("Double after split", _NO_YES),
    "double_on": Choice(
        "Double on",
        {"any": "Any", "9-11": "9–11", "9-10": "9–10", "10-11": "10–11"},
        "Limits are hard totals",
    ),
    "max_hands": Choice("Split to", {hands: f"{hands} hands" for hands in (2, 3, 4)}),
    "surrender": Choice("Late surrender", _NO_YES, "Half back, unless the dealer has blackjack"),
    "insurance": Choice("Insurance", _NO_YES, "And even money"),
}
RARE_RULES = {
    "peek": Choice(
        "Hole card", {True: "Peek", False: "None"}, "With none, blackjack takes doubles and splits"
    ),
    "resplit_aces": Choice("Resplit aces", _NO_YES, "Needs splits to 3 or 4 hands"),
    "hit_split_aces": Choice("Hit split aces", _NO_YES, "They never double"),
    "dealer_wins_ties": Choice("Ties", {False: "Bet back", True: "Dealer wins"}),
    "early_surrender": Choice(
        "Early surrender",
        {"none": "No", "not-ace": "Not against an ace", "any": "Yes"},
        "Half back, even against a blackjack",
    ),
    "charlie": Choice(
        "Charlie", {None: "No", 5: "5", 6: "6", 7: "7"}, "So many cards win, if they don’t bust"
    ),
}
ALL_RULES = COMMON_RULES | RARE_RULES


def _intent(name: str, choice: Choice) -> IntentWith[Any]:
    return IntentWith(f"rule:{name}", {str(value): value for value in choice.labels}.__getitem__)


CHOOSE_RULE = {name: _intent(name, choice) for name, choice in ALL_RULES.items()}


def with_rule(rules: Rules, name: str, value: Any) -> Rules | None:
    """The rules after one choice, or None if that makes no sense with the others."""
    try:
        return (
            with_max_hands(rules, value) if name == "max_hands" else replace(rules, **{name: value})
        )
    except ValueError:
        return None


@lru_cache(4)
def variants_of(rules: Rules) -> Sequence[Rules]:
    """The rules that are one choice away. Other numbers of decks come last, being the slowest."""
    choices = ((name, value) for name, choice in ALL_RULES.items() for value in choice.labels)
    variants = filter(None, (with_rule(rules, *choice) for choice in choices))
    return sorted(dict.fromkeys(variants), key=lambda variant: variant.decks != rules.decks)
