"""Every drill, and the pages under Drills, which lists those of two features."""

from blackjack._counting.drills.drill_list import COUNTING_DRILLS
from blackjack._counting.ranked_plays import page as ranked_plays
from blackjack._learn.drills import strategy
from blackjack._study.drills.drill import AnyDrill
from blackjack._study.drills.pages import drill_pages

DRILLS: tuple[AnyDrill, ...] = (strategy.DRILL, *COUNTING_DRILLS)

PAGES = drill_pages(DRILLS, [ranked_plays.PAGE])
