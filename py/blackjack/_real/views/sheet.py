"""The rules sheet, and what the chosen rules cost."""

from htpy import Node, b, button, p, progress, small

from blackjack._core.coach.count import FULL_SHOE_VALUE
from blackjack._core.rules.ruleset import Rules
from blackjack._play.screen import RoundValue
from blackjack._play.views.rules import NO_YES, rule_rows
from blackjack._real import intents
from blackjack._real.home import Home
from blackjack._shell.views.controls import action, segments


def rules_form(home: Home) -> Node:
    shuffling = (intents.SHUFFLE_EVERY_HAND, "Shuffled every hand", "The count restarts by itself")
    last_row = segments(*shuffling, NO_YES, home.shuffle_every_hand)
    return [rule_rows(home.rules, intents.RULES), last_row]


def rules_buttons(*, can_restore: bool) -> Node:
    restore = action("Back to my rules", intents.USE_MY_RULES)
    reset = action("House rules", intents.USE_HOUSE_RULES)
    return [restore if can_restore else reset, button(".primary")["Done"]]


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
