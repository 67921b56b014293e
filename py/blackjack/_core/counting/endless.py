"""A round played by the chart from an endless shoe, in which no card changes the next one's odds.

A hand is then no more than its total, so a round takes about a millisecond, and a plan can afford
the eighty or so that it needs. `removal.py` corrects the results for a real shoe.
"""

from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from blackjack._core.counting.strategy import (
    AFTER,
    BUST,
    OPENINGS,
    PICK_AFTER,
    TOTALS,
    CellQuestion,
    ModelHand,
    State,
    Strategy,
    state_of,
)
from blackjack._core.odds.dealer_hands import STANDING_TOTALS
from blackjack._core.odds.vectors import sumprod
from blackjack._core.rules.cards import ACE, TEN, VALUES
from blackjack._core.rules.ruleset import (
    Move,
    Rules,
    blackjack_odds,
    dealer_draws,
    most_hands,
    surrender_is_early,
)
from blackjack._core.rules.totals import blackjack_partner

_STATES = range(len(TOTALS))
_DEALER_DRAWS = {
    hit_soft_17: [state for state in _STATES if dealer_draws(TOTALS[state], hit_soft_17)]
    for hit_soft_17 in (False, True)
}
_POINTS = [total.points for total in TOTALS]
_PAIR_STATES = {pair: state_of((pair, pair)) for pair in VALUES}
_LIKE_ENDINGS = ((17, 18), (19,))
"""To save time, the dealer's endings are told apart only as a bust, these, and the rest."""


class Change(NamedTuple):
    """What it would do to a round, to answer yes to one question and not no."""

    reach: float = 0.0
    """The chance of the cards that raise the question."""
    mean: float = 0.0
    square: float = 0.0
    """The change in the mean square of the result."""


class _Scores(NamedTuple):
    """What is being averaged: the result, its square, or the number of cards used."""

    stand: list[float]
    charlie: float
    surrender: float
    doubled: float
    """What a double multiplies the score by."""
    card: float = 0.0


_Values = dict[Move, list[float]]
"""The average score of each move, from each state of a two-card hand."""


class _Ending(NamedTuple):
    """One way in which the dealer's hand can end."""

    chance: float
    won: float
    """A hand's average result against it."""
    values: _Values | None
    """None if no move is made."""


class _SplitHands(NamedTuple):
    """The average numbers of hands that a split ends with."""

    unpaired: float
    paired: float
    """Those that drew the pair's card again, with no room to split."""
    couples: float
    """The average of n * (n - 1), for n hands."""


class EndlessShoe:
    def __init__(self, cards: Sequence[float], rules: Rules) -> None:
        """Makes a shoe with the proportions of `cards`, an amount of each value with aces first."""
        self.rules, size = rules, sum(cards)
        self.chances = chances = [amount / size for amount in cards]
        self.blackjack = 2 * chances[ACE - 1] * chances[TEN - 1]
        self.splits = {
            pair: _split_hands(chances[pair - 1], 2, 2, most_hands(pair, rules)) for pair in VALUES
        }
        self.second_cards = {pair: self._second_cards(pair) for pair in VALUES}
        """For each pair, how many of a split's hands get each second card, on average."""
        self.openings = [
            chances[first - 1] * chances[second - 1] * (1 if first == second else 2)
            for first, second in OPENINGS
        ]
        self.dealer_ends = {
            end: self._for_dealer([float(total.points == end) for total in TOTALS])
            for end in STANDING_TOTALS
        }

    @cached_property
    def dealer_cards(self) -> list[float]:
        return self._for_dealer([0.0] * len(TOTALS), card=1.0)

    def after_a_card(self, state: State, scores: Sequence[float]) -> float:
        return sumprod(self.chances, PICK_AFTER[state](scores))

    def _second_cards(self, pair: int) -> list[float]:
        chances, (unpaired, paired, _) = self.chances, self.splits[pair]
        numbers = [chance * unpaired / (1 - chances[pair - 1]) for chance in chances]
        numbers[pair - 1] = paired
        return numbers

    def _for_dealer(self, scores: list[float], card: float = 0.0) -> list[float]:
        for state in _DEALER_DRAWS[self.rules.hit_soft_17]:
            scores[state] = card + self.after_a_card(state, scores)
        return scores


@lru_cache(256)
def _split_hands(again: float, waiting: int, hands: int, most: int) -> _SplitHands:
    """The average numbers of hands that a split ends with, from part of the way through.

    `waiting` of the `hands` have yet to get a second card, which pairs with chance `again`.
    """
    if not waiting or hands == most:
        return _SplitHands(waiting * (1 - again), waiting * again, hands * (hands - 1))
    resplit = _split_hands(again, waiting + 1, hands + 1, most)
    played = _split_hands(again, waiting - 1, hands, most)
    played = played._replace(unpaired=played.unpaired + 1)
    return _SplitHands(*(again * a + (1 - again) * b for a, b in zip(resplit, played, strict=True)))


class Round:
    """The rounds that have one upcard. Each figure is already weighted by that upcard's chance."""

    def __init__(self, shoe: EndlessShoe, strategy: Strategy) -> None:
        self._shoe, self._strategy, up = shoe, strategy, strategy.up
        self._chance, partner, state = shoe.chances[up - 1], blackjack_partner(up), state_of((up,))
        self._blackjack = shoe.chances[partner - 1] if partner else 0.0
        self._played = 1 - self._blackjack if shoe.rules.peek else 1.0
        # The chances below are for a round that no peek has ended.
        self._hidden = 0.0 if shoe.rules.peek else self._blackjack
        self._ends = {
            end: (chances[state] - (self._blackjack if end == 21 else 0)) / self._played
            for end, chances in shoe.dealer_ends.items()
        }
        self._busts = 1 - self._hidden - sum(self._ends.values())

    @property
    def mean(self) -> float:
        return self._moment(self._means, 1)

    @property
    def gain_by_best_answers(self) -> float:
        """What the best answer to each question, taken alone, gains over the chart's."""
        means, gains = self._means, dict.fromkeys(self._strategy.choices, 0.0)
        for hand, chance in self._hands_met:
            for choice, rival, _ in hand.choices:
                gain = means[choice.question][hand.state] - means[rival][hand.state]
                gains[choice] += chance * (-gain if choice.is_usual else gain)
        return self._chance * self._played * sum(gain for gain in gains.values() if gain > 0)

    @property
    def square(self) -> float:
        return self._moment(self._squares, 2)

    @property
    def product(self) -> float:
        """The mean product of two hands' results, which are independent but for the dealer."""
        return self._chance * sum(chance * won**2 for chance, won, _ in self._endings)

    @property
    def cards(self) -> float:
        """How many cards the round uses. The dealer draws only against a hand that stands."""
        draws = self._shoe.dealer_cards[state_of((self._strategy.up,))] - 1
        draws /= self._played
        scores = _Scores([0.0 if state == BUST else draws for state in _STATES], 0, 0, 1, card=1)
        values = self._values(scores)
        for pair, (unpaired, paired, _) in self._shoe.splits.items():
            more_hands = unpaired + paired - 1
            values[Move.SPLIT][_PAIR_STATES[pair]] += more_hands * (2 - draws)
        return self._chance * (4 + self._played * self._over_openings(values))

    @property
    def insurance(self) -> Change:
        """What insuring does to the round: it wins 1 against a blackjack, or else loses a half."""
        chance, has_one, rules = self._blackjack, self._shoe.blackjack, self._shoe.rules
        against_one = -1.0 if rules.dealer_wins_ties else has_one - 1
        otherwise = self.mean / self._chance - chance * against_one
        square = chance * (1 + 2 * against_one) + (1 - chance) / 4 - otherwise
        return Change(self._chance, self._chance * (3 * chance - 1) / 2, self._chance * square)

    def changes(self, choices: Sequence[CellQuestion]) -> list[Change]:
        sums = {choice: [0.0, 0.0, 0.0] for choice in choices}
        means, squares, played = self._means, self._squares, self._played
        for hand, chance in self._hands_met:
            state, chance = hand.state, chance * self._chance
            for choice, rival, _ in hand.choices:
                if (so_far := sums.get(choice)) is not None:
                    move = choice.question
                    so_far[0] += chance
                    so_far[1] += chance * played * (means[move][state] - means[rival][state])
                    so_far[2] += chance * played * (squares[move][state] - squares[rival][state])
        return [Change(*figures) for figures in sums.values()]

    def product_changes(self, choices: Sequence[CellQuestion]) -> list[float]:
        """What a yes to each question adds to `product`, as one hand or the other gives it."""
        sums = dict.fromkeys(choices, 0.0)
        weights = [(2 * chance * won, values) for chance, won, values in self._endings if values]
        for hand, chance in self._hands_met:
            for choice, rival, _ in hand.choices:
                if choice in sums:
                    sums[choice] += chance * sum(
                        weight * (values[choice.question][hand.state] - values[rival][hand.state])
                        for weight, values in weights
                    )
        return [self._chance * change for change in sums.values()]

    def gains(self, choices: Sequence[CellQuestion]) -> list[float]:
        """What a yes gains for a hand that is asked each question, with the best play after it."""
        sums = {choice: [0.0, 0.0] for choice in choices}
        best = self._values(self._results(self._ends, self._busts, 1), at_best=True)
        for hand, chance in self._hands_met:
            for choice, _, left in hand.choices:
                if (so_far := sums.get(choice)) is not None:
                    if_no = max([best[move][hand.state] for move in left])
                    so_far[0] += chance
                    so_far[1] += chance * (best[choice.question][hand.state] - if_no)
        return [self._played * gain / reach if reach else 0.0 for reach, gain in sums.values()]

    @cached_property
    def _hands_met(self) -> list[tuple[ModelHand, float]]:
        """Each hand that the chart's play leads to, and how often."""
        shoe, drawn, met = self._shoe, [0.0] * len(TOTALS), []
        for hand, chance in zip(self._strategy.openings, shoe.openings, strict=True):
            met.append((hand, chance))
            if hand.move is Move.SPLIT:
                halves = self._strategy.after_split[hand.cards[0]]
                numbers = shoe.second_cards[hand.cards[0]]
                met += zip(halves, [chance * number for number in numbers], strict=True)
        if shoe.rules.charlie:  # In such a game, only two-card hands have plays.
            return met
        hitting, hit = [0.0] * len(TOTALS), Move.HIT
        for hand, chance in met:
            if hand.move is hit:
                hitting[hand.state] += chance
        for state in reversed(_STATES):
            if longer := self._strategy.drawn.get(state):
                met.append((longer, drawn[state]))
                hitting[state] += drawn[state] if longer.move is hit else 0.0
            if chance := hitting[state]:
                for after, next_card in zip(AFTER[state], shoe.chances, strict=True):
                    drawn[after] += chance * next_card
        return met

    @cached_property
    def _endings(self) -> list[_Ending]:
        has_one, rules = self._shoe.blackjack, self._shoe.rules
        (pays, per), tie = blackjack_odds(rules), -1 if rules.dealer_wins_ties else 0

        def ending(chance: float, ends: Mapping[int, float], busts: float, paid: float) -> _Ending:
            values = self._values(self._results(ends, busts, 1))
            return _Ending(chance, has_one * paid + self._over_openings(values), values)

        played = self._played
        return [
            _Ending(self._blackjack, has_one * tie + has_one - 1, None)
            if rules.peek
            else ending(self._blackjack, {}, 0.0, tie),
            ending(played * self._busts, {}, 1.0, pays / per),
            *(ending(played * p, {end: 1.0}, 0.0, pays / per) for end, p in self._ends.items()),
        ]

    @cached_property
    def _means(self) -> _Values:
        return self._values(self._results(self._ends, self._busts, 1))

    @cached_property
    def _squares(self) -> _Values:
        """The mean square of each move's result.

        A split's hands win and lose together, because they meet the same dealer's hand.
        """
        squares = self._values(self._results(self._ends, self._busts, 2))
        endings = [(self._busts, self._values(self._results({}, 1.0, 1))[Move.SPLIT])]
        for totals in _LIKE_ENDINGS:
            chance = sum(self._ends[end] for end in totals)
            ends = {end: self._ends[end] / chance for end in totals}
            endings.append((chance, self._values(self._results(ends, 0.0, 1))[Move.SPLIT]))
        otherwise = 1 - sum(chance for chance, _ in endings)
        for pair, (unpaired, paired, couples) in self._shoe.splits.items():
            state = _PAIR_STATES[pair]
            rest = self._means[Move.SPLIT][state] - sum(p * won[state] for p, won in endings)
            together = sum(p * won[state] ** 2 for p, won in endings) + rest**2 / otherwise
            squares[Move.SPLIT][state] += couples * together / (unpaired + paired) ** 2
        return squares

    def _results(self, ends: Mapping[int, float], busts: float, power: int) -> _Scores:
        """Scores each ending by its result, raised to a power."""
        rules, lost, half, hidden = self._shoe.rules, (-1) ** power, (-0.5) ** power, self._hidden
        by_points, wins = dict.fromkeys(range(17), busts + lost * (1 - busts)), busts
        for end in STANDING_TOTALS:
            ties = 0.0 if rules.dealer_wins_ties else ends.get(end, 0.0)
            by_points[end] = wins + lost * (1 - wins - ties)
            wins += ends.get(end, 0.0)
        surrender = half * (1 - hidden) + lost * hidden
        if surrender_is_early(self._strategy.up, rules):
            surrender = (half - lost * (1 - self._played)) / self._played
        stand = [by_points.get(points, lost) for points in _POINTS]
        return _Scores(stand, 1 - hidden + lost * hidden, surrender, 2**power)

    def _values(self, scores: _Scores, *, at_best: bool = False) -> _Values:
        """Each move's average score, if later moves are the chart's, or else score highest."""
        chances, stand, card = self._shoe.chances, scores.stand, scores.card
        hit, strategy = list(stand), self._strategy

        def gains_by_a_card(state: State) -> bool:
            return _POINTS[state] < 21 and hit[state] > stand[state]

        hits = gains_by_a_card if at_best else strategy.hits.__contains__
        if charlie := self._shoe.rules.charlie:
            drawn = [stand[BUST]] + [scores.charlie] * (len(TOTALS) - 1)
            for _ in range(2, charlie):
                hit = [card + sumprod(chances, pick(drawn)) for pick in PICK_AFTER]
                drawn = [hit[state] if hits(state) else stand[state] for state in _STATES]
        else:
            drawn = list(stand)
            for state, pick in enumerate(PICK_AFTER):
                hit[state] = card + sumprod(chances, pick(drawn))
                if hits(state):
                    drawn[state] = hit[state]
        doubled, split = scores.doubled, [0.0] * len(TOTALS)
        values = {
            Move.STAND: stand,
            Move.HIT: hit,
            Move.DOUBLE: [card + doubled * sumprod(chances, pick(stand)) for pick in PICK_AFTER],
            Move.SURRENDER: [scores.surrender] * len(TOTALS),
            Move.SPLIT: split,
        }
        if at_best:
            best = {
                moves: list(map(max, zip(*[values[move] for move in moves], strict=True)))
                for moves in strategy.split_moves
            }
        for pair, numbers in self._shoe.second_cards.items():
            if at_best:
                each = [best[half.moves][half.state] for half in strategy.after_split[pair]]
            else:
                each = [values[move][state] for move, state in strategy.split_plays[pair]]
            split[_PAIR_STATES[pair]] = sumprod(numbers, each)
        return values

    def _over_openings(self, values: _Values) -> float:
        scores = [values[move][state] for move, state in self._strategy.opening_plays]
        return sumprod(self._shoe.openings, scores)

    def _moment(self, values: _Values, power: int) -> float:
        rules, has_one, lost = self._shoe.rules, self._shoe.blackjack, (-1) ** power
        pays, per = blackjack_odds(rules)
        tie = lost if rules.dealer_wins_ties else 0
        blackjack = (1 - self._blackjack) * (pays / per) ** power + self._blackjack * tie
        ended_by_peek = (1 - has_one) * (1 - self._played) * lost
        played = self._played * self._over_openings(values)
        return float(self._chance * (has_one * blackjack + ended_by_peek + played))
