"""The one loop that plays a table: the shoe gives the cards, and each seat's policy its choices.

A policy is a function that is asked whenever the table waits for its seat, to bet, insure or move.
It may stand for a person, for the chart, or for a friend across the network.
"""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from blackjack._core.coach.viewpoint import viewpoint_at
from blackjack._core.dealer.shoe import Shoe, answer
from blackjack._core.odds.position import Position
from blackjack._core.rules.events import BetPlaced, Event, InsuranceAnswered, Moved, Signal
from blackjack._core.rules.play import apply
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.table import Need, Table

ChoiceT = TypeVar("ChoiceT")


class NoBet(Enum):
    SITS_OUT = auto()


Policy = Callable[[Table, int], ChoiceT | NoBet | None]
"""Gives the seat's choice, None to keep the table waiting, or `SITS_OUT` to miss this deal."""


class Transition(NamedTuple):
    """One event, with the table on either side of it."""

    before: Table
    event: Event
    after: Table


def drive(table: Table, shoe: Shoe, policies: Mapping[int, Policy[Event]]) -> Iterator[Transition]:
    """Plays on until a policy keeps the table waiting, or until the shuffle that ends this shoe."""
    event: Event | None = None
    while event is not Signal.SHUFFLED and (event := next_event(table, shoe, policies)):
        yield Transition(table, event, table := apply(table, event))


def next_event(
    table: Table, shoe: Shoe, policies: Mapping[int, Policy[ChoiceT]]
) -> Event | ChoiceT | None:
    """What happens next, or None if the table has to wait. A seat with no policy is empty."""
    if table.wait.need is Need.BETS:
        asked = [at for at in policies if not table.seats[at].bet]
    elif not (asked := table.seats_to_answer):
        return Signal.SHUFFLED if table.wait.need is Need.SHUFFLE else answer(table, shoe)
    is_waiting = not any(seat.bet for seat in table.seats)
    for seat in asked:
        choice = policies[seat](table, seat)
        if choice is None:
            is_waiting = True
        elif not isinstance(choice, NoBet):
            return choice
    return None if is_waiting else Signal.BETS_CLOSED


def bot(choose: Callable[[Position], Move]) -> Policy[Event]:
    """A player who makes the smallest bet every round, never insures, and never hesitates."""

    def policy(table: Table, seat: int) -> Event:
        if table.offers_insurance_to(seat):
            return InsuranceAnswered(seat, taken=False)
        position = viewpoint_at(table, seat).position
        return Moved(seat, choose(position)) if position else BetPlaced(seat, table.setup.bets[0])

    return policy
