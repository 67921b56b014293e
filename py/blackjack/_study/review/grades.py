"""What is kept of a round once the engine has been over it."""

from enum import StrEnum
from typing import NamedTuple

from blackjack._core.coach.analysis import NEAR_TIE
from blackjack._core.odds.chart import ROWS, Cell
from blackjack._core.rules.cards import DECK, RANKS, VALUES, Card
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.rules_text import RulesText, rules_in
from blackjack._core.rules.ruleset import Move
from blackjack._play.history.reading import check_heading
from blackjack._play.history.record import Chooser, Mode
from blackjack._study.review.compact import unpack

Millionths = int
"""Whole numbers add up to the same in any order, and a regraded round can be taken out again."""

WHOLE: Millionths = 10**6
CLOSE_UNDER: Millionths = round(NEAR_TIE * WHOLE)
BLUNDER_FROM: Millionths = WHOLE // 10

_CARDS = {*DECK, *RANKS}


class Verdict(StrEnum):
    BEST = "best"
    CLOSE = "close"
    MISSED = "missed chance"
    MISTAKE = "mistake"
    BLUNDER = "blunder"

    @property
    def is_error(self) -> bool:
        return self in (Verdict.MISTAKE, Verdict.BLUNDER)


def verdict_on(cost: Millionths, *, by_chart: bool) -> Verdict:
    if not cost:
        return Verdict.BEST
    if by_chart:
        return Verdict.MISSED
    if cost < CLOSE_UNDER:
        return Verdict.CLOSE
    return Verdict.MISTAKE if cost < BLUNDER_FROM else Verdict.BLUNDER


class CellInRules(NamedTuple):
    """A cell of the chart for one set of rules."""

    cell: Cell
    rules: RulesText = ""


class GradedMove(NamedTuple):
    turn: int
    """Its place among the round's turns."""
    cell: Cell
    move: Move
    best: Move
    cost: Millionths
    """Of the first bet."""
    verdict: Verdict
    chooser: Chooser
    rules: RulesText


class GradedInsurance(NamedTuple):
    taken: bool
    cost: Millionths

    @property
    def verdict(self) -> Verdict:
        return verdict_on(self.cost, by_chart=not self.taken)


class Check(StrEnum):
    """What players suspect a dealer of."""

    BLACKJACKS = "blackjacks"
    DEALER_BLACKJACKS = "dealer-blackjacks"
    BUSTS = "busts"
    DEALER_BUSTS = "dealer-busts"
    WINS = "wins"


class Trial(NamedTuple):
    check: Check
    chance: Millionths
    happened: bool


class Grade(NamedTuple):
    id: str
    time: int
    mode: Mode
    bet: Tenths
    net: Tenths | None
    expected: Millionths
    """Of the bet, before the deal, with best play."""
    moves: tuple[GradedMove, ...]
    """Without those that have no exact value, for want of cards."""
    insurance: GradedInsurance | None
    trials: tuple[Trial, ...]
    hands: tuple[tuple[Card, ...], ...]
    dealer: tuple[Card, ...]
    friends: tuple[str, ...]

    @property
    def own_moves(self) -> list[GradedMove]:
        return [made for made in self.moves if made.chooser is not Chooser.CLOCK]

    @property
    def judgements(self) -> list[tuple[Chooser, Verdict, Millionths]]:
        """Of all that the player chose. The advice on insurance shows whenever it is on offer."""
        moves = [(made.chooser, made.verdict, made.cost) for made in self.own_moves]
        offer = self.insurance
        return [(Chooser.ADVISED, offer.verdict, offer.cost), *moves] if offer else moves

    @property
    def lost(self) -> Millionths:
        return sum(cost for _, _, cost in self.judgements)

    @property
    def missed(self) -> Millionths:
        return sum(cost for _, verdict, cost in self.judgements if verdict is Verdict.MISSED)

    @property
    def errors(self) -> Millionths:
        return sum(cost for _, verdict, cost in self.judgements if verdict.is_error)

    @property
    def slips(self) -> list[GradedMove]:
        return [made for made in self.own_moves if made.cost]


def read_grade(text: str) -> Grade:
    """Raises one of `UNREADABLE` for anything else."""
    grade = unpack(Grade, text)
    check_heading(grade.time, grade.mode, grade.bet, grade.net)
    for made in grade.moves:
        rules_in(made.rules)
    if not (
        all(_CARDS.issuperset(cards) for cards in (grade.dealer, *grade.hands))
        and all(made.cell.row in ROWS and made.cell.up in VALUES for made in grade.moves)
        and all(0 <= cost <= 4 * WHOLE for _, _, cost in grade.judgements)
        and all(0 <= trial.chance <= WHOLE for trial in grade.trials)
    ):
        raise ValueError("no round could have this grade")
    return grade
