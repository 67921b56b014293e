"""Following a peer's ledger for its player: pacing the cards, keeping rounds, checking shoes."""

from collections.abc import Callable, Iterable

from blackjack._app.friends.record import Turn, round_record, turns_of
from blackjack._app.friends.save import Aid
from blackjack._app.friends.screen import Verdict
from blackjack._app.history import History
from blackjack._app.playback import SHUFFLE_PAUSE_SECONDS, Playback, seconds_for
from blackjack._app.ports import Clock
from blackjack._app.settings import DealPace
from blackjack._net.entries import Revealed
from blackjack._net.fair_shuffle import is_honest
from blackjack._net.ledger import Ledger, Step
from blackjack._net.tokens import Key
from blackjack._rules.events import Signal

_LONGEST_LAG_SECONDS = 8.0
"""Cards that would take longer to show, as after a sleep, are not shown one by one."""


class Follower:
    def __init__(
        self,
        ledger: Ledger,
        me: Key,
        my_secret: str,
        aids: Iterable[Aid],
        history: History,
        clock: Clock,
        changed: Callable[[], None],
    ) -> None:
        self._me, self._secret, self._history, self._clock = me, my_secret, history, clock
        self.playback = Playback(ledger.room, clock, changed)
        self.aids = tuple(aids)
        self.turns: list[Turn] = []
        """This player's, in the latest round."""
        self.verdict: Verdict | None = None
        self.cheated = self.new_dealer = False
        self._round: list[Step] = []
        self._start_on(ledger)

    def note_aid(self, aid: Aid) -> None:
        deal = self._round[0].before.moment if self._round else 0
        self.aids = (*(old for old in self.aids if deal < old.moment < aid.moment), aid)

    def follow(self, ledger: Ledger, pace: DealPace) -> None:
        skipped = self._reached < self._ledger.first
        if steps := self._ledger.since(self._reached):
            self._take(steps, pace)
        if skipped:
            self.playback.jump_to(self._ledger.room)
        if ledger is not self._ledger:
            self._change_to(ledger)

    def _take(self, steps: list[Step], pace: DealPace) -> None:
        self._reached = self._ledger.end
        for step in steps:
            self.new_dealer &= step.entry is not Signal.BETS_CLOSED
            if self._note(step):
                self._record()
            if isinstance(step.entry, Revealed):
                self._check_shoe(step)
        self.turns = turns_of(self._me, self._round, self.aids)
        self.playback.add((_pause_for(step, pace), step.after) for step in steps)
        if self.playback.seconds_behind > _LONGEST_LAG_SECONDS:
            self.playback.jump_to(self._ledger.room)

    def _note(self, step: Step) -> bool:
        """Whether it ends a round that has been seen from its start."""
        if step.entry is Signal.BETS_CLOSED:
            self._round = [step]
        elif self._round and self._round[-1].after is step.before and step.before.table.in_round:
            self._round.append(step)
            return not step.after.table.in_round
        return False

    def _record(self) -> None:
        turns, now = turns_of(self._me, self._round, self.aids), self._clock.now()
        if record := round_record(self._me, self._ledger.reign, self._round, turns, now):
            self._history.add(record)

    def _check_shoe(self, reveal: Step) -> None:
        if not (shuffle := reveal.after.last_shuffle):
            return
        if not is_honest(shuffle, self._me, self._secret):
            self.verdict, self.cheated = Verdict.FAILED, True
        elif self._me == reveal.after.dealer or self._me in dict(shuffle.seeds):
            self.verdict = Verdict.VERIFIED
        else:
            self.verdict = Verdict.VERIFIED_WITHOUT_MY_SEED

    def _change_to(self, ledger: Ledger) -> None:
        old = self._ledger
        self.new_dealer = ledger.reign != old.reign
        if old.room.shuffle and old.room.table.dealt:
            self.verdict = Verdict.UNCHECKED
        if self.new_dealer:
            self.aids = ()
        self._start_on(ledger)

    def _start_on(self, ledger: Ledger) -> None:
        self._ledger, self._reached, self._round = ledger, ledger.end, []
        for step in ledger.since(0):
            self._note(step)
            if isinstance(step.entry, Revealed) and step.after.has(self._me):
                self._check_shoe(step)
        self.turns = turns_of(self._me, self._round, self.aids)
        self.playback.jump_to(ledger.room)


def _pause_for(step: Step, pace: DealPace) -> float:
    if isinstance(step.entry, Revealed):
        return SHUFFLE_PAUSE_SECONDS
    return seconds_for(step.entry, step.before.table, pace)
