"""All that the views are given. It holds nothing that the player may not know."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from blackjack._app.settings import Settings
from blackjack._coach.analysis import Analysis
from blackjack._odds.position import Position
from blackjack._rules.cards import Counts
from blackjack._rules.chips import BETS, Tenths
from blackjack._rules.ruleset import Move, Rules
from blackjack._rules.table import Table

SEAT = 0
"""The solo player's."""


class Notice(Enum):
    NOT_SAVING = auto()
    NEWER_SAVE = auto()
    SAVE_SET_ASIDE = auto()
    HISTORY_NOT_SAVING = auto()
    UNKNOWN_ADDRESS = auto()
    REPLACED_IN_ANOTHER_TAB = auto()


class Panel(StrEnum):
    ODDS = "odds"
    SHOE = "shoe"


class Graded(NamedTuple):
    analysis: Analysis
    move: Move


class Situation(NamedTuple):
    """What a table's player knows, for the chart to mark."""

    rules: Rules
    unseen: Counts
    position: Position | None


class RoundValue(NamedTuple):
    progress: float
    value: float | None = None
    """None while it is being worked out, and where too few cards are left."""


class CountCheck(NamedTuple):
    """The answer to "What's the count?", so far."""

    guess: int = 0
    running: int = 0
    """The right answer."""
    is_checked: bool = False


class Screen(NamedTuple):
    table: Table = Table()
    """As far as the cards have landed."""
    moving: Table = Table()
    """The same, with the card that is in the air."""
    dealing: bool = False
    loading: bool = False
    settings: Settings = Settings()
    bet: Tenths = BETS[0]
    advice: Analysis | None = None
    graded: tuple[Graded, ...] = ()
    """This round's moves so far, for a player who chooses first."""
    next_hand: RoundValue | None = None
    """Its exact value, once that has been asked for."""
    count_check: CountCheck | None = None
    """For a solo player who keeps the count."""
    last_shoe: Counts | None = None
    """What was unseen when the last shoe ended, until the next one is dealt from."""
    panel: Panel | None = None
    notices: tuple[Notice, ...] = ()
