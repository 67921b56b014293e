"""The choices that make up a game, as its sheet and the calculator offer them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from blackjack._core.rules.declarations import TABLE_RULES
from blackjack._core.rules.ruleset import Rules, with_value
from blackjack._core.rules.table_rule import TableRule
from blackjack._shell.intents import IntentWith

COMMON_RULES = [rule for rule in TABLE_RULES.values() if rule.is_common]
RARE_RULES = sorted(
    (rule for rule in TABLE_RULES.values() if not rule.is_common), key=lambda rule: len(rule.values)
)
"""The rows with the fewest buttons come first, so that rows of one width stay together."""
ALL_RULES = COMMON_RULES + RARE_RULES


def _intent(rule: TableRule) -> IntentWith[Any]:
    return IntentWith(f"rule:{rule.name}", {str(value): value for value in rule.values}.__getitem__)


CHOOSE_RULE = {rule.name: _intent(rule) for rule in ALL_RULES}


def with_rule(rules: Rules, name: str, value: Any) -> Rules | None:
    """The rules after one choice, or None if that makes no sense with the others."""
    changed = with_value(rules, name, value)
    return changed if getattr(changed, name) == value else None


@lru_cache(4)
def variants_of(rules: Rules) -> Sequence[Rules]:
    """The rules that are one choice away. Other numbers of decks come last, being the slowest."""
    choices = ((rule.name, value) for rule in ALL_RULES for value in rule.labels)
    variants = filter(None, (with_rule(rules, *choice) for choice in choices))
    return sorted(dict.fromkeys(variants), key=lambda variant: variant.decks != rules.decks)
