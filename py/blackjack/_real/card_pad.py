"""Turns the taps on the keypad and the felt, and typed cards, into edits."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from blackjack._core.coach.words import capitalised
from blackjack._core.rules.cards import ACE, TEN
from blackjack._core.rules.notation import read_cards
from blackjack._core.rules.ruleset import Move
from blackjack._play.intents import INSURE, MOVES
from blackjack._real import intents
from blackjack._real.notes.journal import Journal
from blackjack._real.notes.notes import Spot
from blackjack._real.notes.taps import Edits, RefusalError, Taps
from blackjack._real.saved_hands import SavedHands
from blackjack._real.screen import TypedCards
from blackjack._shell.intents import Handlers, Intent, IntentWith
from blackjack._shell.ports import Clock

_MOVES_WITH_BUTTONS = (Move.STAND, Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
_BUTTONS: dict[Intent, Callable[[Taps], Edits]] = {
    **{MOVES[move]: partial(Taps.move, move=move) for move in _MOVES_WITH_BUTTONS},
    intents.DEALER_BLACKJACK: Taps.dealer_blackjack,
    INSURE: Taps.insure,
    intents.NEXT_HAND: Taps.next_hand,
    intents.NEW_SHOE: Taps.new_shoe,
    intents.RESHUFFLE: Taps.reshuffle,
    intents.PUT_BACK: Taps.put_back,
    intents.LAST_HAND: Taps.last_hand,
    intents.RETURN: Taps.resume,
    intents.CORRECT: Taps.correct,
    intents.REMOVE: Taps.remove,
    intents.KEEP: Taps.keep,
    intents.LEAVE_CARDS: Taps.leave_cards,
}
_BUTTONS_WITH_A_VALUE: dict[IntentWith[Any], Callable[[Taps, Any], Edits]] = {
    intents.CARD: Taps.card,
    intents.SELECT_SPOT: Taps.select_spot,
    intents.SELECT_CARD: Taps.select_card,
    intents.SHOW_CARDS: Taps.show,
    intents.SWITCH_INSURANCE: Taps.switch_insurance,
    intents.SWITCH_EARLY_SURRENDER: Taps.switch_early_surrender,
}


class _TypedOne(NamedTuple):
    """A press of the key 1. It enters an ace, which a 0 soon after turns into a 10."""

    at: float
    before: Journal
    after: Journal


class CardPad:
    def __init__(
        self,
        hands: SavedHands,
        taps: Callable[[], Taps],
        enter: Callable[[Callable[[Taps], Edits]], None],
        clock: Clock,
        to: Handlers,
    ) -> None:
        self._hands, self._taps, self._enter, self._clock = hands, taps, enter, clock
        self.typed = TypedCards()
        self._one: _TypedOne | None = None
        for intent, edits_for in _BUTTONS.items():
            to.on(intent, partial(enter, edits_for))
        for intent_with, edits_with in _BUTTONS_WITH_A_VALUE.items():
            to.on(intent_with, partial(self._enter_with, edits_with))
        to.on(intents.DIGIT, self._type_digit)
        to.on(intents.TYPE_CARDS, self._type_cards)
        to.on(intents.ADD_IN_TURN, lambda: enter(partial(self._add_typed, None)))
        to.on(intents.ADD_TO_OTHERS, lambda: enter(partial(self._add_typed, "other")))

    def _enter_with(self, edits_for: Callable[[Taps, Any], Edits], value: object) -> None:
        self._enter(lambda taps: edits_for(taps, value))

    def _type_digit(self, digit: int) -> None:
        one, before, now = self._one, self._hands.journal, self._clock.monotonic()
        if digit == 0 and one and one.after is before and now - one.at < intents.TYPING_SECONDS:
            self._hands.save(one.before)
        self._enter(lambda taps: taps.card(ACE if digit else TEN))
        self._one = _TypedOne(now, before, self._hands.journal) if digit else None

    def _type_cards(self, text: str) -> None:
        self.typed = _read_typed_cards(text, self._taps())

    def _add_typed(self, spot: Spot | None, taps: Taps) -> Edits:
        values, self.typed = self.typed.values, TypedCards()
        return taps.cards(values, spot)[0] if values else ()


def _read_typed_cards(text: str, taps: Taps) -> TypedCards:
    try:
        values = read_cards(text)
    except ValueError as error:
        return TypedCards(complaint=f"{capitalised(str(error))}.")
    try:
        taps.cards(values, "other")
    except RefusalError as refusal:  # The shoe doesn't hold these cards, wherever they go.
        return TypedCards(values, complaint=str(refusal))
    try:
        return TypedCards(values, tuple(taps.cards(values)[1]), fit_others=bool(values))
    except RefusalError as refusal:
        return TypedCards(values, fit_others=True, why_not_in_turn=str(refusal))
