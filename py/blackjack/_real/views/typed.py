"""What the text box has understood, and the buttons that add it."""

from itertools import groupby
from operator import itemgetter

from htpy import Element, Node, b, button, div, p

from blackjack._core.rules.cards import symbol_of
from blackjack._core.rules.ruleset import MOST_DECKS
from blackjack._real import intents
from blackjack._real.screen import Echo
from blackjack._real.views.spots import spot_name
from blackjack._shell.intents import Intent
from blackjack._shell.views.controls import action

_MOST_SHOWN = 52 * MOST_DECKS


def echo(typed: Echo) -> Node:
    return [
        div(".understood", role="status", tabindex="0")[
            typed.complaint and p(".complaint")[typed.complaint], _understood(typed)
        ],
        div(".buttons")[
            button["Close"],
            _add(intents.ADD_TO_OTHERS, "Add to Other cards", live=typed.fit_others),
            _add(intents.ADD_IN_TURN, "Add in turn", live=bool(typed.spots), style="primary"),
        ],
    ]


def _understood(typed: Echo) -> Node:
    values, cards = typed.values, list(map(symbol_of, typed.values))
    if not values:
        return not typed.complaint and p["Such as A 7 9, 10h ♥5, or AK5."]
    how_many = "1 card" if len(values) == 1 else f"{len(values):,} cards"
    lines = [p[f"{how_many}: ", b[" ".join(cards[:_MOST_SHOWN])]]]
    if typed.spots:
        runs = groupby(zip(typed.spots, cards, strict=True), itemgetter(0))
        parts = (f"{' '.join(card for _, card in run)} to {spot_name(spot)}" for spot, run in runs)
        lines.append(p[f"In turn: {', '.join(parts)}."])
    return lines


def _add(intent: Intent, label: str, *, live: bool, style: str | None = None) -> Element:
    return action(label, intent, style, data_finishes=True, disabled=not live)
