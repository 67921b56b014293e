"""The value of each of the player's moves, against one upcard.

Hands are valued by their weighted returns, which `standing.py` explains. Those count only the deals
in which the dealer has no blackjack, so the hole card can be treated as drawn after the player's
cards. Dividing by the chance that the hand is played at all, once and at the end, gives the values
after the peek, the odds of the player's own draws included. Without a peek the returns are the
same, but every bet is at stake against a blackjack too.

Questions are answered together, even under different rules, and whatever two have in common is
worked out once.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from blackjack._core.odds.dealer import no_blackjack
from blackjack._core.odds.dealer_hands import meets_soft_17
from blackjack._core.odds.draws import FIELD, NOTHING, ONE, SIZE_SHIFT, Draw, size_of
from blackjack._core.odds.hitting import HitOrStand, Terms, sum_of
from blackjack._core.odds.resplits import Term, terms_of
from blackjack._core.odds.shortage import PLENTY, pips, refuse_shortage
from blackjack._core.odds.split_hand import Bets, SplitHand
from blackjack._core.odds.standing import Standing
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import ACE, VALUES, Counts
from blackjack._core.rules.ruleset import Move, Rules, may_double, most_hands, surrender_is_early
from blackjack._core.rules.totals import total_from

SURRENDER_VALUE = -0.5
ROUNDING_NOISE = 1e-12

Values = dict[Move, float]


class Question(NamedTuple):
    hand: tuple[int, ...]
    moves: tuple[Move, ...]
    rules: Rules
    hands: int = 1
    """How many hands the player holds: more than one after a split."""
    draw: Draw = NOTHING
    """The hand's cards, if they are still in the shoe that the question is asked of."""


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


class _Split(NamedTuple):
    pair: int
    half: Draw
    """The draw of a split hand that has yet to get its second card."""
    play: HitOrStand
    rules: Rules
    limits: range
    """The numbers of hands that the player could choose to stop resplitting at."""


class _Solver:
    def __init__(self, up: int, shoe: Counts, hit_soft_17: bool) -> None:
        self._up, self._shoe, self._pips = up, shoe, pips(shoe)
        self._standing = Standing(up, shoe, hit_soft_17)
        self._questions: list[tuple[Question, HitOrStand, _Split | None]] = []
        self._plays: dict[tuple[object, Terms], HitOrStand] = {}
        self._split_hands: dict[tuple[HitOrStand, Bets], SplitHand] = {}

    def add(self, question: Question) -> int:
        """Returns the question's place among the answers."""
        hand, moves, rules, hands, draw = question
        most_cards = None if Move.HIT in moves or Move.DOUBLE in moves else len(hand)
        # Hands that are dealt from the shoe in full can meet, and so are played as one.
        play = self._play_for(() if draw else hand, hand, draw, rules, most_cards)
        split = None
        if Move.SPLIT in moves:
            pair = hand[0]
            most_cards = 2 if pair == ACE and not rules.hit_split_aces else None
            half = self._play_for((pair, draw), (pair,), draw, rules, most_cards)
            limits = range(2, max(most_hands(pair, rules) - hands + 1, 2) + 1)
            split = _Split(pair, draw, half, rules, limits)
        self._questions.append((question, play, split))
        return len(self._questions) - 1

    def _play_for(
        self, kin: object, hand: tuple[int, ...], draw: Draw, rules: Rules, most_cards: int | None
    ) -> HitOrStand:
        """The hit-or-stand play from this hand on, shared with all others of the same `kin`."""
        full_wins = rules.charlie is not None and (most_cards or FIELD) >= rules.charlie
        cards = (rules.charlie if full_wins else most_cards) or FIELD
        full = (cards - len(hand) + size_of(draw)) << SIZE_SHIFT
        terms = Terms(full, full_wins, rules.dealer_wins_ties)
        if (play := self._plays.get((kin, terms))) is None:
            play = self._plays[kin, terms] = HitOrStand(self._shoe, terms)
        play.begin(sum_of(sum(hand), ACE in hand), draw)
        return play

    def answers(self) -> Work[list[Values]]:
        for play in self._plays.values():
            yield from play.explore(self._standing)
        if self._pips < PLENTY:
            yield from self._refuse_shortage()
        yield from self._standing.work_out()
        for play in self._plays.values():
            yield from play.choose(self._standing)
        # Only now is the strategy for split hands known, and so which hands a resplit can end with.
        split_hands = []
        for _, _, split in self._questions:
            split_hands.append((yield from self._follow(split)) if split else {})
        yield from self._standing.work_out()
        answers = []
        for (question, play, split), hands in zip(self._questions, split_hands, strict=True):
            split_net = (yield from self._split_net(split, hands)) if split else 0.0
            answers.append(self._values(question, play, split_net))
            yield
        return answers

    def _refuse_shortage(self) -> Work[None]:
        plays = chain(
            ((play, question.rules) for question, play, _ in self._questions),
            ((split.play, split.rules) for _, _, split in self._questions if split),
        )
        for play, rules in dict.fromkeys(plays):
            hands = play.may_hit(), play.scores.items()
            yield from refuse_shortage(self._up, self._shoe, rules, *hands)

    def _values(self, question: Question, play: HitOrStand, split_net: float) -> Values:
        _, moves, rules, _, draw = question
        stake, values = self._stake(draw, rules.peek), {}
        for move in moves:
            if move is Move.STAND:
                net = play.stand[draw] - stake
            elif move is Move.HIT:
                net = play.hit(draw) - stake
            elif move is Move.DOUBLE:
                net = 2 * (play.one_card(draw) - stake)
            elif move is Move.SPLIT:
                net = split_net
            elif surrender_is_early(self._up, rules):
                net = SURRENDER_VALUE * stake
            else:  # A late surrender returns half the bet, but not against a blackjack.
                net = self._stake(draw, peek=True) / 2 - stake
            values[move] = net / stake
        return values

    def _stake(self, draw: Draw, peek: bool) -> float:
        """One bet, weighted like a return: by the chance of the draw and of being played out."""
        chance = self._standing.chances.of(draw)
        return chance * no_blackjack(self._up, self._shoe, draw) if peek and chance else chance

    def _follow(self, split: _Split) -> Work[dict[Term, SplitHand]]:
        """The single hand that each term of the split's value is about."""
        pair, half, play, rules, limits = split
        seconds = [card for card in VALUES if half + ONE[card] in play.scores]
        hands = {}
        for pairs_again in (False, True):
            cards = [card for card in seconds if (card == pair) == pairs_again]
            bets = tuple((half + ONE[card], self._bets(split, card)) for card in cards)
            if (play, bets) not in self._split_hands:
                self._split_hands[play, bets] = SplitHand(pair, play, bets)
                yield from self._split_hands[play, bets].follow()
            hands[pairs_again] = self._split_hands[play, bets]
        terms = {term: hands[term.pairs_again] for limit in limits for term in terms_of(limit)}
        for (gone, _), hand in terms.items():
            yield from hand.ask(gone, self._shoe, self._standing)
            if gone and self._pips - gone * pair < PLENTY:
                drawing = [half + gone * ONE[pair], *hand.hands_that_draw(gone)]
                standing = hand.hands_that_stand(gone)
                yield from refuse_shortage(self._up, self._shoe, rules, drawing, standing)
        return terms

    def _bets(self, split: _Split, card: int) -> int:
        """2 if a split hand with this second card is best doubled, and otherwise 1."""
        pair, half, play, rules, _ = split
        if pair == ACE or not may_double(
            total_from(pair + card, card == ACE), rules, from_split=True
        ):
            return 1
        draw = half + ONE[card]
        gain = 2 * play.one_card(draw) - self._stake(draw, rules.peek) - play.best[draw]
        return 2 if gain > ROUNDING_NOISE * self._standing.chances.of(draw) else 1

    def _split_net(self, split: _Split, hands: dict[Term, SplitHand]) -> Work[float]:
        nets = {}
        for term, hand in hands.items():
            extra = term.gone * ONE[split.pair]
            staked = sum(n * self._stake(draw + extra, split.rules.peek) for draw, n in hand.bets)
            nets[term] = (yield from hand.weighted_return(term.gone, self._standing)) - staked
        return max(
            sum(times * nets[term] for term, times in terms_of(limit).items())
            for limit in split.limits
        )
