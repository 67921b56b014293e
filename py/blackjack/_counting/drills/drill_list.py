"""The counting drills, in their order in the counting course and under the Drills tab."""

from blackjack._counting.course.step import CountingStep
from blackjack._counting.drills import (
    bet,
    count_plays,
    deck,
    pairs,
    running_count,
    tags,
    true_count,
)
from blackjack._study.drills.drill import AnyDrill

COUNTING_DRILLS: tuple[AnyDrill, ...] = (
    tags.DRILL,
    pairs.DRILL,
    deck.DRILL,
    running_count.DRILL,
    true_count.DRILL,
    bet.DRILL,
    count_plays.DRILL,
)

STEPS = {one.name: one.step for one in COUNTING_DRILLS if isinstance(one.step, CountingStep)}
"""The counting course's steps, by the names of their drills."""
