"""The trip that the player has in mind, and the visits that they have noted."""

from datetime import date
from enum import StrEnum
from typing import Annotated, NamedTuple

from blackjack._core.rules.setup_text import GameText, game_in
from blackjack._shell.storage.format import Format, Held

Cents = int
Hundredths = int

MONEY = range(1, 100_000_000 * 100 + 1)
BETS = range(1, 100_000 * 100 + 1)
HOURS = range(10, 1000 * 100 + 1)
PACES = range(10, 1001)
CHANCES = (80, 90, 95, 99)
RESULTS = range(-MONEY[-1], MONEY[-1] + 1)
MOST_VISITS = 1000
LONGEST_PLACE = 40


class Play(StrEnum):
    PERFECT = "perfect"
    OWN = "own"
    PLAN = "plan"


class Choices(NamedTuple):
    game: Annotated[GameText, game_in] | None = None
    """None until one is picked. The game is then that of the table last played."""
    bet: Annotated[Cents, BETS] = 1500
    hours: Annotated[Hundredths, HOURS] = 400
    pace: Annotated[int, PACES] = 70
    """Rounds an hour."""
    chance: Annotated[int, range(1, 100)] = 90
    """Of lasting, as a percentage."""
    bring: Annotated[Cents, MONEY] | None = None
    """An amount that the player has typed in place of a chance."""
    play: Play = Play.PERFECT


class Visit(NamedTuple):
    day: Annotated[str, date.fromisoformat]
    place: str
    hours: Annotated[Hundredths, HOURS]
    result: Annotated[Cents, RESULTS]
    expected: Annotated[Cents, range(-(10**15), 10**15)]
    """For these hours, by the game and bets that were on the page when it was noted."""
    deviation: Annotated[Cents, range(10**15)]


class Trips(NamedTuple):
    choices: Choices = Choices()
    visits: tuple[Visit, ...] = ()
    """Earliest first."""

    def adding(self, visit: Visit) -> "Trips":
        return self._replace(visits=tuple(sorted((*self.visits, visit), key=lambda one: one.day)))

    def without(self, visit: Visit) -> "Trips":
        """Removes one visit, even if another is just like it."""
        visits = list(self.visits)
        if visit in visits:
            visits.remove(visit)
        return self._replace(visits=tuple(visits))


TRIPS = Format(
    key="trips",
    title="Your trip and casino visits",
    version=1,
    shape=Trips,
    default=Trips,
    counts=(Held.VISITS, lambda trips: len(trips.visits)),
    is_progress=lambda trips: bool(trips.visits),
)
