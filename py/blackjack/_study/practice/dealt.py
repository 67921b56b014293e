"""Finds hands for Count plays, by playing shoes until the count could change a move."""

from collections import deque
from collections.abc import Iterator
from random import Random

from blackjack._core.coach.viewpoint import viewpoint_at
from blackjack._core.dealer.shoe import SEED_BYTES, shuffled
from blackjack._core.odds.chart import cell_of
from blackjack._core.odds.position import Position
from blackjack._core.odds.work import Work
from blackjack._core.rules.events import Moved
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.setup import HOUSE_GAME, TableSetup
from blackjack._core.rules.table import Seat, new_table
from blackjack._core.rules.totals import total_of
from blackjack._play.driver import bot, drive
from blackjack._play.history.record import Layout, layout_at
from blackjack._study.practice.indices import PLAYS, IndexPlay, index_of, shown_count
from blackjack._study.quiz import Question

NEAR_INDEX = 3
"""How far the true count may be from the index. Any further, and the answer is obvious."""

_PLAYS_BY_CELL = {play.cell: play for play in PLAYS}


class DealtHands:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._decisions = _decisions(random, HOUSE_GAME)
        self._recent: deque[IndexPlay] = deque(maxlen=5)

    def next_hand(self) -> Work[tuple[Question, IndexPlay]]:
        """Half of the hands are above the index, or the chart's move would nearly always do."""
        above = self._random.random() < 0.5
        while True:
            layout, position = next(self._decisions)
            play = _PLAYS_BY_CELL.get(cell_of(position))
            if play and play not in self._recent and play.move in position.moves:
                distance = shown_count(position) - (yield from index_of(play))
                if (distance >= 0) == above and abs(distance) <= NEAR_INDEX:
                    self._recent.append(play)
                    return Question(position, layout), play
            yield


def _decisions(random: Random, setup: TableSetup) -> Iterator[tuple[Layout, Position]]:
    """Yields every decision of a player who only hits and stands, by a rule of thumb."""
    seats = range(setup.seats)
    table = new_table(setup, dict.fromkeys(seats, Seat(chips=10**6)))
    while True:
        shoe = shuffled(random.randbytes(SEED_BYTES), setup)
        for before, event, _ in drive(table, shoe, dict.fromkeys(seats, bot(_rule_of_thumb))):
            if isinstance(event, Moved) and (position := viewpoint_at(before, event.seat).position):
                yield layout_at(before, event.seat), position


def _rule_of_thumb(position: Position) -> Move:
    stands = total_of(position.hand).points >= (12 if 2 <= position.up <= 6 else 17)
    return Move.STAND if stands else Move.HIT
