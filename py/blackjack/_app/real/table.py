"""The Real table: taps in, screens out."""

from collections.abc import Callable
from secrets import token_hex

from blackjack._app.advisor import Advisor, Shoe
from blackjack._app.history import History
from blackjack._app.kept import Kept
from blackjack._app.panels import Panels
from blackjack._app.ports import Archive, Clock, Storage
from blackjack._app.real.home import HOME_VERSION, Home, SavedHome, saved, with_choice
from blackjack._app.real.record import Played, sync_records
from blackjack._app.real.save import GAME_VERSION, RealGame, decode_game, encode_game
from blackjack._app.real.screen import Echo, RealScreen
from blackjack._app.real.typed import echo_of
from blackjack._app.screen import Situation
from blackjack._app.slot import Slot, Slots
from blackjack._coach.analysis import Analysis
from blackjack._odds.position import Position
from blackjack._rules.cards import ACE, TEN, full_shoe
from blackjack._tracker.decisions import position_now
from blackjack._tracker.journal import Journal
from blackjack._tracker.notes import is_overdrawn, unseen_after
from blackjack._tracker.reentry import Reentry, reentry
from blackjack._tracker.taps import RefusalError, Step, Taps

TYPING_SECONDS = 1.0
"""A 0 that follows a 1 this closely is the second half of "10"."""


class RealTable:
    def __init__(
        self,
        storage: Storage,
        archive: Archive,
        clock: Clock,
        show: Callable[[RealScreen], None],
        panels_cover_advice: Callable[[], bool],
    ) -> None:
        self._clock, self._show, self._panels = clock, show, Panels(panels_cover_advice)
        self._game_slot = Slot(storage, clock, "real-table", GAME_VERSION, decode_game)
        self._kept = Kept(storage, clock, "home-rules", HOME_VERSION, SavedHome())
        self._slots = Slots(self._game_slot, self._kept.slot)
        self._history = History(storage, archive, self._render)
        self._advisor = Advisor(clock, self._render)
        self._game = RealGame(token_hex(8))
        self._position: Position | None = None
        self._advised_on: Position | None = None
        self._refusal: RefusalError | None = None
        self._reentry: Reentry | None = None
        self._shoe_asked_about: Shoe | None = None
        self._sheet_is_open = False
        self._echo = Echo()
        self._before_one: tuple[float, Journal] | None = None

    def sync(self) -> None:
        """Catches up with what is saved, which another tab may have changed."""
        self._load()
        self._update()

    def look_up(self) -> Situation:
        """The chart gives the answer away, so the next move counts as advised."""
        self._advised_on, rules = self._position, self._home.rules
        unseen = unseen_after(self._game.journal.notes.seen, rules.decks)
        return Situation(rules, unseen, self._position)

    def tap(self, intent: str) -> None:
        """Does what a control names, such as "card:7" or "undo", if that can be done now."""
        stale = self._load()
        self._refusal = None
        # A tap on a table that another tab has since moved on was meant for a different hand.
        if not self._adjust(intent) and not stale:
            try:
                self._enter(intent)
            except RefusalError as refusal:
                self._refusal = refusal
                self._panels.uncover_advice()
        self._update()

    def _adjust(self, intent: str) -> bool:
        """Sees to whatever is not a tap for Undo to take back, and says if this was such."""
        match intent.split(":", 2):
            case ["text", *_]:
                self._echo = echo_of(intent.removeprefix("text:"), self._taps(self._game.journal))
            case ["rule", name, value]:
                self._change_home(saved(with_choice(self._home, name, value)))
            case ["house-rules"]:
                if self._home != Home():
                    self._change_home(SavedHome(replaced=self._home))
            case ["my-rules"]:
                self._change_home(saved(self._kept.value.replaced or self._home))
            case ["sheet", state]:
                self._sheet_is_open = state == "open"
            case ["panel", name]:
                self._panels.toggle(name)
            case ["exact"]:
                self._shoe_asked_about = self._next_shoe
            case ["dismiss"]:
                self._slots.acknowledge()
            case ["set-aside"]:
                self._slots.set_newer_aside()
                self._game_slot.save(encode_game(self._game))
                self._kept.change(self._kept.value)
            case ["new-game"]:
                self._game_slot.set_aside()
                self._game = RealGame(token_hex(8))
            case ["carry-on"]:
                pass
            case _:
                return False
        return True

    def _enter(self, intent: str) -> None:
        journal, now = self._game.journal, self._clock.now()
        before_one, self._before_one = self._before_one, None
        if intent == "undo":
            return self._move_to(journal.undone())
        if intent == "digit:1":
            self._before_one, intent = (now, journal), f"card:{ACE}"
        elif intent == "digit:0":
            intent = f"card:{TEN}"
            if before_one and now - before_one[0] < TYPING_SECONDS:
                self._move_to(journal := before_one[1])
        if step := self._step_for(intent, self._taps(journal)):
            self._move_to(journal.after(step))
        return None

    def _step_for(self, intent: str, taps: Taps) -> Step:
        if intent == "reenter":
            return self._reentry.step if self._reentry else ()
        if intent not in ("add-typed", "add-typed:other"):
            return taps.step_for(intent)
        values, self._echo = self._echo.values, Echo()
        return taps.typed(values, None if intent == "add-typed" else "other")[0] if values else ()

    def _taps(self, journal: Journal) -> Taps:
        rules = self._home.rules
        position = position_now(journal.notes, rules)
        advised = position is not None and position == self._advised_on
        return Taps(journal.notes, rules, self._home.shuffle_every_hand, advised)

    def _move_to(self, journal: Journal) -> None:
        before = self._played
        self._game = self._game._replace(journal=journal)
        self._game_slot.save(encode_game(self._game))
        self._kept.save_if_failing()
        self._record(before)
        if journal.notes.number != before.notes.number:
            self._panels.uncover_advice()

    def _change_home(self, home: SavedHome) -> None:
        before = self._played
        self._kept.change(home)
        self._record(before)

    def _record(self, before: Played) -> None:
        sync_records(self._history, self._game.id, before, self._played, self._clock.now())

    def _load(self) -> bool:
        """Whether storage held another game than the one on screen."""
        self._kept.load()
        if game := self._game_slot.load_if_changed():
            self._game, self._before_one = game, None
        return game is not None

    @property
    def _home(self) -> Home:
        return self._kept.value.home

    @property
    def _played(self) -> Played:
        return Played(self._game.journal.notes, self._home.rules)

    @property
    def _full_shoe(self) -> Shoe:
        return full_shoe(self._home.rules.decks), self._home.rules

    @property
    def _next_shoe(self) -> Shoe:
        if self._home.shuffle_every_hand:
            return self._full_shoe
        return unseen_after(self._game.journal.notes.seen, self._home.rules.decks), self._home.rules

    def _update(self) -> None:
        notes, home = self._game.journal.notes, self._home
        asked, self._reentry = (
            self._reentry,
            reentry(Taps(notes, home.rules, home.shuffle_every_hand)),
        )
        if self._reentry and not asked:
            self._panels.uncover_advice()
        # There is no advice while it is in doubt whose the cards are.
        position = None if self._reentry else position_now(notes, home.rules)
        self._position = position if position and not is_overdrawn(position.unseen) else None
        if self._shoe_asked_about != self._next_shoe or is_overdrawn(self._next_shoe[0]):
            self._shoe_asked_about = None
        shoes = (self._full_shoe if self._sheet_is_open else None, self._shoe_asked_about)
        self._advisor.follow([self._position], shoes)
        self._render()

    def _render(self) -> None:
        advisor, journal, asked = self._advisor, self._game.journal, self._shoe_asked_about
        screen = RealScreen(
            notes=journal.notes,
            home=self._home,
            can_restore_home=self._kept.value.replaced is not None,
            can_undo=bool(journal.steps),
            reentry=self._reentry,
            advice=advisor.advice(self._position),
            refusal=self._refusal,
            next_hand=asked and advisor.round_value(asked),
            rules_cost=advisor.round_value(self._full_shoe) if self._sheet_is_open else None,
            echo=self._echo,
            panel=self._panels.open,
            notices=self._slots.notices(history_failing=self._history.failing),
        )
        self._show(screen)
        if isinstance(screen.advice, Analysis):
            self._advised_on = self._position
