"""The controls of forms."""

from collections.abc import Mapping

from htpy import Element, b, div, input, label, p, small, span  # noqa: A004

from blackjack._views.html import cached


@cached(32)
def option(kind: str, intent: str, title: str, hint: str, *, checked: bool) -> Element:
    return label(".option")[
        input(type=kind, name=intent.split(":")[0], data_intent=intent, checked=checked),
        span[b[title], " ", small[hint]],
    ]


def segments(
    intent: str, title: str, hint: str | None, choices: Mapping[object, str], chosen: object
) -> Element:
    """One of a few, side by side. A tap sends `intent:choice`."""
    return div(
        class_=["choice-row", {"wide": len(choices) > 3}], role="radiogroup", aria_label=title
    )[
        p[title, hint and [" ", small[hint]]],
        div(".segments")[
            (
                label[
                    input(
                        type="radio",
                        name=intent,
                        data_intent=f"{intent}:{value}",
                        checked=value == chosen,
                    ),
                    span[text],
                ]
                for value, text in choices.items()
            )
        ],
    ]
