"""The counting drills, and the pages of those that are under the Drills tab."""

from collections.abc import Callable
from typing import Any

from htpy import Node

from blackjack._counting.drills.card_drills import DeckDrill, PairDrill, TagDrill
from blackjack._counting.drills.index_drill import IndexDrill
from blackjack._counting.drills.number_drills import BetDrill, CountingDrill, TrayDrill
from blackjack._counting.drills.views import cards, counting, indices
from blackjack._study.drills.drill import DrillSection
from blackjack._study.drills.pages import drill_page

DRILLS: dict[type[DrillSection[Any]], tuple[Callable[[Any], Node], Callable[[Any], str]]] = {
    CountingDrill: (counting.run, counting.speech),
    TrayDrill: (counting.tray, counting.speech),
    IndexDrill: (
        lambda one: indices.ranked_list(one) if one.shows_all else indices.drill(one),
        indices.speech,
    ),
    BetDrill: (counting.bet, counting.speech),
    TagDrill: (cards.tags, cards.speech),
    PairDrill: (cards.tags, cards.speech),
    DeckDrill: (cards.deck, cards.speech),
}

PAGES = tuple(drill_page(one, *DRILLS[one]) for one in (CountingDrill, TrayDrill, IndexDrill))
