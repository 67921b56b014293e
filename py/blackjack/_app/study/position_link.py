"""The calculator's entry as a link. docs/chart.md describes it."""

from contextlib import suppress
from dataclasses import asdict
from urllib.parse import urlencode

from blackjack._app.study.screens import Entry
from blackjack._app.study.section import Query
from blackjack._odds.position import Position
from blackjack._rules.cards import VALUES, full_shoe, symbol_of, without
from blackjack._rules.notation import read_cards
from blackjack._rules.ruleset import HOUSE_RULES, Rules

_CARDS = ("hand", "up", "seen")
_DEFAULTS = {"after_split": False, **asdict(HOUSE_RULES)}
_YES_NO = {"yes": True, "no": False}


def link_to(entry: Entry) -> str:
    """The cards come last, so that a link that was cut short is seen to lack them."""
    choices = {"after_split": entry.after_split, **asdict(entry.rules)}
    fields = {
        name: ("no", "yes")[value] if isinstance(value, bool) else value
        for name, value in choices.items()
        if value != _DEFAULTS[name]
    }
    fields |= {
        name: _tidied(text) for name in ("seen", "hand", "up") if (text := getattr(entry, name))
    }
    return f"#calculator?{urlencode(fields, safe=':', errors='replace')}"


def _tidied(cards: str) -> str:
    with suppress(ValueError):
        return "-".join(map(symbol_of, read_cards(cards)))
    return cards


def entry_in(query: Query) -> Entry:
    """Raises ValueError, naming the cause. The cards are left for the calculator to read."""
    choices = dict(_DEFAULTS)
    for name, text in query.items():
        if name in choices:
            choices[name] = _choice(name, text.strip().lower())
        elif name not in _CARDS:
            raise ValueError(f"it has an unknown part, “{name[:30]}”")
    hand, up, seen = (_spaced(query.get(name, "")) for name in _CARDS)
    return Entry(hand, up, seen, choices.pop("after_split"), Rules(**choices))


def _spaced(cards: str) -> str:
    return cards.replace("-", " ") if cards == _tidied(cards) else cards


def _choice(name: str, text: str) -> object:
    kind = type(_DEFAULTS[name])
    if kind is bool and text not in _YES_NO:
        raise ValueError(f"{name} must be yes or no, not “{text[:30]}”")
    if kind is bool:
        return _YES_NO[text]
    return int(text) if kind is int and text.isdecimal() and len(text) < 9 else text[:30]


def entry_for(position: Position) -> Entry:
    hand, up, unseen, _, rules, hands = position
    shoe = without(full_shoe(rules.decks), [*hand, up])
    seen = (v for v in VALUES for _ in range(shoe[v - 1] - unseen[v - 1]))
    spelt = (" ".join(map(symbol_of, cards)) for cards in (hand, [up], seen))
    return Entry(next(spelt), next(spelt), next(spelt), hands > 1, rules)
