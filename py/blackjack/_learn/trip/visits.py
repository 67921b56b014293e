"""The player's real visits, added up and as a spreadsheet."""

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from blackjack._learn.trip.save import Cents, Hundredths, Visit
from blackjack._services.grading.money import LIKELY_DEVIATIONS
from blackjack._shell import spreadsheet

_COLUMNS = ("date", "place", "hours", "result", "expected", "standard_deviation")


class Total(NamedTuple):
    hours: Hundredths = 0
    result: Cents = 0
    expected: Cents = 0
    deviation: float = 0.0

    @property
    def band(self) -> tuple[float, float]:
        """Where nine players in ten would be."""
        reach = LIKELY_DEVIATIONS * self.deviation
        return self.expected - reach, self.expected + reach


def total_of(visits: Sequence[Visit]) -> Total:
    return Total(
        sum(one.hours for one in visits),
        sum(one.result for one in visits),
        sum(one.expected for one in visits),
        hypot(*(one.deviation for one in visits)),
    )


def as_csv(visits: Sequence[Visit]) -> list[str]:
    rows = (
        (day, spreadsheet.name_cell("At", place), *(f"{one / 100:.2f}" for one in amounts))
        for day, place, *amounts in visits
    )
    return [spreadsheet.heading(_COLUMNS), *map(spreadsheet.row, rows)]
