"""The Strategy drill's HTML."""

from htpy import Node

from blackjack._core.coach.figures import plural
from blackjack._core.coach.words import rule_line
from blackjack._learn.drills.screen import FOCUS, StrategyScreen
from blackjack._services.games.games import NamedGame
from blackjack._shell.html import switch
from blackjack._study.drills.progress import Focus
from blackjack._study.drills.views.results import MISSED_BEFORE, results_box
from blackjack._study.quiz import Question, Reason
from blackjack._study.views import quiz as quiz_view
from blackjack._study.views.parts import fine_print, intro
from blackjack._study.views.quiz import card_strip, feedback, move_buttons, side_by_side

_FOCUSES = {Focus.ALL: "All", Focus.HARD: "Hard", Focus.SOFT: "Soft", Focus.PAIR: "Pairs"}


_REASONS = {
    Reason.MISSED_AT_TABLE: "You missed this one at the table.",
    Reason.MISSED_IN_DRILL: MISSED_BEFORE,
    Reason.RANDOM: "Off a full shoe.",
}


def speech(screen: StrategyScreen) -> str:
    if not (quiz := screen.quiz):
        return ""
    about = "" if quiz.answer else f"{_about(quiz.question, screen.game)} "
    return about + quiz_view.quiz_speech(quiz)


def question(screen: StrategyScreen) -> Node:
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
