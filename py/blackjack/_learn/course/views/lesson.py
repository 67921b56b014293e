"""A lesson before its hands: each rule, its place on the chart, and why."""

from htpy import Element, Node, div, p, span, table, tbody, td, th, thead, tr

from blackjack._core.coach.analysis import Analysis
from blackjack._core.coach.basis import Basis
from blackjack._core.coach.chart_rules import ChartRule, RuleBook
from blackjack._core.coach.deriving import stated_by
from blackjack._core.coach.insurance import InsuranceAdvice
from blackjack._core.coach.rule_words import rule_text
from blackjack._core.coach.why import why
from blackjack._core.coach.words import situation
from blackjack._core.odds.chart import ROWS, UPCARDS, Cell, Row
from blackjack._core.rules.cards import ACE, full_shoe, symbol_of, without
from blackjack._learn.chart.views.grid import letters, row_label
from blackjack._learn.course.course import Topic, topic_of
from blackjack._learn.course.screen import PLAY_HANDS, LessonScreen
from blackjack._play.views.glossary import Explainer
from blackjack._shell.html import action
from blackjack._study.links import COURSE_ADDRESS
from blackjack._study.views.parts import fine_print, intro, link
from blackjack._study.words import meaning

_ABOUT = {
    Topic.HARD: "Hit to take a card, or stand to stop. With a hard hand, go by your total and "
    "the dealer’s upcard.",
    Topic.DOUBLING: "To double is to bet as much again, and take just one more card. Do it on your "
    "first two cards, when you’re ahead.",
    Topic.PAIRS: "You may split two cards of one value into two hands, for a second bet. If you "
    "don’t, play the pair by its total.",
    Topic.SOFT: "A soft hand counts an ace as 11, so the next card can’t bust it.",
    Topic.SURRENDER: "To surrender is to give up your first two cards, and half of your bet.",
    Topic.INSURANCE: "When the upcard is an ace, you may bet half as much again that the dealer "
    "has blackjack. It pays 2 to 1, if the hole card is a ten.",
}
_NOT_HERE = ("This game has no such lesson.", "Its chart differs, or the link was cut short.")
_HOW_TO_READ = "Your hand is down the side, and the dealer’s card is along the top."
_MOST_ROWS = 5


def body(screen: LessonScreen) -> Node:
    course, step, explain = screen.course, screen.step, Explainer()
    if not course:
        return intro("Working out the lesson…")
    if not step:
        return [
            intro(*_NOT_HERE),
            div(".buttons")[link("Go to the course", COURSE_ADDRESS, "primary")],
        ]
    about = explain(_ABOUT[topic_of(step.rules[0])])
    rules = [_rule(rule, course.book, screen.examples.get(rule), explain) for rule in step.rules]
    button = "Carry on" if screen.is_under_way else "Play the hands"
    return [
        intro(_title(screen), about),
        bool(screen.examples) and fine_print(_HOW_TO_READ),
        div(".lesson-rules")[rules],
        div(".sheet-foot.buttons")[action(button, PLAY_HANDS, "primary", keys="enter")],
    ]


def speech(screen: LessonScreen) -> str:
    if not screen.course:
        return ""
    return _title(screen) if screen.step else " ".join(_NOT_HERE)


def _title(screen: LessonScreen) -> str:
    return screen.step.lesson.title if screen.step and screen.step.lesson else "One rule"


def _rule(rule: ChartRule, book: RuleBook, example: Analysis | None, explain: Explainer) -> Element:
    text, decks = explain(f"{rule_text(rule)}."), book.game.decks
    if example:
        reason = f"Say you have {situation(example.position)}. {why(example)}"
    else:
        reason = InsuranceAdvice(without(full_shoe(decks), [ACE]), decks, Basis.CHART).why
    return div(".box")[p(".maxim")[text], example and _on_the_chart(rule, book), p[explain(reason)]]


def _on_the_chart(rule: ChartRule, book: RuleBook) -> Node:
    """The rule's rows of the chart. A long run of them is shown by its last few."""
    rows = [row for row in ROWS if rule.is_about(row)]

    def square(cell: Cell) -> Element:
        moves = stated_by(book, cell)
        is_own = cell.up in rule.upcards or not rule.upcards
        style = f"to-{moves.best}" if is_own else None
        return td[span(class_=style, role="img", aria_label=meaning(moves))[letters(moves)]]

    def line(row: Row) -> Element:
        return tr[th(scope="row")[row_label(row)], (square(Cell(row, up)) for up in UPCARDS)]

    shown = rows[-_MOST_ROWS:]
    moves = {stated_by(book, Cell(row, up)) for row in shown for up in UPCARDS}
    return [
        table(".grid", aria_label="Your hand, by the dealer’s card")[
            thead[tr[td, (th(scope="col")[symbol_of(up)] for up in UPCARDS)]],
            tbody[map(line, shown)],
        ],
        fine_print(" · ".join(sorted(f"{letters(one)}: {meaning(one)}" for one in moves))),
    ]
