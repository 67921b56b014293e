"""Every value of every rule but the decks, for the engine's tests and its benchmark."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from blackjack import Rules

_SWITCHES = (
    "hit_soft_17",
    "double_after_split",
    "surrender",
    "peek",
    "insurance",
    "resplit_aces",
    "hit_split_aces",
    "dealer_wins_ties",
)
CHOICES: dict[str, tuple[Any, ...]] = {
    "blackjack_pays": ("3:2", "6:5", "1:1", "7:5", "2:1"),
    "double_on": ("any", "9-11", "10-11", "9-10"),
    "max_hands": (2, 3, 4),
    "early_surrender": ("none", "not-ace", "any"),
    "charlie": (None, 5, 6, 7),
    **dict.fromkeys(_SWITCHES, (False, True)),
}


def variants_of(rules: Rules) -> list[Rules]:
    """The rules themselves, and then every valid set that differs from them in one choice."""
    variants = [rules]
    for name, values in CHOICES.items():
        for value in values:
            with suppress(ValueError):  # Resplit aces need a third hand.
                variants.append(replace(rules, **{name: value}))
    return list(dict.fromkeys(variants))
