"""What the study's graphs share. Their styles are in web/styles/review.css."""

from collections.abc import Callable, Iterable
from math import ceil, floor, log10

from htpy import Element, Node, div, line, svg, text

from blackjack._core.coach.figures import signed

_SIDE = 1000
_MOST_GRID_LINES = 6


class Scale:
    """A graph's vertical axis."""

    def __init__(self, values: Iterable[float]) -> None:
        self._low, *_, self._high = sorted([*values] * 2)

    def depth(self, value: float) -> float:
        """How far down the graph a value lies, from 0 at the top to 1 at the bottom."""
        return (self._high - value) / (self._high - self._low or 1)

    def points(self, across: Iterable[float], values: Iterable[float]) -> list[str]:
        """The SVG points of a line inside `drawing`. `across` runs from 0 to 1."""
        pairs = zip(across, map(self.depth, values), strict=True)
        return [f"{x * _SIDE:.0f},{y * _SIDE:.0f}" for x, y in pairs]

    def graph(self, summary: str, *content: Node, label: Callable[[int], str] = signed) -> Element:
        least = max((self._high - self._low) / _MOST_GRID_LINES, 1)
        power = 10 ** floor(log10(least))
        step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= least)
        values = range(ceil(self._low / step) * step, floor(self._high) + 1, step)
        grid = (_grid_line(value, label(value), self.depth(value)) for value in values)
        return div(".graph")[svg(role="img", aria_label=summary)[grid, content]]


def drawing(*shapes: Node) -> Element:
    """An SVG of these shapes, which stretches to fill the graph."""
    return svg(viewBox=f"0 0 {_SIDE} {_SIDE}", preserveAspectRatio="none")[shapes]


def from_start_to(end: str) -> Node:
    return [
        text(".start", x=0, y="100%", dy="1.4em")["Start"],
        text(x="100%", y="100%", dy="1.4em")[end],
    ]


def _grid_line(value: int, label: str, depth: float) -> Node:
    y = f"{depth:.1%}"
    return [
        line(class_={"zero": not value}, x1=0, x2="100%", y1=y, y2=y),
        text(x=-6, y=y, dy="0.35em")[label],
    ]
