"""Chooses the next hand for the Strategy drill."""

from collections.abc import Mapping
from functools import cache
from random import Random

from blackjack._core.coach.figures import MILLION
from blackjack._core.odds.chart import Cell, Row, hands_in
from blackjack._core.odds.openings import chance_of
from blackjack._core.odds.position import off_a_full_shoe
from blackjack._core.rules.cards import TEN, full_shoe
from blackjack._core.rules.rules_text import playing_rules_text
from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.totals import is_pair
from blackjack._services.cells import CELLS
from blackjack._services.grading.grades import CellInRules
from blackjack._services.grading.summary import MoveTotals
from blackjack._study.drills.practice import Focus, Practice, TableMisses
from blackjack._study.drills.schedule import HANDS_BETWEEN
from blackjack._study.quiz import Question, Reason, laid_out

_UNPLAYED = MoveTotals()

# Every cell starts as if two moves had been made in it, and each had lost this much, in bets.
_PRESUMED_LOSS, _PRESUMED_LOSS_IF_PLAIN, _PRESUMED_MOVES = 0.03, 0.003, 2
_PLAIN_ROWS = {
    *(Row("hard", points) for points in (4, 5, 6, 7, 8, 17, 18, 19, 20)),
    *(Row("soft", 20), Row("pair", TEN)),
}


def next_hand(
    rules: Rules,
    practice: Practice,
    at_tables: Mapping[Cell, MoveTotals],
    misses: TableMisses,
    now: float,
    random: Random,
) -> Question:
    """Deals a hand in a cell that was missed, or else a random one. Other games' misses wait."""
    text = playing_rules_text(rules)

    def fits(asked: CellInRules) -> bool:
        practised = practice.of(asked)
        rested = not practised.asked or practice.answered - practised.last_asked >= HANDS_BETWEEN
        return rested and practice.focus in (Focus.ALL, asked.cell.row.kind)

    due, fresh = practice.due(now, text), practice.table_misses(misses, text)
    waiting = [
        *((cell, Reason.MISSED_IN_DRILL) for cell in due if practice.of(cell).step == 0),
        *((cell, Reason.MISSED_AT_TABLE) for cell in fresh),
        *((cell, Reason.MISSED_IN_DRILL) for cell in due),
    ]
    for cell, reason in waiting:
        if fits(cell):
            return _deal(cell.cell, rules, reason, random)
    # Only a damaged save can say that every cell has just been asked.
    every = [CellInRules(cell, text) for cell in CELLS.values()]
    cells = list(filter(fits, every)) or every
    weights = [_frequency(one.cell, rules.decks) * _loss(one, practice, at_tables) for one in cells]
    return _deal(random.choices(cells, weights)[0].cell, rules, Reason.RANDOM, random)


def _loss(asked: CellInRules, practice: Practice, at_tables: Mapping[Cell, MoveTotals]) -> float:
    """What this player can expect to lose each time that they meet this cell."""
    cell = asked.cell
    played, practised = at_tables.get(cell, _UNPLAYED), practice.of(asked)
    presumed = _PRESUMED_LOSS_IF_PLAIN if cell.row in _PLAIN_ROWS else _PRESUMED_LOSS
    lost = presumed * _PRESUMED_MOVES + (played.lost + practised.lost) / MILLION
    return lost / (_PRESUMED_MOVES + played.made + practised.asked)


@cache
def _frequency(cell: Cell, decks: int) -> float:
    """How often the first two cards fall in this cell. Hard 4 and hard 20 count as pairs."""
    hands = [hand for hand in hands_in(cell.row) if is_pair(hand) == (cell.row.kind == "pair")]
    shoe = full_shoe(decks)
    return sum(chance_of(hand, shoe) for hand in hands) * shoe[cell.up - 1] / sum(shoe)


def _deal(cell: Cell, rules: Rules, reason: Reason, random: Random) -> Question:
    row, up = cell
    shoe, choices = full_shoe(rules.decks), hands_in(row)
    (hand,) = random.choices(choices, [chance_of(one, shoe) for one in choices])
    hand = random.choice((hand, (hand[1], hand[0])))
    hands = rules.max_hands if is_pair(hand) and row.kind != "pair" else 1
    return laid_out(off_a_full_shoe(hand, up, rules, hands), reason, random)
