"""Plays a table: the shoe gives the cards, and each seat's policy its choices.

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
from blackjack._core.rules.table import BETS, BETWEEN_ROUNDS, Need, Table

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


def play_round(table: Table, shoe: Shoe, policies: Mapping[int, Policy[Event]]) -> Table:
    """The table after a whole round, for policies that never wait. It is quicker than `drive`."""
    while table.wait.need is BETS and (event := _next_bet(table, policies)):
        table = apply(table, event)
    while table.wait.need not in BETWEEN_ROUNDS and (
        event := answer(table, shoe) or _next_choice(table, policies)
    ):
        table = apply(table, event)
    return table


def next_event(
    table: Table, shoe: Shoe, policies: Mapping[int, Policy[ChoiceT]]
) -> Event | ChoiceT | None:
    """What happens next, or None if the table has to wait. A seat with no policy is empty."""
    if table.wait.need is BETS:
        return _next_bet(table, policies)
    if table.wait.need is Need.SHUFFLE:
        return Signal.SHUFFLED
    return answer(table, shoe) or _next_choice(table, policies)


def _next_choice(table: Table, policies: Mapping[int, Policy[ChoiceT]]) -> ChoiceT | None:
    for seat in table.seats_to_answer:
        choice = policies[seat](table, seat)
        if choice is not None and not isinstance(choice, NoBet):
            return choice
    return None


def _next_bet(table: Table, policies: Mapping[int, Policy[ChoiceT]]) -> Event | ChoiceT | None:
    """A seat's choice or, once somebody has bet and nobody is waited for, the close of the bets."""
    is_waiting = False
    for seat, policy in policies.items():
        if table.seats[seat].bet:
            continue
        choice = policy(table, seat)
        if choice is None:
            is_waiting = True
        elif not isinstance(choice, NoBet):
            return choice
    return Signal.BETS_CLOSED if not is_waiting and table.has_bets else None


def bot(choose: Callable[[Position], Move]) -> Policy[Event]:
    """A player who makes the smallest bet every round, never insures, and never hesitates."""

    def policy(table: Table, seat: int) -> Event:
        if table.offers_insurance_to(seat):
            return InsuranceAnswered(seat, taken=False)
        position = viewpoint_at(table, seat).position
        return Moved(seat, choose(position)) if position else BetPlaced(seat, table.setup.bets[0])

    return policy
