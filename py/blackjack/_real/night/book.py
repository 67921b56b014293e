"""Keeps tonight's ledger saved, summed and graded."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from blackjack._core.coach.basis import GoesBy
from blackjack._core.odds.work import Work, finish
from blackjack._real.changed_hands import ChangedHand
from blackjack._real.night.entries import with_change
from blackjack._real.night.ledger import MOST_HANDS_A_NIGHT, Entry, Night
from blackjack._real.night.save import TONIGHT
from blackjack._real.night.totals import RunningTotals, same_people
from blackjack._real.notes.lineup import Amount, PlayerId
from blackjack._real.notes.notes import Notes
from blackjack._real.notes.taps import RefusalError
from blackjack._real.players.amounts import Stakes
from blackjack._real.players.roster import Roster
from blackjack._services.history.reading import read_record
from blackjack._services.ranking.scoring import HandScore, score_hand
from blackjack._shell.codec import UNREADABLE
from blackjack._shell.ports import Clock
from blackjack._shell.scheduler import Worker
from blackjack._shell.storage.store import Store

_REST_SECONDS = 0.01
"""The pause between slices of grading, which leaves most of the time to taps and to the coach."""


class NightBook:
    def __init__(self, store: Store, clock: Clock, graded: Callable[[], None]) -> None:
        self._clock, self._graded = clock, graded
        self._worker = Worker(clock, rest=_REST_SECONDS)
        self.save = store.saved(TONIGHT)
        TONIGHT.write(self.night)  # It keeps each hand's text, so no tap has to write them all.
        self._summed: tuple[Night, Stakes, dict[PlayerId, Amount]] = (Night(), Stakes.NONE, {})
        self._totals = RunningTotals()
        self._checked: Night | None = None
        """The night that was last searched for ungraded hands."""

    @property
    def night(self) -> Night:
        return self.save.value

    def standing(self, chosen: Stakes) -> tuple[Stakes, dict[PlayerId, Amount]]:
        """The night's stakes, and each player's total in them.

        Hands played before there were stakes count for nothing.
        """
        if self._summed[0] is not (night := self.night):
            totals, person = self._totals.of(night), same_people(dict(night.names))
            totals |= {player: totals.get(latest, 0) for player, latest in person.items()}
            self._summed = night, night.stakes, totals
        _, stakes, totals = self._summed
        is_waiting_for_bets = stakes is Stakes.NONE and chosen is not Stakes.NONE
        return (chosen, {}) if is_waiting_for_bets else (stakes, totals)

    def check_room_for(self, notes: Notes, before: Notes) -> None:
        """Refuses to deal one more hand into a ledger that is full."""
        if len(self.night.entries) >= MOST_HANDS_A_NIGHT and _adds_a_hand(notes, before):
            raise RefusalError(
                f"A night holds {MOST_HANDS_A_NIGHT:,} hands. End this one in the Ledger."
            )

    def follow(self, changed: Sequence[ChangedHand], roster: Roster, basis: GoesBy) -> None:
        """Writes down what has changed on the table."""

        def with_changes(before: Night) -> Night:
            night = before
            for hand in changed:
                night = with_change(night, hand, basis)
            if night is before:
                return before
            now = int(self._clock.now())
            began = now if before.is_empty else night.began
            in_money = _is_in_money(before, roster)
            return _with_names(
                night._replace(began=began, last_played=now, in_money=in_money), roster.names
            )

        if changed:
            self.save.update(with_changes)

    def note_names(self, names: Mapping[PlayerId, str]) -> None:
        self.save.update(partial(_with_names, names=names))

    def namesakes(self, name: str) -> list[PlayerId]:
        """The players who have had hands tonight under this name."""
        named = (player for player, its in self.night.names if its.casefold() == name.casefold())
        return list(filter(self.night.has_player, named))

    def forget_name(self, player: PlayerId) -> None:
        self.save.change(names=tuple(one for one in self.night.names if one[0] != player))

    def replace(self, entry: Entry) -> None:
        self.save.update(lambda night: night.with_entry(entry.id, entry))

    def grade(self) -> None:
        """Sets to work on any hands that have no score yet."""
        if self._checked is not self.night and not self._worker.is_busy:
            self._checked = self.night
            if self._next_ungraded():
                self._worker.start(self._work())

    def finish_grading(self) -> None:
        """Scores every hand that is left, at once.

        Grading keeps up with play, so that is at most the last hand.
        """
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
            self.save.expire()
            if now := self.night.entry(entry.id):
                lines = (
                    one._replace(score=scores[one.ungraded], ungraded="")
                    if one.ungraded in scores
                    else one
                    for one in now.lines
                )
                self.replace(now._replace(lines=tuple(lines)))
        self._graded()


def _adds_a_hand(notes: Notes, before: Notes) -> bool:
    """Whether a tap has confirmed a round's results, or begun to deal a hand for the ledger."""
    if (last := notes.previous) and last.paid and last.number >= before.number:
        return True
    is_new = notes.is_dealt and (notes.number > before.number or not before.is_dealt)
    return is_new and not (notes.paused or before.paused) and notes.lineup.needs_a_ledger


def _is_in_money(night: Night, roster: Roster) -> bool:
    """Whether the night is played for money. Its first bet fixes that."""
    return roster.stakes is Stakes.MONEY if night.stakes is Stakes.NONE else night.in_money


def _with_names(night: Night, names: Mapping[PlayerId, str]) -> Night:
    all_names = tuple({**dict(night.names), **names}.items())
    return night if all_names == night.names else night._replace(names=all_names)


def _score_of(record_text: str) -> Work[HandScore]:
    try:
        record = read_record(record_text)
    except UNREADABLE:
        return HandScore()
    return (yield from score_hand(record.decisions, record.insurance, record.rules, record.basis))
