"""Blackjack's own words, each of which opens its meaning when it is tapped."""

import re

from htpy import Element, Node, button, dialog, div, form, h2, p

from blackjack._core.coach.words import capitalised
from blackjack._shell.html import cached

MEANINGS = {
    "hard": "A hand with no ace counted as 11. From hard 12 up, one more card can take it over 21.",
    "soft": "A hand with an ace counted as 11. The ace drops to 1 if need be, so one more card "
    "can’t take it over 21.",
    "bust": "To go over 21. That hand loses at once.",
    "upcard": "The dealer’s face-up card. It is all that you know of the dealer’s hand.",
    "hole card": "The dealer’s face-down card.",
    "peek": "The dealer’s look at the face-down card, to check for blackjack before you play.",
    "push": "A tie with the dealer. You get your bet back.",
    "shoe": "The shuffled decks that the cards are dealt from.",
    "chart": "The best move for every hand against every dealer’s card, from a freshly shuffled "
    "shoe. It is also called basic strategy.",
    "Charlie": "A hand with so many cards that it wins, as long as it isn’t over 21.",
    "running count": "A tally of the cards seen. Low cards add to it and tens take away, by as "
    "much as your counting system says.",
    "true count": "The running count, divided by the decks left. The higher it is, the more tens "
    "and aces are to come. For a bet or a play, round it down.",
}

_WORD = re.compile(rf"\b({'|'.join(MEANINGS)})(?:s|es|ing)?\b", re.IGNORECASE)
_IDS = {word.lower(): f"word-{word.lower().replace(' ', '-')}" for word in MEANINGS}


class Explainer:
    """Marks each word only the first time that it comes, in all the texts that it is given."""

    def __init__(self) -> None:
        self._marked: set[str] = set()

    def __call__(self, text: str) -> list[Node]:
        parts: list[Node] = []
        start = 0
        for found in _WORD.finditer(text):
            if (word := found[1].lower()) not in self._marked:
                self._marked.add(word)
                parts += [text[start : found.start()], _term(found[0], word)]
                start = found.end()
        return [*parts, text[start:]]


@cached(32)
def _term(text: str, word: str) -> Element:
    return button(".term", type="button", data_opens=_IDS[word])[text]


def meanings() -> list[Element]:
    """The build puts these in the page."""
    return [
        dialog(".meaning", id=_IDS[word.lower()], aria_label=word, closedby="any")[
            form(method="dialog")[
                div(".dialog-body")[h2[capitalised(word)], p[meaning]],
                div(".dialog-foot.buttons")[button(".primary")["OK"]],
            ]
        ]
        for word, meaning in MEANINGS.items()
    ]
