"""What each player won over a night, and who should pay whom."""

from collections.abc import Iterator, Mapping
from itertools import combinations
from typing import NamedTuple

from blackjack._real.buy_ins.accounts import UNSETTLED, Accounts
from blackjack._real.night.ledger import Entry, Night, unchanged
from blackjack._real.notes.lineup import HOUSE, Amount, PlayerId
from blackjack._real.players.amounts import Stakes
from blackjack._services.ranking.scores import Ranked, Score, ranked

_MOST_SEARCHED = 16
"""With more people than this to settle up, looking for groups among them would be slow."""


class Payment(NamedTuple):
    payer: PlayerId
    payee: PlayerId
    amount: Amount


def same_people(names: Mapping[PlayerId, str]) -> dict[PlayerId, PlayerId]:
    """Maps each player's id to the latest id with the same name.

    Somebody who leaves and is added again under the same name is one person.
    """
    latest = {name.casefold(): player for player, name in sorted(names.items())}
    return {player: latest[name.casefold()] for player, name in names.items()}


def accounts_of(night: Night) -> Accounts:
    return Accounts(night.buy_ins, same_people(dict(night.names)))


def winnings(night: Night) -> dict[PlayerId, Amount]:
    """What each player won over the night. The house is among them if it was the bank."""
    return RunningTotals().of(night)


class RunningTotals:
    """Sums each player's winnings over a night, and keeps the sums for the next time.

    Only the latest hands change, so each sum is worked out from the one before.
    """

    def __init__(self) -> None:
        self._entries: tuple[Entry, ...] = ()
        self._stakes = Stakes.NONE
        self._sums = [dict[PlayerId, Amount]()]
        """The totals before the first hand, and after each."""

    def of(self, night: Night) -> dict[PlayerId, Amount]:
        kept = unchanged(self._entries, night.entries) if night.stakes is self._stakes else 0
        self._entries, self._stakes = night.entries, night.stakes
        del self._sums[kept + 1 :]
        for entry in night.entries[kept:]:
            self._sums.append(_plus(self._sums[-1], entry, self._stakes))
        person, totals = same_people(dict(night.names)), dict[PlayerId, Amount]()
        for player, won in (*self._sums[-1].items(), *accounts_of(night).totals.items()):
            totals[person.get(player, player)] = totals.get(person.get(player, player), 0) + won
        return totals


def _plus(before: dict[PlayerId, Amount], entry: Entry, stakes: Stakes) -> dict[PlayerId, Amount]:
    totals = dict(before)
    for line in entry.lines:
        won = 0 if entry.is_void else line.won(stakes)
        totals[line.player] = totals.get(line.player, 0) + won
        totals[entry.bank] = totals.get(entry.bank, 0) - won
    return totals


def ranking(night: Night) -> tuple[Ranked, ...]:
    names, scores = dict(night.names), dict[PlayerId, Score]()
    person = same_people(names)
    graded = (entry for entry in night.entries if not (entry.is_void or entry.by_results))
    for line in (line for entry in graded for line in entry.lines):
        player = person.get(line.player, line.player)
        scores[player] = scores.get(player, Score()).plus(line.score)
    return ranked(Ranked(name_of(player, names), score) for player, score in scores.items())


def name_of(player: PlayerId, names: Mapping[PlayerId, str]) -> str:
    if player == UNSETTLED:
        return "Not yet settled"
    return "The house" if player == HOUSE else names.get(player, f"Player {player}")


def payments(totals: Mapping[PlayerId, Amount]) -> list[Payment]:
    """The payments that settle everyone's totals.

    Each group whose totals cancel settles by itself, which saves one payment for each group.
    """
    left, made = {player: total for player, total in totals.items() if total}, list[Payment]()
    while left:
        made += _settle({player: left.pop(player) for player in _smallest_group(left)})
    return made


def _smallest_group(totals: Mapping[PlayerId, Amount]) -> tuple[PlayerId, ...]:
    sizes = range(2, len(totals) // 2 + 1) if len(totals) <= _MOST_SEARCHED else ()
    groups = (group for size in sizes for group in combinations(totals, size))
    return next((group for group in groups if not sum(map(totals.__getitem__, group))), (*totals,))


def _settle(totals: dict[PlayerId, Amount]) -> Iterator[Payment]:
    """Yields payments from whoever owes most to whoever is owed most, until nothing is owed."""
    while any(totals.values()):
        payer, payee = min(totals, key=totals.__getitem__), max(totals, key=totals.__getitem__)
        amount = min(-totals[payer], totals[payee])
        totals[payer] += amount
        totals[payee] -= amount
        yield Payment(payer, payee, amount)
