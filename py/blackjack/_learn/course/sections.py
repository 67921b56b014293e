"""The course's two pages: where the learner stands, and the rules of one lesson."""

from collections.abc import Callable
from functools import partial

from blackjack._core.coach.analysis import analyse
from blackjack._core.coach.basis import Basis
from blackjack._core.coach.chart_rules import NO_INSURANCE
from blackjack._core.rules.setup_text import game_text
from blackjack._learn.course import screen, steps
from blackjack._learn.course.course import Course, Lesson, courses_of
from blackjack._learn.course.hands import example_of
from blackjack._learn.course.next_up import Onward, next_up
from blackjack._learn.course.screen import CourseScreen, LessonScreen
from blackjack._learn.course.steps import CourseStep
from blackjack._learn.trip.save import TRIPS, Choices, Trips
from blackjack._services.mastery.exercise import Exercise, Kind
from blackjack._services.mastery.from_tables import catch_up
from blackjack._services.mastery.mastery import Mastery
from blackjack._services.mastery.save import LEARNING
from blackjack._shell.intents import Handlers
from blackjack._shell.queries import Query
from blackjack._shell.scheduler import Job
from blackjack._shell.storage.store import Store
from blackjack._study import tabs
from blackjack._study.counting_progress import CountingProgress
from blackjack._study.links import CASINO_ADDRESS
from blackjack._study.section import ScreenT, Section, StudyPorts

_NEWS_SECONDS = 600
"""How long the result of the last exercise stays on the course's page."""

ReadCounting = Callable[[Store], CountingProgress]


class LearnSection(Section[ScreenT]):
    def __init__(self, ports: StudyPorts, changed: Callable[[], None]) -> None:
        self._courses, self._saved = courses_of(ports.figures), ports.store.saved(LEARNING)
        super().__init__(ports, changed)

    def _begin(self, step: CourseStep, course: Course) -> None:
        mastery = self._saved.value.mastery
        self._saved.change(exercise=steps.exercise_for(step, course, mastery, self._ports.random))
        self._ports.go_to(screen.TABLE_ADDRESS)


class CoursePage(LearnSection[CourseScreen]):
    def __init__(
        self, read_counting: ReadCounting, ports: StudyPorts, changed: Callable[[], None]
    ) -> None:
        self._read_counting, self._trips = read_counting, ports.store.saved(TRIPS)
        super().__init__(ports, changed)

    def visit(self, query: Query) -> None:
        self.screen = CourseScreen(self._ports.tables.last_game())
        self._refresh()
        self._worker.start(self._work_out())

    def follow(self) -> None:
        self._refresh()

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(screen.NEXT_STEP, self._take_next_step)
        handlers.on(screen.SHORT_TEST, partial(self._start_test, steps.short_test))
        handlers.on(screen.FINAL_TEST, partial(self._start_test, steps.final_test))
        handlers.after = self._refresh

    def _work_out(self) -> Job[None]:
        rules, figures = self.screen.game.setup.rules, self._ports.figures
        yield from self._courses.find(rules)
        self._refresh()
        yield from catch_up(self._ports.store, figures)
        self._refresh()
        yield from figures.find_edges([rules])
        self._refresh()

    def _refresh(self) -> None:
        game, learning, now = self.screen.game, self._saved.value, self._ports.clock.now()
        if not (course := self._courses.known.get(game.setup.rules)):
            return self._show(CourseScreen(game))
        last, counting = learning.exercise, self._read_counting(self._ports.store)
        has_trip = self._trips.value != Trips()
        return self._show(
            CourseScreen(
                game=game,
                course=course,
                mastery=learning.mastery,
                now=now,
                next_up=next_up(learning, course, counting, now, has_trip=has_trip),
                just_ended=last if last and 0 <= now - last.ended < _NEWS_SECONDS else None,
                edge=self._ports.figures.edge(game.setup.rules),
                extra_cost=course.extra_cost(learning.mastery, now),
                knows_signals=learning.knows_signals,
                counting=counting,
            )
        )

    def _take_next_step(self) -> None:
        if not (course := self.screen.course):
            return
        go_to = self._ports.go_to
        match self.screen.next_up:
            case Exercise():
                go_to(screen.TABLE_ADDRESS)
            case CourseStep(lesson=Lesson() as lesson):
                go_to(screen.lesson_address(lesson))
            case CourseStep() as step:
                self._begin(step, course)
            case Onward.CASINO:
                go_to(CASINO_ADDRESS)
            case Onward.TRIP:
                # A stored trip is what marks this step as done, even if nothing in it is changed.
                self._trips.change(choices=Choices(game_text(self.screen.game.setup)))
                go_to(tabs.TRIP.address)
            case Onward.COUNTING:
                go_to(self.screen.counting.next_address)
            case Onward.TABLE:
                go_to(self._ports.tables.way_back())

    def _start_test(self, test: Callable[[Course, Mastery], CourseStep]) -> None:
        if (course := self.screen.course) and (step := test(course, self.screen.mastery)).rules:
            self._begin(step, course)


class LessonPage(LearnSection[LessonScreen]):
    def visit(self, query: Query) -> None:
        tables = self._ports.tables
        tables.look_up(tables.came_from())  # The rules may give away the move on a hand in play.
        self._show(LessonScreen(tables.last_game()))
        self._worker.start(self._work_out(query))

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(screen.PLAY_HANDS, self._play)

    def _work_out(self, query: Query) -> Job[None]:
        course = yield from self._courses.find(self.screen.game.setup.rules)
        step, exercise = _step_named(query, course), steps.under_way(self._saved.value, course)
        examples = {}
        for rule in step.rules if step else ():
            if rule != NO_INSURANCE:
                position = example_of(rule, course.book).position
                examples[rule] = yield from analyse(position, basis=Basis.CHART)
        keys = tuple(rule.key for rule in step.rules) if step else ()
        is_under_way = bool(
            step and exercise and (exercise.kind, exercise.rules) == (step.kind, keys)
        )
        self._change(course=course, step=step, examples=examples, is_under_way=is_under_way)

    def _play(self) -> None:
        if self.screen.is_under_way:
            self._ports.go_to(screen.TABLE_ADDRESS)
        elif self.screen.course and self.screen.step:
            self._begin(self.screen.step, self.screen.course)


def _step_named(query: Query, course: Course) -> CourseStep | None:
    if rule := course.book.by_key.get(query.get("rule", "")):
        return CourseStep(Kind.ONE_RULE, (rule,))
    named = (lesson for lesson in course.lessons if lesson.name == query.get("lesson"))
    return next(map(steps.lesson_step, named), None)
