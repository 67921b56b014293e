"""The settings form."""

from htpy import Element, Node, b, fieldset, input, label, legend, small, span  # noqa: A004

from blackjack._app.settings import CoachMode, Settings
from blackjack._views.html import cached

_COACH_MODES = {
    CoachMode.ADVISE: ("Advise me first", "The best move, and why, before each decision."),
    CoachMode.GRADE: ("Let me choose", "Then tell me what a mistake cost."),
    CoachMode.OFF: ("Off", "Just the cards."),
}


@cached(1)
def settings_form(settings: Settings, more: Node = None) -> Node:
    return [
        fieldset[
            legend["Coach"],
            (
                option("radio", f"coach:{mode}", *words, checked=mode is settings.coach)
                for mode, words in _COACH_MODES.items()
            ),
        ],
        fieldset[
            legend["Table"],
            option(
                "checkbox",
                "count",
                "Show the count",
                "Turn it off to keep the count yourself.",
                checked=settings.show_count,
            ),
            more,
            option(
                "checkbox",
                "shortcuts",
                "Single-key shortcuts",
                "H hits, S stands, and so on.",
                checked=settings.shortcuts,
            ),
        ],
    ]


def ask_count_option(settings: Settings) -> Node:
    hint = "Hides it, and asks you between hands."
    return option("checkbox", "ask-count", "Ask me the count", hint, checked=settings.ask_count)


@cached(32)
def option(kind: str, intent: str, title: str, hint: str, *, checked: bool) -> Element:
    return label(".option")[
        input(type=kind, name=intent.split(":")[0], data_intent=intent, checked=checked),
        span[b[title], " ", small[hint]],
    ]
