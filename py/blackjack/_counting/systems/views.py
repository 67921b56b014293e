"""The counting systems, with their tags and how well they suit the game."""

from htpy import Element, Node, b, div, input, label, li, ol, p, small, span  # noqa: A004

from blackjack._core.coach.count_words import running_text
from blackjack._core.counting.removal import betting_correlation, insurance_correlation
from blackjack._core.counting.systems import SYSTEMS, System
from blackjack._core.odds.chart import UPCARDS
from blackjack._core.rules.cards import plural_of, symbol_of
from blackjack._counting.plan.section import PICK_SYSTEM, TYPE
from blackjack._counting.systems.section import SystemsScreen
from blackjack._shell.fields import text_field
from blackjack._study.views.parts import fine_print, intro
from blackjack._study.views.tags import tag_row

_CORRELATIONS = (
    "A correlation of 1 is perfect. Betting says how closely the tags follow what each card’s "
    "removal does to your edge in this game. Insurance says how well they track the tens."
)


def body(screen: SystemsScreen) -> Node:
    about = f"Every count, quiz and drill follows it. The figures are for {screen.game.title}."
    return [
        intro(speech(screen), about),
        _about_the_plan(screen),
        div(".systems", role="radiogroup", aria_label="Counting system")[
            (_system(screen, system, tag_row(system)) for system in SYSTEMS.values()),
            _system(screen, screen.own, _tag_fields(screen)),
        ],
        fine_print(_CORRELATIONS),
    ]


def speech(screen: SystemsScreen) -> str:
    return f"You count with {'your own tags' if screen.chosen.is_own else screen.chosen.name}."


def _about_the_plan(screen: SystemsScreen) -> Node:
    if not screen.plan or screen.plan.system == screen.chosen:
        return None
    return p(".chart-note")["Your plan’s ramp is for another system. Open the plan for a new one."]


def _system(screen: SystemsScreen, system: System, tags: Node) -> Element:
    game, decks = screen.by_chart, screen.game.setup.rules.decks
    betting = f"{betting_correlation(system, game):.2f}" if game else "…"
    figures = f"Betting {betting} · Insurance {insurance_correlation(system):.2f}".replace("-", "−")
    start = running_text(system.start(decks))
    is_chosen = system == screen.chosen
    radio = input(
        type="radio",
        name="system",
        data_intent=f"{PICK_SYSTEM.name}:{system.text}",
        checked=is_chosen,
    )
    return div(class_=["box", {"chosen": is_chosen}])[
        label(".option")[radio, span[b[system.name], " ", small[figures]]],
        tags,
        not system.is_balanced
        and fine_print(f"Start at {start}, and go by the running count. There is no true count."),
    ]


def _tag_fields(screen: SystemsScreen) -> Node:
    typed = screen.fields

    def field(card: int) -> Element:
        key, tag = TYPE.key(card - 1), running_text(screen.own.tags[card - 1])
        name = f"Tag of {plural_of(card)}"
        return li[
            span(aria_hidden="true")[symbol_of(card)],
            text_field(key, tag, name, typed, described_by="tags-complaint"),
        ]

    return [
        ol(".tags.tag-fields")[map(field, UPCARDS)],
        p("#tags-complaint.complaint", aria_live="polite")[screen.complaint],
    ]
