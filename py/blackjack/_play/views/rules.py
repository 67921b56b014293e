"""A game's rules in words."""

from collections.abc import Iterable

from htpy import Element, li, ul

from blackjack._core.coach.figures import chips
from blackjack._core.rules.declarations import TABLE_RULES
from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.setup import EVERY_ROUND, HOUSE_GAME, TableSetup

_MAIN_RULES = ("decks", "blackjack_pays", "hit_soft_17")
_FELT_RANKS = {name: rule.felt_rank for name, rule in TABLE_RULES.items() if rule.felt_rank}
_MOST_NOTABLE_FIRST = sorted(_FELT_RANKS, key=_FELT_RANKS.__getitem__, reverse=True)


def _tags(rules: Rules, names: Iterable[str] = TABLE_RULES) -> list[str]:
    listed = (TABLE_RULES[name] for name in names)
    return [tag for rule in listed if (tag := rule.say(rule.tag, rules))]


def printed_rules(rules: Rules) -> str:
    """The three rules that every table prints, on one line."""
    return " · ".join(_tags(rules, _MAIN_RULES))


def felt_print(name: str, rules: Rules) -> str:
    """What the felt would say of one rule, or "" if it has nothing to say."""
    rule = TABLE_RULES[name]
    return rule.say(rule.felt, rules)


def rules_for_the_felt(rules: Rules) -> list[str]:
    """The decks, and the two rules that a player would most want to know of."""
    notable = filter(None, (felt_print(name, rules) for name in _MOST_NOTABLE_FIRST))
    return [felt_print("decks", rules), *list(dict.fromkeys(notable))[:2]]


def rules_in_full(rules: Rules) -> str:
    return " · ".join(_tags(rules))


def penetration_name(share: float) -> str:
    return "One round" if share == EVERY_ROUND else f"{share:.0%}"


def shuffle_in_words(setup: TableSetup) -> str:
    if setup.shuffles_every_round:
        return "Shuffled after every round"
    return f"Shuffled once {setup.penetration:.0%} is dealt"


def _game_tags(setup: TableSetup) -> list[str]:
    bets = f"Bets of {chips(setup.bets[0])} to {chips(setup.bets[-1])}"
    return [*_tags(setup.rules), shuffle_in_words(setup), bets]


def game_in_full(setup: TableSetup) -> str:
    return " · ".join(_game_tags(setup))


def game_in_brief(setup: TableSetup) -> str:
    """How a game differs from the house game, or its main rules if it doesn't."""
    house = _game_tags(HOUSE_GAME)
    changes = [tag for tag in _game_tags(setup) if tag not in house]
    return "\N{NO-BREAK SPACE}· ".join(changes or _tags(setup.rules, _MAIN_RULES))


def rule_tags(setup: TableSetup) -> Element:
    """The game in full, as a list that is quick to scan."""
    return ul(".rule-tags")[(li[tag] for tag in _game_tags(setup))]
