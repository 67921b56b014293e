"""The chips and the buttons. They keep their places in every state."""

from htpy import Element, Node, button, div, kbd, span

from blackjack._app.screen import SEAT, Screen
from blackjack._coach.figures import chips
from blackjack._rules.chips import BETS, STARTING_CHIPS
from blackjack._rules.ruleset import Move
from blackjack._views.pieces import chip

_MOVE_KEYS = {Move.HIT: "H", Move.STAND: "S", Move.DOUBLE: "D", Move.SPLIT: "P"}
_DEAL_KEYS = "enter space n"
_LABELS = {"top-up": f"Fresh {chips(STARTING_CHIPS)}"}


def controls(screen: Screen) -> Node:
    """While cards fall no button says what is legal, for that would give the result away.

    They are aria-disabled rather than disabled, so they keep the focus and still pass a tap on.
    """
    table, settled = screen.table, not (screen.dealing or screen.loading)
    betting = settled and not table.in_round
    purse = table.seats[SEAT].chips if betting else 0
    moves = table.moves_for(SEAT) if settled else ()
    best = screen.advice.best if screen.advice else None
    still_my_turn = screen.dealing and len(screen.moving.dealer) < 2
    return [
        div(".betting", role="group", aria_label="Bet")[
            (
                _chip(amount, str(number), selected=amount == screen.bet, live=amount <= purse)
                for number, amount in enumerate(BETS, start=1)
            ),
            _button("top-up", "Enter", _DEAL_KEYS, live=True, style="primary")
            if betting and table.seats[SEAT].is_short
            else _button("deal", "Enter", _DEAL_KEYS, live=betting, style="primary"),
        ],
        div(class_=["moves", {"expecting": still_my_turn}], role="group", aria_label="Moves")[
            (
                _button(
                    move, key, key.lower(), live=move in moves, style=move is best and "advised"
                )
                for move, key in _MOVE_KEYS.items()
            )
        ],
    ]


def _chip(amount: int, key: str, *, selected: bool, live: bool) -> Element:
    return button(
        ".bet",
        type="button",
        data_intent=f"bet:{amount}",
        data_keys=key,
        aria_keyshortcuts=key,
        aria_pressed=str(selected).lower(),
        aria_disabled=not live and "true",
    )[span(".sr-only")["Bet "], chip(amount), kbd(aria_hidden="true")[key]]


def _button(intent: str, key: str, keys: str, *, live: bool, style: str | bool) -> Element:
    return button(
        class_=["action", intent, style],
        type="button",
        data_intent=intent,
        data_keys=keys,
        aria_keyshortcuts=key,
        aria_disabled=not live and "true",
    )[_LABELS.get(intent, intent.capitalize()), kbd(aria_hidden="true")[key]]
