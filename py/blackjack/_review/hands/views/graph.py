"""The result over time, against what was expected."""

from collections.abc import Sequence
from itertools import accumulate

from htpy import Node, li, polygon, polyline, ul

from blackjack._core.coach.figures import MILLION, plural
from blackjack._review.hands.words import headline
from blackjack._services.grading.money import LIKELY_DEVIATIONS, Money, Unit, deviation
from blackjack._services.grading.summary import plus
from blackjack._study.views.graphs import Scale, drawing, from_start_to
from blackjack._study.words import amount


def graph(buckets: Sequence[Money], unit: Unit) -> Node:
    sums = list(accumulate(buckets, plus, initial=Money()))
    total, has_mistakes = sums[-1], sums[-1].lost + sums[-1].bets_cost > 0
    expected = [(one.expected - one.lost) / MILLION for one in sums]
    reach = [LIKELY_DEVIATIONS * deviation(one) / MILLION for one in sums]
    upper = [middle + by for middle, by in zip(expected, reach, strict=True)]
    lower = [middle - by for middle, by in zip(expected, reach, strict=True)]
    results = [one.result / MILLION for one in sums]
    best = [one.of_the_game / MILLION for one in sums]
    scale = Scale([*lower, *upper, *results, *best])

    def points(values: list[float]) -> list[str]:
        return scale.points((one.hands / total.hands for one in sums), values)

    luck_range = amount(round(reach[-1]) * MILLION, unit)
    summary = f"{headline(total, unit)} Luck could easily be {luck_range} either way."
    return [
        scale.graph(
            summary,
            drawing(
                polygon(".likely", points=" ".join(points(upper) + points(lower)[::-1])),
                has_mistakes and polyline(".best-play", points=" ".join(points(best))),
                polyline(".expected", points=" ".join(points(expected))),
                polyline(".actual", points=" ".join(points(results))),
            ),
            from_start_to(plural(total.hands, "hand")),
        ),
        ul(".legend")[
            li(".actual")["You"],
            li(".expected")["Expected, as you played" if has_mistakes else "Expected"],
            has_mistakes and li(".best-play")["With best play"],
            li(".likely")["9 runs in 10"],
        ],
    ]
