"""Rules to remember as a list, with how well each is known."""

from collections.abc import Iterable

from htpy import Element, li, span, ul

from blackjack._core.coach.chart_rules import ChartRule
from blackjack._core.coach.rule_words import rule_text
from blackjack._services.mastery.mastery import Status

STATUS_NAMES = {
    Status.NEW: "not met yet",
    Status.LEARNING: "being learnt",
    Status.FADING: "fading",
    Status.KNOWN: "known",
}


def status_mark(status: Status) -> Element:
    """The mark for how well a rule is known. Its shape tells that, as well as its colour."""
    return span(class_=["status", status], role="img", aria_label=STATUS_NAMES[status])


def rule_list(rules: Iterable[tuple[ChartRule, Status | None]]) -> Element:
    return ul(".rule-list")[
        (li[status and status_mark(status), span[f"{rule_text(rule)}."]] for rule, status in rules)
    ]
