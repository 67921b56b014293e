"""A round's grade: what each move cost, what the round was worth, and how the cards fell."""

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

MILLION: Millionths = 10**6
CLOSE_UNDER: Millionths = round(NEAR_TIE * MILLION)
BLUNDER_FROM: Millionths = MILLION // 10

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
    number: int
    """The move's place among the round's decisions."""
    cell: Cell
    move: Move
    best: Move
    cost: Millionths
    """What the move lost against the best one, as a share of the first bet."""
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
    """The events whose frequency is checked, because players suspect a dealer of rigging them."""

    BLACKJACKS = "blackjacks"
    DEALER_BLACKJACKS = "dealer-blackjacks"
    BUSTS = "busts"
    DEALER_BUSTS = "dealer-busts"
    WINS = "wins"


class FairnessTrial(NamedTuple):
    """One occasion on which a checked event could have happened."""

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
    """The round's value before the deal, with best play, as a share of the bet."""
    moves: tuple[GradedMove, ...]
    """Leaves out any move for which too few cards were left to find an exact value."""
    insurance: GradedInsurance | None
    trials: tuple[FairnessTrial, ...]
    hands: tuple[tuple[Card, ...], ...]
    dealer: tuple[Card, ...]
    friends: tuple[str, ...]

    @property
    def own_moves(self) -> list[GradedMove]:
        return [graded for graded in self.moves if graded.chooser is not Chooser.CLOCK]

    @property
    def judgements(self) -> list[tuple[Chooser, Verdict, Millionths]]:
        """One for each move and insurance choice. Insurance is always offered with advice."""
        moves = [(graded.chooser, graded.verdict, graded.cost) for graded in self.own_moves]
        offer = self.insurance
        return [(Chooser.ADVISED, offer.verdict, offer.cost), *moves] if offer else moves

    @property
    def lost(self) -> Millionths:
        return sum(cost for _, _, cost in self.judgements)

    @property
    def error_cost(self) -> Millionths:
        return sum(cost for _, verdict, cost in self.judgements if verdict.is_error)

    @property
    def costly_moves(self) -> list[GradedMove]:
        return [graded for graded in self.own_moves if graded.cost]


def read_grade(text: str) -> Grade:
    """Raises one of `UNREADABLE` unless `text` is a grade that a round could have."""
    grade = unpack(Grade, text)
    check_heading(grade.time, grade.mode, grade.bet, grade.net)
    for graded in grade.moves:
        rules_in(graded.rules)
    if not (
        all(_CARDS.issuperset(cards) for cards in (grade.dealer, *grade.hands))
        and all(graded.cell.row in ROWS and graded.cell.up in VALUES for graded in grade.moves)
        and all(0 <= cost <= 4 * MILLION for _, _, cost in grade.judgements)
        and all(0 <= trial.chance <= MILLION for trial in grade.trials)
    ):
        raise ValueError("no round could have this grade")
    return grade
