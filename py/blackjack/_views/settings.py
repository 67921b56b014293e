"""The settings form."""

from htpy import Node, fieldset, legend

from blackjack._app.settings import CoachMode, DealPace, Settings
from blackjack._views.choices import option, segments
from blackjack._views.html import cached

_COACH_MODES = {
    CoachMode.ADVISE: ("Advise me first", "The best move, and why."),
    CoachMode.GRADE: ("Let me choose", "Then tell me what it cost."),
    CoachMode.OFF: ("Off", "Just the cards."),
}
_PACES: dict[object, str] = {pace: pace.capitalize() for pace in DealPace}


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
            legend["Count"],
            option(
                "checkbox",
                "count",
                "Show the count",
                "Turn it off to count for yourself.",
                checked=settings.show_count,
            ),
            more,
        ],
        fieldset[
            legend["Table"],
            segments("pace", "Pace of the deal", None, _PACES, settings.pace),
            option(
                "checkbox", "sounds", "Sounds", "Cards and chips, quietly.", checked=settings.sounds
            ),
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
