"""A home game dealt from a shuffled shoe, as the taps that follow it.

It shares nothing with the Real table but the public library.
"""

from random import Random
from typing import NamedTuple

import blackjack
from tools.plain import total


class Tap(NamedTuple):
    button: str
    seen: tuple[int, ...]
    """Every card shown so far."""
    advice: blackjack.Advice | None
    player: str = ""
    """Whom the advice is for."""
    may_insure: bool = True
    """False once anyone at the table has played."""
    is_checked: bool = True


def name(card):
    return "A" if card == 1 else str(card)


class Kitchen:
    def __init__(self, seed, rules):
        self.rules, self.random = rules, Random(seed)
        self.shoe = [*range(1, 11), 10, 10, 10] * 4 * rules.decks
        self.random.shuffle(self.shoe)
        self.seen, self.taps = [], []
        while len(self.shoe) > 13 * rules.decks:
            self._round()

    def _tap(self, button, advice=None):
        self.taps.append(Tap(button, tuple(self.seen), advice))

    def _show(self, cards, card=None):
        cards.append(card or self.shoe.pop())
        self.seen.append(cards[-1])
        self._tap(name(cards[-1]))

    def _advise(self, hand, up, hands):
        """Puts the library's advice on the latest tap."""
        rest = list(self.seen)
        for card in (*hand, up):
            rest.remove(card)
        hand, rest = (" ".join(map(name, cards)) for cards in (hand, rest))
        advice = blackjack.advise(hand, name(up), rules=self.rules, seen=rest, hands=hands)
        self.taps[-1] = self.taps[-1]._replace(advice=advice)
        return advice

    def _round(self):
        hand, dealer = [], []
        self._tap("Other cards")
        self._show([])
        self._show([])
        self._tap("Me")
        self._show(hand)
        if self.random.random() < 0.5:
            self._tap("Dealer")
            self._show(dealer)
            self._show(hand)
        else:
            self._show(hand)
            self._show(dealer)
        hole = self.shoe.pop()
        if self.rules.peek and total((dealer[0], hole)) == 21:
            if total(hand) < 21:
                self._advise(hand, dealer[0], 1)
            self.seen.append(hole)
            self._tap("Dealer has blackjack")
            self._tap("Next hand")
            return
        hands = [hand]
        for hand in hands:
            self._play(hand, hands, dealer[0])
        if self.random.random() < 0.9:  # Otherwise the cards were swept up unseen.
            self._show(dealer, hole)
            while total(dealer) < 17 + (self.rules.hit_soft_17 and sum(dealer) == 7):
                self._show(dealer)
        self._tap("Next hand")

    def _play(self, hand, hands, up):
        if len(hand) == 1:
            self._show(hand)
            if hand[0] == 1:
                return
        while total(hand) < 21:
            advice = self._advise(hand, up, len(hands))
            move = "split" if "split" in advice.ev else advice.best
            if move != "hit":
                self._tap(move.capitalize())
            if move == "split":
                hands.insert([other is hand for other in hands].index(True) + 1, [hand.pop()])
                self._play(hand, hands, up)
            if move in ("hit", "double"):
                self._show(hand)
            if move != "hit":
                return
