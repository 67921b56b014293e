"""The Real table's two dialogs: the home rules, and the box for typing cards."""

from htpy import Element, Node, b, button, div, p, progress, small

from blackjack._core.coach.count import FULL_SHOE_VALUE
from blackjack._core.rules.cards import symbol_of
from blackjack._core.rules.ruleset import MOST_DECKS, Rules
from blackjack._play.screen import RoundValue
from blackjack._play.views.rules import NO_YES, rule_rows
from blackjack._real import intents
from blackjack._real.save import HomeRules
from blackjack._real.screen import TypedCards
from blackjack._real.views.spots import cards_to_places, spot_name
from blackjack._shell.html import action, segments
from blackjack._shell.intents import Intent

_MOST_SHOWN = 52 * MOST_DECKS


def rules_form(home_rules: HomeRules) -> Node:
    shuffling = (intents.SHUFFLE_EVERY_HAND, "Shuffled every hand", "The count restarts by itself")
    last_row = segments(*shuffling, NO_YES, home_rules.shuffle_every_hand)
    return [rule_rows(home_rules.rules, intents.RULES), last_row]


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


def typed_cards(typed: TypedCards) -> Node:
    return [
        div(".understood", role="status", tabindex="0")[
            typed.complaint and p(".complaint")[typed.complaint], _preview(typed)
        ],
        div(".buttons")[
            button["Close"],
            _add_button(intents.ADD_TO_OTHERS, "Add to Other cards", live=typed.fit_others),
            _add_button(
                intents.ADD_IN_TURN, "Add in turn", live=bool(typed.spots), style="primary"
            ),
        ],
    ]


def _preview(typed: TypedCards) -> Node:
    if not (values := typed.values):
        return not typed.complaint and p["Such as A 7 9, 10h ♥5, or AK5."]
    how_many = "1 card" if len(values) == 1 else f"{len(values):,} cards"
    lines = [p[f"{how_many}: ", b[" ".join(map(symbol_of, values[:_MOST_SHOWN]))]]]
    if typed.spots:
        lines.append(p[f"In turn: {cards_to_places(values, map(spot_name, typed.spots))}."])
    return lines


def _add_button(intent: Intent, label: str, *, live: bool, style: str | None = None) -> Element:
    return action(label, intent, style, data_finishes=True, disabled=not live)
