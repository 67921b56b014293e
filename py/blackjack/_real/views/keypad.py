"""The keypad and the buttons. Under one set of rules they keep their places in every state."""

from htpy import Element, Node, button, div, small, span

from blackjack._core.coach.analysis import Analysis
from blackjack._core.rules.cards import ACE, TEN, VALUES, symbol_of
from blackjack._core.rules.ruleset import Move, has_surrender
from blackjack._play.intents import INSURE, MOVES
from blackjack._real import intents
from blackjack._real.screen import RealScreen
from blackjack._shell.html import action, cached, hidden_key, key_cap, template
from blackjack._shell.intents import Intent, IntentWith

_CARD_KEYS = {ACE: "a", TEN: "t j q k"}
_MOVE_BUTTONS = {
    MOVES[Move.STAND]: ("Stand", "S"),
    MOVES[Move.DOUBLE]: ("Double", "D"),
    MOVES[Move.SPLIT]: ("Split", "P"),
    MOVES[Move.SURRENDER]: ("Surrender", "R"),
    intents.DEALER_BLACKJACK: ("Dealer has blackjack", "B"),
}
_BUTTONS = _MOVE_BUTTONS | {
    intents.UNDO: ("Undo", "Z Backspace"),
    intents.NEXT_HAND: ("Next hand", "N"),
    intents.NEW_SHOE: ("New shoe", "W"),
    intents.RESHUFFLE: ("Reshuffle", "F"),
}


def controls(screen: RealScreen) -> Node:
    state, rules, legal = screen.state, screen.state.rules, screen.state.legal_moves
    best = screen.advice.advised if isinstance(screen.advice, Analysis) else None
    moves = _moves(legal, best, has_surrender(rules), bool(state.blackjack_card))
    is_in_a_hand = bool(state.notes.paused) or (state.notes.is_dealt and not state.is_over)
    return [
        _keypad(one_row=len(state.seats) > 1),
        _plays(moves, f"hand {state.turn}"),
        _tools(can_undo=screen.can_undo, is_in_a_hand=is_in_a_hand),
    ]


@template
def _plays(moves: Node, about: str) -> Element:
    return div(".plays", role="group", aria_label="Moves", data_about=about)[moves]


@cached(32)
def _moves(legal: tuple[Move, ...], best: Move | None, surrender: bool, blackjack: bool) -> Node:
    moves = (Move.STAND, Move.DOUBLE, Move.SPLIT, *[Move.SURRENDER] * surrender)
    return [
        [_button(MOVES[move], live=move in legal, advised=move is best) for move in moves],
        _button(intents.DEALER_BLACKJACK, live=blackjack),
        # These keys work even with no button, so that the coach can say why they are refused.
        not surrender and hidden_key(MOVES[Move.SURRENDER], "r"),
        hidden_key(INSURE, "i"),
    ]


@cached(4)
def _tools(*, can_undo: bool, is_in_a_hand: bool) -> Element:
    """The row of tools. One button records a shuffle, of the kind that fits the moment."""
    return div(".tools", role="group", aria_label="Hand and shoe")[
        _button(intents.UNDO, live=can_undo),
        _button(intents.NEXT_HAND),
        _button(intents.RESHUFFLE if is_in_a_hand else intents.NEW_SHOE),
        button(".action", type="button", data_opens="more", aria_haspopup="dialog")["More"],
        hidden_key(intents.NEW_SHOE, "w") if is_in_a_hand else hidden_key(intents.RESHUFFLE, "f"),
        span(hidden=True, data_opens="typing", data_keys="c"),
    ]


@cached(2)
def _keypad(*, one_row: bool) -> Element:
    """The keys for the ten card values. `one_row` leaves a tablet the height for several seats."""
    return div(class_=["keypad", {"one-row": one_row}], role="group", aria_label="Cards")[
        card_keys(intents.CARD, intents.DIGIT)
    ]


def card_keys(card: IntentWith[int], digit: IntentWith[int]) -> Node:
    digits = (hidden_key(digit(one), str(one)) for one in (0, 1))
    return [(_key(value, card(value)) for value in VALUES), digits]


def _key(value: int, intent: Intent) -> Element:
    keys = _CARD_KEYS.get(value, str(value))
    face = [symbol_of(value), value == TEN and small(aria_hidden="true")["J Q K"]]
    return action(face, intent, "key", keys=keys, data_instant=True, data_repeats=True)


@cached(32)
def _button(intent: Intent, *, live: bool = True, advised: bool = False) -> Element:
    label, keys = _BUTTONS[intent]
    return button(
        class_=["action", f"do-{intent}", {"advised": advised}],
        type="button",
        data_intent=intent,
        data_instant=True,
        data_keys=keys.lower(),
        aria_keyshortcuts=keys,
        aria_disabled=not live and "true",
        data_says_why=intent in _MOVE_BUTTONS,
    )[label, key_cap(keys[0])]
