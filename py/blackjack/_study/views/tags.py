"""A system's tags, as a row of figures."""

from htpy import Element, b, li, ol, span

from blackjack._core.coach.count_words import running_text
from blackjack._core.counting.systems import System
from blackjack._core.odds.chart import UPCARDS
from blackjack._core.rules.cards import symbol_of


def tag_row(system: System) -> Element:
    def tag(card: int) -> Element:
        value = system.tags[card - 1]
        style = {"gain": value > 0, "loss": value < 0, "none": not value}
        return li[
            span[symbol_of(card), span(".sr-only")[":"]], " ", b(class_=style)[running_text(value)]
        ]

    return ol(".tags", aria_label=f"Tags of {system.name}")[map(tag, UPCARDS)]
