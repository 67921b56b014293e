"""Practice: the choice of drill, and the two that ask for a move."""

from htpy import Element, Node, a, b, div, h3, nav, p, td, th, tr

from blackjack._core.coach.analysis import Analysis
from blackjack._core.coach.figures import signed
from blackjack._core.rules.ruleset import HOUSE_RULES, Rules
from blackjack._play.views.advice import value_bars
from blackjack._play.views.rules import rules_in_full
from blackjack._shell.html import switch
from blackjack._shell.notices import notices
from blackjack._study.practice.indices import PLAYS, IndexPlay, play_name, shown_count
from blackjack._study.practice.progress import Focus
from blackjack._study.practice.screen import (
    FOCUS,
    CountingScreen,
    Drill,
    DrillScreen,
    IndexScreen,
    StrategyScreen,
    TrayScreen,
)
from blackjack._study.practice.views import counting
from blackjack._study.quiz import Question, Quiz, Why
from blackjack._study.review.words import many
from blackjack._study.views import quiz as quizzes
from blackjack._study.views.parts import box, fine_print, lead, link, tally_table

_DRILLS = {
    Drill.STRATEGY: "Strategy",
    Drill.COUNTING: "Running count",
    Drill.TRUE_COUNT: "True count",
    Drill.INDICES: "Count plays",
}
_FOCUSES = {Focus.ALL: "All", Focus.HARD: "Hard", Focus.SOFT: "Soft", Focus.PAIR: "Pairs"}
_WHY = {
    Why.MISSED_AT_TABLE: "You missed this one at the table.",
    Why.MISSED_HERE: "You’ve missed this one before.",
}
_INDICES = f"#practice?drill={Drill.INDICES}"


def body(screen: DrillScreen) -> Node:
    match screen:
        case StrategyScreen():
            drill, content = Drill.STRATEGY, _strategy(screen)
        case CountingScreen():
            drill, content = Drill.COUNTING, counting.run(screen)
        case TrayScreen():
            drill, content = Drill.TRUE_COUNT, counting.tray(screen)
        case IndexScreen():
            drill, content = Drill.INDICES, _rules(screen) if screen.shows_all else _play(screen)
    return [
        nav(".switch.drills", aria_label="Drills")[
            (
                a(href=f"#practice?drill={one}", aria_current=one is drill and "page")[name]
                for one, name in _DRILLS.items()
            )
        ],
        content,
    ]


def speech(screen: DrillScreen) -> str:
    if isinstance(screen, CountingScreen | TrayScreen):
        return counting.speech(screen)
    if not (quiz := screen.quiz):
        return ""
    if isinstance(screen, StrategyScreen):
        is_usual = quiz.answer or quiz.question.position.rules == HOUSE_RULES
        return (
            quizzes.quiz_speech(quiz)
            if is_usual
            else f"{_about(quiz.question)} {quizzes.quiz_speech(quiz)}"
        )
    if quiz.by_rule and (play := screen.play):
        return " ".join((quizzes.headline(quiz), *_lesson(quiz, play, screen.indices[play])))
    return quizzes.quiz_speech(quiz)


def _strategy(screen: StrategyScreen) -> Node:
    if not (quiz := screen.quiz):
        return lead("Choosing a hand…")
    wait = screen.comes_back_in
    return [
        lead(quizzes.headline(quiz), _about(quiz.question)),
        notices(screen.notices),
        quizzes.side_by_side(
            [
                quizzes.strip(quiz.question.layout),
                quizzes.answers(quiz),
                quizzes.next_row(screen.score, "Next hand", live=bool(quiz.analysis)),
            ],
            [
                quizzes.told(
                    quiz, wait is not None and fine_print(f"This hand comes back {_after(wait)}.")
                ),
                switch("Hands to practise", FOCUS, _FOCUSES, screen.focus),
            ],
        ),
    ]


def _about(question: Question) -> str:
    rules = f"{_rules_named(question.position.rules)}, off a full shoe."
    return f"{_WHY[question.why]} {rules}" if question.why in _WHY else rules


def _rules_named(rules: Rules) -> str:
    """By how they differ from the house rules, which is short enough to be read."""
    usual, own = (rules_in_full(one).split(" · ") for one in (HOUSE_RULES, rules))
    changes = [part[0].lower() + part[1:] for part in own if part not in usual]
    return f"That table’s rules ({'; '.join(changes)})" if changes else "House rules"


def _after(seconds: int) -> str:
    for length, name in ((24 * 3600, "day"), (3600, "hour"), (60, "minute")):
        if seconds >= 0.95 * length:
            return f"in {many(round(seconds / length), name)}"
    return "in a few hands"


def _play(screen: IndexScreen) -> Node:
    quiz, play = screen.quiz, screen.play
    if not (quiz and play):
        return lead("Dealing on, until the count matters…")
    return [
        lead(quizzes.headline(quiz), "From a dealt shoe. Does the count change the play?"),
        quizzes.side_by_side(
            [
                quizzes.strip(quiz.question.layout),
                quizzes.count_line(quiz.question.position),
                quizzes.answers(quiz),
                quizzes.next_row(screen.score, "Next hand", live=bool(quiz.analysis)),
            ],
            [
                _taught(quiz, quiz.analysis, play, screen.indices[play])
                if quiz.analysis
                else quizzes.told(quiz),
                div(".buttons")[link(f"See all {len(PLAYS)} rules", f"{_INDICES}&rules")],
            ],
        ),
    ]


def _lesson(quiz: Quiz, play: IndexPlay, index: int) -> tuple[str, str]:
    on = " on" if play.move == "stand" else ""
    return (
        f"The rule: {play.move}{on} {play_name(play)} from {signed(index)} up.",
        f"At {signed(shown_count(quiz.question.position), 1)}, that says {quiz.by_rule}.",
    )


def _taught(quiz: Quiz, analysis: Analysis, play: IndexPlay, index: int) -> Node:
    """The exact values come with no verdict, since the answer is not judged by them."""
    rule, applied = _lesson(quiz, play, index)
    return [
        div(".box.lesson")[p[b[rule]], p[applied]],
        quizzes.answer_box(
            div(".say")[
                h3(".values-title")["Average result with the cards left, in bets"],
                value_bars(analysis, None, quiz.answer),
            ],
            quiz.by_rule is not analysis.best
            and fine_print(
                f"Someone who knew every card left would {analysis.best}. "
                "The count can’t show that, so your answer is marked by the rule."
            ),
        ),
    ]


def _rules(screen: IndexScreen) -> Node:
    def row(play: IndexPlay) -> Element:
        index = screen.indices.get(play)
        return tr[
            th(scope="row")[f"{play.move.capitalize()} {play_name(play)}"],
            td["…" if index is None else b[signed(index)]],
            td(".none")[play.otherwise.capitalize()],
        ]

    return [
        lead("When the count changes the play.", "Hi-Lo true counts, for the house rules."),
        box(
            "Rules to carry",
            tally_table(("From", "Below that"), map(row, PLAYS)),
            fine_print("Each is where the engine finds the two moves equal, to the nearest count."),
            div(".buttons")[link("Practise them", _INDICES, "primary")],
            style="narrow",
        ),
    ]
