"""The keypad and the buttons. Under one set of rules they keep their places in every state."""

from htpy import Element, Node, button, div, kbd, small, span

from blackjack._app.real.screen import RealScreen
from blackjack._coach.analysis import Analysis
from blackjack._rules.cards import ACE, TEN, VALUES, symbol_of
from blackjack._rules.ruleset import Move
from blackjack._tracker import flow
from blackjack._views.html import cached

_CARD_KEYS = {ACE: "a", TEN: "t j q k"}
_MOVES = {
    "stand": ("Stand", "S"),
    "double": ("Double", "D"),
    "split": ("Split", "P"),
    "surrender": ("Surrender", "R"),
    "blackjack": ("Dealer has blackjack", "B"),
}
_BUTTONS = _MOVES | {
    "undo": ("Undo", "Z Backspace"),
    "next": ("Next hand", "N"),
    "shoe": ("New shoe", "W"),
    "reshuffle": ("Reshuffle", "F"),
}


def controls(screen: RealScreen) -> Node:
    notes, rules = screen.notes, screen.rules
    legal = flow.moves(notes, rules)
    best = screen.advice.best if isinstance(screen.advice, Analysis) else None
    moves = (Move.STAND, Move.DOUBLE, Move.SPLIT, *[Move.SURRENDER] * rules.surrender)
    return [
        _keypad(),
        div(".plays", role="group", aria_label="Moves")[
            (_button(move, live=move in legal, advised=move is best) for move in moves),
            _button("blackjack", live=bool(flow.blackjack_card(notes))),
            # Their keys say why, also where there is no button for them.
            not rules.surrender and span(hidden=True, data_intent="surrender", data_keys="r"),
            span(hidden=True, data_intent="insure", data_keys="i"),
        ],
        div(".tools", role="group", aria_label="Hand and shoe")[
            _button("undo", live=screen.can_undo),
            map(_button, ("next", "shoe", "reshuffle")),
            button(".action", type="button", data_opens="typing", data_keys="c")[
                "Type cards", kbd(aria_hidden="true")["C"]
            ],
        ],
    ]


@cached(1)
def _keypad() -> Element:
    return div(".keypad", role="group", aria_label="Cards")[
        map(_key, VALUES),
        # These two keys are told apart from the buttons, since together they spell "10".
        (span(hidden=True, data_intent=f"digit:{key}", data_keys=key) for key in "01"),
    ]


def _key(value: int) -> Element:
    keys = _CARD_KEYS.get(value, str(value))
    intent = f"card:{value}"
    return button(".key", type="button", data_intent=intent, data_instant=True, data_keys=keys)[
        symbol_of(value), value == TEN and small(aria_hidden="true")["J Q K"]
    ]


@cached(32)
def _button(intent: str, *, live: bool = True, advised: bool = False) -> Element:
    label, keys = _BUTTONS[intent]
    return button(
        class_=["action", f"do-{intent}", {"advised": advised}],
        type="button",
        data_intent=intent,
        data_instant=True,
        data_keys=keys.lower(),
        aria_keyshortcuts=keys,
        aria_disabled=not live and "true",
        data_says_why=intent in _MOVES,
    )[label, kbd(aria_hidden="true")[keys[0]]]
