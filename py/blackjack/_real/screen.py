"""Everything that the Real table's views need in order to draw the screen."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from blackjack._core.coach.analysis import Analysis
from blackjack._core.coach.basis import GoesBy
from blackjack._core.odds.shortage import NoAnswerError
from blackjack._play.screen import Panel, RoundValue
from blackjack._real.asking.screen import Asked
from blackjack._real.buy_ins.sheet import BuyInsPage
from blackjack._real.coaching import Coaching
from blackjack._real.night.sheet import LedgerPage, NightSummary
from blackjack._real.night.totals import name_of
from blackjack._real.notes.lineup import Amount, Lineup, PlayerId
from blackjack._real.notes.notes import Place
from blackjack._real.notes.rearrangement import Rearrangement
from blackjack._real.notes.state import HandState
from blackjack._real.notes.taps import RefusalError
from blackjack._real.players.amounts import Currency, Stakes, shown, signed
from blackjack._real.players.bets import OpenBet
from blackjack._real.players.roster import KeepScore
from blackjack._real.players.sheet import PlayersPage
from blackjack._real.results.pad import Results
from blackjack._services.games.games import NamedGame
from blackjack._shell.names import isolated
from blackjack._shell.settings import Settings


class TypedCards(NamedTuple):
    """The cards in the "Type cards" box, and where they can be added."""

    values: tuple[int, ...] = ()
    places: tuple[Place, ...] = ()
    """Where each card would go. This is empty if they can't be added in turn."""
    fit_others: bool = False
    complaint: str | None = None
    """Why they can't be added anywhere."""
    why_not_in_turn: str = ""


class SheetTab(StrEnum):
    """The pages of the Players sheet."""

    PLAYERS = "players"
    GAME = "game"
    LEDGER = "ledger"


class Sheet(NamedTuple):
    page: SheetTab
    shown: PlayersPage | LedgerPage | NightSummary


class Company(NamedTuple):
    """Who the players are, and how they stand."""

    names: Mapping[PlayerId, str]
    coming: Lineup
    """Who is to play in the first hand that has yet to be dealt."""
    stakes: Stakes
    totals: Mapping[PlayerId, Amount]
    changed_by_hand: str = ""
    """The ledger's note on the hand on the table, if that has been voided or adjusted."""
    last_was_unfinished: bool = False
    open_since: int | None = None
    """When the night began, if it has been left open after a long break."""
    keep_score: KeepScore = KeepScore.EVERY_CARD
    currency: Currency = Currency.NONE
    buy_ins: BuyInsPage | None = None
    """What each player has bought, while the score is kept by that."""

    def shown(self, amount: Amount) -> str:
        return shown(amount, self.stakes, self.currency)

    def signed(self, amount: Amount) -> str:
        return signed(amount, self.stakes, self.currency)

    def name(self, player: PlayerId) -> str:
        """A player's name as it is written on a screen."""
        return isolated(name_of(player, self.names))


class RealScreen(NamedTuple):
    state: HandState
    game: NamedGame
    can_undo: bool
    rearrangement: Rearrangement | None
    advice: Analysis | NoAnswerError | None
    asked: Asked | None
    """What is on the sheet of Ask the coach, once that has been opened."""
    coaching: Coaching
    company: Company
    sheet: Sheet | None
    refusal: RefusalError | None
    next_hand: RoundValue | None
    """The exact value of the next hand, once the player has asked for it."""
    typed: TypedCards
    settings: Settings
    basis: GoesBy
    panel: Panel | None
    estimate: float | None = None
    """Roughly what the next hand is worth, while the shoe's panel is open."""
    results: Results | None = None
    """The round's results so far, while score is kept by those."""
    open_bet: OpenBet | None = None
    shows_count: bool = True

    @property
    def has_cards(self) -> bool:
        """Whether the host enters every card."""
        return self.company.keep_score is KeepScore.EVERY_CARD

    @property
    def is_quiet(self) -> bool:
        """Whether the table is clear, as it is before the first hand and once a night has ended."""
        return not self.can_undo

    @property
    def has_seats(self) -> bool:
        """Whether the felt is drawn with seats. A lone player has none, unless there are stakes."""
        return self.state.notes.lineup.needs_a_ledger or not self.has_cards
