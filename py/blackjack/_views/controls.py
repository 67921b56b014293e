"""The chips and the buttons. They keep their places in every state."""

from htpy import Element, Node, button, div, kbd, span

from blackjack._app.screen import SEAT, Screen
from blackjack._coach.figures import chips
from blackjack._rules.chips import BETS, STARTING_CHIPS, Tenths
from blackjack._rules.ruleset import Move
from blackjack._views.html import cached
from blackjack._views.pieces import chip

MOVE_KEYS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P"}
DEAL_KEYS = "enter space n"


def controls(screen: Screen) -> Node:
    """While cards fall no button says what is legal, for that would give the result away."""
    settled = not (screen.dealing or screen.loading)
    return [
        betting(screen, "Deal", live=settled and not screen.table.in_round),
        moves(screen, live=settled),
    ]


def betting(screen: Screen, deal_label: str, *, live: bool) -> Element:
    seat = screen.table.seats[SEAT]
    intent, label = "deal", deal_label
    if live and seat.is_short:
        intent, label = "top-up", f"Fresh {chips(STARTING_CHIPS)}"
    return bet_row(screen, label, intent, purse=seat.chips if live else 0, live=live)


def bet_row(screen: Screen, label: str, intent: str, *, purse: Tenths, live: bool) -> Element:
    """The chips, greyed out above `purse`, and the main button."""
    return div(".betting", role="group", aria_label="Bet")[
        (
            _chip(amount, str(number), selected=amount == screen.bet, live=amount <= purse)
            for number, amount in enumerate(BETS, start=1)
        ),
        _button(label, intent, "Enter", DEAL_KEYS, live=live, style="primary"),
    ]


def moves(screen: Screen, *, live: bool) -> Element:
    legal = screen.table.moves_for(SEAT) if live else ()
    best = screen.advice.best if screen.advice else None
    return div(".moves", role="group", aria_label="Moves")[
        (
            _button(
                move.capitalize(),
                move,
                key,
                key.lower(),
                live=move in legal,
                style=move is best and "advised",
            )
            for move, key in MOVE_KEYS.items()
        )
    ]


def _key(key: str) -> Element:
    return kbd(aria_hidden="true")[key]


@cached(16)
def _chip(amount: int, key: str, *, selected: bool, live: bool) -> Element:
    return button(
        ".bet",
        type="button",
        data_intent=f"bet:{amount}",
        data_keys=key,
        aria_keyshortcuts=key,
        aria_pressed=str(selected).lower(),
        aria_disabled=not live and "true",
    )[span(".sr-only")["Bet "], chip(amount), _key(key)]


@cached(32)
def _button(
    label: str, intent: str, key: str, keys: str, *, live: bool, style: str | bool
) -> Element:
    """Never `disabled`, which would drop the keyboard's focus."""
    return button(
        class_=["action", intent, style],
        type="button",
        data_intent=intent,
        data_keys=keys,
        aria_keyshortcuts=key,
        aria_disabled=not live and "true",
    )[label, _key(key)]
