"""The result over time, against what was expected."""

from collections.abc import Sequence
from itertools import accumulate
from math import ceil, floor, log10

from htpy import Node, div, li, line, polygon, polyline, svg, text, ul

from blackjack._core.coach.figures import MILLION, plural, signed
from blackjack._study.review.summary import LIKELY_DEVIATIONS, Money, Unit, deviation, plus
from blackjack._study.review.words import amount, headline

_SIDE = 1000
_MOST_GRID_LINES = 6


def graph(buckets: Sequence[Money], unit: Unit) -> Node:
    sums = list(accumulate(buckets, plus, initial=Money()))
    total, has_mistakes = sums[-1], sums[-1].lost > 0
    expected = [(one.expected - one.lost) / MILLION for one in sums]
    reach = [LIKELY_DEVIATIONS * deviation(one) / MILLION for one in sums]
    upper = [middle + by for middle, by in zip(expected, reach, strict=True)]
    lower = [middle - by for middle, by in zip(expected, reach, strict=True)]
    results, best = [one.result / MILLION for one in sums], [one.expected / MILLION for one in sums]
    low, high = min(*lower, *results, *best), max(*upper, *results, *best)

    def depth(value: float) -> float:
        return (high - value) / (high - low or 1)

    def points(values: list[float]) -> list[str]:
        across = (one.hands / total.hands for one in sums)
        pairs = zip(across, map(depth, values), strict=True)
        return [f"{x * _SIDE:.0f},{y * _SIDE:.0f}" for x, y in pairs]

    luck_range = amount(round(reach[-1]) * MILLION, unit)
    summary = f"{headline(total, unit)} Luck could easily be {luck_range} either way."
    return [
        div(".graph")[
            svg(role="img", aria_label=summary)[
                (_grid_line(value, depth(value)) for value in _round_values(low, high)),
                svg(viewBox=f"0 0 {_SIDE} {_SIDE}", preserveAspectRatio="none")[
                    polygon(".likely", points=" ".join(points(upper) + points(lower)[::-1])),
                    has_mistakes and polyline(".best-play", points=" ".join(points(best))),
                    polyline(".expected", points=" ".join(points(expected))),
                    polyline(".actual", points=" ".join(points(results))),
                ],
                text(".start", x=0, y="100%", dy="1.4em")["Start"],
                text(x="100%", y="100%", dy="1.4em")[plural(total.hands, "hand")],
            ]
        ],
        ul(".legend")[
            li(".actual")["You"],
            li(".expected")["Expected, as you played" if has_mistakes else "Expected"],
            has_mistakes and li(".best-play")["With best play"],
            li(".likely")["9 runs in 10"],
        ],
    ]


def _round_values(low: float, high: float) -> range:
    least = max((high - low) / _MOST_GRID_LINES, 1)
    power = 10 ** floor(log10(least))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
    return range(ceil(low / step) * step, floor(high) + 1, step)


def _grid_line(value: int, depth: float) -> Node:
    y = f"{depth:.1%}"
    return [
        line(class_={"zero": not value}, x1=0, x2="100%", y1=y, y2=y),
        text(x=-6, y=y, dy="0.35em")[signed(value)],
    ]
