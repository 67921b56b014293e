"""Elements as text."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, ParamSpec, cast

from htpy import Node, fragment
from markupsafe import Markup

Arguments = ParamSpec("Arguments")


def as_html(parts: dict[str, Node]) -> dict[str, str]:
    return {region: str(fragment[node]) for region, node in parts.items()}


def cached(latest: int) -> Callable[[Callable[Arguments, Node]], Callable[Arguments, Markup]]:
    """Keeps a view's latest results. Building HTML is most of a tap's cost, and little changes."""

    def decorate(view: Callable[Arguments, Node]) -> Callable[Arguments, Markup]:
        def built(*arguments: Any, **named: Any) -> Markup:
            return Markup(fragment[view(*arguments, **named)])

        return cast(Callable[Arguments, Markup], lru_cache(latest)(built))

    return decorate
