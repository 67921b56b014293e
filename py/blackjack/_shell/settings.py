"""The player's preferences."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from blackjack._core.coach.basis import Basis
from blackjack._core.counting.own_indices import OwnIndices, own_indices_in
from blackjack._core.counting.plan import BettingPlan, plan_in, ramp_in
from blackjack._core.counting.plays import MOST_PLAYS, USUAL_PLAYS
from blackjack._core.counting.systems import HI_LO, System, SystemText, system_in
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.ruleset import MOST_DECKS
from blackjack._core.rules.setup import HOUSE_GAME, is_possible_bet
from blackjack._shell.storage.format import Format, Held

MOST_COMPANIONS = 6


class CoachMode(StrEnum):
    ADVISE = "advise"
    GRADE = "grade"
    OFF = "off"


class CountMode(StrEnum):
    SHOWN = "shown"
    ASKED = "asked"
    HIDDEN = "hidden"


class DealPace(StrEnum):
    RELAXED = "relaxed"
    NORMAL = "normal"
    QUICK = "quick"


@dataclass(frozen=True, slots=True)
class Settings:
    coach: CoachMode = CoachMode.ADVISE
    show_count: bool = True
    shortcuts: bool = True
    bet: Tenths = HOUSE_GAME.bets[0]
    """Up to version 3, this is one of the house game's bets."""
    ask_count: bool = False
    """Whether solo play quizzes the player on the count. Version 1 lacks this field."""
    pace: DealPace = DealPace.NORMAL
    sounds: bool = False
    """Versions 1 and 2 lack `pace` and `sounds`."""
    basis: Basis = Basis.CARDS
    show_figures: bool = False
    """Versions up to 4 lack `basis` and `show_figures`."""
    system: SystemText = HI_LO.text
    """Versions up to 5 lack this, and all that follows."""
    own_tags: SystemText = ""
    """Kept while another system is in use."""
    plays: int = USUAL_PLAYS
    """How many index plays the player learns."""
    plan: str = ""
    """As `plan_text` writes it, or empty if the player has made none."""
    uses_plan: bool = False
    compared_plan: str = ""
    companions: int = 0
    shows_tray: bool = False
    casino: bool = False
    """Whether the solo table has casino conditions. Versions up to 6 lack this and the next two."""
    seats_after: Annotated[int, range(MOST_COMPANIONS + 1)] = 0
    """How many companions play after the player, under casino conditions."""
    plan_starts: int = 0
    """How often a plan has been switched on. Each time brings the plan's bankroll afresh."""
    own_ramps: tuple[tuple[str, str], ...] = ()
    """Each ramp that the player typed and then left, after the name of the count that it suits."""
    own_indices: tuple[tuple[str, str], ...] = ()
    """The player's own indices for each count, as `OwnIndices.text`, after the count's name."""

    def __post_init__(self) -> None:
        if not is_possible_bet(self.bet):
            raise ValueError(f"no chip is worth {self.bet} tenths")
        if not (0 <= self.plays <= MOST_PLAYS and 0 <= self.companions <= MOST_COMPANIONS):
            raise ValueError("too many plays or companions")
        for system in (self.system, self.own_tags or self.system):
            system_in(system)
        for plan in filter(None, (self.plan, self.compared_plan)):
            plan_in(plan)
        for _count, ramp in self.own_ramps:
            ramp_in(ramp)
        for _count, indices in self.own_indices:
            own_indices_in(indices)

    def indices_for(self, system: System, decks: int) -> OwnIndices:
        return own_indices_in(dict(self.own_indices).get(system.count_key(decks), ""))

    @property
    def knows_plays(self) -> bool:
        """Whether the player has any count play: one of the best so many, or one of their own."""
        own = (self.indices_for(self.counting_system, decks) for decks in range(1, MOST_DECKS + 1))
        return self.plays > 0 or any(indices.adds_plays for indices in own)

    @property
    def counting_system(self) -> System:
        return system_in(self.system)

    @property
    def betting_plan(self) -> BettingPlan | None:
        return plan_in(self.plan) if self.plan else None

    def unaided(self, *, shows_tray: bool) -> "Settings":
        """The same settings for a test, with no coach and no count."""
        basis = Basis.CHART  # Or a table would work out count plays for its coach.
        off = CoachMode.OFF
        return replace(self, coach=off, basis=basis, show_count=False, shows_tray=shows_tray)

    @property
    def count_mode(self) -> CountMode:
        """What the solo table does with the count. Other tables have no quiz."""
        if self.ask_count:
            return CountMode.ASKED
        return CountMode.SHOWN if self.show_count else CountMode.HIDDEN


SETTINGS = Format(
    key="settings",
    title="Settings and betting plan",
    version=7,
    shape=Settings,
    default=Settings,
    counts=(Held.PLAN, lambda settings: int(bool(settings.plan))),
    is_progress=lambda settings: bool(settings.plan or settings.own_indices),
)
