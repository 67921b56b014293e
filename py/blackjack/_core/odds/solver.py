"""Best play for the player's hands against one upcard.

Inside this module a hand is valued by its *return*: the bets that come back, 2 for a win and 1 for
a tie, counted only where the dealer has no blackjack. A bust then returns nothing, and the hole
card can be treated as drawn after the player's cards. Dividing by the chance of no blackjack, once
and at the end, gives the values after the peek, the odds of the player's own draws included.
Without a peek the returns are the same, but every bet is at stake against a blackjack too.
"""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from blackjack._core.odds.dealer import DealerOdds, dealer_odds, no_blackjack, played_out
from blackjack._core.odds.draws import FIELD, NOTHING, ONE, SHIFT, Draw, values_in
from blackjack._core.odds.shortage import PLENTY, TooFewCardsError, dealer_can_run_out, pips
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import ACE, VALUES, Counts, without
from blackjack._core.rules.ruleset import Move, Rules, may_double
from blackjack._core.rules.totals import total_from

_POINTS = {
    (low_sum, has_ace): total_from(low_sum, has_ace).points
    for low_sum in range(22)
    for has_ace in (False, True)
}


class Holding(NamedTuple):
    """A player's hand, and all that has left the shoe on the way to it."""

    low_sum: int
    has_ace: bool
    draw: Draw = NOTHING
    drawn: int = 0


BareHolding = tuple[int, bool, Draw, int]
"""A Holding as a bare tuple, which is several times quicker to make."""

Questions = Mapping[Holding, Collection[Move]]
Values = dict[Move, float]


def solve(up: int, shoe: Counts, rules: Rules, questions: Questions) -> Work[dict[Holding, Values]]:
    """The value in bets, after any peek, of each move asked about for each holding."""
    solver = _Solver(up, shoe, rules)
    for holding, moves in questions.items():
        yield from solver.explore(holding, moves)
    yield from solver.evaluate()
    answers = {}
    for holding, moves in questions.items():
        answers[holding] = {move: solver.value(holding, move) for move in moves}
        yield
    return answers


class _Solver:
    """Lists every hand that play can reach, asks the dealer about all at once, and works back."""

    def __init__(self, up: int, shoe: Counts, rules: Rules) -> None:
        self._up, self._shoe, self._rules = up, shoe, rules
        self._cards, self._scarce = sum(shoe), pips(shoe) < PLENTY
        self._in_shoe = [(value, shoe[value - 1], SHIFT[value], ONE[value]) for value in VALUES]
        self._may_stand: set[BareHolding] = set()
        self._may_hit: dict[BareHolding, list[tuple[float, BareHolding]]] = {}
        self._stand: dict[BareHolding, float] = {}
        self._best: dict[BareHolding, float] = {}

    def explore(self, holding: Holding, moves: Collection[Move]) -> Work[None]:
        self._may_stand.add(holding)
        if Move.HIT in moves:
            yield from self._explore_hits(holding)
        if Move.DOUBLE in moves:
            self._allow_one_card(holding)
        if Move.SPLIT in moves:
            half = _half_of(holding)
            self._allow_one_card(half)
            if not half.has_ace:
                yield from self._explore_hits(half)
                for _, hand in self._next_cards(half):
                    if self._may_double_after_split(hand):
                        self._allow_one_card(hand)

    def _explore_hits(self, start: BareHolding) -> Work[None]:
        pending = [start]
        while pending:
            spot = pending.pop()
            if spot in self._may_hit:
                continue
            points = _POINTS[spot[:2]]
            # Under 17 with no risk of busting, a card can't hurt: standing needs no value.
            if points >= 17 or spot[0] >= 12:
                self._may_stand.add(spot)
            if points < 21:
                self._may_hit[spot] = options = self._next_cards(spot)
                pending += [after for _, after in options]
                yield

    def _allow_one_card(self, spot: BareHolding) -> None:
        self._may_stand.update(after for _, after in self._next_cards(spot))

    def _next_cards(self, spot: BareHolding) -> list[tuple[float, BareHolding]]:
        """The chance of each card that doesn't bust the hand, with the hand it makes."""
        low_sum, has_ace, draw, drawn = spot
        cards = self._cards - drawn
        if cards < (2 if self._rules.peek else 1):  # One of the unseen cards is the hole card.
            raise TooFewCardsError
        options = [
            (left / cards, (low_sum + value, has_ace or value == ACE, draw + one, drawn + 1))
            for value, count, shift, one in self._in_shoe[: 21 - low_sum]
            if (left := count - (draw >> shift & FIELD))
        ]
        if self._scarce:  # The last card that the peek allows is the hole card, and can't be drawn.
            return [(chance, after) for chance, after in options if self._stake(after)]
        return options

    def evaluate(self) -> Work[None]:
        draws = list({draw for _, _, draw, _ in self._may_stand})
        if self._scarce:
            yield from self._refuse_shortage(draws)
        dealer = yield from dealer_odds(self._up, self._shoe, draws, self._rules.hit_soft_17)
        for spot in self._may_stand:
            self._stand[spot] = self._standing_return(spot, dealer)
            yield
        self._best = dict(self._stand)
        # A card always raises the low sum, so the highest go first.
        for spot in sorted(self._may_hit, reverse=True):
            self._best[spot] = max(self._hitting_return(spot), self._stand.get(spot, 0.0))
            yield

    def _refuse_shortage(self, draws: list[Draw]) -> Work[None]:
        for draw in draws:
            left = without(self._shoe, values_in(draw))
            if dealer_can_run_out(self._up, self._up == ACE, left, self._rules.hit_soft_17):
                raise TooFewCardsError
            yield

    def value(self, holding: Holding, move: Move) -> float:
        match move:
            case Move.STAND:
                net = self._stand[holding] - self._stake(holding)
            case Move.HIT:
                net = self._hitting_return(holding) - self._stake(holding)
            case Move.DOUBLE:
                net = self._doubling_net(holding)
            case Move.SPLIT:
                net = 2 * self._split_hand_net(_half_of(holding))
            case Move.SURRENDER:
                net = self._no_blackjack(holding) / 2 - self._stake(holding)
        return net / self._stake(holding)

    def _stake(self, spot: BareHolding) -> float:
        return played_out(self._up, self._shoe, self._rules, spot[2], spot[3])

    def _no_blackjack(self, spot: BareHolding) -> float:
        return no_blackjack(self._up, self._shoe, spot[2], spot[3])

    def _standing_return(self, spot: BareHolding, dealer: DealerOdds) -> float:
        shortfall = dealer.shortfall(_POINTS[spot[:2]], spot[2], spot[3])
        return 2 * self._no_blackjack(spot) - shortfall

    def _hitting_return(self, spot: BareHolding) -> float:
        return sum([chance * self._best[after] for chance, after in self._may_hit[spot]])

    def _one_card_net(self, spot: BareHolding) -> float:
        returned = sum(chance * self._stand[after] for chance, after in self._next_cards(spot))
        return returned - self._stake(spot)

    def _doubling_net(self, spot: BareHolding) -> float:
        return 2 * self._one_card_net(spot)

    def _may_double_after_split(self, hand: BareHolding) -> bool:
        return may_double(total_from(*hand[:2]), self._rules, from_split=True)

    def _split_hand_net(self, half: Holding) -> float:
        if half.has_ace:
            return self._one_card_net(half)
        net = 0.0
        for chance, hand in self._next_cards(half):
            best = self._best[hand] - self._stake(hand)
            if self._may_double_after_split(hand):
                best = max(best, self._doubling_net(hand))
            net += chance * best
        return net


def _half_of(pair: Holding) -> Holding:
    """One hand of a split, with both cards of the pair out of the shoe."""
    return pair._replace(low_sum=pair.low_sum // 2)
