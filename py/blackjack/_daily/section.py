"""The results: one finished set, and the list of all that have been begun."""

from collections.abc import Callable
from urllib.parse import urlencode

from blackjack._daily.links import address_of, challenge_link, set_in, wanted_at
from blackjack._daily.replaying import SETUP, is_finished
from blackjack._daily.scoring import Scorer
from blackjack._daily.screen import ListedSet, ResultsScreen, Scored
from blackjack._services.daily import DAILY, Attempt, SetName
from blackjack._services.mastery.save import LEARNING
from blackjack._shell.addresses import DAILY_ADDRESS, DAILY_RESULTS_ADDRESS
from blackjack._shell.dates import date_at
from blackjack._shell.intents import Handlers
from blackjack._shell.queries import Query
from blackjack._shell.scheduler import Job
from blackjack._study.section import Section, StudyPorts


class Results(Section[ResultsScreen]):
    def __init__(self, ports: StudyPorts, changed: Callable[[], None]) -> None:
        super().__init__(ports, changed)
        self._saved = ports.store.saved(DAILY)
        self._has_changed = self._saved.watch()
        self._name: SetName | None = None
        self.screen = ResultsScreen()

    def _add_handlers(self, handlers: Handlers) -> None:
        """Adds none, since every control here is a link."""

    def check(self, query: Query) -> None:
        set_in(query)

    def visit(self, query: Query) -> None:
        self._name = set_in(query)
        self._has_changed()
        self._start()

    def follow(self) -> None:
        if self._has_changed():
            self._start()

    def _start(self) -> None:
        now = self._ports.clock.now()
        self._show(ResultsScreen(date_at(now), self._listed(), is_scoring=self._name is not None))
        self._worker.start(self._score())

    def _listed(self) -> tuple[ListedSet, ...]:
        def listed(name: SetName, attempt: Attempt) -> ListedSet:
            page = DAILY_ADDRESS if attempt.right is None else DAILY_RESULTS_ADDRESS
            return ListedSet(name, address_of(name, page), attempt.right)

        return tuple(listed(*one) for one in reversed([*self._saved.value.sets.items()]))

    def _score(self) -> Job[None]:
        """Scores the set in view, and any other that was finished but never looked at."""
        book, scored = (yield from self._ports.figures.find_rule_book(SETUP.rules)), None
        for name, (own, friend, right) in self._saved.value.sets.items():
            if (name == self._name or right is None) and is_finished(name, own):
                scorer = Scorer(name, book)
                result = yield from scorer.result_of(own)
                self._count_once(name, scorer, result.right)
                if name == self._name:
                    other = None
                    if friend and is_finished(name, friend):
                        other = yield from scorer.result_of(friend)
                    link = self._ports.site + challenge_link(name, own)
                    scored = Scored(name, result, other, (yield from scorer.perfect_won()), link)
        self._change(sets=self._listed(), scored=scored, is_scoring=False)

    def _count_once(self, name: SetName, scorer: Scorer, right: int) -> None:
        store, now = self._ports.store, self._ports.clock.now()
        store.refresh()
        attempt = self._saved.value.sets.get(name)
        if attempt and attempt.right is None:
            self._saved.update(lambda old: old.with_set(name, attempt._replace(right=right)))
            store.saved(LEARNING).update(
                lambda old: old._replace(mastery=scorer.taken_into(old.mastery, attempt.own, now))
            )


def refusing(page: str) -> type[Results]:
    """A page that only says what is wrong with a damaged link to the table at `page`."""

    class Refusal(Results):
        def check(self, query: Query) -> None:
            wanted_at(f"{page}?{urlencode(query)}")
            raise ValueError("it can’t be read")

    return Refusal
