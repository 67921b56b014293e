"""The counting course's page."""

from collections.abc import Callable

from blackjack._core.dealer.shoe import SEED_BYTES
from blackjack._play.counter import own_plan
from blackjack._shell.intents import Handlers
from blackjack._shell.notices import DISMISS, SET_ASIDE
from blackjack._shell.stored_value import dismiss_notices, notices_of, set_newer_aside
from blackjack._study.counting_course.course import TEST_SHOE_ADDRESS, StoredStandings, steps_for
from blackjack._study.counting_course.screen import START_TEST, CountingCourseScreen
from blackjack._study.counting_course.test_shoe import new_test, stored_test
from blackjack._study.section import Query, Section, StudyPorts


class CountingCourse(Section[CountingCourseScreen]):
    def __init__(self, ports: StudyPorts, changed: Callable[[], None]) -> None:
        self._standings = StoredStandings(ports.storage, ports.clock)
        self._test = stored_test(ports.storage, ports.clock)
        super().__init__(ports, changed)

    def visit(self, query: Query) -> None:
        test, plan = self._test.load(), own_plan(self._settings.load())
        is_testing = bool(test and not test.is_over and test.plan == plan)
        self._show(self.progress._replace(is_testing=is_testing, has_just_tested="marks" in query))

    @property
    def progress(self) -> CountingCourseScreen:
        settings = self._settings.load()
        system, plan = settings.counting_system, own_plan(settings)
        return CountingCourseScreen(
            *(system, tuple(steps_for(system, settings.plays)), self._standings.of(system)),
            has_plan=plan is not None,
            can_test=plan is not None and plan.fits_the_table,
            notices=notices_of([self._standings, self._test]),
        )

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(START_TEST, self._start_test)
        handlers.on(DISMISS, lambda: dismiss_notices([self._standings, self._test]))
        handlers.on(SET_ASIDE, lambda: set_newer_aside([self._standings, self._test]))
        handlers.after = lambda: self.visit({})

    def _start_test(self) -> None:
        if (plan := own_plan(self._settings.load())) and plan.fits_the_table:
            self._test.save(new_test(plan, self._ports.random.randbytes(SEED_BYTES)))
            self._ports.go_to(TEST_SHOE_ADDRESS)
