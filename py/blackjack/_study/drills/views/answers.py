"""The buttons that answer a drill with a number, and the one that goes on."""

from collections.abc import Callable, Iterable

from htpy import Element, div, span

from blackjack._core.coach.count_words import running_text
from blackjack._play.views.controls import DEAL_KEYS
from blackjack._shell.html import action
from blackjack._study.drills.results import DrillResults
from blackjack._study.quiz import NEXT, NUMBER


def number_buttons(
    answers: Iterable[float],
    given: float | None,
    right: float,
    label: Callable[[float], str] = running_text,
    *,
    about: str = "",
) -> Element:
    """A button for each number. In a rapid drill, `about` tells one question from the next."""

    def choice(number: float) -> Element:
        style = {"given": number == given, "right": given is not None and number == right}
        intent = NUMBER(number if number % 1 else int(number))
        return action(label(number), intent, style, live=given is None)

    buttons = list(map(choice, answers))
    style = ["numbers", len(buttons) < 14 and "few"]
    group = {"role": "group", "aria-label": "Your answer"}
    subject = about if given is None else "an answer"
    return div(group, class_=style, data_about=subject, data_quick=bool(about))[buttons]


def next_row(results: DrillResults, label: str, *, live: bool) -> Element:
    """The score so far, and the button that goes on."""
    score = results.score
    return div(".pager")[
        span[f"{score.right:,} of {score.asked:,} right" if score.asked else ""],
        action(label, NEXT, "primary", keys=DEAL_KEYS, live=live),
    ]
