"""What every screen's HTML is built from: buttons, the controls of forms, and a cache."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache
from typing import Any, ParamSpec, TypeVar, cast

from htpy import Element, Node, b, button, div, fragment, input, kbd, label, p, small, span  # noqa: A004
from markupsafe import Markup

from blackjack._shell.intents import Intent, IntentWith

Arguments = ParamSpec("Arguments")

T = TypeVar("T")


def as_html(parts: dict[str, Node]) -> dict[str, str]:
    return {region: str(fragment[node]) for region, node in parts.items()}


def cached(latest: int) -> Callable[[Callable[Arguments, Node]], Callable[Arguments, Markup]]:
    """Keeps a view's latest results, because building HTML is most of what a tap costs."""

    def decorate(view: Callable[Arguments, Node]) -> Callable[Arguments, Markup]:
        def built(*arguments: Any, **named: Any) -> Markup:
            return Markup(fragment[view(*arguments, **named)])

        return cast(Callable[Arguments, Markup], lru_cache(latest)(built))

    return decorate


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
