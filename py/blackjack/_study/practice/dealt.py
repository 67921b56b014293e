"""Finds hands for Count plays, by playing shoes until the count could change a move."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from random import Random

from blackjack._core.coach.indices import IndexPlay, index_of, play_for, shown_count
from blackjack._core.coach.viewpoint import viewpoint_at
from blackjack._core.dealer.shoe import SEED_BYTES, shuffled
from blackjack._core.odds.position import Position, best_move, move_values, off_a_full_shoe
from blackjack._core.odds.shortage import NoAnswerError
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import VALUES
from blackjack._core.rules.events import Moved
from blackjack._core.rules.ruleset import Move, Rules
from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.table import Seat, new_table
from blackjack._core.rules.totals import total_of
from blackjack._play.driver import bot, drive
from blackjack._play.history.record import Layout, layout_at
from blackjack._study.quiz import Question

NEAR_INDEX = 3
"""How far the true count may be from the index. Any further, and the answer is obvious."""


class DealtHands:
    def __init__(self, random: Random, rules: Rules) -> None:
        """The shoes are cut where the house cuts them, since a shallow one has few high counts."""
        self._random = random
        self._decisions = _decisions(random, TableSetup(rules))
        self._recent: deque[IndexPlay] = deque(maxlen=5)

    def next_hand(self) -> Work[tuple[Question, IndexPlay, int]]:
        """Half of the hands are above the index, or the chart's move would nearly always do."""
        above = self._random.random() < 0.5
        while True:
            layout, position = next(self._decisions)
            play = play_for(position)
            if play and play not in self._recent:
                index = yield from index_of(play, position.rules)
                if index is not None and (yield from _fits(position, play, index, above)):
                    self._recent.append(play)
                    return Question(position, layout), play, index
            yield


def numbers_of(position: Position) -> tuple[int, ...]:
    """The unseen cards, the upcard and the hand, as a miss is stored."""
    return (*position.unseen, position.up, *position.hand)


def position_in(numbers: tuple[int, ...], rules: Rules) -> Position | None:
    """None unless the numbers are a hand that could be dealt, with a count play to make."""
    unseen, cards = numbers[: len(VALUES)], numbers[len(VALUES) :]
    if len(cards) < 3 or not all(card in VALUES and cards.count(card) <= 4 for card in cards):
        return None
    position = off_a_full_shoe(cards[1:], cards[0], rules)
    is_in_shoe = all(0 <= left <= most for left, most in zip(unseen, position.unseen, strict=True))
    is_a_play = total_of(position.hand).points < 21 and play_for(position)
    return position._replace(unseen=unseen) if is_in_shoe and is_a_play else None


def _fits(position: Position, play: IndexPlay, index: int, above: bool) -> Work[bool]:
    """Whether the count is near the index, on the side wanted, and no third move is better."""
    distance = shown_count(position.unseen, position.rules.decks) - index
    if (distance >= 0) == above and abs(distance) <= NEAR_INDEX:
        with suppress(NoAnswerError):
            return best_move((yield from move_values(position))) in (play.move, play.otherwise)
    return False


def _decisions(random: Random, setup: TableSetup) -> Iterator[tuple[Layout, Position]]:
    """Yields every decision of a player who only hits and stands, by a rule of thumb."""
    seats = range(setup.seats)
    table = new_table(setup, dict.fromkeys(seats, Seat(chips=10**6)))
    while True:
        shoe = shuffled(random.randbytes(SEED_BYTES), setup)
        for before, event, _ in drive(table, shoe, dict.fromkeys(seats, bot(_rule_of_thumb))):
            if isinstance(event, Moved) and (position := viewpoint_at(before, event.seat).position):
                hand, up, unseen, moves, rules, *_ = position
                if Move.PLAY_ON not in moves:  # The next decision stands for both.
                    as_asked = off_a_full_shoe(hand, up, rules)._replace(unseen=unseen)
                    yield layout_at(before, event.seat), as_asked


def _rule_of_thumb(position: Position) -> Move:
    if Move.PLAY_ON in position.moves:
        return Move.PLAY_ON
    stands = total_of(position.hand).points >= (12 if 2 <= position.up <= 6 else 17)
    return Move.STAND if stands else Move.HIT
