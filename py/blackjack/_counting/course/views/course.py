"""The counting course's page, and the bar above one of its steps."""

from htpy import Element, Node, a, b, dd, div, dl, dt, li, nav, ol, p, small, span, ul

from blackjack._counting.course import course
from blackjack._counting.course.course import GOALS, step_address
from blackjack._counting.course.marks import Skill
from blackjack._counting.course.screen import START_TEST, CountingCourseScreen, StepScreen
from blackjack._counting.course.views.faults import fault_text
from blackjack._counting.drills.card_drills import DECK_SECONDS
from blackjack._counting.plan.link import PLAN_ADDRESS
from blackjack._counting.plan.views.words import NO_DEVICES
from blackjack._counting.systems.section import SYSTEMS_ADDRESS
from blackjack._services.mastery.mastery import Status
from blackjack._shell.html import action
from blackjack._study.drills.results import Drill
from blackjack._study.links import COUNTING_ADDRESS
from blackjack._study.views.parts import box, fine_print, intro, link
from blackjack._study.views.quiz import side_by_side
from blackjack._study.views.rule_list import status_mark
from blackjack._study.views.tags import tag_row

SKILL_NAMES = {Skill.COUNT: "The count", Skill.BETS: "Bets", Skill.PLAYS: "Plays"}

_STEPS = {
    Drill.TAGS: (
        "The tags",
        "Low cards help the dealer, and tens and aces help you. So each card that you see adds its "
        "tag to a running count. The higher that goes, the better the cards still to come.",
    ),
    Drill.PAIRS: (
        "Cards in pairs",
        "Cards land too fast to add one at a time. Learn to read two at a glance. Many pairs "
        "cancel, and you can skip them.",
    ),
    Drill.DECK: (
        "A deck against the clock",
        "Now keep a running count through a whole deck, two cards at a time. At this speed, you "
        "can keep up with any dealer.",
    ),
    Drill.TRUE_COUNT: (
        "The true count",
        "A count of +6 means more with two decks left than with five. Judge the decks left from "
        "the discard tray, divide by them, and round down.",
    ),
    Drill.BET: (
        "The bet",
        "Most of a counter’s win comes from betting more when the count is high. Your plan’s ramp "
        "says how much.",
    ),
    Drill.INDICES: (
        "Count plays",
        "A few close hands change with the count. Each has an index: at that count or above you "
        "make one move, and below it the other.",
    ),
}
_TEST = (
    "Play a shoe at a full table, with no count and no coach. I’ll ask for the running count now "
    "and then, and mark your bets and plays at the end."
)
_MOST_FAULTS = 12


def body(screen: CountingCourseScreen) -> Node:
    system = div(".game-line")[b[screen.system.name], link("Change system", SYSTEMS_ADDRESS)]
    return [
        intro(*_intro_text(screen)),
        side_by_side(
            [
                screen.has_just_tested and _last_test(screen),
                _next_step(screen),
                not screen.has_just_tested and _last_test(screen),
                box("Your system", system, tag_row(screen.system)),
            ],
            [
                box("Steps", ol(".lessons")[(_step(screen, step) for step in screen.steps)]),
                screen.next_step and _test_box(screen),
                fine_print(NO_DEVICES),
            ],
        ),
    ]


def speech(screen: CountingCourseScreen) -> str:
    return " ".join(_intro_text(screen))


def _intro_text(screen: CountingCourseScreen) -> tuple[str, str]:
    passed, steps = sum(map(screen.standing.has_passed, screen.steps)), len(screen.steps)
    if screen.standing.has_passed_test:
        return (
            f"You can count with {screen.system.name}.",
            "Take the test shoe again to stay sharp.",
        )
    if passed:
        return f"You have passed {passed} of {steps} steps.", "The test shoe comes after them."
    return (
        "Learn to count cards.",
        "Know the chart first: a counter’s edge is smaller than a few mistakes.",
    )


def _next_step(screen: CountingCourseScreen) -> Element:
    if not (step := screen.next_step):
        return _test_box(screen, "next-step")
    title, about = _STEPS[step]
    way_on = link("Start", step_address(step), "primary")
    if step is Drill.BET and not screen.has_plan:
        way_on = link("Make your plan", PLAN_ADDRESS, "primary")
    return box(f"Next: {title}", p[about], way_on, style="next-step")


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


def _goal(step: Drill) -> str:
    return (
        f"Right, within {DECK_SECONDS} seconds"
        if step is Drill.DECK
        else f"{GOALS[step]} right in a row"
    )


def _step(screen: CountingCourseScreen, step: Drill) -> Element:
    standing = screen.standing
    status = Status.LEARNING if standing.run_at(step) else Status.NEW
    mark = status_mark(Status.KNOWN if standing.has_passed(step) else status)
    return li[a(href=step_address(step))[span[b[_STEPS[step][0]], " ", small[_goal(step)]], mark]]


def step_bar(screen: StepScreen) -> Element:
    """It stands where the choice of drill does."""
    standing, step = screen.course.standing, screen.step
    if standing.has_passed(step):
        state = a(".passed", href=COUNTING_ADDRESS)["Passed. Go on →"]
    elif step is Drill.DECK:
        state = span[_goal(step)]
    else:
        state = span[f"{standing.run_at(step)} of {GOALS[step]} in a row"]
    back = a(href=COUNTING_ADDRESS)["← Counting"]
    return nav(".switch.drills", aria_label="Counting course")[back, state]
