"""The rules sheet, and what the chosen rules cost."""

from collections.abc import Mapping

from htpy import Element, Node, b, button, p, progress, small

from blackjack._app.real.home import Home, choices_of
from blackjack._app.screen import RoundValue
from blackjack._coach.count import FULL_SHOE_VALUE
from blackjack._rules.ruleset import MOST_DECKS, Rules
from blackjack._views.choices import segments

_NO_YES: Mapping[object, str] = {False: "No", True: "Yes"}
_ROWS: dict[str, tuple[str, str | None, Mapping[object, str]]] = {
    "decks": ("Decks", None, {decks: str(decks) for decks in range(1, MOST_DECKS + 1)}),
    "hit_soft_17": ("Dealer on soft 17", None, {False: "Stands", True: "Hits"}),
    "blackjack_pays": ("Blackjack pays", None, {odds: odds for odds in ("3:2", "6:5", "1:1")}),
    "double_on": (
        "Double on",
        "Limits are hard totals",
        {"any": "Any", "9-11": "9–11", "10-11": "10–11"},
    ),
    "double_after_split": ("Double after split", None, _NO_YES),
    "max_hands": ("Resplit", "Hands in all; never aces", {2: "No", 3: "To 3", 4: "To 4"}),
    "peek": (
        "Hole card",
        "With none, blackjack takes doubles and splits",
        {True: "Peek", False: "None"},
    ),
    "surrender": ("Late surrender", None, _NO_YES),
    "insurance": ("Insurance", None, _NO_YES),
    "shuffle_every_hand": ("Shuffled every hand", "The count restarts by itself", _NO_YES),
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


def rules_form(home: Home, intent: str = "rule", *, rules_only: bool = False) -> Node:
    chosen = choices_of(home)
    names = (name for name in _ROWS if not rules_only or hasattr(home.rules, name))
    return [_row(intent, name, chosen[name]) for name in names]


def _row(intent: str, name: str, chosen: object) -> Element:
    return segments(f"{intent}:{name}", *_ROWS[name], chosen)


def rules_buttons(*, can_restore: bool) -> Node:
    intent, label = (
        ("my-rules", "Back to my rules") if can_restore else ("house-rules", "House rules")
    )
    return [button(type="button", data_intent=intent)[label], button(".primary")["Done"]]


def rules_cost(cost: RoundValue, rules: Rules) -> Node:
    if cost.value is None:
        bar = progress(value=f"{cost.progress:.1f}", aria_label="Progress")
        return [p["Working out what these rules cost…"], bar]
    figure = b[f"{abs(cost.value):.3%}"]
    bound = "" if rules.max_hands == 2 else "at most " if cost.value < 0 else "at least "
    verb = "cost" if cost.value < 0 else "win"
    return [
        p[f"These rules {verb} you {bound}", figure, " of your bet per hand."],
        small[f"With best play, off a full shoe. The house rules cost {-FULL_SHOE_VALUE:.3%}."],
    ]
