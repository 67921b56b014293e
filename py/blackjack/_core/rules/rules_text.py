"""Rules as text that gives only what differs from the house rules, like "decks=2&peek=no"."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from functools import lru_cache

from blackjack._core.rules.ruleset import HOUSE_RULES, Rules
from blackjack._core.rules.unknown import UnknownValueError

RulesText = str
"""Rules as `playing_rules_text` writes them. It is empty for the house rules."""

HOUSE_VALUES = asdict(HOUSE_RULES)

_YES_NO = {"yes": True, "no": False}


def written_rules(rules: Rules) -> dict[str, str]:
    return {
        name: ("no", "yes")[value] if isinstance(value, bool) else str(value)
        for name, value in asdict(rules).items()
        if value != HOUSE_VALUES[name]
    }


def read_rules(fields: Mapping[str, str]) -> Rules:
    """Reads what `written_rules` gives. Raises ValueError, naming the cause."""
    values = dict(HOUSE_VALUES)
    for name, text in fields.items():
        if name not in values:
            raise UnknownValueError(f"no rule is called “{name[:30]}”")
        values[name] = _value(name, text.strip().lower())
    return Rules(**values)


def fields_in(text: str) -> dict[str, str]:
    return dict(part.partition("=")[::2] for part in text.split("&") if part)


def read_yes_no(name: str, text: str) -> bool:
    if (answer := _YES_NO.get(text.strip().lower())) is None:
        raise UnknownValueError(f"{name} must be yes or no, not “{text[:30]}”")
    return answer


def _value(name: str, text: str) -> object:
    kind = type(HOUSE_VALUES[name])
    if kind is bool:
        return read_yes_no(name, text)
    if name == "charlie" and text in ("no", "none"):
        return None
    return int(text) if kind is not str and text.isdecimal() and len(text) < 9 else text[:30]


@lru_cache(64)
def playing_rules_text(rules: Rules) -> RulesText:
    """Leaves out what a blackjack pays and insurance, since neither changes a move's value."""
    same = {name: HOUSE_VALUES[name] for name in ("blackjack_pays", "insurance")}
    fields = written_rules(replace(rules, **same))
    return "&".join(f"{name}={value}" for name, value in fields.items())


@lru_cache(64)
def rules_in(text: RulesText) -> Rules:
    """Reads the text back. Raises ValueError unless `playing_rules_text` could have written it."""
    rules = read_rules(fields_in(text))
    if playing_rules_text(rules) != text:
        raise ValueError("the rules are not written in the usual way")
    return rules
