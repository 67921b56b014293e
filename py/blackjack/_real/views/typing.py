"""The box for typing cards."""

from htpy import Element, Node, b, button, div, p

from blackjack._core.rules.cards import symbol_of
from blackjack._core.rules.ruleset import MOST_DECKS
from blackjack._real import intents
from blackjack._real.screen import TypedCards
from blackjack._real.views.spots import cards_to_places, spot_name
from blackjack._shell.html import action
from blackjack._shell.intents import Intent

_MOST_SHOWN = 52 * MOST_DECKS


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
