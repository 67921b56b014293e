"""All that the chart's views are given, and the taps that they offer."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from blackjack._core.coach.analysis import Analysis
from blackjack._core.odds.chart import Cell, Column
from blackjack._core.odds.position import Position
from blackjack._core.rules.ruleset import HOUSE_RULES, Rules
from blackjack._shell.intents import IntentWith
from blackjack._study.review.summary import Moves


class Overlay(StrEnum):
    NONE = "none"
    SHOE = "shoe"
    LOSSES = "losses"


class ChartScreen(NamedTuple):
    is_home: bool = False
    rules: Rules = HOUSE_RULES
    overlay: Overlay = Overlay.NONE
    columns: Mapping[int, Column] = {}
    shoe_columns: Mapping[int, Column] = {}
    cards_seen: int = 0
    losses: Mapping[Cell, Moves] | None = None
    """The costliest cells, in order. None until they are known."""
    position: Position | None = None
    """The hand in play at the table."""
    chosen: Cell | None = None
    analysis: Analysis | str | None = None
    """Of the chosen cell, or why it has none."""


CHART_RULES = IntentWith("chart-rules", str)
OVERLAY = IntentWith("overlay", Overlay)
CHOOSE_CELL = IntentWith("cell", str)
