"""Insurance: a side bet of half the stake, paid 2 to 1 if the dealer's ace makes a blackjack."""

from blackjack._core.rules.cards import TEN, Counts


def ten_chance(unseen: Counts) -> float:
    return unseen[TEN - 1] / sum(unseen)


def insurance_value(blackjack_chance: float) -> float:
    """The expected gain of insuring, in initial bets, before any peek."""
    return (3 * blackjack_chance - 1) / 2
