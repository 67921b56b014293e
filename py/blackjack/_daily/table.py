"""The daily table: the policy that deals a set's twenty hands, with no coach and a flat bet.

Each move is saved as it is made, and the game is always a replay of the save. So no reload, second
tab or second opening of a link gives another try. Nothing goes into the history.
"""

from collections.abc import Callable

from blackjack._core.coach.viewpoint import Viewpoint
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.events import Moved
from blackjack._daily.links import address_of, wanted_at
from blackjack._daily.replaying import BET, LETTERS, games_of, is_finished, possible_part, undealt
from blackjack._daily.screen import DailyScreen
from blackjack._play.intents import HINT
from blackjack._play.one_player_table import PlayedChoice
from blackjack._play.screen import DealtScreen
from blackjack._play.solo_game.game import NO_GAME, Game
from blackjack._services.daily import DAILY, DEALT, Attempt, Play, SetName
from blackjack._shell.addresses import DAILY_RESULTS_ADDRESS
from blackjack._shell.dates import date_at
from blackjack._shell.intents import do_nothing
from blackjack._shell.scheduler import Job
from blackjack._shell.settings import Settings
from blackjack._study.practice_table import PracticeTable
from blackjack._study.section import StudyPorts


class DailyTable(PracticeTable[DailyScreen]):
    def __init__(self, ports: StudyPorts, show: Callable[[DailyScreen], None]) -> None:
        super().__init__(ports, show)
        self._saved = ports.store.saved(DAILY)
        self._fragment = ""
        self._name: SetName = ""
        self._played = Play(0)
        """As this table last saw it. If the save holds other moves, another tab has played on."""
        self._hand = NO_GAME
        self.handlers.on(HINT, do_nothing)

    def visit(self, fragment: str) -> bool:
        if fragment != self._fragment:
            self.leave()
            self._ports.store.refresh()
            self._open(fragment)
        return super().visit(fragment)

    def leave(self) -> None:
        """Notes a hand that is left in the middle, since the chart is only a page away."""
        if self._is_loaded and not self._catch_up() and self._hand.table.in_round:
            hand = len(self._played.hands) - 1
            self._keep(self._played._replace(looked=self._played.looked | 1 << hand))
        self._fragment = ""
        super().leave()

    def _open(self, fragment: str) -> None:
        wanted, random = wanted_at(fragment), self._study.random
        unnamed = random.randbytes(6).hex() if wanted.is_new else date_at(self._clock.now())
        self._name, self._played = wanted.name or unnamed, Play(random.getrandbits(24))
        # The address names the set, so that a reload after midnight stays with it.
        self._fragment = fragment if wanted.name else address_of(self._name)
        if not wanted.name:
            self._study.rename_address(self._fragment)
        attempt = self._attempt
        if wanted.friend and wanted.friend.tag != attempt.own.tag:
            self._store(attempt._replace(friend=wanted.friend))
        if wanted.friend and is_finished(self._name, attempt.own):
            # Back must not lead to the friend's link, which would only lead on again.
            self._study.rename_address(address_of(self._name))
            self._show_result()

    def _show_result(self) -> None:
        self._study.go_to(address_of(self._name, DAILY_RESULTS_ADDRESS))

    @property
    def _attempt(self) -> Attempt:
        return self._saved.value.sets.get(self._name) or Attempt(Play(self._played.tag))

    def _store(self, attempt: Attempt) -> None:
        self._saved.update(lambda attempts: attempts.with_set(self._name, attempt))

    def _keep(self, played: Play) -> None:
        self._played = played
        self._store(self._attempt._replace(own=played))

    # What is dealt.

    @property
    def _game(self) -> Game:
        return self._hand

    def _load(self) -> Job[None]:
        self._resume()
        yield None

    def _catch_up(self) -> bool:
        if not self._is_loaded:
            return False
        stored = possible_part(self._name, self._attempt.own)
        has_played_on, self._played = stored.moves != self._played.moves, stored
        if has_played_on:
            self._resume()
        return has_played_on

    def _resume(self) -> None:
        self._played = possible_part(self._name, self._attempt.own)
        games = games_of(self._name, self._played)
        self._hand = games[-1] if games else undealt(self._name, 0)
        self._skip_playback()

    def _go_on(self) -> None:
        if is_finished(self._name, self._played):
            self._show_result()
        else:
            self._hand = undealt(self._name, len(self._played.hands))
            self._play(self._hand.bet_of(BET))

    def _keep_bet(self, amount: Tenths) -> None:
        """Does nothing, since the bet is flat."""

    def _bet_for(self, view: Viewpoint) -> Tenths:
        return BET

    # What is marked.

    def _mark(self, played: PlayedChoice) -> bool:
        """Only keeps the choice. It is judged once the set is over."""
        letter = LETTERS[played.choice.move] if isinstance(played.choice, Moved) else DEALT
        self._hand = played.after
        self._keep(self._played._replace(moves=self._played.moves + letter))
        return True

    # What is shown.

    @property
    def _settings_in_force(self) -> Settings:
        return self._settings.value.unaided(shows_tray=False)

    def _screen_with(self, own: DealtScreen) -> DailyScreen:
        if own.loading:
            return DailyScreen(name=self._name)
        games = games_of(self._name, self._played)
        earlier = sum(game.viewpoint.own.winnings for game in games[:-1])
        return DailyScreen(
            own=own,
            name=self._name,
            hands_dealt=len(games),
            won=earlier + own.landed.own.winnings,
            is_challenged=self._attempt.friend is not None,
            is_finished=not own.dealing and is_finished(self._name, self._played),
        )
