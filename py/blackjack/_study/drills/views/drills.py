"""The choice of drill, and the Strategy drill."""

from collections.abc import Callable
from typing import Any

from htpy import Node, a, nav

from blackjack._core.coach.figures import plural
from blackjack._core.coach.words import rule_line
from blackjack._play.games.games import NamedGame
from blackjack._shell.html import switch
from blackjack._study.drills.card_drills import DeckScreen, TagScreen
from blackjack._study.drills.number_drills import BetScreen, CountingScreen, TrayScreen
from blackjack._study.drills.progress import Focus
from blackjack._study.drills.results import Drill
from blackjack._study.drills.screen import FOCUS, IndexScreen, StrategyScreen
from blackjack._study.drills.views import cards, counting, indices
from blackjack._study.drills.views.results import results_box
from blackjack._study.quiz import Question, Reason
from blackjack._study.views import quiz as quiz_view
from blackjack._study.views.parts import fine_print, intro
from blackjack._study.views.quiz import card_strip, feedback, move_buttons, side_by_side

DrillScreen = (
    StrategyScreen | CountingScreen | TrayScreen | IndexScreen | TagScreen | DeckScreen | BetScreen
)

_DRILLS = {
    StrategyScreen: (Drill.STRATEGY, "Strategy"),
    CountingScreen: (Drill.COUNTING, "Running count"),
    TrayScreen: (Drill.TRUE_COUNT, "True count"),
    IndexScreen: (Drill.INDICES, "Count plays"),
}
_FOCUSES = {Focus.ALL: "All", Focus.HARD: "Hard", Focus.SOFT: "Soft", Focus.PAIR: "Pairs"}
_REASONS = {
    Reason.MISSED_AT_TABLE: "You missed this one at the table.",
    Reason.MISSED_IN_DRILL: counting.MISSED_BEFORE,
    Reason.RANDOM: "Off a full shoe.",
}


def body(screen: DrillScreen) -> Node:
    tabs = (
        a(href=f"#practice?drill={drill}", aria_current=isinstance(screen, kind) and "page")[name]
        for kind, (drill, name) in _DRILLS.items()
    )
    return [nav(".switch.drills", aria_label="Drills")[tabs], question(screen)]


def question(screen: DrillScreen) -> Node:
    views: dict[type, Callable[[Any], Node]] = {
        StrategyScreen: _strategy,
        CountingScreen: counting.run,
        TrayScreen: counting.tray,
        BetScreen: counting.bet,
        TagScreen: cards.tags,
        DeckScreen: cards.deck,
        IndexScreen: lambda one: indices.ranked_list(one) if one.shows_all else indices.drill(one),
    }
    return views[type(screen)](screen)


def speech(screen: DrillScreen) -> str:
    if isinstance(screen, CountingScreen | TrayScreen | BetScreen):
        return counting.speech(screen)
    if isinstance(screen, TagScreen | DeckScreen):
        return cards.speech(screen)
    if isinstance(screen, IndexScreen):
        return indices.speech(screen)
    if not (quiz := screen.quiz):
        return ""
    about = "" if quiz.answer else f"{_about(quiz.question, screen.game)} "
    return about + quiz_view.quiz_speech(quiz)


def _strategy(screen: StrategyScreen) -> Node:
    if not (quiz := screen.quiz):
        return intro("Choosing a hand…")
    rule = rule_line(quiz.analysis, quiz.answer) if quiz.analysis else None
    wait = screen.comes_back_in
    comes_back = wait is not None and fine_print(f"This hand comes back {_in_how_long(wait)}.")
    focus = switch("Hands to practise", FOCUS, _FOCUSES, screen.focus)
    return [
        quiz_view.lead(quiz_view.quiz_headline(quiz), _about(quiz.question, screen.game), rule),
        side_by_side(
            [
                card_strip(quiz.question.layout, quiz.question.position.rules),
                move_buttons(quiz),
                quiz_view.next_row(screen.results.score, "Next hand", live=bool(quiz.analysis)),
            ],
            [feedback(quiz, comes_back), focus, results_box(screen.results)],
        ),
    ]


def _about(question: Question, game: NamedGame) -> str:
    return f"{game.name}. {_REASONS[question.reason]}"


def _in_how_long(seconds: int) -> str:
    for length, name in ((24 * 3600, "day"), (3600, "hour"), (60, "minute")):
        if seconds >= 0.95 * length:
            return f"in {plural(round(seconds / length), name)}"
    return "in a few hands"
