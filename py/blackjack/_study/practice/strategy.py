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
from blackjack._study.quiz import Question, Why
from blackjack._study.review.grades import WHOLE, CellInRules
from blackjack._study.review.summary import Moves

_SHOE = full_shoe(HOUSE_RULES.decks)

# Until the player has shown otherwise: what a move is taken to lose, in bets, as if over two moves.
_PRESUMED_LOSS, _PRESUMED_LOSS_IF_PLAIN, _PRESUMED_MOVES = 0.03, 0.003, 2
_PLAIN_ROWS = {
    *(Row("hard", points) for points in (4, 5, 6, 7, 8, 17, 18, 19, 20)),
    *(Row("soft", 20), Row("pair", TEN)),
}


def next_hand(
    progress: Progress, at_tables: Mapping[Cell, Moves], misses: Misses, now: float, random: Random
) -> Question:
    """A miss is asked under the rules that it was missed under, and any other hand the house's."""

    def fits(asked: CellInRules) -> bool:
        drilled = progress.of(asked)
        rested = not drilled.asked or progress.answered - drilled.last_asked >= HANDS_BETWEEN
        return rested and progress.focus in (Focus.ALL, asked.cell.row.kind)

    due, fresh = progress.due(now), progress.table_misses(misses)
    waiting = [
        *((cell, Why.MISSED_HERE) for cell in due if progress.of(cell).step == 0),
        *((cell, Why.MISSED_AT_TABLE) for cell in fresh),
        *((cell, Why.MISSED_HERE) for cell in due),
    ]
    for cell, why in waiting:
        if fits(cell):
            return _deal(cell, why, random)
    # Only a damaged save can have every one of them just asked.
    cells = [cell for cell in CELLS.values() if fits(CellInRules(cell))] or list(CELLS.values())
    weights = [weight(cell, progress, at_tables) for cell in cells]
    return _deal(CellInRules(random.choices(cells, weights)[0]), Why.DRAWN, random)


def weight(cell: Cell, progress: Progress, at_tables: Mapping[Cell, Moves]) -> float:
    """What this player can expect to lose in this cell, for each hand that they play."""
    played, drilled = at_tables.get(cell, _UNPLAYED), progress.of(CellInRules(cell))
    presumed = _PRESUMED_LOSS_IF_PLAIN if cell.row in _PLAIN_ROWS else _PRESUMED_LOSS
    lost = presumed * _PRESUMED_MOVES + (played.lost + drilled.lost) / WHOLE
    return _frequency(cell) * lost / (_PRESUMED_MOVES + played.made + drilled.asked)


_UNPLAYED = Moves()


@cache
def _frequency(cell: Cell) -> float:
    """On the first two cards. Hard 4 and hard 20 are pairs then."""
    hands = [hand for hand in hands_in(cell.row) if is_pair(hand) == (cell.row.kind == "pair")]
    return sum(chance_of(hand, _SHOE) for hand in hands) * _SHOE[cell.up - 1] / sum(_SHOE)


def _deal(asked: CellInRules, why: Why, random: Random) -> Question:
    (row, up), rules = asked.cell, rules_in(asked.rules)
    shoe, choices = full_shoe(rules.decks), hands_in(row)
    (hand,) = random.choices(choices, [chance_of(one, shoe) for one in choices])
    hand = random.choice((hand, (hand[1], hand[0])))
    hands = rules.max_hands if is_pair(hand) and row.kind != "pair" else 1
    moves = legal_moves(hand, rules, hands=hands)
    *cards, upcard = _different_cards((*hand, up), random)
    position = Position(hand, up, without(shoe, [*hand, up]), moves, rules, hands)
    return Question(position, Layout((upcard,), (Hand(CHIP, tuple(cards), hands > 1),)), why)


def _different_cards(values: tuple[int, ...], random: Random) -> list[Card]:
    """The game may have one deck only."""
    cards: list[Card] = []
    for value in values:
        cards.append(random.choice([c for c in DECK if value_of(c) == value and c not in cards]))
    return cards
