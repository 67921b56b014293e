"""The Real table: what each tap does, and what the screen shows."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from secrets import token_hex
from typing import Any

from blackjack._core.odds.position import Position
from blackjack._core.rules.cards import ACE, TEN, Counts, full_shoe
from blackjack._core.rules.ruleset import Move
from blackjack._play.coach import ShoeState
from blackjack._play.controller import TableController, TablePorts
from blackjack._play.intents import MOVES, NEW_GAME
from blackjack._play.screen import Situation
from blackjack._real import intents, save
from blackjack._real.notes.decisions import position_now
from blackjack._real.notes.journal import Journal
from blackjack._real.notes.notes import Spot, is_overdrawn, unseen_after
from blackjack._real.notes.reentry import Reentry, reentry
from blackjack._real.notes.taps import Edits, RefusalError, Taps
from blackjack._real.record import Played, sync_records
from blackjack._real.save import Home, RealGame, SavedHome
from blackjack._real.screen import Echo, RealScreen, echo_of
from blackjack._shell.intents import Intent
from blackjack._shell.stored_value import StoredValue

TYPING_SECONDS = 1.0
"""A 0 that follows a 1 this closely is the second half of "10"."""

_BUTTONS: dict[Intent, Callable[[Taps], Edits]] = {
    **{MOVES[move]: partial(Taps.move, move=move) for move in Move if move is not Move.HIT},
    intents.DEALER_BLACKJACK: Taps.dealer_blackjack,
    intents.INSURE: Taps.insure,
    intents.NEXT_HAND: Taps.next_hand,
    intents.NEW_SHOE: Taps.new_shoe,
    intents.RESHUFFLE: Taps.reshuffle,
    intents.PUT_BACK: Taps.put_back,
    intents.LAST_HAND: Taps.last_hand,
    intents.RETURN: Taps.forward,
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
        self._saved_home = StoredValue(*where, "home-rules", save.HOME_VERSION, SavedHome())
        self._position: Position | None = None
        self._next_shoe: ShoeState | None = None
        self._refusal: RefusalError | None = None
        self._reentry: Reentry | None = None
        self._sheet_is_open = False
        self._echo = Echo()
        self._typed_one: tuple[float, Journal] | None = None
        """If the last entry was the key 1: when it was pressed, and the journal before it."""
        on, enter = self.handlers.on, self._enter
        for intent, edits_for in _BUTTONS.items():
            on(intent, partial(enter, edits_for))
        on(intents.CARD, lambda value: enter(lambda taps: taps.card(value)))
        on(intents.AIM, lambda spot: enter(lambda taps: taps.aim(spot)))
        on(intents.PICK, lambda card: enter(lambda taps: taps.pick(card)))
        on(intents.MOVE_CARDS, lambda: enter(lambda _: self._reentry.step if self._reentry else ()))
        on(intents.DIGIT, self._type_digit)
        on(intents.UNDO, self._undo)
        on(intents.TYPE_CARDS, self._type_cards)
        on(intents.ADD_IN_TURN, lambda: enter(partial(self._add_typed, None)))
        on(intents.ADD_TO_OTHERS, lambda: enter(partial(self._add_typed, "other")))
        on(intents.OPEN_RULES, lambda: self.show_rules(is_open=True))
        on(intents.CLOSE_RULES, lambda: self.show_rules(is_open=False))
        for name, rule in intents.RULES.items():
            on(rule, partial(self._change_rule, name))
        on(intents.SHUFFLE_EVERY_HAND, lambda yes: self._set_home(Home(self._home.rules, yes)))
        on(intents.USE_HOUSE_RULES, self._use_house_rules)
        on(intents.USE_MY_RULES, lambda: self._set_home(self._replaced_home or self._home))
        on(NEW_GAME, self._start_again)

    def look_up(self) -> Situation:
        """The chart gives the answer away, so the next move counts as advised."""
        self._advised_turn = self._position
        return Situation(self._home.rules, self._unseen, self._position)

    def show_rules(self, *, is_open: bool) -> None:
        self._sheet_is_open = is_open

    def _enter(self, edits_for: Callable[[Taps], Edits]) -> None:
        """Adds one step to the journal, for Undo to take back."""
        self._typed_one = None
        try:
            if not self._tap_is_stale and (edits := edits_for(self._taps)):
                self._move_to(self._journal.after(edits))
        except RefusalError as refusal:
            self._refusal = refusal
            self._uncover_advice()

    def _undo(self) -> None:
        self._typed_one = None
        if not self._tap_is_stale:
            self._move_to(self._journal.undone())

    def _type_digit(self, digit: int) -> None:
        journal, now, one = self._journal, self._clock.now(), self._typed_one
        if digit == 0 and one and now - one[0] < TYPING_SECONDS:
            self._move_to(one[1])
        self._enter(lambda taps: taps.card(ACE if digit else TEN))
        self._typed_one = (now, journal) if digit and not self._tap_is_stale else None

    def _type_cards(self, text: str) -> None:
        self._echo = echo_of(text, self._taps)

    def _add_typed(self, spot: Spot | None, taps: Taps) -> Edits:
        values, self._echo = self._echo.values, Echo()
        return taps.typed(values, spot)[0] if values else ()

    def _move_to(self, journal: Journal) -> None:
        before = self._played
        self._game.save(self._game.value._replace(journal=journal))
        self._saved_home.save_if_failing()
        self._record(before)
        if journal.notes.number != before.notes.number:
            self._uncover_advice()

    def _change_rule(self, name: str, value: Any) -> None:
        self._set_home(replace(self._home, rules=replace(self._home.rules, **{name: value})))

    def _use_house_rules(self) -> None:
        if self._home != Home():
            self._set_home(Home(), replaced=self._home)

    def _set_home(self, home: Home, replaced: Home | None = None) -> None:
        before = self._played
        self._saved_home.save(SavedHome(home.rules, home.shuffle_every_hand, replaced))
        self._record(before)

    def _record(self, before: Played) -> None:
        sync_records(self._history, self._game.value.id, before, self._played, self._clock.now())

    def _start_again(self) -> None:
        self._game.set_aside()
        self._game.value = RealGame(token_hex(8))

    @property
    def _journal(self) -> Journal:
        return self._game.value.journal

    @property
    def _home(self) -> Home:
        return self._saved_home.value.home

    @property
    def _replaced_home(self) -> Home | None:
        return self._saved_home.value.replaced

    @property
    def _played(self) -> Played:
        return Played(self._journal.notes, self._home.rules)

    @property
    def _taps(self) -> Taps:
        position = position_now(*self._played)
        advised = position is not None and position == self._advised_turn
        return Taps(*self._played, self._home.shuffle_every_hand, advised)

    @property
    def _unseen(self) -> Counts:
        return unseen_after(self._journal.notes.seen, self._home.rules.decks)

    @property
    def _full_shoe(self) -> ShoeState:
        return full_shoe(self._home.rules.decks), self._home.rules

    @property
    def _saves(self) -> Sequence[StoredValue[Any]]:
        return self._game, self._saved_home

    def _before_tap(self) -> None:
        super()._before_tap()
        self._refusal = None

    def _load(self) -> bool:
        self._saved_home.load()
        if has_changed := self._game.load_if_changed():
            self._typed_one = None
        return has_changed

    def _follow(self) -> None:
        home, was_asking = self._home, self._reentry is not None
        self._reentry = reentry(Taps(*self._played, home.shuffle_every_hand))
        if self._reentry and not was_asking:
            self._uncover_advice()
        # There is no advice while it is in doubt whose the cards are.
        position = None if self._reentry else position_now(*self._played)
        self._position = position if position and not is_overdrawn(position.unseen) else None
        shoe = self._full_shoe if home.shuffle_every_hand else (self._unseen, home.rules)
        self._next_shoe = None if is_overdrawn(shoe[0]) else shoe
        priced = self._full_shoe if self._sheet_is_open else None
        self._coach.follow([self._position], self._next_shoe, also_value=priced)

    def _screen(self) -> RealScreen:
        coach, position = self._coach, self._position
        return RealScreen(
            notes=self._journal.notes,
            home=self._home,
            can_restore_home=self._replaced_home is not None,
            can_undo=bool(self._journal.steps),
            reentry=self._reentry,
            advice=self._advice_to_show(position, turn=position) or coach.advice(position),
            refusal=self._refusal,
            next_hand=coach.next_hand(self._next_shoe),
            rules_cost=coach.round_value(self._full_shoe) if self._sheet_is_open else None,
            echo=self._echo,
            panel=self._panel,
            notices=self._notices,
        )
