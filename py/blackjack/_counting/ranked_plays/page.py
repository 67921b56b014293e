"""The page of the ranked count plays, which goes with the Count plays drill."""

from blackjack._counting.drills import count_plays
from blackjack._counting.ranked_plays import views
from blackjack._counting.ranked_plays.section import RankedPlays
from blackjack._study.drills.pages import SidePage

PAGE = SidePage(count_plays.DRILL.name, "rules", RankedPlays, views.body)
