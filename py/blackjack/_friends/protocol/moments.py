"""A *moment* is one wait for the players: for their bets, their answers or one player's move.

A request names the moment that it is meant for, and each moment has one clock. A question is put
to all seats at once, so its moment lasts until the last of them has answered.
"""

from blackjack._core.rules.events import InsuranceAnswered, Moved
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.table import Need, Table

QUESTIONS = (Need.INSURANCE, Need.EARLY_SURRENDER)


def ends_moment(before: Table, after: Table) -> bool:
    """Whether the event between these two tables was the last that a moment waited for."""
    need = before.wait.need
    return need is Need.MOVE or (need in (Need.BETS, *QUESTIONS) and after.wait.need is not need)


def choice_of_the_clock(table: Table, seat: int) -> InsuranceAnswered | Moved:
    """What a player with a hand is taken to have chosen when their time runs out."""
    if table.wait.need is Need.INSURANCE:
        return InsuranceAnswered(seat, taken=False)
    return Moved(seat, Move.PLAY_ON if table.wait.need is Need.EARLY_SURRENDER else Move.STAND)
