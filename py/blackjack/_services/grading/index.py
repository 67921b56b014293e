"""The index of grades: each grade, the summaries, and lists of rounds by time and by cost.

It is kept in the database so that no screen has to read every round. Each scope that has any
rounds has a summary. There are lists of all the rounds, and lists for each source, which are merged
for a narrower scope.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from blackjack._core.coach.figures import MILLION
from blackjack._core.odds.work import Work
from blackjack._services.compact import pack
from blackjack._services.grading.grades import Grade
from blackjack._services.grading.money import Unit, stake_in, unit_of
from blackjack._services.grading.scope import ALL, EVERYTHING, Scope, Source, scopes_of
from blackjack._services.grading.summary import Summary
from blackjack._services.history.reading import LATEST_TIME
from blackjack._shell.database import REVIEW, Item, Scan
from blackjack._shell.scheduler import Job

GRADES = "grade/"
UNREADABLE_ROUNDS = "unreadable/"

_COST_CEILING = 10**6 * MILLION
_PAGE = 1000


def summary_key(scope: Scope) -> str:
    return f"summary/{scope.tables}" + ("" if scope.game == ALL else f"/{scope.game}")


def latest_first(source: Source | None = None) -> str:
    return f"latest/{_list_name(source)}/"


def costliest_first(source: Source | None, unit: Unit) -> str:
    return f"costliest/{_list_name(source)}/{unit}/"


def _list_name(source: Source | None) -> str:
    return "/".join(source) if source else ALL


def time_rank(grade: Grade) -> str:
    """A key that sorts the latest round first.

    Keys sort upwards, so times and costs are counted down from a ceiling.
    """
    return f"{LATEST_TIME - grade.place:013}/{grade.id}"


def place_in(rank: str) -> int:
    return LATEST_TIME - int(rank[:13])


def cost_rank(grade: Grade, unit: Unit) -> str | None:
    """A key that sorts the costliest round first, or None for a round with no mistake.

    A wrong bet is a mistake even if it only added risk.
    """
    cost = grade.error_cost * stake_in(grade, unit)
    return f"{_COST_CEILING - cost:013}/{time_rank(grade)}" if cost or grade.wrong_bet else None


def list_keys(grade: Grade) -> Iterator[str]:
    """The round's key in each sorted list. The round's id is stored under each."""
    units: set[Unit] = {unit_of(grade), "bets"}
    for source in (None, grade.source):
        yield latest_first(source) + time_rank(grade)
        for unit in units:
            if rank := cost_rank(grade, unit):
                yield costliest_first(source, unit) + rank


def texts_of(grade: Grade) -> dict[str, str]:
    """What the index holds for one round, by key."""
    return {GRADES + grade.id: pack(grade), **dict.fromkeys(list_keys(grade), grade.id)}


def read_summaries(texts: Mapping[Scope, str | None]) -> dict[Scope, Summary]:
    """The summary of each scope, from its stored text.

    `texts` includes that of `EVERYTHING`. Raises one of `UNREADABLE` if one is damaged.
    """
    summaries = {scope: Summary(text) for scope, text in texts.items()}
    for scope, text in texts.items():
        if text is None and (scope == EVERYTHING or summaries[EVERYTHING].sources_in(scope)):
            raise ValueError("a summary is missing")
    return summaries


class GradeIndexUpdate:
    """Collects the database writes that add grades to the index or remove them."""

    def __init__(self, summaries: Mapping[Scope, Summary] | None = None) -> None:
        """Starts from the stored summary of each scope that will change, or from an empty index."""
        self._summaries = defaultdict(Summary, summaries or {EVERYTHING: Summary()})
        self._changes: dict[str, str | None] = {}

    def add(self, grade: Grade) -> None:
        self._changes |= texts_of(grade)
        for scope in scopes_of(grade.source):
            self._summaries[scope].add(grade)

    def remove(self, grade: Grade) -> None:
        self._changes |= dict.fromkeys((GRADES + grade.id, *list_keys(grade)))
        for scope in scopes_of(grade.source):
            self._summaries[scope].add(grade, -1)

    def entries(self) -> list[Item]:
        summaries = {
            summary_key(scope): one.packed() if one.sources or scope == EVERYTHING else None
            for scope, one in self._summaries.items()
        }
        return [(REVIEW, key, text) for key, text in (self._changes | summaries).items()]


def each_page(store: str, prefix: str, use: Callable[[list[list[str]]], Work[None]]) -> Job[None]:
    """Passes every key and text under a prefix to `use`, a page at a time."""
    after = ""
    while page := (yield Scan(store, _PAGE, prefix, after)):
        yield from use(page)
        after = page[-1][0]
