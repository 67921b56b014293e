"""Choosing the next hand for the strategy drill."""

from collections.abc import Mapping
from functools import cache
from random import Random

from blackjack._core.odds.chart import Cell, Row, hands_in
from blackjack._core.odds.openings import chance_of
from blackjack._core.odds.position import Position
from blackjack._core.rules.cards import DECK, TEN, Card, full_shoe, value_of, without
from blackjack._core.rules.chips import CHIP
from blackjack._core.rules.hands import Hand
from blackjack._core.rules.rules_text import rules_in
from blackjack._core.rules.ruleset import HOUSE_RULES, legal_moves
from blackjack._core.rules.totals import is_pair
from blackjack._play.history.record import Layout
from blackjack._study.practice.progress import CELLS, HANDS_BETWEEN, Focus, Misses, Progress
from blackjack._study.quiz import Question, Reason
from blackjack._study.review.grades import MILLION, CellInRules
from blackjack._study.review.summary import MoveTotals

_SHOE = full_shoe(HOUSE_RULES.decks)
_UNPLAYED = MoveTotals()

# Every cell starts as if two moves had been made in it, and each had lost this much, in bets.
_PRESUMED_LOSS, _PRESUMED_LOSS_IF_PLAIN, _PRESUMED_MOVES = 0.03, 0.003, 2
_PLAIN_ROWS = {
    *(Row("hard", points) for points in (4, 5, 6, 7, 8, 17, 18, 19, 20)),
    *(Row("soft", 20), Row("pair", TEN)),
}


def next_hand(
    progress: Progress,
    at_tables: Mapping[Cell, MoveTotals],
    misses: Misses,
    now: float,
    random: Random,
) -> Question:
    """A missed hand is asked under the rules it was missed under; any other, under the house's."""

    def fits(asked: CellInRules) -> bool:
        practised = progress.of(asked)
        rested = not practised.asked or progress.answered - practised.last_asked >= HANDS_BETWEEN
        return rested and progress.focus in (Focus.ALL, asked.cell.row.kind)

    due, fresh = progress.due(now), progress.table_misses(misses)
    waiting = [
        *((cell, Reason.MISSED_IN_DRILL) for cell in due if progress.of(cell).step == 0),
        *((cell, Reason.MISSED_AT_TABLE) for cell in fresh),
        *((cell, Reason.MISSED_IN_DRILL) for cell in due),
    ]
    for cell, reason in waiting:
        if fits(cell):
            return _deal(cell, reason, random)
    # Only a damaged save can say that every cell has just been asked.
    cells = [cell for cell in CELLS.values() if fits(CellInRules(cell))] or list(CELLS.values())
    weights = [weight(cell, progress, at_tables) for cell in cells]
    return _deal(CellInRules(random.choices(cells, weights)[0]), Reason.RANDOM, random)


def weight(cell: Cell, progress: Progress, at_tables: Mapping[Cell, MoveTotals]) -> float:
    """What this player can expect to lose in this cell, for each hand that they play."""
    played, practised = at_tables.get(cell, _UNPLAYED), progress.of(CellInRules(cell))
    presumed = _PRESUMED_LOSS_IF_PLAIN if cell.row in _PLAIN_ROWS else _PRESUMED_LOSS
    lost = presumed * _PRESUMED_MOVES + (played.lost + practised.lost) / MILLION
    return _frequency(cell) * lost / (_PRESUMED_MOVES + played.made + practised.asked)


@cache
def _frequency(cell: Cell) -> float:
    """How often the first two cards fall in this cell. Hard 4 and hard 20 count as pairs."""
    hands = [hand for hand in hands_in(cell.row) if is_pair(hand) == (cell.row.kind == "pair")]
    return sum(chance_of(hand, _SHOE) for hand in hands) * _SHOE[cell.up - 1] / sum(_SHOE)


def _deal(asked: CellInRules, reason: Reason, random: Random) -> Question:
    (row, up), rules = asked.cell, rules_in(asked.rules)
    shoe, choices = full_shoe(rules.decks), hands_in(row)
    (hand,) = random.choices(choices, [chance_of(one, shoe) for one in choices])
    hand = random.choice((hand, (hand[1], hand[0])))
    hands = rules.max_hands if is_pair(hand) and row.kind != "pair" else 1
    moves = legal_moves(hand, up, rules, hands=hands)
    *cards, upcard = _different_cards((*hand, up), random)
    position = Position(hand, up, without(shoe, [*hand, up]), moves, rules, hands)
    return Question(position, Layout((upcard,), (Hand(CHIP, tuple(cards), hands > 1),)), reason)


def _different_cards(values: tuple[int, ...], random: Random) -> list[Card]:
    """Picks a card of each value, with no card twice, since the game may have only one deck."""
    cards: list[Card] = []
    for value in values:
        cards.append(random.choice([c for c in DECK if value_of(c) == value and c not in cards]))
    return cards
