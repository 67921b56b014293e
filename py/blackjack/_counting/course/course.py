"""How far the player has got in the counting course, and how that is stored."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from blackjack._core.counting.systems import System, SystemText, system_in
from blackjack._counting.course.marks import Mark, Skill, marks_from_version_1
from blackjack._shell.storage.format import Fields, Format, Held
from blackjack._shell.storage.store import Store
from blackjack._study.links import COUNTING_ADDRESS

TEST_SHOE_ADDRESS = "#test-shoe"

PASS_MARK = 0.9
"""The share of each skill's answers that must be right in the test shoe."""


class Standing(NamedTuple):
    """How far the player has got in the course, with one system."""

    runs: tuple[tuple[str, int], ...] = ()
    """The right answers in a row at each step, by its drill's name."""
    last_test: tuple[Mark, ...] = ()
    has_passed_test: bool = False

    def run_at(self, drill: str) -> int:
        return dict(self.runs).get(drill, 0)

    def after(self, drill: str, goal: int, *, is_right: bool) -> "Standing":
        """The standing after an answer. A run stops changing once it has reached its goal."""
        if (run := self.run_at(drill)) >= goal:
            return self
        runs = dict(self.runs) | {drill: run + 1 if is_right else 0}
        return self._replace(runs=tuple(runs.items()))

    def after_test(self, marks: tuple[Mark, ...]) -> "Standing":
        return self._replace(last_test=marks, has_passed_test=self.has_passed_test or passes(marks))


def score_of(marks: tuple[Mark, ...], skill: Skill) -> tuple[int, int]:
    """How many were right, and how many were asked."""
    own = [mark for mark in marks if mark.skill is skill]
    return sum(not mark.fault for mark in own), len(own)


def passes(marks: tuple[Mark, ...]) -> bool:
    return all(right >= PASS_MARK * asked for right, asked in (score_of(marks, s) for s in Skill))


def step_address(drill: str) -> str:
    return f"{COUNTING_ADDRESS}?step={drill}"


Standings = Mapping[SystemText, Standing]


class _Stored(NamedTuple):
    systems: tuple[tuple[SystemText, Standing], ...]


def _load(stored: _Stored) -> Standings:
    standings = dict(stored.systems)
    for text, standing in standings.items():
        system_in(text)
        if any(run < 0 for _, run in standing.runs):
            raise ValueError("an impossible run of answers")
    return standings


def _from_version_1(fields: Fields) -> Fields:
    old: Any = fields.get("systems")
    systems = [
        [system, [runs, marks_from_version_1(marks), has_passed_test]]
        for system, (runs, marks, has_passed_test) in old
    ]
    return fields | {"systems": systems}


COUNTING: Format[Standings] = Format(
    key="counting",
    title="Progress in the counting course",
    version=2,
    shape=_Stored,
    default=dict,
    load=_load,
    dump=lambda standings: _Stored(tuple(standings.items())),
    migrations={1: _from_version_1},
    counts=(Held.COURSE, lambda _standings: 1),
)


def standing_with(store: Store, system: System) -> Standing:
    return store.saved(COUNTING).value.get(system.text, Standing())


def update_standing(store: Store, system: System, change: Callable[[Standing], Standing]) -> None:
    def changed(standings: Standings) -> Standings:
        new = change(old := standings.get(system.text, Standing()))
        return standings if new == old else {**standings, system.text: new}

    store.saved(COUNTING).update(changed)
