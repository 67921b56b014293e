"""Choosing the next hand for the strategy drill."""

from collections.abc import Mapping
from functools import cache
from random import Random

from blackjack._odds.chart import Cell, Row, hands_in
from blackjack._odds.openings import chance_of
from blackjack._odds.position import Position
from blackjack._practice.progress import CELLS, HANDS_BETWEEN, Focus, Progress
from blackjack._practice.questions import Question, Why
from blackjack._review.grades import WHOLE
from blackjack._review.rounds import Layout
from blackjack._review.summary import Moves
from blackjack._rules.cards import DECK, TEN, full_shoe, value_of, without
from blackjack._rules.chips import CHIP
from blackjack._rules.hands import Hand
from blackjack._rules.ruleset import HOUSE_RULES, legal_moves
from blackjack._rules.totals import is_pair

_SHOE = full_shoe(HOUSE_RULES.decks)

# Until the player has shown otherwise: what a move is taken to lose, in bets, as if over two moves.
_PRESUMED_LOSS, _PRESUMED_LOSS_IF_PLAIN, _PRESUMED_MOVES = 0.03, 0.003, 2
_PLAIN_ROWS = {
    *(Row("hard", points) for points in (4, 5, 6, 7, 8, 17, 18, 19, 20)),
    *(Row("soft", 20), Row("pair", TEN)),
}


def next_hand(
    progress: Progress, at_tables: Mapping[Cell, Moves], now: float, random: Random
) -> Question:
    def fits(cell: Cell) -> bool:
        drilled = progress.of(cell)
        rested = not drilled.asked or progress.answered - drilled.last_asked >= HANDS_BETWEEN
        return rested and progress.focus in (Focus.ALL, cell.row.kind)

    due, fresh = progress.due(now), progress.table_misses(at_tables)
    waiting = [
        *((cell, Why.MISSED_HERE) for cell in due if progress.of(cell).step == 0),
        *((cell, Why.MISSED_AT_TABLE) for cell in fresh),
        *((cell, Why.MISSED_HERE) for cell in due),
    ]
    for cell, why in waiting:
        if fits(cell):
            return _deal(cell, why, random)
    # Only a damaged save can have every one of them just asked.
    cells = list(filter(fits, CELLS.values())) or list(CELLS.values())
    weights = [weight(cell, progress, at_tables) for cell in cells]
    return _deal(random.choices(cells, weights)[0], Why.DRAWN, random)


def weight(cell: Cell, progress: Progress, at_tables: Mapping[Cell, Moves]) -> float:
    """What this player can expect to lose in this cell, for each hand that they play."""
    played, drilled = at_tables.get(cell, _UNPLAYED), progress.of(cell)
    presumed = _PRESUMED_LOSS_IF_PLAIN if cell.row in _PLAIN_ROWS else _PRESUMED_LOSS
    lost = presumed * _PRESUMED_MOVES + (played.lost + drilled.lost) / WHOLE
    return _frequency(cell) * lost / (_PRESUMED_MOVES + played.made + drilled.asked)


_UNPLAYED = Moves()


@cache
def _frequency(cell: Cell) -> float:
    """On the first two cards. Hard 4 and hard 20 are pairs then."""
    hands = [hand for hand in hands_in(cell.row) if is_pair(hand) == (cell.row.kind == "pair")]
    return sum(chance_of(hand, _SHOE) for hand in hands) * _SHOE[cell.up - 1] / sum(_SHOE)


def _deal(cell: Cell, why: Why, random: Random) -> Question:
    (row, up), choices = cell, hands_in(cell.row)
    (hand,) = random.choices(choices, [chance_of(one, _SHOE) for one in choices])
    hand = random.choice((hand, (hand[1], hand[0])))
    hands = 2 if is_pair(hand) and row.kind != "pair" else 1
    moves = legal_moves(hand, HOUSE_RULES, hands=hands)
    *cards, upcard = (random.choice([c for c in DECK if value_of(c) == v]) for v in (*hand, up))
    position = Position(hand, up, without(_SHOE, [*hand, up]), moves, HOUSE_RULES, hands)
    return Question(position, Layout((upcard,), (Hand(CHIP, tuple(cards), hands > 1),)), why)
