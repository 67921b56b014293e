"""The choice of drill, and the two that ask for a move."""

from htpy import Element, Node, a, b, div, h3, nav, p, span, td, th, tr

from blackjack._core.coach.figures import plural, signed
from blackjack._core.coach.indices import (
    FARTHEST_INDEX,
    IndexPlay,
    play_name,
    plays_in,
    shown_count,
)
from blackjack._core.coach.words import DOING, rule_line
from blackjack._core.rules.ruleset import Rules, has_surrender
from blackjack._play.games.games import NamedGame
from blackjack._play.views.explanation import value_bars
from blackjack._play.views.figures import figures_toggle
from blackjack._shell.html import switch
from blackjack._shell.notices import notices
from blackjack._study.practice.number_drills import CountingScreen, TrayScreen
from blackjack._study.practice.progress import Focus
from blackjack._study.practice.results import Drill
from blackjack._study.practice.screen import FOCUS, IndexScreen, StrategyScreen
from blackjack._study.practice.views import counting
from blackjack._study.practice.views.results import results_box
from blackjack._study.quiz import Question, Quiz, Reason, Score
from blackjack._study.views import quiz as quiz_view
from blackjack._study.views.parts import box, fine_print, intro, link, tally_table
from blackjack._study.views.quiz import card_strip, feedback, move_buttons, side_by_side

DrillScreen = StrategyScreen | CountingScreen | TrayScreen | IndexScreen

_DRILLS = {
    Drill.STRATEGY: "Strategy",
    Drill.COUNTING: "Running count",
    Drill.TRUE_COUNT: "True count",
    Drill.INDICES: "Count plays",
}
_FOCUSES = {Focus.ALL: "All", Focus.HARD: "Hard", Focus.SOFT: "Soft", Focus.PAIR: "Pairs"}
_REASONS = {
    Reason.MISSED_AT_TABLE: "You missed this one at the table.",
    Reason.MISSED_IN_DRILL: counting.MISSED_BEFORE,
    Reason.RANDOM: "Off a full shoe.",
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
        case IndexScreen(shows_all=True):
            drill, content = Drill.INDICES, _all_indices(screen)
        case IndexScreen():
            drill, content = Drill.INDICES, _count_play(screen)
    tabs = (
        a(href=f"#practice?drill={one}", aria_current=one is drill and "page")[name]
        for one, name in _DRILLS.items()
    )
    return [nav(".switch.drills", aria_label="Drills")[tabs], content]


def speech(screen: DrillScreen) -> str:
    if isinstance(screen, CountingScreen | TrayScreen):
        return counting.speech(screen)
    if not (quiz := screen.quiz):
        return ""
    if isinstance(screen, IndexScreen) and quiz.count_move and (play := screen.play):
        return " ".join((quiz_view.quiz_headline(quiz), *_lesson(quiz, play, screen.play_index)))
    if quiz.answer or isinstance(screen, IndexScreen):
        return quiz_view.quiz_speech(quiz)
    return f"{_about(quiz.question, screen.game)} {quiz_view.quiz_speech(quiz)}"


def _strategy(screen: StrategyScreen) -> Node:
    if not (quiz := screen.quiz):
        return intro("Choosing a hand…")
    rule = rule_line(quiz.analysis, quiz.answer) if quiz.analysis else None
    wait = screen.comes_back_in
    comes_back = wait is not None and fine_print(f"This hand comes back {_in_how_long(wait)}.")
    focus = switch("Hands to practise", FOCUS, _FOCUSES, screen.focus)
    return [
        _lead(quiz, _about(quiz.question, screen.game), rule),
        notices(screen.notices),
        side_by_side(
            _hand(quiz, screen.results.score),
            [feedback(quiz, comes_back), focus, results_box(screen.results)],
        ),
    ]


def _lead(quiz: Quiz, about: str, rule: str | None) -> Element:
    """On a phone the coach's answer is below the fold, so its rule is given here too."""
    said = [span(".wide-only")[about], span(".narrow-only")[rule]] if rule else about
    return intro(quiz_view.quiz_headline(quiz), said)


def _hand(quiz: Quiz, score: Score, count: Node = None) -> Node:
    next_hand = quiz_view.next_row(score, "Next hand", live=bool(quiz.analysis))
    cards = card_strip(quiz.question.layout, quiz.question.position.rules)
    return [cards, count, move_buttons(quiz), next_hand]


def _about(question: Question, game: NamedGame) -> str:
    return f"{game.name}. {_REASONS[question.reason]}"


def _in_how_long(seconds: int) -> str:
    for length, name in ((24 * 3600, "day"), (3600, "hour"), (60, "minute")):
        if seconds >= 0.95 * length:
            return f"in {plural(round(seconds / length), name)}"
    return "in a few hands"


def _count_play(screen: IndexScreen) -> Node:
    quiz, play = screen.quiz, screen.play
    if not (quiz and play):
        return intro("Dealing on, until the count matters…")
    hand = _hand(quiz, screen.results.score, quiz_view.count_line(quiz.question.position))
    is_repeat = quiz.question.reason is Reason.MISSED_IN_DRILL
    about = counting.MISSED_BEFORE if is_repeat else "Does the count change the play?"
    rule = _lesson(quiz, play, screen.play_index)[0] if quiz.analysis else None
    all_rules = div(".buttons")[link("See all the rules", f"{_INDICES}&rules")]
    return [
        _lead(quiz, f"{screen.game.name}. {about}", rule),
        notices(screen.notices),
        side_by_side(
            hand,
            [
                _index_feedback(quiz, play, screen.play_index),
                counting.caveat(screen.game),
                all_rules,
                results_box(screen.results),
            ],
        ),
    ]


def _lesson(quiz: Quiz, play: IndexPlay, index: int) -> tuple[str, str]:
    _, _, unseen, _, rules, *_ = quiz.question.position
    on = " on" if play.move == "stand" else ""
    return (
        f"The rule: {play.move}{on} {play_name(play)} from {signed(index)} up.",
        f"At {signed(shown_count(unseen, rules.decks), 1)}, that says {quiz.count_move}. "
        f"The higher the count, the more tens are left, which favours {DOING[play.move]}.",
    )


def _index_feedback(quiz: Quiz, play: IndexPlay, index: int) -> Node:
    """The exact values come with no verdict, since the answer is not judged by them."""
    if not (analysis := quiz.analysis):
        return feedback(quiz)
    rule, applied = _lesson(quiz, play, index)
    figures = [
        h3(".values-title")["Average result with the cards left, in bets"],
        value_bars(analysis, None, quiz.answer),
        quiz.count_move is not analysis.best
        and fine_print(
            f"Someone who knew every card left would {analysis.best}. "
            "The count can’t show that, so your answer is marked by the rule."
        ),
    ]
    toggles = (div(".toggles")[figures_toggle(is_open=one)] for one in (True, False))
    return quiz_view.answer_box(
        div(".say")[
            div(".heading")[p(".maxim")[rule]],
            p(".why")[applied],
            quiz_view.with_figures(*toggles),
            quiz_view.with_figures(figures),
        ]
    )


def _exceptions(rules: Rules, left_out: list[IndexPlay]) -> Node:
    names = ", ".join(f"{play.move} {play_name(play)}" for play in left_out)
    notes = (
        has_surrender(rules)
        and "Standing against a 9 or a 10 is for hands that can no longer be surrendered.",
        rules.charlie
        and f"They are for hands of up to {rules.charlie - 3} cards: nearer a Charlie, hit more.",
        names
        and f"Not listed, because this game doesn’t allow them or no count within "
        f"{FARTHEST_INDEX} of zero changes them: {names}.",
    )
    return [fine_print(note) for note in notes if note]


def _all_indices(screen: IndexScreen) -> Node:
    def row(play: IndexPlay) -> Element:
        index = screen.indices.get(play)
        return tr[
            th(scope="row")[f"{play.move.capitalize()} {play_name(play)}"],
            td["…" if index is None else b[signed(index)]],
            td(".none")[play.otherwise.capitalize()],
        ]

    name, setup = screen.game
    plays = plays_in(setup.rules)
    left_out = [play for play in plays if screen.indices.get(play, 0) is None]
    return [
        intro("When the count changes the play.", f"{name}, by the Hi-Lo true count."),
        box(
            "Rules to carry",
            counting.caveat(screen.game),
            tally_table(("From", "Below that"), (row(p) for p in plays if p not in left_out)),
            fine_print("Each is where the engine finds the two moves equal, to the nearest count."),
            _exceptions(setup.rules, left_out),
            div(".buttons")[link("Practise them", _INDICES, "primary")],
            style="narrow",
        ),
    ]
