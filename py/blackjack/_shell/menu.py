"""The five destinations, which every screen offers in the same order."""

from enum import StrEnum

from htpy import Node, a, b, span

from blackjack._shell.html import cached


class MenuItem(StrEnum):
    PLAY = "#"
    FRIENDS = "#friends"
    REAL_TABLE = "#real-table"
    LEARN = "#learn"
    REVIEW = "#review"


_LABELS: dict[MenuItem, Node] = {
    MenuItem.PLAY: "Play",
    MenuItem.FRIENDS: [span["Play with friends"], " ", b(".your-turn")["Your turn"]],
    MenuItem.REAL_TABLE: "Real table",
    MenuItem.LEARN: "Learn",
    MenuItem.REVIEW: "Review",
}


@cached(len(MenuItem))
def menu(current: MenuItem) -> Node:
    return [
        a(href=item, aria_current=item is current and "true")[label]
        for item, label in _LABELS.items()
    ]
