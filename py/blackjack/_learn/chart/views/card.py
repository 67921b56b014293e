"""The pocket card: the chart as rules to remember. It prints with the chart, to be cut out."""

from htpy import Node, button, div, h3, h4, li, p, section, ul

from blackjack._core.counting.plays import CountPlays
from blackjack._core.rules.ruleset import Rules
from blackjack._learn.chart import card
from blackjack._learn.chart.section import SAVE_CARD, ChartScreen
from blackjack._shell.html import action
from blackjack._study.links import RANKED_PLAYS_ADDRESS
from blackjack._study.views.parts import link
from blackjack._study.views.rule_list import rule_list


def pocket_card(screen: ChartScreen) -> Node:
    if not (book := screen.book):
        return None
    statuses = screen.statuses or {}
    return section(".box.pocket-card", aria_label="Rules to remember")[
        h3[card.card_title(book)],
        p(".fine")[card.how_to_use(screen.game)],
        div(".topics")[
            (
                div[h4[name], rule_list((rule, statuses.get(rule)) for rule in own)]
                for name, own in card.rules_by_topic(book).items()
            )
        ],
        screen.shown_plays and _count_plays(screen.shown_plays, screen.rules),
        div(".buttons.no-print")[
            button(type="button", data_prints=True)["Print"],
            action("Save as a picture", SAVE_CARD),
        ],
        screen.news and p(".fine.no-print", role="status")[screen.news],
    ]


def _count_plays(known: CountPlays, rules: Rules) -> Node:
    return div(".count-plays")[
        h4[card.plays_title(known)],
        p(".fine")[card.about_plays(rules)],
        ul(".rule-list")[(li[words] for words in card.plays_in_words(known))],
        div(".buttons.no-print")[link("Choose how many", RANKED_PLAYS_ADDRESS)],
    ]
