"""The solo table: taps in, screens out."""

from collections.abc import Callable
from itertools import pairwise

from blackjack._app.coaching import Coaching
from blackjack._app.count_quiz import CountQuiz
from blackjack._app.game import Help, new_game, play, with_new_shoe
from blackjack._app.game_record import round_record
from blackjack._app.game_save import GAME_VERSION, decode_game, encode_game
from blackjack._app.history import History
from blackjack._app.kept import kept_settings
from blackjack._app.panels import Panels
from blackjack._app.playback import Playback, seconds_for
from blackjack._app.ports import Archive, Clock, Storage
from blackjack._app.screen import SEAT, Screen, Situation
from blackjack._app.settings import CoachMode, Settings
from blackjack._app.slot import Slot, Slots
from blackjack._coach.knowledge import position_of, unseen_by
from blackjack._dealer.shoe import fresh_seed
from blackjack._rules.chips import Tenths
from blackjack._rules.events import BetPlaced, Event, Moved, ToppedUp
from blackjack._rules.ruleset import Move
from blackjack._rules.table import Seat, Table


class Solo:
    def __init__(
        self,
        storage: Storage,
        archive: Archive,
        clock: Clock,
        show: Callable[[Screen], None],
        panels_cover_advice: Callable[[], bool],
        seeds: Callable[[], bytes] = fresh_seed,
    ) -> None:
        self._clock, self._show, self._seeds = clock, show, seeds
        self._panels = Panels(panels_cover_advice)
        self._game_slot = Slot(storage, clock, "solo", GAME_VERSION, decode_game)
        self._kept = kept_settings(storage, clock)
        self._slots = Slots(self._game_slot, self._kept.slot)
        self._history = History(storage, archive, self._render)
        self._game = new_game(seeds())
        self._advised_at: Table | None = None
        self._count_quiz = CountQuiz()
        self._playback = Playback(self._game.table, clock, self._render)
        self._coaching = Coaching(clock, self._render)

    def start(self) -> None:
        self._history.file_leftovers()
        self.sync()

    def sync(self) -> None:
        """Catches up with what another tab has saved."""
        self._load()
        self._update()

    def look_up(self) -> Situation:
        """The chart gives the answer away, so the next move counts as advised."""
        self._advised_at = table = self._game.table
        return Situation(table.rules, unseen_by(table, SEAT), position_of(table, SEAT))

    def tap(self, intent: str) -> None:
        """Does what a control names, such as "hit" or "bet:250", if that can be done now."""
        # A tap on a table that another tab has since moved on was meant for a different hand.
        stale = self._load()
        # And one made while cards fall would act on cards that the player has not seen.
        may_play = not stale and not self._playback.busy
        match intent.split(":"):
            case ["deal"]:
                if may_play:
                    self._deal()
            case ["stand" | "hit" | "double" | "split" as move]:
                if may_play and move in self._game.table.moves_for(SEAT):
                    self._choose(Moved(SEAT, Move(move)))
            case ["top-up"]:
                if may_play and not self._game.table.in_round and self._seat.is_short:
                    self._choose(ToppedUp(SEAT))
            case ["bet", amount]:
                if (
                    not self._playback.busy
                    and not self._game.table.in_round
                    and int(amount) <= self._seat.chips
                ):
                    self._adjust(["bet", amount])
            case words:
                self._adjust(words)
        self._update()

    def _adjust(self, words: list[str]) -> None:
        match words:
            case ["panel", name]:
                self._panels.toggle(name)
            case ["exact"]:
                self._coaching.ask_exact_value(self._game.table)
            case ["guess", step]:
                self._count_quiz.tap(step)
            case ["dismiss"]:
                self._slots.acknowledge()
            case ["set-aside"]:
                self._slots.set_newer_aside()
                self._game_slot.save(encode_game(self._game))
                self._kept.change(self._settings)
            case ["new-game"]:
                self._game_slot.set_aside()
                self._game = new_game(self._seeds())
                self._playback.jump_to(self._game.table)
            case ["carry-on"]:
                self._playback.jump_to(self._game.table)
            case _:
                self._kept.change(self._settings.after_tap(words))

    @property
    def _settings(self) -> Settings:
        return self._kept.value

    @property
    def _seat(self) -> Seat:
        return self._game.table.seats[SEAT]

    def _bet_at(self, table: Table) -> Tenths:
        seat = table.seats[SEAT]
        return seat.hands[0].bet if table.in_round else self._settings.bet_within(seat.chips)

    def _deal(self) -> None:
        table = self._game.table
        if not table.in_round and not self._seat.is_short:
            self._choose(BetPlaced(SEAT, self._bet_at(table)))
            self._panels.uncover_advice()

    def _choose(self, choice: Event) -> None:
        count_shown = self._settings.show_count and not self._settings.ask_count
        shown = Help(advice=self._advised_at is self._game.table, count=count_shown)
        before = self._game
        if before.shoe_is_spent:
            before = with_new_shoe(before, self._seeds())
        steps = play(before, choice, shown)
        self._game = steps[-1]
        if not self._game.table.in_round and not isinstance(choice, ToppedUp):
            self._history.add(round_record(self._game, self._clock.now()))
        self._game_slot.save(encode_game(self._game))
        self._kept.save_if_failing()
        self._playback.jump_to(before.table)
        self._playback.add(
            (seconds_for(step.events[-1], last.table, self._settings.pace), step.table)
            for last, step in pairwise([before, *steps])
        )

    def _load(self) -> bool:
        """Whether storage held another game than the one on screen."""
        self._kept.load()
        game = self._game_slot.load_if_changed()
        if game:
            self._game = game
            self._playback.jump_to(game.table)
        return game is not None

    def _update(self) -> None:
        made = [(decision.position, decision.move) for decision in self._game.decisions]
        self._coaching.follow(self._game.table, made, self._settings.coach)
        self._count_quiz.follow(self._game.last_table)
        self._render()

    def _render(self) -> None:
        screen = self._screen()
        self._show(screen)
        if screen.advice:
            self._advised_at = self._game.table

    def _screen(self) -> Screen:
        playback, coaching, table = self._playback, self._coaching, self._playback.landed
        game = self._game
        advising = self._settings.coach is CoachMode.ADVISE and not playback.busy
        return Screen(
            table=table,
            moving=playback.moving,
            dealing=playback.busy,
            settings=self._settings,
            bet=self._bet_at(table),
            advice=coaching.advice(table) if advising else None,
            graded=coaching.graded(),
            next_hand=coaching.next_hand(table),
            count_check=self._count_quiz.check if self._settings.ask_count else None,
            last_shoe=unseen_by(game.last_table, SEAT)
            if table is game.table and game.shoe_is_spent
            else None,
            panel=self._panels.open,
            notices=self._slots.notices(history_failing=self._history.failing),
        )
