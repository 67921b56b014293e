"""Steps on whole lists of numbers, which run in C and so are far quicker than a Python loop."""

import sys
from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter, mul
from typing import Any

if sys.version_info >= (3, 12):
    from math import sumprod as sumprod
else:

    def sumprod(p: Iterable[float], q: Iterable[float]) -> float:
        total: float = sum(map(mul, p, q))
        return total


Picker = Callable[[Sequence[Any]], Sequence[Any]]


def picker(places: Sequence[int]) -> Picker:
    """A function that gives the items at these places of any list."""
    if len(places) == 1:  # `itemgetter` would give the bare item.
        return itemgetter(slice(places[0], places[0] + 1))
    return itemgetter(*places)
