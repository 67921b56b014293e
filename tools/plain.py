"""The slow, plainly correct way to value a hand: the engine's test, and the benchmark's baseline.

Memoised recursion over the cards, with the dealer redone for each player hand. It shares no code
with the engine, and it handles the peek the other way: by conditioning every draw.
"""

from collections.abc import Iterator
from functools import cache

Cards = tuple[int, ...]
Shoe = tuple[int, ...]
BUST = 22


class OutOfCardsError(Exception):
    pass


def total(cards: Cards) -> int:
    return sum(cards) + 10 if 1 in cards and sum(cards) <= 11 else sum(cards)


def less(shoe: Shoe, card: int) -> Shoe:
    return (*shoe[: card - 1], shoe[card - 1] - 1, *shoe[card:])


def draws(shoe: Shoe, never: int = 0) -> Iterator[tuple[int, float]]:
    """Each card with its chance, given that it is not worth `never`."""
    cards = sum(shoe) - (shoe[never - 1] if never else 0)
    if not cards:
        raise OutOfCardsError
    return ((card, n / cards) for card, n in enumerate(shoe, start=1) if n and card != never)


class Enumerator:
    """Values in bets against one upcard, after a peek that found nothing."""

    def __init__(self, up: int, hit_soft_17: bool = False, double_after_split: bool = True) -> None:
        self.up, self.hit_soft_17, self.double_after_split = up, hit_soft_17, double_after_split
        self.blackjack_card = {1: 10, 10: 1}.get(up, 0)
        self.best = cache(self._best)

    def dealer_totals(self, shoe: Shoe) -> list[float]:
        """The chances of 17, 18, 19, 20, 21 and a bust."""

        @cache
        def play(low_sum: int, has_ace: bool, left: Shoe) -> list[float]:
            soft = has_ace and low_sum <= 11
            points = low_sum + 10 * soft
            chances = [0.0] * 6
            if points > 17 or (points == 17 and not (soft and self.hit_soft_17)):
                chances[min(points, BUST) - 17] = 1.0
                return chances
            for card, chance in draws(left, self.blackjack_card if left == shoe else 0):
                after = play(low_sum + card, has_ace or card == 1, less(left, card))
                for ending in range(6):
                    chances[ending] += chance * after[ending]
            return chances

        return play(self.up, self.up == 1, shoe)

    def player_draws(self, shoe: Shoe) -> list[tuple[int, float]]:
        """The next card's chances: first any hole card that the peek allows, then any other."""
        chances = dict.fromkeys(range(1, 11), 0.0)
        for hole, hole_chance in draws(shoe, self.blackjack_card):
            for card, chance in draws(less(shoe, hole)):
                chances[card] += hole_chance * chance
        return [(card, chance) for card, chance in chances.items() if chance]

    def stand(self, hand: Cards, shoe: Shoe) -> float:
        if (mine := total(hand)) > 21:
            return -1.0
        return sum(
            chance * (1 if theirs == BUST else (mine > theirs) - (mine < theirs))
            for theirs, chance in enumerate(self.dealer_totals(shoe), start=17)
        )

    def hit(self, hand: Cards, shoe: Shoe) -> float:
        return sum(
            chance * self.best(tuple(sorted((*hand, card))), less(shoe, card))
            for card, chance in self.player_draws(shoe)
        )

    def _best(self, hand: Cards, shoe: Shoe) -> float:
        standing = self.stand(hand, shoe)
        return standing if total(hand) >= 21 else max(standing, self.hit(hand, shoe))

    def double(self, hand: Cards, shoe: Shoe) -> float:
        return 2 * sum(
            chance * self.stand((*hand, card), less(shoe, card))
            for card, chance in self.player_draws(shoe)
        )

    def split(self, pair: Cards, shoe: Shoe) -> float:
        one_hand = 0.0
        for card, chance in self.player_draws(shoe):
            hand, left = (pair[0], card), less(shoe, card)
            value = self.stand(hand, left) if pair[0] == 1 else self.best(hand, left)
            if pair[0] != 1 and self.double_after_split and total(hand) < 21:
                value = max(value, self.double(hand, left))
            one_hand += chance * value
        return 2 * one_hand

    def values(self, hand: Cards, shoe: Shoe) -> dict[str, float]:
        values = {"stand": self.stand(hand, shoe)}
        if total(hand) < 21:
            values["hit"] = self.hit(hand, shoe)
            if len(hand) == 2:
                values["double"] = self.double(hand, shoe)
            if len(hand) == 2 and hand[0] == hand[1]:
                values["split"] = self.split(hand, shoe)
        return values


def round_value(
    shoe: Shoe, hit_soft_17: bool, double_after_split: bool, surrender: bool, pays: float
) -> float:
    value = 0.0
    for up, up_chance in draws(shoe):
        plain = Enumerator(up, hit_soft_17, double_after_split)
        for first, first_chance in draws(less(shoe, up)):
            for second, second_chance in draws(less(less(shoe, up), first)):
                hand, left = (first, second), less(less(less(shoe, up), first), second)
                blackjack = dict(draws(left)).get(plain.blackjack_card, 0.0)
                if total(hand) == 21:
                    worth = (1 - blackjack) * pays
                elif blackjack == 1:
                    worth = -1.0
                else:
                    moves = [*plain.values(hand, left).values(), *[-0.5] * surrender]
                    worth = (1 - blackjack) * max(moves) - blackjack
                value += up_chance * first_chance * second_chance * worth
    return value
