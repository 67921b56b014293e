"""What splitting a pair is worth, with the best limit on resplits."""

from blackjack._core.odds.chances import ROUNDING_NOISE
from blackjack._core.odds.draws import ONE, Draw
from blackjack._core.odds.hitting import HitOrStand
from blackjack._core.odds.resplits import Term, terms_of
from blackjack._core.odds.shortage import PLENTY, pips, refuse_shortage
from blackjack._core.odds.split_hand import Bets, SplitHand
from blackjack._core.odds.standing import Standing
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import ACE, VALUES
from blackjack._core.rules.ruleset import Rules, may_double
from blackjack._core.rules.totals import total_of

SplitHands = dict[tuple[HitOrStand, Bets], SplitHand]


class Split:
    """The value of splitting one pair.

    Once `play` has chosen its moves: `ask`, have `Standing` work that out, and `add_up`.
    """

    def __init__(self, pair: int, half: Draw, play: HitOrStand, rules: Rules, most: int) -> None:
        """Sets up a split that may grow to `most` hands.

        `half` is the draw of a hand without its second card.
        """
        self._pair, self._half, self._play, self._rules = pair, half, play, rules
        self._limits = range(2, most + 1)
        self._hands: dict[Term, SplitHand] = {}
        self.net = 0.0
        """The weighted return of all the hands, less their weighted stakes."""

    def ask(self, standing: Standing, known: SplitHands) -> Work[None]:
        """Asks `standing` for the returns that this split's hands will need.

        `known` holds the hands of other splits, which rules that play alike can share.
        """
        pair, play = self._pair, self._play
        seconds = [card for card in VALUES if self._half + ONE[card] in play.scores]
        hands = {}
        for pairs_again in (False, True):
            bets = tuple(
                (self._half + ONE[card], 2 if self._doubles(card, standing) else 1)
                for card in seconds
                if (card == pair) == pairs_again
            )
            if (play, bets) not in known:
                known[play, bets] = SplitHand(pair, play, bets)
            hands[pairs_again] = known[play, bets]
        self._hands = {t: hands[t.pairs_again] for limit in self._limits for t in terms_of(limit)}
        up, shoe, points = standing.up, standing.shoe, pips(standing.shoe)
        for (gone, _), hand in self._hands.items():
            yield from hand.ask(gone, standing)
            if gone and points - gone * pair < PLENTY:
                drawing = [self._half + gone * ONE[pair], *hand.hands_that_draw(gone)]
                stopping = hand.hands_that_stand(gone)
                yield from refuse_shortage(up, shoe, self._rules, drawing, stopping)

    def _doubles(self, card: int, standing: Standing) -> bool:
        pair, play, rules = self._pair, self._play, self._rules
        if pair == ACE or not may_double(total_of((pair, card)), rules, from_split=True):
            return False
        draw = self._half + ONE[card]
        gain = 2 * play.one_card(draw) - standing.stake(draw, rules.peek) - play.best[draw]
        return gain > ROUNDING_NOISE * standing.chances.of(draw)

    def add_up(self, standing: Standing) -> Work[None]:
        nets, peek = {}, self._rules.peek
        for term, hand in self._hands.items():
            extra = term.gone * ONE[self._pair]
            staked = sum([bets * standing.stake(draw + extra, peek) for draw, bets in hand.bets])
            nets[term] = (yield from hand.weighted_return(term.gone, standing)) - staked
        self.net = max(
            sum(times * nets[term] for term, times in terms_of(limit).items())
            for limit in self._limits
        )
