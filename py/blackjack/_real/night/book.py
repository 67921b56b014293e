"""Keeps tonight's ledger saved, summed and graded."""

from collections.abc import Callable, Sequence

from blackjack._core.coach.basis import GoesBy
from blackjack._core.odds.work import Work, finish
from blackjack._play.history.reading import read_record
from blackjack._play.ranking.scoring import HandScore, score_hand
from blackjack._real.changed_hands import ChangedHand
from blackjack._real.night.entries import with_change
from blackjack._real.night.ledger import MOST_HANDS_A_NIGHT, Entry, Night
from blackjack._real.night.save import StoredNight
from blackjack._real.night.totals import RunningTotals, same_people
from blackjack._real.notes.lineup import Amount, PlayerId
from blackjack._real.notes.notes import Notes
from blackjack._real.notes.taps import RefusalError
from blackjack._real.players.amounts import Stakes
from blackjack._real.players.roster import Roster
from blackjack._shell.parsing import UNREADABLE
from blackjack._shell.ports import Clock, Storage
from blackjack._shell.scheduler import Worker

_REST_SECONDS = 0.01
"""The pause between slices of grading, which leaves most of the time to taps and to the coach."""


class NightBook:
    def __init__(self, storage: Storage, clock: Clock, graded: Callable[[], None]) -> None:
        self._clock, self._graded = clock, graded
        self._worker = Worker(clock, rest=_REST_SECONDS)
        self.save = StoredNight(storage, clock)
        self._summed: tuple[Night, Stakes, dict[PlayerId, Amount]] = (Night(), Stakes.NONE, {})
        self._totals = RunningTotals()
        self._checked: Night | None = None
        """The night that was last searched for ungraded hands."""

    @property
    def night(self) -> Night:
        return self.save.value

    def standing(self, chosen: Stakes) -> tuple[Stakes, dict[PlayerId, Amount]]:
        """The totals and their unit. Hands played before there were stakes count for nothing."""
        if self._summed[0] is not (night := self.night):
            totals, person = self._totals.of(night), same_people(dict(night.names))
            totals |= {player: totals.get(latest, 0) for player, latest in person.items()}
            self._summed = night, night.stakes, totals
        _, stakes, totals = self._summed
        is_waiting_for_bets = stakes is Stakes.NONE and chosen is not Stakes.NONE
        return (chosen, {}) if is_waiting_for_bets else (stakes, totals)

    def check_room_for(self, notes: Notes, before: Notes) -> None:
        """Refuses to deal one more hand into a ledger that is full."""
        is_new = notes.is_dealt and (notes.number > before.number or not before.is_dealt)
        is_new = is_new and not (notes.paused or before.paused) and notes.lineup.needs_a_ledger
        if is_new and len(self.night.entries) >= MOST_HANDS_A_NIGHT:
            raise RefusalError(
                f"A night holds {MOST_HANDS_A_NIGHT:,} hands. End this one in the Ledger."
            )

    def follow(self, changed: Sequence[ChangedHand], roster: Roster, basis: GoesBy) -> None:
        night = self.night
        for hand in changed:
            night = with_change(night, hand, basis)
        if night is not self.night and self.save.load_if_changed():
            self.follow(changed, roster, basis)  # Another tab has changed the ledger meanwhile.
        elif night is not self.night:
            now = int(self._clock.now())
            began = night.began if self.night.entries else now
            self.save.save(_with_roster(night._replace(began=began, last_played=now), roster))

    def note_roster(self, roster: Roster) -> None:
        if (night := _with_roster(self.save.load(), roster)) != self.night:
            self.save.save(night)

    def forget_name(self, player: PlayerId) -> None:
        names = tuple(one for one in self.night.names if one[0] != player)
        self.save.save(self.night._replace(names=names))

    def replace(self, entry: Entry) -> None:
        self.save.save(self.night.with_entry(entry.id, entry))

    def grade(self) -> None:
        """Sets to work on any hands that have no score yet."""
        if self._checked is not self.night and not self._worker.is_busy:
            self._checked = self.night
            if self._next_ungraded():
                self._worker.start(self._work())

    def finish_grading(self) -> None:
        """Grading keeps up with play, so this has at most the last hand to do."""
        self._worker.stop()
        finish(self._work())

    def _next_ungraded(self) -> Entry | None:
        entries = reversed(self.night.entries)
        return next((entry for entry in entries for line in entry.lines if line.ungraded), None)

    def _work(self) -> Work[None]:
        while entry := self._next_ungraded():
            scores = {}
            for text in (line.ungraded for line in entry.lines if line.ungraded):
                scores[text] = yield from _score_of(text)
                yield
            # A tap here or in another tab may have changed the hand meanwhile.
            if now := self.save.load().entry(entry.id):
                lines = (
                    one._replace(score=scores[one.ungraded], ungraded="")
                    if one.ungraded in scores
                    else one
                    for one in now.lines
                )
                self.replace(now._replace(lines=tuple(lines)))
        self._graded()


def _with_roster(night: Night, roster: Roster) -> Night:
    in_money = night.in_money if roster.stakes is Stakes.NONE else roster.stakes is Stakes.MONEY
    return night._replace(
        in_money=in_money, names=tuple((dict(night.names) | roster.names).items())
    )


def _score_of(record_text: str) -> Work[HandScore]:
    try:
        record = read_record(record_text)
    except UNREADABLE:
        return HandScore()
    return (yield from score_hand(record.decisions, record.insurance, record.rules, record.basis))
