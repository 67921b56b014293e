"""The night's hands, with what each player won and how well they chose.

Only the players' side of a hand is kept. The bank's is always worked out as the opposite of their
sum, so the totals can't fail to add up to zero.
"""

from collections.abc import Iterable
from itertools import takewhile
from operator import is_
from typing import Annotated, NamedTuple

from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.setup_text import GameText
from blackjack._real.buy_ins.movements import BuyIns
from blackjack._real.notes.lineup import Amount, PlayerId
from blackjack._real.players.amounts import Currency, Stakes, amount_won, shown, signed
from blackjack._services.ranking.scoring import HandScore
from blackjack._shell.codec import OPTIONAL

MOST_HANDS_A_NIGHT = 1000


class Line(NamedTuple):
    """One player's part in a hand."""

    player: PlayerId
    bet: Amount
    result: Tenths | None
    """In tenths of the bet, or None if the hand was left unfinished."""
    adjusted: Amount | None = None
    """A result that was typed in, and that counts instead."""
    score: HandScore = HandScore()
    ungraded: str = ""
    """The player's record of the round, until `score` has been worked out from it."""

    def staked(self, stakes: Stakes) -> Amount:
        """The bet that this line counts for, which is 1 if there are no stakes."""
        return 100 if stakes is Stakes.NONE else self.bet

    def as_dealt(self, stakes: Stakes) -> Amount:
        return amount_won(self.staked(stakes), self.result or 0)

    def won(self, stakes: Stakes) -> Amount:
        return self.as_dealt(stakes) if self.adjusted is None else self.adjusted


class Entry(NamedTuple):
    id: str
    """The same as that of the owner's round in the history."""
    bank: PlayerId
    lines: tuple[Line, ...]
    is_void: bool = False
    game: GameText = ""
    """The rules that it was paid under."""
    by_results: Annotated[bool, OPTIONAL] = False
    """Whether it was finished by its results, so that nobody's decisions are graded."""

    @property
    def is_changed_by_hand(self) -> bool:
        return self.is_void or any(line.adjusted is not None for line in self.lines)

    @property
    def is_unfinished(self) -> bool:
        return not self.is_changed_by_hand and any(line.result is None for line in self.lines)

    def line_of(self, player: PlayerId) -> Line | None:
        return next((line for line in self.lines if line.player == player), None)

    def with_line(self, line: Line) -> "Entry":
        lines = (line if old.player == line.player else old for old in self.lines)
        return self._replace(lines=tuple(lines))


class Night(NamedTuple):
    began: int = 0
    last_played: int = 0
    """This and `began` are when its latest and first entries were made, in seconds since 1970."""
    in_money: bool = False
    names: tuple[tuple[PlayerId, str], ...] = ()
    """These include players who have left."""
    entries: tuple[Entry, ...] = ()
    buy_ins: Annotated[BuyIns, OPTIONAL] = BuyIns()
    currency: Annotated[Currency, OPTIONAL] = Currency.NONE
    earlier_buy_ins: Annotated[tuple[BuyIns, ...], OPTIONAL] = ()
    """The buy-ins as they were before each of the latest changes, for Undo."""

    @property
    def is_empty(self) -> bool:
        return not (self.entries or self.buy_ins.movements)

    @property
    def stakes(self) -> Stakes:
        bets = (line.bet for entry in reversed(self.entries) for line in entry.lines)
        if not (self.buy_ins.movements or any(bets)):
            return Stakes.NONE
        return Stakes.MONEY if self.in_money else Stakes.CHIPS

    def shown(self, amount: Amount) -> str:
        return shown(amount, self.stakes, self.currency)

    def signed(self, amount: Amount) -> str:
        return signed(amount, self.stakes, self.currency)

    def next_night(self) -> "Night":
        """An empty night, with this one's currency and chips."""
        return Night(buy_ins=BuyIns(chip_value=self.buy_ins.chip_value), currency=self.currency)

    def has_player(self, player: PlayerId) -> bool:
        if any(one.player == player for one in self.buy_ins.movements):
            return True
        players = ((one.bank, *(line.player for line in one.lines)) for one in self.entries)
        return any(player in hand for hand in players)

    def entry(self, hand_id: str) -> Entry | None:
        return next((entry for entry in reversed(self.entries) if entry.id == hand_id), None)

    def recent_entry(self, hand_id: str) -> Entry | None:
        """The entry of the hand on the table or one next to it.

        It is quicker than `entry`, since it looks only at the latest.
        """
        return next((entry for entry in self.entries[-3:] if entry.id == hand_id), None)

    def with_entry(self, hand_id: str, entry: Entry | None) -> "Night":
        """Adds, replaces or removes a hand."""
        if (old := self.entry(hand_id)) == entry:
            return self
        at, new = self.entries.index(old) if old else len(self.entries), [entry] if entry else []
        return self._replace(entries=(*self.entries[:at], *new, *self.entries[at + 1 :]))


def unchanged(old: Iterable[Entry], new: Iterable[Entry]) -> int:
    """How many of the first entries are the very same objects."""
    return sum(takewhile(bool, map(is_, old, new)))
