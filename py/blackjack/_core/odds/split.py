"""What splitting a pair is worth, with the best limit on resplits and the chips that are left."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product

from blackjack._core.odds.chances import ROUNDING_NOISE
from blackjack._core.odds.draws import ONE, Draw, how_many, values_in
from blackjack._core.odds.hitting import HitOrStand
from blackjack._core.odds.resplits import Second, Term, terms_of
from blackjack._core.odds.shortage import PLENTY, pips, refuse_shortage
from blackjack._core.odds.split_hand import SplitHand, SplitHands
from blackjack._core.odds.standing import Standing
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import ACE, VALUES
from blackjack._core.rules.ruleset import Rules, may_double
from blackjack._core.rules.totals import total_of

_MANY_CARDS = 45
_RESPLIT_REACH = 200
"""With many cards left, resplits are left out of a split that is further behind hitting or standing
than this many bets, times the chance of a pair card, divided by the cards.

To split again is the same choice again, from a shoe that lacks a few more cards. So it can make up
for a poor split only as far as those cards change the odds, and as often as a pair card comes. The
figure is over ten times what any shoe has been found to need.
"""


class Split:
    """The value of splitting one pair.

    First `ask`, then have `SplitHands` work that out, and then `add_up`.
    """

    def __init__(self, pair: int, half: Draw, rules: Rules, most: int, spare: int | None) -> None:
        """Sets up a split that may grow to `most` hands.

        `half` is the draw of a hand without its second card. `spare` is how many bets are left
        once the split is paid for, or None for plenty.
        """
        self._pair, self._half, self._rules = pair, half, rules
        self._most, self._spare = most, 2 * most if spare is None else spare
        self._sums: list[dict[Term, int]] = []
        """The terms for each limit on resplits."""
        self._hands: dict[Term, tuple[SplitHand, list[Draw]]] = {}
        """Each term's hand, and the cards that may have gone before it, once for each order."""
        self.net = 0.0
        """The weighted return of all the hands, less their weighted stakes."""

    def ask(self, play: HitOrStand, hands: SplitHands, rival: float | None = None) -> Work[None]:
        """Asks `hands` for the returns that this split will need, if it is played by `play`.

        Give the weighted net of not splitting as `rival`, if the value matters only should it beat
        that. There must then be chips for everything.
        """
        pair, half, standing = self._pair, self._half, hands.standing
        cards = [card for card in VALUES if half + ONE[card] in play.reach.places]
        may = _cards_to_double_on(pair, self._rules)
        doubled = [card for card in cards if card in may and self._doubles(card, play, standing)]
        seconds = {
            Second.PAIR: [ONE[card] for card in cards if card == pair],
            Second.DOUBLE: [ONE[card] for card in doubled if card != pair],
            Second.OTHER: [ONE[card] for card in cards if card != pair and card not in doubled],
        }
        for limit in range(2, self._most + 1):
            if limit == 3 and rival is not None and self._is_far_behind(rival, standing):
                break
            self._sums.append(terms := terms_of(limit, self._spare, pair in doubled))
            for term in terms:
                if term not in self._hands:
                    yield from self._ask_for(term, seconds, play, hands)

    def _ask_for(
        self, term: Term, seconds: Mapping[Second, list[Draw]], play: HitOrStand, hands: SplitHands
    ) -> Work[None]:
        bets = tuple((self._half + one, 1 + term.is_doubled) for one in seconds[term.second])
        hand = hands.of(play, bets)
        orders = product(seconds[Second.DOUBLE], repeat=term.doubles_gone)
        earlier = [sum(order) + term.pairs_gone * ONE[self._pair] for order in orders]
        self._hands[term] = hand, earlier
        for gone in dict.fromkeys(earlier):
            if gone and bets:
                yield from hand.ask(gone)
                yield from self._refuse_shortage(hand, gone, hands.standing)

    def _is_far_behind(self, rival: float, standing: Standing) -> bool:
        """Whether a single split is so much worse than `rival` that no resplit could make it up."""
        pair, shoe = self._pair, standing.shoe
        # Split aces may be barred from hitting, so a second split is not the same choice again.
        if pair == ACE or sum(shoe) < _MANY_CARDS or pips(shoe) < 2 * PLENTY:
            return False
        once = sum(times * self._net_of(term, standing) for term, times in self._sums[0].items())
        reach = _RESPLIT_REACH * (shoe[pair - 1] - how_many(self._half, pair)) / sum(shoe) ** 2
        return rival - once > reach * standing.stake(self._half, self._rules.peek)

    def _refuse_shortage(self, hand: SplitHand, gone: Draw, standing: Standing) -> Work[None]:
        if pips(standing.shoe) - sum(values_in(gone)) < PLENTY:
            drawing = [self._half + gone, *hand.hands_that_draw(gone)]
            stopping = hand.hands_that_stand(gone)
            yield from refuse_shortage(standing.up, standing.shoe, self._rules, drawing, stopping)

    def _doubles(self, card: int, play: HitOrStand, standing: Standing) -> bool:
        draw = self._half + ONE[card]
        gain = 2 * play.one_card(draw) - standing.stake(draw, self._rules.peek) - play.best(draw)
        return gain > ROUNDING_NOISE * standing.chances.of(draw)

    def _net_of(self, term: Term, standing: Standing) -> float:
        (hand, earlier), peek, net = self._hands[term], self._rules.peek, 0.0
        for gone in earlier:
            staked = sum([bets * standing.stake(draw + gone, peek) for draw, bets in hand.bets])
            net += hand.returns.get(gone, 0.0) - staked
        return net

    def add_up(self, standing: Standing) -> Work[None]:
        nets = {}
        for term in self._hands:
            nets[term] = self._net_of(term, standing)
            yield
        self.net = max(
            sum(times * nets[term] for term, times in terms.items()) for terms in self._sums
        )


@lru_cache(256)
def _cards_to_double_on(pair: int, rules: Rules) -> list[int]:
    """The second cards on which the rules let a split hand double."""
    if pair == ACE:
        return []
    return [card for card in VALUES if may_double(total_of((pair, card)), rules, from_split=True)]
