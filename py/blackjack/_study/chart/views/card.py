"""The pocket card: the chart as rules to remember. It prints with the chart, to be cut out."""

from htpy import Node, div, h3, h4, p, section

from blackjack._core.coach.chart_rules import ChartRule
from blackjack._core.odds.chart import UPCARDS
from blackjack._core.rules.ruleset import Move
from blackjack._study.chart.section import ChartScreen
from blackjack._study.learn.course import TOPIC_NAMES, topic_of
from blackjack._study.views.rule_list import rule_list


def pocket_card(screen: ChartScreen) -> Node:
    if not (book := screen.book):
        return None
    rules, statuses = sorted(book.rules, key=_place), screen.statuses or {}
    topics = {name: [r for r in rules if topic_of(r) is one] for one, name in TOPIC_NAMES.items()}
    return section(".box.pocket-card", aria_label="Rules to remember")[
        h3[f"The chart in {len(rules)} rules"],
        p(".fine")[
            f"{screen.game.name}. With a pair, look under Pairs first. If you don’t split it, "
            "play its total. If you can’t double, use the rules for hitting and standing."
        ],
        div(".topics")[
            (
                div[h4[name], rule_list((rule, statuses.get(rule)) for rule in own)]
                for name, own in topics.items()
                if own
            )
        ],
    ]


def _place(rule: ChartRule) -> tuple[bool, bool, int, int]:
    """Pairs start with "always" and "never". Totals go upwards, with the doubles last."""
    has_exceptions = rule.kind == "pair" and 0 < len(rule.upcards) < len(UPCARDS)
    first_upcard = UPCARDS.index(rule.upcards[0]) if rule.upcards else 0
    return rule.move is Move.DOUBLE, has_exceptions, rule.numbers[-1], first_upcard
