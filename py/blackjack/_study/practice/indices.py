"""Index plays: moves that become right from some true count up, which the engine works out."""

from collections import defaultdict
from typing import NamedTuple

from blackjack._core.coach.count import count_of
from blackjack._core.odds.chart import Cell, Row, chart_move, hands_in
from blackjack._core.odds.openings import ALL_OPENINGS, chance_of
from blackjack._core.odds.position import Position, move_values
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import ACE, TEN, VALUES, full_shoe, symbol_of, without
from blackjack._core.rules.ruleset import HOUSE_RULES, Move, legal_moves
from blackjack._core.rules.totals import total_of

Cards = tuple[int, ...]

_SHOE = full_shoe(HOUSE_RULES.decks)
_RICHER = (1, -1, -1, -1, -1, -1, 0, 0, 0, 4)
"""Swaps one each of 2 to 6 for an ace and four tens, which adds ten to the running count."""


class IndexPlay(NamedTuple):
    cell: Cell
    move: Move
    """The move to make when the true count is at the index or above."""
    otherwise: Move


def _plays(move: Move, *cells: tuple[int, int]) -> list[IndexPlay]:
    return [IndexPlay(Cell(Row("hard", points), up), move, Move.HIT) for points, up in cells]


PLAYS = (
    *_plays(Move.STAND, (16, TEN), (15, TEN), (16, 9), (13, 2), (13, 3)),
    *_plays(Move.STAND, (12, 2), (12, 3), (12, 4), (12, 5), (12, 6)),
    *_plays(Move.DOUBLE, (11, ACE), (10, TEN), (10, ACE), (9, 2), (9, 7)),
    *(IndexPlay(Cell(Row("pair", TEN), up), Move.SPLIT, Move.STAND) for up in (5, 6)),
)

_break_evens: dict[IndexPlay, float] = {}


def play_name(play: IndexPlay) -> str:
    (kind, number), up = play.cell
    return f"{'tens' if kind == 'pair' else number} v {symbol_of(up)}"


def shown_count(position: Position) -> float:
    """The true count to the decimal that the player sees."""
    return round(count_of(position.unseen, position.rules.decks).true or 0.0, 1)


def rule_says(play: IndexPlay, index: int, position: Position) -> Move:
    return play.move if shown_count(position) >= index else play.otherwise


def index_of(play: IndexPlay) -> Work[int]:
    return round((yield from break_even(play)))


def break_even(play: IndexPlay) -> Work[float]:
    """The true count at which the two moves are worth the same, averaged over the cell's hands."""
    if play not in _break_evens:
        chances: dict[Cards, float] = {h: chance_of(h, _SHOE) for h in hands_in(play.cell.row)}
        if play.move is Move.STAND and play.cell.up >= 7:
            chances.update((yield from _three_card_hands(play.cell)))
        weighted = 0.0
        for hand, chance in chances.items():
            weighted += chance * (yield from _break_even_for(hand, play))
        _break_evens[play] = weighted / sum(chances.values())
    return _break_evens[play]


def _three_card_hands(cell: Cell) -> Work[dict[Cards, float]]:
    """Against a high upcard the chart hits every smaller total, so these are common."""
    chances: dict[Cards, float] = defaultdict(float)
    for two in ALL_OPENINGS:
        left = without(_SHOE, [*two, cell.up])
        thirds = [card for card in VALUES if total_of((*two, card)) == (cell.row.number, False)]
        opening = Position(two, cell.up, left, legal_moves(two, cell.up, HOUSE_RULES), HOUSE_RULES)
        if thirds and Move.HIT in opening.moves and (yield from chart_move(opening)) is Move.HIT:
            for card in thirds:
                chance = chance_of(two, _SHOE) * left[card - 1] / sum(left)
                chances[tuple(sorted((*two, card)))] += chance
    return chances


def _break_even_for(hand: Cards, play: IndexPlay) -> Work[float]:
    """Swaps cards until the better move changes, then interpolates between the last two shoes."""
    count, gain = yield from _gain(hand, play, swaps=0)
    swaps = step = -1 if gain > 0 else 1
    while True:
        next_count, next_gain = yield from _gain(hand, play, swaps)
        if (next_gain > 0) != (gain > 0):
            return count + (next_count - count) * gain / (gain - next_gain)
        count, gain, swaps = next_count, next_gain, swaps + step


def _gain(hand: Cards, play: IndexPlay, swaps: int) -> Work[tuple[float, float]]:
    """The shoe's true count, and what the play gains there."""
    left = without(_SHOE, [*hand, play.cell.up])
    unseen = tuple(count + swaps * change for count, change in zip(left, _RICHER, strict=True))
    position = Position(hand, play.cell.up, unseen, (play.move, play.otherwise), HOUSE_RULES)
    values = yield from move_values(position)
    true_count = count_of(unseen, HOUSE_RULES.decks).true or 0.0
    return true_count, values[play.move] - values[play.otherwise]
