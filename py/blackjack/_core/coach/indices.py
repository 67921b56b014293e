"""Index plays: moves that become right from some true count up, which the engine works out."""

from collections import defaultdict
from typing import NamedTuple

from blackjack._core.coach.count import count_of
from blackjack._core.odds.chart import Cell, Row, cell_of, chart_move, hands_in
from blackjack._core.odds.openings import ALL_OPENINGS, chance_of
from blackjack._core.odds.position import Position, move_values, off_a_full_shoe
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import ACE, TEN, VALUES, Counts, full_shoe, symbol_of, without
from blackjack._core.rules.rules_text import RulesText, playing_rules_text
from blackjack._core.rules.ruleset import Move, Rules, has_surrender, legal_moves
from blackjack._core.rules.totals import total_of

Cards = tuple[int, ...]

FARTHEST_INDEX = 10
"""A true count beyond this is too rare for its plays to be worth learning."""

_FARTHEST_SEARCH = 15
_RICHER = (1, -1, -1, -1, -1, -1, 0, 0, 0, 4)
"""Swaps one each of 2 to 6 for an ace and four tens."""
_RUNNING_COUNT_A_SWAP = 10


class IndexPlay(NamedTuple):
    cell: Cell
    move: Move
    """The move to make when the true count is at the index or above."""
    otherwise: Move

    @property
    def stands_against_a_high_card(self) -> bool:
        return self.move is Move.STAND and self.cell.up >= 7


def _plays(move: Move, *cells: tuple[int, int]) -> list[IndexPlay]:
    return [IndexPlay(Cell(Row("hard", points), up), move, Move.HIT) for points, up in cells]


_PLAYS = (
    *_plays(Move.STAND, (16, TEN), (15, TEN), (16, 9), (13, 2), (13, 3)),
    *_plays(Move.STAND, (12, 2), (12, 3), (12, 4), (12, 5), (12, 6)),
    *_plays(Move.DOUBLE, (11, ACE), (10, TEN), (10, ACE), (9, 2), (9, 7)),
    *(IndexPlay(Cell(Row("pair", TEN), up), Move.SPLIT, Move.STAND) for up in (5, 6)),
    *_plays(Move.SURRENDER, (14, TEN), (15, TEN), (15, 9), (15, ACE)),
)

_break_evens: dict[tuple[IndexPlay, RulesText], float | None] = {}


def plays_in(rules: Rules) -> list[IndexPlay]:
    """The plays that may have an index under these rules."""
    return [play for play in _PLAYS if play.move is not Move.SURRENDER or has_surrender(rules)]


def play_for(position: Position) -> IndexPlay | None:
    cell = cell_of(position)
    return next((play for play in _PLAYS if play.cell == cell and _applies(play, position)), None)


def _applies(play: IndexPlay, position: Position) -> bool:
    """Surrender comes before standing, and a hand near a Charlie has a better reason to hit."""
    if play.stands_against_a_high_card and Move.SURRENDER in position.moves:
        return False
    charlie = position.rules.charlie
    return play.move in position.moves and (not charlie or len(position.hand) <= charlie - 3)


def play_name(play: IndexPlay) -> str:
    (kind, number), up = play.cell
    return f"{'tens' if kind == 'pair' else number} v {symbol_of(up)}"


def shown_count(unseen: Counts, decks: int) -> float:
    """The true count to the decimal that the player sees."""
    return round(count_of(unseen, decks).true or 0.0, 1)


def rule_says(play: IndexPlay, index: int, position: Position) -> Move:
    count = shown_count(position.unseen, position.rules.decks)
    return play.move if count >= index else play.otherwise


def insurance_index(decks: int) -> int:
    """The true count at which a third of the cards are tens, once the dealer's ace is out."""
    unseen = without(full_shoe(decks), [ACE])
    swaps = (sum(unseen) / 3 - unseen[TEN - 1]) / _RICHER[TEN - 1]
    _, true_count, decks_left = count_of(unseen, decks)
    return round((true_count or 0.0) + swaps * _RUNNING_COUNT_A_SWAP / decks_left)


def index_of(play: IndexPlay, rules: Rules) -> Work[int | None]:
    """None if the rules don't allow the play, or if no likely count changes it."""
    count = yield from break_even(play, rules)
    return None if count is None or abs(round(count)) > FARTHEST_INDEX else round(count)


def break_even(play: IndexPlay, rules: Rules) -> Work[float | None]:
    """The true count at which the two moves are worth the same, averaged over the cell's hands."""
    key = (play, playing_rules_text(rules))
    if key not in _break_evens:
        shoe = full_shoe(rules.decks)
        chances: dict[Cards, float] = {h: chance_of(h, shoe) for h in hands_in(play.cell.row)}
        if play.stands_against_a_high_card:
            chances.update((yield from _three_card_hands(play.cell, rules)))
        weighted = total = 0.0
        for hand, chance in chances.items():
            if _applies(play, position := off_a_full_shoe(hand, play.cell.up, rules)):
                weighted += chance * (yield from _break_even_for(position, play))
                total += chance
        _break_evens[key] = weighted / total if total else None
    return _break_evens[key]


def _three_card_hands(cell: Cell, rules: Rules) -> Work[dict[Cards, float]]:
    """Against a high upcard the chart hits every smaller total, so these are common."""
    chances: dict[Cards, float] = defaultdict(float)
    shoe = full_shoe(rules.decks)
    for two in ALL_OPENINGS:
        left = without(shoe, [*two, cell.up])
        thirds = [card for card in VALUES if total_of((*two, card)) == (cell.row.number, False)]
        opening = Position(two, cell.up, left, legal_moves(two, cell.up, rules), rules)
        if thirds and Move.HIT in opening.moves and (yield from chart_move(opening)) is Move.HIT:
            for card in thirds:
                chance = chance_of(two, shoe) * left[card - 1] / sum(left)
                chances[tuple(sorted((*two, card)))] += chance
    return chances


def _break_even_for(position: Position, play: IndexPlay) -> Work[float]:
    """Swaps cards until the better move changes, then interpolates between the last two shoes.

    A small shoe can run short of cards to swap first. The line is then carried on beyond them.
    """
    position = position._replace(moves=(play.move, play.otherwise))
    count, gain = yield from _gain(position, play)
    step, found = -1 if gain > 0 else 1, count
    while abs(count) < _FARTHEST_SEARCH:
        unseen = tuple(n + step * more for n, more in zip(position.unseen, _RICHER, strict=True))
        if min(unseen) < 0:
            break
        position = position._replace(unseen=unseen)
        next_count, next_gain = yield from _gain(position, play)
        slope = (next_gain - gain) / (next_count - count)
        found = count - gain / slope if slope > 0 else step * 2 * _FARTHEST_SEARCH
        if (next_gain > 0) != (gain > 0):
            break
        count, gain = next_count, next_gain
    return max(-2 * _FARTHEST_SEARCH, min(found, 2 * _FARTHEST_SEARCH))


def _gain(position: Position, play: IndexPlay) -> Work[tuple[float, float]]:
    """The shoe's true count, and what the play gains there."""
    values = yield from move_values(position)
    true_count = count_of(position.unseen, position.rules.decks).true or 0.0
    return true_count, values[play.move] - values[play.otherwise]
