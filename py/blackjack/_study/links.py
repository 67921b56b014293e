"""The addresses by which the pages link to each other."""

from urllib.parse import urlencode

from blackjack._core.coach.chart_rules import ChartRule
from blackjack._core.rules.rules_text import written_rules
from blackjack._core.rules.ruleset import Rules

COURSE_ADDRESS = "#learn"
CASINO_ADDRESS = f"{COURSE_ADDRESS}?lesson=casino"
CASINO_TITLE = "At the casino"
SIGNALS_ADDRESS = f"{COURSE_ADDRESS}?lesson=signals"
COUNTING_ADDRESS = "#counting"
INDEX_DRILL_ADDRESS = "#practice?drill=indices"
RANKED_PLAYS_ADDRESS = f"{INDEX_DRILL_ADDRESS}&rules"


def chart_address(rules: Rules) -> str:
    return f"#chart?{urlencode(written_rules(rules) or {'rules': 'house'}, safe=':')}"


def rule_address(rule: ChartRule) -> str:
    return f"{COURSE_ADDRESS}?rule={rule.key}"
