"""A home game for several players, as the taps that follow it and the money that changes hands.

Like the kitchen's, it shares nothing with the Real table but the public library.
"""

from collections import Counter

from tests.browser.kitchen import Kitchen, name
from tools.plain import total

BETS = {"Ann": 500, "Bob": 250, "Cy": 1000, "Dee": 150, "Eli": 2000}
"""In cents. Whoever arrives later starts on the last player's bet."""
LATE = "Player 6"
_ARRIVES_BEFORE_ROUND = 4


class Evening(Kitchen):
    """Dee and Eli always insure. Everyone splits what they can, and otherwise takes the advice."""

    def __init__(self, seed, rules):
        self.bets, self.won, self.rounds = dict(BETS), Counter(), []
        self.has_slipped, self._on_turn, self._doubled = False, None, []
        super().__init__(seed, rules)

    def _advise(self, hand, up, hands):
        advice = super()._advise(hand, up, hands)
        has_played = len(self.taps) > self._taps_before_play
        self.taps[-1] = self.taps[-1]._replace(player=self._on_turn, may_insure=not has_played)
        return advice

    def _round(self):
        if len(self.rounds) == _ARRIVES_BEFORE_ROUND:
            self.bets[LATE] = BETS["Eli"]
            for button in ("Players", "Add player", "Done"):
                self._tap(button)
        first_tap, hands, dealer = len(self.taps), {player: [[]] for player in self.bets}, []
        right_card = self._slip()
        for _ in range(2):
            for (hand,) in hands.values():
                self._show(hand)
        self._show(dealer)
        hole, insured = self.shoe.pop(), self._before_play(hands, dealer[0])
        if total((dealer[0], hole)) == 21:
            dealer.append(hole)
            self.seen.append(hole)
            self._tap("Dealer has blackjack")
        else:
            for player, own in hands.items():
                self._on_turn = player
                if right_card and player == "Cy":
                    self._mend(hands["Ann"][0], right_card, own[0], dealer[0])
                for hand in own:
                    self._play(hand, own, dealer[0])
            self._show(dealer, hole)
        is_live = any(_waits_on_dealer(hand, own) for own in hands.values() for hand in own)
        while is_live and total(dealer) < 17:
            self._show(dealer)
        for player, own in hands.items():
            side_bet = (player in insured) * (1 if _is_blackjack(dealer) else -0.5)
            bets = sum(self._result(hand, own, dealer) for hand in own) + side_bet
            self.won[player] += round(bets * self.bets[player])
        cards = len(dealer) + sum(len(hand) for own in hands.values() for hand in own)
        self.rounds.append((self.taps[first_tap:], cards))

    def _before_play(self, hands, up):
        self._taps_before_play = len(self.taps)
        self._on_turn = next(player for player, (hand,) in hands.items() if total(hand) < 21)
        self._advise(hands[self._on_turn][0], up, 1)
        if up != 1:
            return ()
        for button in ("Insure", "Dee", "Eli", "Done"):
            self.taps.append(self.taps[-1]._replace(button=button))
        self._taps_before_play = len(self.taps)
        return "Dee", "Eli"

    def _slip(self):
        """Once, when Ann is about to be dealt 20, her second card is entered as an 8."""
        players = len(self.bets)
        coming = self.shoe[::-1][: 2 * players + 1]
        cys_hand = coming[2], coming[players + 2]
        if self.has_slipped or coming[0] + coming[players] < 20 or not 2 <= coming[-1] <= 8:
            return None
        if total(cys_hand) == 21:
            return None
        self.has_slipped, self.shoe[-players - 1] = True, 8
        return 10

    def _mend(self, anns_hand, right_card, on_turn, up):
        self._advise(on_turn, up, 1)
        for button in ("Ann’s 8", "Correct"):
            self._tap(button)
            self.taps[-1] = self.taps[-1]._replace(is_checked=False)
        self.seen.remove(anns_hand.pop())
        self._show(anns_hand, right_card)

    def _tap(self, button, advice=None):
        super()._tap(button, advice)
        if button == "Double":
            self._doubled.append(None)

    def _show(self, cards, card=None):
        if self._doubled and self._doubled[-1] is None:
            self._doubled[-1] = cards
        super()._show(cards, card)

    def _result(self, hand, own, dealer):
        stake = 2 if any(hand is doubled for doubled in self._doubled) else 1
        if len(own) == 1 and _is_blackjack(hand):
            return 0 if _is_blackjack(dealer) else 1.5
        if total(hand) > 21 or _is_blackjack(dealer) or total(hand) < total(dealer) <= 21:
            return -stake
        return 0 if total(hand) == total(dealer) else stake


def _is_blackjack(cards):
    return sorted(map(name, cards)) == ["10", "A"]


def _waits_on_dealer(hand, own):
    return total(hand) <= 21 and not (len(own) == 1 and _is_blackjack(hand))
