"""The Real table: what each tap does, and what the screen shows."""

from collections.abc import Callable, Sequence

from blackjack._core.rules.cards import full_shoe
from blackjack._play.coach import Coach, ShoeState
from blackjack._play.controller import TableController, TablePorts
from blackjack._play.intents import COACH_BASIS, NEW_GAME, SHOW_COUNT
from blackjack._play.screen import Situation
from blackjack._real import intents
from blackjack._real.asking.sheet import AskSheet
from blackjack._real.card_pad import CardPad
from blackjack._real.changed_hands import ChangedHand
from blackjack._real.coaching import Questions, questions_for
from blackjack._real.home_game import HomeGame, TableActions
from blackjack._real.insurance import with_insurance
from blackjack._real.notes.lineup import Lineup
from blackjack._real.notes.notes import Notes
from blackjack._real.notes.rearrangement import Rearrangement, find_rearrangement
from blackjack._real.notes.state import HandState, too_many_seen
from blackjack._real.notes.taps import Edits, RefusalError, Taps
from blackjack._real.players.amounts import Stakes
from blackjack._real.players.bets import SeatBets
from blackjack._real.players.roster import KeepScore
from blackjack._real.record import sync_records
from blackjack._real.results.pad import ResultsPad, open_round
from blackjack._real.results.round import round_of
from blackjack._real.save import REAL_TABLE
from blackjack._real.saved_hands import SavedHands
from blackjack._real.screen import Company, RealScreen
from blackjack._services.games.games import NamedGame
from blackjack._shell.files import SaveFile


class RealTable(TableController[RealScreen]):
    def __init__(
        self, ports: TablePorts, show: Callable[[RealScreen], None], save_file: SaveFile
    ) -> None:
        super().__init__(ports, show)
        game, rules = ports.store.saved(REAL_TABLE), self._games.value.real.rules
        self._was_played_elsewhere = game.watch()
        actions = TableActions(lambda: self._taps, self._enter, self._clear_table, self._update)
        self._home = HomeGame(ports.store, ports.clock, save_file, actions, self.handlers)
        self._hands = SavedHands(game, rules, self._home.rules_for, self._record)
        self._cards = CardPad(self._hands, actions.taps, self._enter, ports.clock, self.handlers)
        self._results = ResultsPad(self._enter, self.handlers)
        self._questions, self._shown_state = Questions(), HandState(Notes(), rules)
        self._company = Company({}, Lineup(), Stakes.NONE, {})
        self._hand_number = 0
        self._next_shoe: ShoeState | None = None
        self._refusal: RefusalError | None = None
        self._offer: Rearrangement | None = None
        coach = Coach(ports.clock, self._rule_book, self._render)
        self._asking = AskSheet(coach, ports.clock, lambda: self._hands.rules, self.handlers)
        self._bets = SeatBets(self._home.roster, self._home.book, self._enter, self.handlers)
        self._shows_count = False
        """Whether the count is shown to several players. A lone player always has it."""
        on, enter = self.handlers.on, self._enter
        on(COACH_BASIS, lambda basis: self._settings.change(basis=basis))
        on(intents.MOVE_CARDS, lambda: enter(lambda _: self._offer.edits if self._offer else ()))
        on(SHOW_COUNT, self._switch_count)
        on(intents.ALLOW_INSURANCE, self._allow_insurance)
        on(intents.UNDO, self._undo)
        on(NEW_GAME, game.start_again)

    @property
    def game(self) -> NamedGame:
        return self._games.value.named(self._games.value.real)

    def sync(self) -> None:
        super().sync()
        self._home.list_past_nights()

    def look_up(self) -> Situation:
        """The game, the shoe and the hand on turn, for the chart to show.

        The chart gives the answer away, so the next move counts as advised.
        """
        state = self._hands.state
        self._advised_turn = position = None if self._offer else state.position_to_value
        return Situation(self.game, state.unseen, position)

    def _enter(self, edits_for: Callable[[Taps], Edits]) -> None:
        """Adds one tap's edits to the journal, or keeps the reason why the tap is refused."""
        self._home.page = None  # These buttons are behind the sheet.
        try:
            if not self._tap_is_stale and (edits := edits_for(self._taps)):
                journal = self._hands.journal.after(edits)
                self._home.book.check_room_for(journal.notes, self._hands.journal.notes)
                self._hands.save(journal)
        except RefusalError as refusal:
            self._refusal = refusal
            self._uncover_advice()

    def _undo(self) -> None:
        self._home.page = None
        if not self._tap_is_stale:
            self._hands.save(self._hands.journal.undone())

    def _switch_count(self) -> None:
        self._shows_count, self._panel = not self._shows_count, None

    def _allow_insurance(self) -> None:
        self._games.update(with_insurance)
        self._catch_up()

    def _record(self, changed: Sequence[ChangedHand]) -> None:
        sync_records(self._history, changed, round(self._clock.now() * 1000))
        self._home.book.follow(changed, self._home.roster.value, self._basis)

    def _clear_table(self) -> None:
        self._hands.save(self._hands.journal.after(self._taps.new_shoe()))
        self._hands.forget_taps()

    @property
    def _taps(self) -> Taps:
        state, lineup_for = self._hands.state, self._home.roster.value.lineup_for
        advised = state.position is not None and state.position == self._advised_turn
        shuffles = self._games.value.real.shuffles_every_round
        return Taps(state, shuffles, lineup_for, self._hands.rules_for, advised)

    def _before_tap(self) -> None:
        super()._before_tap()
        self._bets.before_tap()
        self._refusal = None

    def _catch_up(self) -> bool:
        has_changed = self._was_played_elsewhere()
        self._home.catch_up()
        self._hands.follow_rules(self._games.value.real.rules)
        return has_changed

    def _follow(self) -> None:
        taps, was_asking = self._taps, self._offer is not None
        state, rules = taps.state, self._hands.rules
        self._offer = find_rearrangement(taps)
        is_another_hand = state.notes.number != self._hand_number
        self._hand_number = state.notes.number
        if is_another_hand or (self._offer and not was_asking):
            self._uncover_advice()
        roster, self._shown_state = self._home.roster.value, taps.seated.state
        self._questions = questions_for(self._shown_state, roster, cards_in_doubt=bool(self._offer))
        self._company = self._home.company(self._hands.id_of(state.notes), taps)
        if self._company.keep_score is KeepScore.RESULTS:
            self._shown_state, self._offer = open_round(taps).state, None
        if self._company.keep_score is not KeepScore.EVERY_CARD:
            # No advice is shown, so no move counts as advised.
            self._questions = Questions(self._questions.modes)
        self._asking.follow()
        unseen = full_shoe(rules.decks) if taps.shuffle_every_hand else state.unseen
        is_known = state.notes.has_true_count and not too_many_seen(unseen)
        self._next_shoe = (unseen, rules) if is_known else None
        self._coach.follow(self._questions.positions, self._next_shoe, basis=self._basis)
        self._home.book.grade()

    def _screen(self) -> RealScreen:
        coach, turn = self._coach, self._questions.on_turn
        position = self._questions.to_advise_on(coach)
        by_results = self._company.keep_score is KeepScore.RESULTS
        return RealScreen(
            state=self._shown_state,
            game=self.game,
            can_undo=bool(self._hands.journal.taps),
            rearrangement=self._offer,
            advice=self._advice_to_show(position, turn=turn) or coach.advice(position),
            asked=self._asking.shown,
            coaching=self._questions.answered_by(coach),
            company=self._company,
            sheet=self._home.sheet,
            refusal=self._refusal,
            next_hand=coach.next_hand(self._next_shoe),
            typed=self._cards.typed,
            settings=self._settings.value,
            basis=self._basis,
            panel=self._panel,
            open_bet=self._bets.opened,
            shows_count=self._shows_count or self._company.coming.is_alone,
            estimate=self._estimate(*self._next_shoe) if self._next_shoe else None,
            results=self._results.shown(round_of(self._shown_state)) if by_results else None,
        )
