"""All that the Real table's views are given."""

from typing import NamedTuple

from blackjack._core.coach.analysis import Analysis
from blackjack._core.coach.words import capitalised
from blackjack._core.odds.shortage import NoAnswerError
from blackjack._core.rules.cards import Counts
from blackjack._core.rules.notation import read_cards
from blackjack._core.rules.ruleset import Rules
from blackjack._play.screen import Panel, RoundValue
from blackjack._real.notes.notes import Notes, Spot, unseen_after
from blackjack._real.notes.reentry import Reentry
from blackjack._real.notes.taps import RefusalError, Taps
from blackjack._real.save import Home
from blackjack._shell.notices import Notice


class Echo(NamedTuple):
    """What the text box has understood."""

    values: tuple[int, ...] = ()
    spots: tuple[Spot, ...] = ()
    """Where each card would go, or nothing if they can't be added in turn."""
    fit_others: bool = False
    complaint: str | None = None


class RealScreen(NamedTuple):
    notes: Notes = Notes()
    home: Home = Home()
    can_restore_home: bool = False
    can_undo: bool = False
    reentry: Reentry | None = None
    """What the player is asked about after a correction."""
    advice: Analysis | NoAnswerError | None = None
    refusal: RefusalError | None = None
    next_hand: RoundValue | None = None
    """Once it has been asked for."""
    rules_cost: RoundValue | None = None
    """While the rules sheet is open."""
    echo: Echo = Echo()
    panel: Panel | None = None
    notices: tuple[Notice, ...] = ()

    @property
    def rules(self) -> Rules:
        return self.home.rules

    @property
    def unseen(self) -> Counts:
        return unseen_after(self.notes.seen, self.rules.decks)


def echo_of(text: str, taps: Taps) -> Echo:
    try:
        values = read_cards(text)
    except ValueError as error:
        reason = str(error)
        return Echo(complaint=f"{capitalised(reason)}.")
    try:
        taps.typed(values, "other")
    except RefusalError as refusal:  # They would be too many anywhere.
        return Echo(values, complaint=str(refusal))
    try:
        return Echo(values, tuple(taps.typed(values)[1]), fit_others=bool(values))
    except RefusalError as refusal:
        return Echo(values, fit_others=True, complaint=f"{refusal} They can go to Other cards.")
