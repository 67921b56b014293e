"""A quick estimate of what the shoe is worth."""

from blackjack._core.rules.cards import Counts, full_shoe
from blackjack._core.rules.ruleset import HOUSE_RULES, Rules

# Under the house rules: a round from a full shoe, and what taking out one card of each value adds
# to that. A test holds these to the engine's exact values.
FULL_SHOE_VALUE = -0.00456885
REMOVAL_EFFECTS = (
    -0.000951,
    0.000635,
    0.000730,
    0.000978,
    0.001246,
    0.000724,
    0.000452,
    -0.000031,
    -0.000333,
    -0.000828,
)


def estimate_round_value(unseen: Counts, rules: Rules) -> float | None:
    """Roughly what the next round is worth, in bets.

    It is None except under the house rules, the only ones that the figures above hold for.
    """
    return FULL_SHOE_VALUE + estimate_shift(unseen, rules.decks) if rules == HOUSE_RULES else None


def estimate_shift(unseen: Counts, decks: int) -> float:
    """What the cards seen add to a round's value. Each counts for more as the shoe gets smaller."""
    seen = _seen(unseen, decks)
    shift = sum(effect * count for effect, count in zip(REMOVAL_EFFECTS, seen, strict=True))
    return shift * (52 * HOUSE_RULES.decks - 1) / sum(unseen)


def _seen(unseen: Counts, decks: int) -> list[int]:
    return [full - left for full, left in zip(full_shoe(decks), unseen, strict=True)]
