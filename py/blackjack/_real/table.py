"""The Real table: what each tap does, and what the screen shows."""

from collections.abc import Callable, Sequence
from functools import partial
from secrets import token_hex
from typing import Any

from blackjack._core.odds.position import Position
from blackjack._core.rules.cards import ACE, TEN, full_shoe
from blackjack._core.rules.ruleset import HOUSE_RULES, Move
from blackjack._play.coach import ShoeState
from blackjack._play.controller import TableController, TablePorts
from blackjack._play.games.games import NamedGame
from blackjack._play.intents import INSURE, MOVES, NEW_GAME
from blackjack._play.screen import Situation
from blackjack._real import intents, save
from blackjack._real.notes.journal import Journal
from blackjack._real.notes.notes import Spot
from blackjack._real.notes.rearrangement import Rearrangement, find_rearrangement
from blackjack._real.notes.state import HandState, too_many_seen
from blackjack._real.notes.taps import Edits, RefusalError, Taps
from blackjack._real.record import sync_records
from blackjack._real.save import RealGame
from blackjack._real.screen import RealScreen, TypedCards, read_typed_cards
from blackjack._shell.intents import Intent
from blackjack._shell.stored_value import StoredValue

TYPING_SECONDS = 1.0
"""A 0 that follows a 1 this closely is the second half of "10"."""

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


class RealTable(TableController[RealScreen]):
    def __init__(self, ports: TablePorts, show: Callable[[RealScreen], None]) -> None:
        super().__init__(ports, show)
        where, game = (ports.storage, ports.clock), RealGame(token_hex(8))
        self._game = StoredValue(
            *where, "real-table", save.GAME_VERSION, game, save.encode_game, save.decode_game
        )
        self._latest_state = HandState(game.journal.notes, HOUSE_RULES)
        self._position: Position | None = None
        self._next_shoe: ShoeState | None = None
        self._refusal: RefusalError | None = None
        self._offer: Rearrangement | None = None
        self._is_loaded = False
        self._typed = TypedCards()
        self._typed_one: tuple[float, Journal] | None = None
        """If the last tap was the key 1, this is its time and the journal from before it."""
        on, enter = self.handlers.on, self._enter
        for intent, edits_for in _BUTTONS.items():
            on(intent, partial(enter, edits_for))
        on(intents.CARD, lambda value: enter(lambda taps: taps.card(value)))
        on(intents.SELECT_SPOT, lambda spot: enter(lambda taps: taps.select_spot(spot)))
        on(intents.SELECT_CARD, lambda card: enter(lambda taps: taps.select_card(card)))
        on(intents.MOVE_CARDS, lambda: enter(lambda _: self._offer.edits if self._offer else ()))
        on(intents.DIGIT, self._type_digit)
        on(intents.UNDO, self._undo)
        on(intents.TYPE_CARDS, self._type_cards)
        on(intents.ADD_IN_TURN, lambda: enter(partial(self._add_typed, None)))
        on(intents.ADD_TO_OTHERS, lambda: enter(partial(self._add_typed, "other")))
        on(NEW_GAME, self._start_again)

    @property
    def game(self) -> NamedGame:
        return self._games.value.named(self._games.value.real)

    def look_up(self) -> Situation:
        """The chart gives the answer away, so the next move counts as advised."""
        self._advised_turn = self._position
        return Situation(self.game, self._state.unseen, self._position)

    def _enter(self, edits_for: Callable[[Taps], Edits]) -> None:
        """Adds one tap's edits to the journal, or keeps the reason why the tap is refused."""
        self._typed_one = None
        try:
            if not self._tap_is_stale and (edits := edits_for(self._taps)):
                self._set_journal(self._journal.after(edits))
        except RefusalError as refusal:
            self._refusal = refusal
            self._uncover_advice()

    def _undo(self) -> None:
        self._typed_one = None
        if not self._tap_is_stale:
            self._set_journal(self._journal.undone())

    def _type_digit(self, digit: int) -> None:
        journal, now, one = self._journal, self._clock.now(), self._typed_one
        if digit == 0 and one and now - one[0] < TYPING_SECONDS:
            self._set_journal(one[1])
        self._enter(lambda taps: taps.card(ACE if digit else TEN))
        self._typed_one = (now, journal) if digit and not self._tap_is_stale else None

    def _type_cards(self, text: str) -> None:
        self._typed = read_typed_cards(text, self._taps)

    def _add_typed(self, spot: Spot | None, taps: Taps) -> Edits:
        values, self._typed = self._typed.values, TypedCards()
        return taps.cards(values, spot)[0] if values else ()

    def _set_journal(self, journal: Journal) -> None:
        before = self._state
        self._game.save(self._game.value._replace(journal=journal))
        self._settings.save_if_failing()
        self._games.save_if_failing()
        self._record(before)
        if journal.notes.number != before.notes.number:
            self._uncover_advice()

    def _record(self, before: HandState) -> None:
        sync_records(self._history, self._game.value.id, before, self._state, self._clock.now())

    def _start_again(self) -> None:
        self._game.set_aside()
        self._game.value = RealGame(token_hex(8))

    @property
    def _journal(self) -> Journal:
        return self._game.value.journal

    @property
    def _state(self) -> HandState:
        """The same object is used until the notes or rules change, so its work is done once."""
        notes, rules = self._journal.notes, self._games.value.real.rules
        if self._latest_state.notes is not notes or self._latest_state.rules != rules:
            self._latest_state = HandState(notes, rules)
        return self._latest_state

    @property
    def _taps(self) -> Taps:
        position = self._state.position
        advised = position is not None and position == self._advised_turn
        return Taps(self._state, self._games.value.real.shuffles_every_round, advised)

    @property
    def _full_shoe(self) -> ShoeState:
        return full_shoe(self._state.rules.decks), self._state.rules

    @property
    def _saves(self) -> Sequence[StoredValue[Any]]:
        return self._game, self._settings, self._games

    def _before_tap(self) -> None:
        super()._before_tap()
        self._refusal = None

    def _load(self) -> bool:
        self._settings.load()
        if has_changed := self._game.load_if_changed():
            self._typed_one = None
        before, was_loaded, self._is_loaded = self._state, self._is_loaded, True
        if self._games.load().real.rules != before.rules and was_loaded:
            self._record(before)
        return has_changed

    def _follow(self) -> None:
        state, taps, was_asking = self._state, self._taps, self._offer is not None
        self._offer = find_rearrangement(taps)
        if self._offer and not was_asking:
            self._uncover_advice()
        # There is no advice until the player has said whose the cards are.
        position = None if self._offer else state.position
        self._position = position if position and not too_many_seen(position.unseen) else None
        shoe = self._full_shoe if taps.shuffle_every_hand else (state.unseen, state.rules)
        self._next_shoe = None if too_many_seen(shoe[0]) else shoe
        self._coach.follow([self._position], self._next_shoe, basis=self._settings.value.basis)

    def _screen(self) -> RealScreen:
        coach, position = self._coach, self._position
        return RealScreen(
            state=self._state,
            game=self.game,
            can_undo=bool(self._journal.taps),
            rearrangement=self._offer,
            advice=self._advice_to_show(position, turn=position) or coach.advice(position),
            refusal=self._refusal,
            next_hand=coach.next_hand(self._next_shoe),
            typed=self._typed,
            settings=self._settings.value,
            panel=self._panel,
            notices=self._notices,
        )
