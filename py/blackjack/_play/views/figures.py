"""Small charts that are lists of figures first, so a screen reader loses nothing."""

from collections.abc import Iterable

from htpy import Element, b, dd, div, dl, dt, li, line, ol, rect, span, svg

from blackjack._play import intents
from blackjack._play.screen import Panel
from blackjack._shell.html import action, cached, hidden_key, true_or_false


def signed_bar(share: float) -> Element:
    """A bar from the middle, for a share of the scale between -1 and 1."""
    return svg(".bar", aria_hidden="true")[
        rect(
            x=f"{0.5 + min(share, 0) / 2:.1%}", width=f"{abs(share) / 2:.1%}", height="100%", rx=2
        ),
        line(x1="50%", x2="50%", y1="-20%", y2="120%"),
    ]


def columns(name: str, items: Iterable[tuple[str, str, float, str | None]]) -> Element:
    """Each item is a label, a figure, a height between 0 and 1, and a class."""
    return ol(".columns", aria_label=name)[(_column(*item) for item in items)]


@cached(256)
def _column(label: str, figure: str, height: float, style: str | None) -> Element:
    bar = rect(y=f"{1 - height:.1%}", width="100%", height=f"{height:.1%}", rx=2)
    name = span[label, span(".sr-only")[":"]]
    return li(class_=style)[name, " ", svg(aria_hidden="true")[bar], b[figure]]


def figures(*pairs: tuple[str, str]) -> Element:
    return dl(".figures")[(_figure(*pair) for pair in pairs)]


@cached(256)
def _figure(label: str, figure: str) -> Element:
    return div[dt[label], " ", dd[figure], " "]


@cached(4)
def panel_toggle(panel: Panel, *, is_open: bool) -> Element:
    style, key = f"toggle toggle-{panel}", {Panel.ODDS: "o", Panel.SHOE: "u"}[panel]
    state = true_or_false(is_open)
    return action(panel.capitalize(), intents.PANEL(panel), style, keys=key, aria_expanded=state)


@cached(1)
def odds_key() -> Element:
    return hidden_key(intents.PANEL(Panel.ODDS), "o")


@cached(2)
def figures_toggle(*, is_open: bool) -> Element:
    state = true_or_false(is_open)
    return action(
        "Figures", intents.FIGURES, "toggle toggle-figures", keys="v", aria_expanded=state
    )
