"""The sets of twenty hands that the player has begun, as they are stored.

The solo table reads this too, to stop offering a day that has been begun.
"""

import re
from collections.abc import Mapping
from datetime import date
from typing import Annotated, NamedTuple

from blackjack._shell.storage.format import Format, Held

HANDS = 20
DEALT = "/"
"""In a play's moves, this begins each hand. A letter follows for each move."""

SetName = str
"""A date, such as "2026-12-31", or a challenge's twelve hex digits."""

_MOVES = re.compile(rf"(?:{DEALT}[hsdp]{{0,50}}){{0,{HANDS}}}")


def day_of(name: SetName) -> date | None:
    """A set's date, or None for a challenge. Raises ValueError if the name is neither."""
    if re.fullmatch("[0-9a-f]{12}", name):
        return None
    if (day := date.fromisoformat(name)).isoformat() != name:
        raise ValueError("not the name of a set")
    return day


def check_moves(moves: str) -> None:
    if not _MOVES.fullmatch(moves):
        raise ValueError("not the moves of a set")


class Play(NamedTuple):
    """All that one player did in a set."""

    tag: Annotated[int, range(2**24)]
    """Chosen at random, to tell the player's own link from a friend's with the same moves."""
    moves: Annotated[str, check_moves] = ""
    looked: Annotated[int, range(2**HANDS)] = 0
    """A bit for each hand in the middle of which the player went to another page."""

    @property
    def hands(self) -> list[str]:
        """The moves of each hand that has been dealt."""
        return self.moves.split(DEALT)[1:]


class Attempt(NamedTuple):
    own: Play
    friend: Play | None = None
    """From the latest link to this set that the player has opened."""
    right: Annotated[int, range(HANDS + 1)] | None = None
    """How many hands had no mistake. It is set once, as the moves go into mastery."""


class Attempts(NamedTuple):
    sets: Mapping[Annotated[SetName, day_of], Attempt] = {}
    """In the order in which they were begun."""

    def with_set(self, name: SetName, attempt: Attempt) -> "Attempts":
        return self if self.sets.get(name) == attempt else Attempts({**self.sets, name: attempt})


DAILY = Format(
    key="daily",
    title="The days’ hands and challenges",
    version=1,
    shape=Attempts,
    default=Attempts,
    counts=(Held.DAILY_SETS, lambda attempts: len(attempts.sets)),
    is_progress=lambda attempts: any(one.own.moves for one in attempts.sets.values()),
)
