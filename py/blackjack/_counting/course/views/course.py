"""The counting course's page, and the bar above one of its steps."""

from htpy import Element, Node, a, b, dd, div, dl, dt, li, nav, ol, p, small, span, ul

from blackjack._counting.course import course
from blackjack._counting.course.course import step_address
from blackjack._counting.course.marks import Skill
from blackjack._counting.course.screen import START_TEST, CountingCourseScreen, StepStanding
from blackjack._counting.course.views.faults import fault_text
from blackjack._counting.plan.link import PLAN_ADDRESS
from blackjack._counting.plan.views.words import NO_DEVICES
from blackjack._counting.plan_game import PlanGame
from blackjack._services.mastery.mastery import Status
from blackjack._shell.html import action
from blackjack._study.links import COUNTING_ADDRESS
from blackjack._study.views.parts import box, fine_print, intro, link
from blackjack._study.views.quiz import side_by_side
from blackjack._study.views.rule_list import status_mark

SKILL_NAMES = {Skill.COUNT: "The count", Skill.BETS: "Bets", Skill.PLAYS: "Plays"}

_TEST = (
    "Play a shoe under casino conditions, with no coach. I’ll ask for the running count now "
    "and then, and mark your bets and plays at the end."
)
_MOST_FAULTS = 12


def body(screen: CountingCourseScreen) -> Node:
    return [
        intro(*_intro_text(screen)),
        side_by_side(
            [
                screen.has_just_tested and _last_test(screen),
                _next_step(screen),
                not screen.has_just_tested and _last_test(screen),
            ],
            [
                box("Steps", ol(".lessons")[map(_step, screen.steps)]),
                screen.next_step and _test_box(screen),
                fine_print(NO_DEVICES),
            ],
        ),
    ]


def speech(screen: CountingCourseScreen) -> str:
    return " ".join(_intro_text(screen))


def _intro_text(screen: CountingCourseScreen) -> tuple[str, str]:
    headline, about = _progress_text(screen)
    whose = ", your plan’s game" if isinstance(screen.game, PlanGame) else ""
    system = "your own tags" if screen.system.is_own else screen.system.name
    return headline, f"{screen.game.name}{whose}, with {system}. {about}"


def _progress_text(screen: CountingCourseScreen) -> tuple[str, str]:
    passed, steps = sum(step.is_passed for step in screen.steps), len(screen.steps)
    if screen.standing.has_passed_test:
        return "You can count cards.", "Take the test shoe again to stay sharp."
    if passed:
        return f"You have passed {passed} of {steps} steps.", "The test shoe comes after them."
    return (
        "Learn to count cards.",
        "Know the chart first: a counter’s edge is smaller than a few mistakes.",
    )


def _next_step(screen: CountingCourseScreen) -> Element:
    if not screen.next_step:
        return _test_box(screen, "next-step")
    drill, step, _ = screen.next_step
    way_on = link("Start", step_address(drill), "primary")
    if step.needs_plan and not screen.has_plan:
        way_on = link("Make your plan", PLAN_ADDRESS, "primary")
    return box(f"Next: {step.title}", p[step.about], way_on, style="next-step")


def _test_box(screen: CountingCourseScreen, style: str | None = None) -> Element:
    main = style and "primary"
    if not screen.can_test:
        ways_on: Node = link(
            "Change your plan" if screen.has_plan else "Make your plan", PLAN_ADDRESS, main
        )
    elif screen.is_testing:
        ways_on = [
            link("Carry on", course.TEST_SHOE_ADDRESS, main),
            action("Start again", START_TEST),
        ]
    else:
        ways_on = action("Take the test", START_TEST, main)
    needs = not screen.can_test and fine_print("It needs a plan whose bets the table takes.")
    return box("The test shoe", p[_TEST], needs, div(".buttons")[ways_on], style=style)


def _last_test(screen: CountingCourseScreen) -> Node:
    if not (marks := screen.standing.last_test):
        return None
    scores = {name: course.score_of(marks, skill) for skill, name in SKILL_NAMES.items()}
    faults = [fault_text(mark.fault, screen.system) for mark in marks if mark.fault]
    return box(
        "Your last test: passed" if course.passes(marks) else "Your last test: not passed",
        dl(".costs")[
            (
                div[dt[name], dd[b[right], " ", small[f"of {asked}"]]]
                for name, (right, asked) in scores.items()
            )
        ],
        bool(faults) and ul(".rule-list")[(li[fault] for fault in faults[:_MOST_FAULTS])],
        bool(more := faults[_MOST_FAULTS:]) and fine_print(f"And {len(more)} more."),
        fine_print(f"It takes {course.PASS_MARK:.0%} of each to pass."),
    )


def _step(standing: StepStanding) -> Element:
    drill, step, run = standing
    status = Status.LEARNING if run else Status.NEW
    mark = status_mark(Status.KNOWN if standing.is_passed else status)
    goal = step.goal_words or f"{step.goal} right in a row"
    return li[a(href=step_address(drill))[span[b[step.title], " ", small[goal]], mark]]


def step_bar(standing: StepStanding) -> Element:
    """The way back to the course, and the run so far. It takes the place of the choice of drill."""
    _, step, run = standing
    if standing.is_passed:
        state = a(".passed", href=COUNTING_ADDRESS)["Passed. Go on →"]
    else:
        state = span[step.goal_words or f"{run} of {step.goal} in a row"]
    back = a(href=COUNTING_ADDRESS)["← Counting"]
    return nav(".switch.drills", aria_label="Counting course")[back, state]
