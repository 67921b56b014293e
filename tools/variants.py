"""Sets of rules to try, for the tests and the benchmark. They cover every declared rule."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from random import Random

from blackjack import Rules
from blackjack._core.rules.declarations import TABLE_RULES
from blackjack._core.rules.ruleset import rules_that_fit

RULE_CHOICES = {name: rule.values for name, rule in TABLE_RULES.items()}
CHOICES = {name: values for name, values in RULE_CHOICES.items() if name != "decks"}
"""Every value of every rule but the decks, which the engine takes from the shoe."""


def random_rules(random: Random, decks: Sequence[int] = RULE_CHOICES["decks"]) -> Rules:
    """Rules with every value drawn at random, and with one of these numbers of decks."""
    choices = RULE_CHOICES | {"decks": decks}
    return rules_that_fit({name: random.choice(values) for name, values in choices.items()})


def variants_of(rules: Rules) -> list[Rules]:
    """The rules themselves, and then every valid set that differs from them in one choice."""
    variants = [rules]
    for name, values in CHOICES.items():
        for value in values:
            with suppress(ValueError):  # Some values need a value of another rule.
                variants.append(replace(rules, **{name: value}))
    return list(dict.fromkeys(variants))
