"""What every screen's HTML is built from: buttons, the controls of forms, and two shortcuts.

htpy takes a tenth of a millisecond for each element, and a full table has hundreds. So a view that
is often drawn alike is `cached`, and one whose text changes at each tap is a `template`.
"""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar, cast

from htpy import Element, Node, b, button, div, fragment, input, kbd, label, p, small, span  # noqa: A004
from markupsafe import Markup, escape

from blackjack._shell.intents import Intent, IntentWith

Arguments = ParamSpec("Arguments")

T = TypeVar("T")


_MOST_SHAPES = 16
_HOLES_AS_FIELDS = str.maketrans({"{": "{{", "}": "}}", "\x02": "{", "\x03": "}"})


def as_html(parts: dict[str, Node]) -> dict[str, str]:
    return {region: _html_of(node) for region, node in parts.items()}


def _html_of(node: Node) -> str:
    """A node's HTML, with its text escaped. Only what holds an element need go through htpy."""
    if isinstance(node, str):
        return node if isinstance(node, Markup) else escape(node)
    if node is None or isinstance(node, bool):
        return ""
    if isinstance(node, list):
        return "".join(map(_html_of, node))
    return str(fragment[node])


def cached(latest: int) -> Callable[[Callable[Arguments, Node]], Callable[Arguments, Markup]]:
    """Keeps a view's latest results."""

    def decorate(view: Callable[Arguments, Node]) -> Callable[Arguments, Markup]:
        def built(*arguments: Any, **named: Any) -> Markup:
            return Markup(_html_of(view(*arguments, **named)))

        return cast(Callable[Arguments, Markup], lru_cache(latest)(built))

    return decorate


def template(view: Callable[Arguments, Node]) -> Callable[Arguments, Markup]:
    """Builds a view once with holes in it, and from then on only fills those in.

    Each positional argument is a hole: text for an attribute, or any node for a child. The view
    may place it, but can't look at it. Keyword arguments choose among the view's few shapes, and
    must never be a user's text.
    """

    @lru_cache(_MOST_SHAPES)
    def with_holes(count: int, /, **shape: Any) -> str:
        holes = (f"\x02{at}\x03" for at in range(count))
        node = cast(Callable[..., Node], view)(*holes, **shape)
        return str.translate(_html_of(node), _HOLES_AS_FIELDS)

    def filled(*nodes: Node, **shape: Any) -> Markup:
        return Markup(with_holes(len(nodes), **shape).format(*map(_html_of, nodes)))

    return cast(Callable[Arguments, Markup], filled)


def classes(*names: str | bool | None) -> str:
    """A class attribute for a template, from those of `names` that are text."""
    return " ".join([name for name in names if name and name is not True])


def action(
    text: Node, intent: Intent, style: Any = None, *, keys: str = "", live: bool = True, **more: Any
) -> Element:
    """A button. It is never `disabled`, because that would drop the keyboard's focus."""
    return button(
        class_=style,
        type="button",
        data_intent=intent,
        data_keys=keys or None,
        **more,
        aria_disabled=not live and "true",
    )[text]


def shortcut(text: Node, intent: Intent, key: str, style: Any = None, **more: Any) -> Element:
    """A button whose key is also announced to a screen reader."""
    return action(text, intent, style, keys=key.lower(), aria_keyshortcuts=key, **more)


def hidden_key(intent: Intent, key: str) -> Element:
    """Makes a key work where there is no button for it."""
    return span(hidden=True, data_intent=intent, data_keys=key)


def key_cap(key: str) -> Element:
    return kbd(aria_hidden="true")[key]


def true_or_false(state: bool) -> str:
    """A bool as ARIA attributes spell it."""
    return str(state).lower()


@cached(32)
def option(kind: str, intent: Intent, title: str, hint: str, *, checked: bool) -> Element:
    """A checkbox or a radio button, with a line of explanation."""
    return label(".option")[
        input(type=kind, name=intent.split(":")[0], data_intent=intent, checked=checked),
        span[b[title], " ", small[hint]],
    ]


def segments(
    intent: IntentWith[T],
    title: str,
    hint: str | None,
    choices: Mapping[T, Node],
    chosen: T,
    *,
    refused: Collection[T] = (),
    more: Node = None,
) -> Element:
    """A form's row of radio buttons, side by side."""

    def segment(value: T) -> Element:
        state = {"checked": value == chosen, "disabled": value in refused}
        radio = input(state, type="radio", name=intent.name, data_intent=intent(value))
        return label[radio, span[choices[value]]]

    style = ["choice-row", "wide" if len(choices) > 3 else None]
    return div(class_=style, role="radiogroup", aria_label=title)[
        p[title, hint and [" ", small[hint]], more], div(".segments")[map(segment, choices)]
    ]


def switch(name: str, intent: IntentWith[T], choices: Mapping[T, str], chosen: T) -> Element:
    """A row of buttons, of which one is pressed."""
    return div(".switch", role="group", aria_label=name)[
        (
            action(text, intent(value), aria_pressed=true_or_false(value == chosen))
            for value, text in choices.items()
        )
    ]
