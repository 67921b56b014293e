"""The plan's three graphs."""

from collections.abc import Callable, Mapping
from math import ceil, floor, inf, log10, sqrt

from htpy import Element, Node, li, polygon, polyline, rect, text, ul

from blackjack._core.coach.figures import plural, signed
from blackjack._core.counting.forecast import Forecast
from blackjack._counting.plan.views.words import two_figures
from blackjack._services.grading.money import LIKELY_DEVIATIONS
from blackjack._study.views.graphs import Scale, drawing, from_start_to
from blackjack._study.views.parts import box, fine_print

_MOST_LABELS = 7
_HOURS_IF_LOSING, _MOST_HOURS = 200, 5000
_POINTS = 24


def by_count(forecast: Forecast) -> Node:
    rounds = {count: forecast.by_count[count] for count in forecast.likely_counts}
    good = {count for count, at in rounds.items() if at.mean > 0}
    share = sum(at.frequency for at in forecast.by_count.values() if at.mean > 0)
    name = forecast.plan.system.count_name
    from_count = next((n for n in rounds if all(m in good for m in rounds if m >= n)), None)
    on_edge = (
        f"You have the edge from a {name} of {signed(from_count)}."
        if from_count is not None
        else "The house has the edge at every likely count."
    )
    on_frequency = f"You have the edge in {share:.0%} of rounds."
    edges = {count: 100 * forecast.edge_at(count) for count in rounds}
    frequencies = {count: 100 * at.frequency for count, at in rounds.items()}
    return [
        _bars("The edge at each count", on_edge, edges, good, lambda value: f"{signed(value)}%"),
        _bars("How often each comes", on_frequency, frequencies, good, lambda value: f"{value}%"),
    ]


def _bars(
    title: str,
    finding: str,
    values: Mapping[int, float],
    good: set[int],
    label: Callable[[int], str],
) -> Element:
    scale = Scale([0, floor(min(values.values())), ceil(max(values.values()))])
    width = 1 / len(values)
    every = next(n for n in (1, 2, 5, 10, 20, 50) if len(values) <= n * _MOST_LABELS or n == 50)

    def bar(place: int, count: int) -> Node:
        top, bottom = sorted((scale.depth(0), scale.depth(values[count])))
        across = {"x": f"{(place + 0.1) * width:.2%}", "width": f"{0.8 * width:.2%}"}
        middle = f"{(place + 0.5) * width:.2%}"
        return [
            rect(
                across, class_={"good": count in good}, y=f"{top:.1%}", height=f"{bottom - top:.1%}"
            ),
            count % every == 0
            and text(".under-bar", x=middle, y="100%", dy="1.4em")[signed(count)],
        ]

    each = ", ".join(f"{value:.1f}% at {signed(count)}" for count, value in values.items())
    bars = (bar(place, count) for place, count in enumerate(values))
    graph = scale.graph(f"{title}: {each}.", bars, label=label)
    return box(title, graph, fine_print(finding), style="with-graph")


def hours_to_come(forecast: Forecast) -> Element:
    hours = _hours_shown(forecast)
    # The points are closest at the start, where the curves bend.
    across = [(point / _POINTS) ** 2 for point in range(_POINTS + 1)]
    expected = [forecast.hourly_win * hours * share for share in across]
    reach = [LIKELY_DEVIATIONS * forecast.hourly_deviation * sqrt(hours * x) for x in across]
    upper = [middle + by for middle, by in zip(expected, reach, strict=True)]
    lower = [middle - by for middle, by in zip(expected, reach, strict=True)]
    scale, ruin = Scale([*lower, *upper]), -forecast.plan.bankroll
    ends = f"{signed(two_figures(lower[-1]))} and {signed(two_figures(upper[-1]))}"
    finding = f"After {plural(hours, 'hour')}, nine players in ten are between {ends} chips."
    shows_ruin = min(lower) < ruin
    shapes = drawing(
        polygon(
            ".likely",
            points=" ".join(scale.points(across, upper) + scale.points(across, lower)[::-1]),
        ),
        polyline(".actual", points=" ".join(scale.points(across, expected))),
        shows_ruin and polyline(".ruin", points=" ".join(scale.points((0, 1), (ruin, ruin)))),
    )
    return box(
        "The hours to come",
        scale.graph(finding, shapes, from_start_to(plural(hours, "hour")), label=_in_thousands),
        ul(".legend")[
            li(".actual")["Expected"],
            li(".likely")["9 players in 10"],
            shows_ruin and li(".ruin")["Bankroll gone"],
        ],
        fine_print(finding, " That is if those who lose their bankroll find another, and play on."),
        style="with-graph",
    )


def _hours_shown(forecast: Forecast) -> int:
    """How many hours the graph covers: a round number, enough for the unlucky to catch up."""
    if forecast.n0_hours == inf:
        return _HOURS_IF_LOSING
    enough = min(max(LIKELY_DEVIATIONS**2 * forecast.n0_hours, 10), _MOST_HOURS)
    power: int = 10 ** floor(log10(enough))
    return ceil(enough / power) * power


def _in_thousands(chips: int) -> str:
    for size, letter in ((10**6, "M"), (10**3, "k")):
        if abs(chips) >= size:
            return f"{signed(chips / size, 1 if chips % size else 0)}{letter}"
    return signed(chips)
