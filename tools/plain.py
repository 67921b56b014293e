"""The slow, plainly correct way to value a hand: the engine's test, and the benchmark's baseline.

Memoised recursion over the cards, with the dealer redone for each player hand. It shares no code
with the engine, and it handles the peek the other way: by conditioning every draw.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

Cards = tuple[int, ...]
Shoe = tuple[int, ...]
BUST = 22


class OutOfCardsError(Exception):
    pass


class Game(NamedTuple):
    hit_soft_17: bool = False
    double_after_split: bool = True
    surrender: bool = False
    pays: float = 1.5
    double_on: range = range(21)
    peek: bool = True
    insurance: bool = False


HOUSE_GAME = Game()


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
    """Values in bets against one upcard, after any peek has found nothing."""

    def __init__(self, up: int, game: Game = HOUSE_GAME) -> None:
        self.up, self.game = up, game
        self.blackjack_card = {1: 10, 10: 1}.get(up, 0)
        self.ruled_out = self.blackjack_card if game.peek else 0
        self.best = cache(self._best)

    def dealer_totals(self, shoe: Shoe) -> list[float]:
        """The chances of 17, 18, 19, 20, 21 and a bust."""

        @cache
        def play(low_sum: int, has_ace: bool, left: Shoe) -> list[float]:
            soft = has_ace and low_sum <= 11
            points = low_sum + 10 * soft
            chances = [0.0] * 6
            if points > 17 or (points == 17 and not (soft and self.game.hit_soft_17)):
                chances[min(points, BUST) - 17] = 1.0
                return chances
            for card, chance in draws(left, self.ruled_out if left == shoe else 0):
                after = play(low_sum + card, has_ace or card == 1, less(left, card))
                for ending in range(6):
                    chances[ending] += chance * after[ending]
            return chances

        return play(self.up, self.up == 1, shoe)

    def blackjack_chance(self, shoe: Shoe) -> float:
        return dict(draws(shoe, self.ruled_out)).get(self.blackjack_card, 0.0)

    def player_draws(self, shoe: Shoe) -> list[tuple[int, float]]:
        """The next card's chances: first any hole card that the peek allows, then any other."""
        if not self.game.peek:
            return list(draws(shoe))
        chances = dict.fromkeys(range(1, 11), 0.0)
        for hole, hole_chance in draws(shoe, self.blackjack_card):
            for card, chance in draws(less(shoe, hole)):
                chances[card] += hole_chance * chance
        return [(card, chance) for card, chance in chances.items() if chance]

    def stand(self, hand: Cards, shoe: Shoe) -> float:
        if (mine := total(hand)) > 21:
            return -1.0
        by_totals = sum(
            chance * (1 if theirs == BUST else (mine > theirs) - (mine < theirs))
            for theirs, chance in enumerate(self.dealer_totals(shoe), start=17)
        )
        # By totals alone, 21 would tie with a blackjack.
        return by_totals - (self.blackjack_chance(shoe) if mine == 21 else 0)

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
            if pair[0] != 1 and self.game.double_after_split and total(hand) in self.game.double_on:
                value = max(value, self.double(hand, left))
            one_hand += chance * value
        return 2 * one_hand

    def surrender(self, shoe: Shoe) -> float:
        blackjack = self.blackjack_chance(shoe)
        return blackjack * -1 + (1 - blackjack) * -0.5

    def values(self, hand: Cards, shoe: Shoe, from_split: bool = False) -> dict[str, float]:
        """Without a resplit: that is the value of the same pair as a first hand."""
        game, values = self.game, {"stand": self.stand(hand, shoe)}
        if total(hand) < 21:
            values["hit"] = self.hit(hand, shoe)
        if total(hand) < 21 and len(hand) == 2:
            if total(hand) in game.double_on and (game.double_after_split or not from_split):
                values["double"] = self.double(hand, shoe)
            if hand[0] == hand[1] and not from_split:
                values["split"] = self.split(hand, shoe)
            if game.surrender and not from_split:
                values["surrender"] = self.surrender(shoe)
        return values


def insurance(shoe: Shoe) -> float:
    return sum(chance * (1 if hole == 10 else -0.5) for hole, chance in draws(shoe))


def round_value(shoe: Shoe, game: Game) -> float:
    value = 0.0
    for up, up_chance in draws(shoe):
        plain = Enumerator(up, game)
        for first, first_chance in draws(less(shoe, up)):
            for second, second_chance in draws(less(less(shoe, up), first)):
                hand, left = (first, second), less(less(less(shoe, up), first), second)
                blackjack = dict(draws(left)).get(plain.blackjack_card, 0.0)
                if total(hand) == 21:
                    worth = (1 - blackjack) * game.pays
                elif not game.peek:
                    worth = max(plain.values(hand, left).values())
                elif blackjack == 1:
                    worth = -1.0
                else:
                    worth = (1 - blackjack) * max(plain.values(hand, left).values()) - blackjack
                if game.insurance and up == 1:
                    worth += max(insurance(left), 0)
                value += up_chance * first_chance * second_chance * worth
    return value
