"""Writes the calculator's input as a link, and reads it back.

docs/reference/links.md has the format.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlencode

from blackjack._core.odds.position import Position
from blackjack._core.rules.cards import VALUES, full_shoe, symbol_of, without
from blackjack._core.rules.notation import read_cards
from blackjack._core.rules.rules_text import HOUSE_VALUES, read_rules, read_yes_no, written_rules
from blackjack._core.rules.ruleset import HOUSE_RULES, Rules
from blackjack._shell.queries import Query

_CARDS = ("hand", "up", "seen")
PARTS = (*_CARDS, "after_split", "hands", *HOUSE_VALUES)


class CalculatorInput(NamedTuple):
    """The cards as they were typed, and the rules."""

    hand: str = "10 6"
    up: str = "10"
    seen: str = ""
    hands: int = 1
    """How many hands the player holds: more than one after a split."""
    rules: Rules = HOUSE_RULES


def link_to(inputs: CalculatorInput) -> str:
    """The input's address. The upcard comes last, so that a link cut short is seen to lack it."""
    fields = {"after_split": "yes"} if inputs.hands > 1 else {}
    fields |= {"hands": str(inputs.hands)} if inputs.hands > 2 else {}
    fields |= written_rules(inputs.rules)
    fields |= {
        name: _with_hyphens(text)
        for name in ("seen", "hand", "up")
        if (text := getattr(inputs, name))
    }
    return f"#calculator?{urlencode(fields, safe=':', errors='replace')}"


def _with_hyphens(cards: str) -> str:
    with suppress(ValueError):
        return "-".join(map(symbol_of, read_cards(cards)))
    return cards


def input_in(query: Query) -> CalculatorInput:
    """Reads a link, or raises ValueError with words for the player. Cards are checked later."""
    rules = read_rules({name: text for name, text in query.items() if name in HOUSE_VALUES})
    after_split = read_yes_no("after_split", query.get("after_split", "no"))
    hands = query.get("hands", "2" if after_split else "1")
    if hands not in map(str, range(1 + after_split, rules.max_hands + 1)):
        raise ValueError(f"under its rules, hands can’t be “{hands[:30]}”")
    last = next(reversed([*query]), "")
    if last in _CARDS and re.search(r"(?<!\d)1$", query[last]):
        raise ValueError("it ends in 1, which may be a 10 cut short. An ace is written A")
    hand, up, seen = (_with_spaces(query.get(name, "")) for name in _CARDS)
    return CalculatorInput(hand, up, seen, int(hands), rules)


def _with_spaces(cards: str) -> str:
    return cards.replace("-", " ") if cards == _with_hyphens(cards) else cards


def input_for(position: Position) -> CalculatorInput:
    hand, up, unseen, _, rules, hands, *_ = position
    shoe = without(full_shoe(rules.decks), [*hand, up])
    seen = (v for v in VALUES for _ in range(shoe[v - 1] - unseen[v - 1]))
    return CalculatorInput(_typed(hand), _typed([up]), _typed(seen), hands, rules)


def _typed(values: Iterable[int]) -> str:
    return " ".join(map(symbol_of, values))
