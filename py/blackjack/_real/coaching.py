"""What the coach is asked about at the Real table, and what it may say to whom."""

from collections.abc import Mapping
from typing import NamedTuple

from blackjack._core.coach.analysis import Analysis
from blackjack._core.odds.position import Position
from blackjack._core.rules.ruleset import Move
from blackjack._play.coach import Coach
from blackjack._play.screen import AnalysedMove
from blackjack._real.notes.decisions import decisions
from blackjack._real.notes.offers import early_surrenders
from blackjack._real.notes.state import HandState, too_many_seen
from blackjack._real.players.roster import Roster
from blackjack._services.history.record import Decision
from blackjack._shell.settings import CoachMode


class Coaching(NamedTuple):
    """All that the coach has to say, apart from its advice on the hand on turn."""

    modes: tuple[CoachMode, ...]
    """One for each seat."""
    early_surrenders: Mapping[int, Move | None]
    """The advice for each seat that is advised before the peek, or None until it is ready."""
    comments: tuple[tuple[int, AnalysedMove], ...]
    """The moves made so far, with their seats, where the coach comments afterwards."""


class Questions(NamedTuple):
    modes: tuple[CoachMode, ...] = (CoachMode.ADVISE,)
    on_turn: Position | None = None
    """None unless its player is to be advised."""
    early_surrenders: Mapping[int, Position] = {}
    made: tuple[tuple[int, Decision], ...] = ()
    seat_on_turn: int | None = None

    @property
    def positions(self) -> list[Position | None]:
        """The positions for the coach to work out, the most urgent first."""
        latest_first = (decision.position for _, decision in reversed(self.made))
        return [*self.early_surrenders.values(), self.on_turn, *latest_first]

    def to_advise_on(self, coach: Coach) -> Position | None:
        """The position whose advice is shown.

        A player who should surrender before the peek is told that, and not how to play on.
        """
        early = (
            self.early_surrenders.get(self.seat_on_turn) if self.seat_on_turn is not None else None
        )
        answer = coach.advice(early)
        plays_on = isinstance(answer, Analysis) and answer.advised is Move.PLAY_ON
        return self.on_turn if plays_on or not early else early

    def answered_by(self, coach: Coach) -> Coaching:
        def analysis(position: Position) -> Analysis | None:
            return answer if isinstance(answer := coach.advice(position), Analysis) else None

        early = {seat: analysis(position) for seat, position in self.early_surrenders.items()}
        made = ((seat, analysis(one.position), one.move) for seat, one in self.made)
        return Coaching(
            self.modes,
            {seat: answer.advised if answer else None for seat, answer in early.items()},
            tuple((seat, AnalysedMove(answer, move)) for seat, answer, move in made if answer),
        )


def questions_for(state: HandState, roster: Roster, *, cards_in_doubt: bool) -> Questions:
    """The hands for the coach to work out now.

    There are none while a correction leaves it unclear who holds a card. A lone player is always
    advised.
    """
    players = state.notes.lineup.players
    modes = (CoachMode.ADVISE,) if state.is_alone else tuple(map(roster.coach_for, players))
    if cards_in_doubt:
        return Questions(modes)
    advised = [seat for seat in state.seats if modes[seat] is CoachMode.ADVISE]
    on_turn = None if state.turn is None else state.seat_of(state.turn)
    early = early_surrenders(state).items()
    commented = (seat for seat in state.seats if modes[seat] is CoachMode.GRADE)
    return Questions(
        modes,
        state.position_to_value if on_turn in advised else None,
        {seat: one for seat, one in early if seat in advised and not too_many_seen(one.unseen)},
        tuple((seat, made) for seat in commented for made in decisions(state, seat)),
        on_turn,
    )
