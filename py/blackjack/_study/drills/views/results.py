"""A drill's accuracy and speed over time."""

import time

from htpy import Node, h4

from blackjack._play.views.figures import columns
from blackjack._study.drills.results import ANSWERS_A_SET, AnswerSet, DrillResults
from blackjack._study.views.parts import box, fine_print

MISSED_BEFORE = "You’ve missed this one before."


def results_box(results: DrillResults, speed: str = "Seconds to answer") -> Node:
    if not (sets := results.sets):
        return None
    seconds = [one.milliseconds / one.asked / 1000 for one in sets]
    slowest = max(*seconds, 0.1)
    accuracy = ((_day(one), f"{one.right / one.asked:.0%}", one.right / one.asked) for one in sets)
    speeds = ((_day(one), f"{s:.1f}", s / slowest) for one, s in zip(sets, seconds, strict=True))
    return box(
        "Your results",
        h4["Accuracy"],
        columns("Accuracy", ((*column, "beaten") for column in accuracy)),
        h4[speed],
        columns(speed, ((*column, None) for column in speeds)),
        fine_print(f"A bar is up to {ANSWERS_A_SET} answers in a row. Older bars are joined."),
        style="drill-results",
    )


def _day(answers: AnswerSet) -> str:
    when = time.localtime(answers.last)
    return f"{when.tm_mday} {time.strftime('%b', when)}"
