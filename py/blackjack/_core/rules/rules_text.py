"""Rules as text that gives only what differs from the house rules, like "decks=2&peek=no"."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import lru_cache

from blackjack._core.rules.declarations import TABLE_RULES
from blackjack._core.rules.ruleset import HOUSE_RULES, Rules
from blackjack._core.rules.table_rule import OFF_OR_ON, TableRule
from blackjack._core.rules.unknown import UnknownValueError

RulesText = str
"""Rules as `playing_rules_text` writes them. It is empty for the house rules."""

HOUSE_VALUES = asdict(HOUSE_RULES)
"""Each rule's value in the house game, in the order in which rules are written."""

_YES_NO = {"yes": True, "no": False}


def written_rules(rules: Rules) -> dict[str, str]:
    """The spelling of each value that differs from the house game's, by its rule's name."""
    return {
        name: ("no", "yes")[value] if isinstance(value, bool) else str(value)
        for name, value in asdict(rules).items()
        if value != HOUSE_VALUES[name]
    }


def read_rules(fields: Mapping[str, str]) -> Rules:
    """Reads what `written_rules` gives. Raises ValueError, naming the cause."""
    values = dict(HOUSE_VALUES)
    for name, text in fields.items():
        if name not in TABLE_RULES:
            raise UnknownValueError(f"no rule is called “{name[:30]}”")
        values[name] = _read_value(TABLE_RULES[name], text.strip().lower())
    return Rules(**values)


def fields_in(text: str) -> dict[str, str]:
    return dict(part.partition("=")[::2] for part in text.split("&") if part)


def read_yes_no(name: str, text: str) -> bool:
    if (answer := _YES_NO.get(text.strip().lower())) is None:
        raise UnknownValueError(f"{name} must be yes or no, not “{text[:30]}”")
    return answer


def _read_value(rule: TableRule, text: str) -> object:
    """The value that the text spells. `Rules` refuses one that the rule doesn't have."""
    if rule.values is OFF_OR_ON:
        return read_yes_no(rule.name, text)
    if None in rule.values and text in ("no", "none"):
        return None
    takes_numbers = any(isinstance(value, int) for value in rule.values)
    return int(text) if takes_numbers and text.isdecimal() and len(text) < 9 else text[:30]


@lru_cache(64)
def playing_rules_text(rules: Rules) -> RulesText:
    """The text of the rules that change a move's value. Games with the same text share a chart."""
    same = {name: HOUSE_VALUES[name] for name, one in TABLE_RULES.items() if not one.changes_chart}
    fields = written_rules(replace(rules, **same))
    return "&".join(f"{name}={value}" for name, value in fields.items())


@lru_cache(64)
def rules_in(text: RulesText) -> Rules:
    """Reads the text back. Raises ValueError unless `playing_rules_text` could have written it."""
    rules = read_rules(fields_in(text))
    if playing_rules_text(rules) != text:
        raise ValueError("the rules are not written in the usual way")
    return rules
