"""A running count and a discard tray, drawn and spoken."""

from htpy import Element, Node, b, div, line, p, rect, svg, text

from blackjack._core.coach.figures import signed
from blackjack._counting.drills.trays import Tray

_TRAY_HEIGHT = 144


def decks_text(number: float) -> str:
    return f"{number:g} {'deck' if number == 1 else 'decks'}"


def tray_speech(tray: Tray) -> str:
    return f"Running count {signed(tray.running)}, with {decks_text(tray.decks_gone)} in the tray."


def count_and_tray(shown: Tray) -> Element:
    running = p(".running")["Running count ", b[signed(shown.running)]]
    return div(".strip")[running, _discards(shown)]


def _discards(shown: Tray) -> Element:
    """Draws the tray, marked only at empty, half and full: judging it is half of the skill."""
    decks, deck_height = shown.decks, _TRAY_HEIGHT / shown.decks
    floor, pile = 8 + _TRAY_HEIGHT, round(shown.decks_gone * deck_height)
    name = f"A discard tray for {decks_text(decks)}, holding {shown.decks_gone:g}"
    return svg(".tray", viewBox=f"0 0 150 {floor + 8}", role="img", aria_label=name)[
        rect(".walls", x=1, y=4, width=88, height=floor - 1, rx=4),
        rect(".discards", x=7, y=floor - pile, width=76, height=pile),
        (line(".edge", x1=7, x2=83, y1=y, y2=y) for y in range(floor - pile + 2, floor, 3)),
        (_mark(mark, floor - round(mark * deck_height)) for mark in (0, decks / 2, decks)),
    ]


def _mark(decks: float, y: int) -> Node:
    return [
        line(".walls", x1=89, x2=95, y1=y, y2=y),
        text(x=99, y=y + 4)[decks_text(decks) if decks else "Empty"],
    ]
