"""The value of each of the player's moves, against one upcard.

Hands are valued by their weighted returns, which `standing.py` explains. Those count only the deals
in which the dealer has no blackjack, so the hole card can be treated as drawn after the player's
cards. Dividing by the chance that the hand is played at all, once and at the end, gives the values
after the peek, the odds of the player's own draws included. Without a peek the returns are the
same, but every bet is at stake against a blackjack too.

Questions are answered together, even under different rules, and whatever two have in common is
worked out once.
"""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from blackjack._core.odds.dealer_hands import meets_soft_17
from blackjack._core.odds.draws import FIELD, NOTHING, SIZE_SHIFT, Draw, draw_of, size_of
from blackjack._core.odds.hitting import HitOrStand
from blackjack._core.odds.reach import Terms, sum_of
from blackjack._core.odds.shortage import PLENTY, pips, refuse_shortage
from blackjack._core.odds.split import Split
from blackjack._core.odds.split_hand import SplitHands
from blackjack._core.odds.standing import Standing
from blackjack._core.odds.survey import Family, FirstHands, survey_of
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import ACE, Counts
from blackjack._core.rules.ruleset import Move, Rules, most_hands, surrender_is_early

SURRENDER_VALUE = -0.5
_ANY_NUMBER = FIELD
"""More cards than any hand can hold."""

Values = dict[Move, float]


class Question(NamedTuple):
    hand: tuple[int, ...]
    moves: tuple[Move, ...]
    rules: Rules
    hands: int = 1
    """How many hands the player holds: more than one after a split."""
    draw: Draw = NOTHING
    """What to take from the shoe first: the hand's cards, if they are still in it, and others."""
    bets_left: int | None = None
    """How many more bets the player can pay, or None for plenty."""
    best_only: bool = False
    """Whether a split that is plainly worse than hitting or standing may be valued too low."""


class _AskedSplit(NamedTuple):
    split: Split
    family: Family
    question: Question
    """The first that asked for it."""
    unsplit: Family
    """The family of the pair, if it hits or stands."""


def solve(up: int, shoe: Counts, questions: Sequence[Question]) -> Work[list[Values]]:
    """The value in bets, after any peek, of each move that each question asks about."""
    solvers: dict[bool, _Solver] = {}
    asked = []
    for question in questions:
        hit_soft_17 = question.rules.hit_soft_17 and meets_soft_17(up)
        if hit_soft_17 not in solvers:
            solvers[hit_soft_17] = _Solver(up, shoe, hit_soft_17)
        asked.append((hit_soft_17, solvers[hit_soft_17].add(question)))
        yield
    answers = {}
    while solvers:
        hit_soft_17, solver = solvers.popitem()
        answers[hit_soft_17] = yield from solver.answers()
    return [answers[hit_soft_17][number] for hit_soft_17, number in asked]


class _Solver:
    """Lists every hand that play can reach, asks the dealer about all at once, and works back."""

    def __init__(self, up: int, shoe: Counts, hit_soft_17: bool) -> None:
        self._up, self._shoe, self._is_scarce = up, shoe, pips(shoe) < PLENTY
        self._standing = Standing(up, shoe, hit_soft_17)
        self._first_hands: FirstHands = defaultdict(set)
        self._questions: list[tuple[Question, Family, Split | None]] = []
        self._splits: dict[Hashable, _AskedSplit] = {}
        self._could_run_out: dict[Hashable, tuple[Family, Rules]] = {}

    def add(self, question: Question) -> int:
        """Adds a question to solve, and returns its place among the answers."""
        hand, moves, rules, draw = question.hand, question.moves, question.rules, question.draw
        may_draw = Move.HIT in moves or Move.DOUBLE in moves
        family = self._begin(hand, draw, rules, _ANY_NUMBER if may_draw else len(hand))
        split = self._split_for(question, family) if Move.SPLIT in moves else None
        self._questions.append((question, family, split))
        return len(self._questions) - 1

    def _begin(self, hand: tuple[int, ...], draw: Draw, rules: Rules, most: int) -> Family:
        """Adds a first hand that may grow to `most` cards."""
        cards = min(most, rules.charlie or most)
        full = (cards - len(hand) + size_of(draw)) << SIZE_SHIFT
        terms = Terms(full, cards == rules.charlie, rules.dealer_wins_ties)
        family = Family(terms, draw - draw_of(hand))
        self._first_hands[family].add((sum_of(sum(hand), ACE in hand), draw))
        if self._is_scarce:
            self._could_run_out[family, rules.peek] = (family, rules)
        return family

    def _split_for(self, question: Question, unsplit: Family) -> Split:
        (pair, _), _, rules, hands, draw, bets_left, best_only = question
        gets_one_card = pair == ACE and not rules.hit_split_aces
        family = self._begin((pair,), draw, rules, 2 if gets_one_card else _ANY_NUMBER)
        most = max(most_hands(pair, rules) - hands + 1, 2)
        spare = None if bets_left is None else bets_left - 1
        doubling = rules.double_after_split, rules.double_on
        key = (family, pair, most, spare, rules.peek, doubling, best_only)
        if key not in self._splits:
            split = Split(pair, draw, rules, most, spare)
            self._splits[key] = _AskedSplit(split, family, question, unsplit)
        return self._splits[key].split

    def answers(self) -> Work[list[Values]]:
        plays = yield from self._plays()
        # Only now is the strategy for split hands known, and so which hands a resplit can end with.
        split_hands = SplitHands(self._standing)
        for split, family, question, unsplit in self._splits.values():
            rival = None
            if question.best_only:
                stake = self._standing.stake(question.draw, question.rules.peek)
                rival = plays[unsplit].best(question.draw) - stake
            yield from split.ask(plays[family], split_hands, rival)
            yield
        yield from split_hands.work_out()
        for asked in self._splits.values():
            yield from asked.split.add_up(self._standing)
        answers = []
        for question, family, asked_split in self._questions:
            answers.append(self._values(question, plays[family], asked_split))
            yield
        return answers

    def _plays(self) -> Work[dict[Family, HitOrStand]]:
        up, shoe = self._up, self._shoe
        # With the upcard put back, one survey serves for all upcards.
        whole_shoe = tuple(count + (value == up) for value, count in enumerate(shoe, ACE))
        survey = yield from survey_of(self._first_hands, whole_shoe)
        for family, rules in self._could_run_out.values():
            reach, _ = survey.reaches[family]
            yield from refuse_shortage(up, shoe, rules, reach.may_hit, reach.scores.items())
        returns = yield from self._standing.returns(survey.stands)
        plays = {}
        for family, (reach, pick) in survey.reaches.items():
            plays[family] = HitOrStand(reach, pick(returns))
            yield from plays[family].choose()
        return plays

    def _values(self, question: Question, play: HitOrStand, split: Split | None) -> Values:
        moves, rules, draw = question.moves, question.rules, question.draw
        stake, values = self._standing.stake(draw, rules.peek), {}
        for move in moves:
            if move is Move.STAND:
                net = play.stand(draw) - stake
            elif move is Move.HIT:
                net = play.hit(draw) - stake
            elif move is Move.DOUBLE:
                net = 2 * (play.one_card(draw) - stake)
            elif split and move is Move.SPLIT:
                net = split.net
            elif surrender_is_early(self._up, rules):
                net = SURRENDER_VALUE * stake
            else:  # A late surrender returns half the bet, but not against a blackjack.
                net = self._standing.stake(draw, peek=True) / 2 - stake
            values[move] = net / stake
        return values
