"""The course's page: the next thing to do, what the player's play costs, and the lessons."""

from htpy import Element, Node, a, b, dd, div, dl, dt, li, nav, ol, small, span

from blackjack._core.coach.figures import plural
from blackjack._learn.course.course import Course, Lesson, topic_of
from blackjack._learn.course.screen import FINAL_TEST, SHORT_TEST, CourseScreen, lesson_address
from blackjack._learn.course.views.next_up import next_up_box
from blackjack._learn.course.views.words import title_of
from blackjack._learn.trip.views.words import about, money
from blackjack._services.mastery.exercise import Exercise, Kind
from blackjack._services.mastery.mastery import Status
from blackjack._shell.html import action
from blackjack._study import tabs
from blackjack._study.links import CASINO_ADDRESS, CASINO_TITLE
from blackjack._study.views.parts import box, fine_print, intro, link
from blackjack._study.views.quiz import side_by_side
from blackjack._study.views.rule_list import rule_list, status_mark

_BET = 1000
"""In cents. Costs are given for 100 hands at this bet, since “6.61 bets” means little."""
_STAKED = 100 * _BET

_TOOLS = nav(".learn-tools", aria_label="Tools")[
    [a(href=tool.address)[tool.label] for tool in (tabs.DRILLS, tabs.CALCULATOR, tabs.TRIP)]
]


def body(screen: CourseScreen) -> Node:
    if not (course := screen.course):
        return intro("Working out your game’s chart…", "That takes a few seconds, the first time.")
    return [
        intro(_headline(screen, course), _news(screen, course)),
        side_by_side(
            [next_up_box(screen, course), _missed(screen, course), _TOOLS, _cost(screen)],
            _lessons(screen, course),
        ),
    ]


def speech(screen: CourseScreen) -> str:
    course = screen.course
    return f"{_headline(screen, course)} {_news(screen, course)}".strip() if course else ""


def _statuses(screen: CourseScreen, lesson: Course | Lesson) -> list[Status]:
    return [screen.mastery.of(rule.key).status(screen.now) for rule in lesson.rules]


def _headline(screen: CourseScreen, course: Course) -> str:
    if screen.is_counting:
        counting = screen.counting
        return f"You have passed {counting.passed} of {counting.steps} counting steps."
    statuses, rules = _statuses(screen, course), len(course.rules)
    known = statuses.count(Status.KNOWN)
    if Status.FADING in statuses and not known:
        return "Welcome back."
    if not known:
        return f"Learn the chart in {rules} rules."
    return (
        f"You know all {rules} rules." if known == rules else f"You know {known} of {rules} rules."
    )


def _news(screen: CourseScreen, course: Course) -> str:
    if (last := screen.just_ended) and last.asked:
        score = f"{title_of(last, course)}: {last.right} of {plural(last.asked, 'move')} right."
        return f"{score} {_outcome(last, screen, course)}".strip()
    if fading := _statuses(screen, course).count(Status.FADING):
        return f"{plural(fading, 'rule')} {'is' if fading == 1 else 'are'} fading."
    if screen.is_counting:
        return ""
    if not course.left_to_pass(screen.mastery):
        return "You have passed the final test."
    return "The chart is the best move for every hand."


def _outcome(last: Exercise, screen: CourseScreen, course: Course) -> str:
    if last.kind is Kind.FINAL_TEST:
        left = len(course.left_to_pass(screen.mastery))
        return f"That leaves {plural(left, 'rule')} to pass." if left else "You have passed."
    if last.kind is Kind.SHORT_TEST:
        left = len(course.lessons_left(screen.mastery))
        return f"That leaves {plural(left, 'lesson')}." if left else "You can skip every lesson."
    return ""


def _missed(screen: CourseScreen, course: Course) -> Node:
    keys = screen.just_ended.missed if screen.just_ended else ()
    rules = [(rule, None) for rule in course.rules if rule.key in keys]
    return bool(rules) and box("What you missed", rule_list(rules))


def _cost(screen: CourseScreen) -> Node:
    if screen.edge is None:
        return None
    whose = "Your play" if screen.mastery.memories else "A beginner"
    costs = {whose: screen.edge + screen.extra_cost, "Perfect play": screen.edge}
    return box(
        "What 100 hands cost",
        dl(".costs")[(div[dt[name], _cost_of_hands(cost)] for name, cost in costs.items())],
        fine_print(
            f"At {money(_BET)} a hand, on average. Where you don’t know the rule, a beginner’s "
            "play is assumed."
        ),
    )


def _cost_of_hands(bets_a_hand: float) -> Element:
    return dd[b[about(_STAKED * bets_a_hand)], bets_a_hand < 0 and [" ", small["won"]]]


def _lessons(screen: CourseScreen, course: Course) -> Element:
    def lesson_row(lesson: Lesson) -> Element:
        row = _row(lesson.title, _worth(course, lesson), _statuses(screen, lesson))
        return li[a(href=lesson_address(lesson))[row]]

    has_passed = not course.left_to_pass(screen.mastery)
    test = _row("Final test", "One hand for each rule", _done_or_not(has_passed))
    casino = _row(
        CASINO_TITLE, "Buying in, and the hand signals", _done_or_not(screen.knows_signals)
    )
    return box(
        "Lessons",
        div(".game-line")[b[screen.game.title], link("Change game", tabs.GAMES.address)],
        ol(".lessons")[
            map(lesson_row, course.lessons),
            li[action(test, FINAL_TEST)],
            li[a(href=CASINO_ADDRESS)[casino]],
        ],
        bool(course.lessons_left(screen.mastery))
        and action("Skip ahead with a short test", SHORT_TEST),
        isinstance(screen.next_up, Exercise)
        and fine_print("Starting another exercise ends this one. Your answers so far still count."),
    )


def _row(title: str, note: str, statuses: list[Status]) -> Node:
    return [span[b[title], " ", small[note]], span(".statuses")[map(status_mark, statuses)]]


def _done_or_not(is_done: bool) -> list[Status]:
    return [Status.KNOWN if is_done else Status.NEW]


def _worth(course: Course, lesson: Lesson) -> str:
    """The line that says what a lesson saves, or how many rules it adds to its topic.

    The first lesson of a topic gives the worth of all of them, which their order goes by.
    """
    if lesson.part > 1:
        return plural(len(lesson.rules), "more rule")
    saves = _STAKED * sum(
        course.worth[one] for one in course.rules if topic_of(one) is lesson.topic
    )
    return f"This topic saves {about(saves) if saves >= 100 else 'under $1'} in 100 hands"
