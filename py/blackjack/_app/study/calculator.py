"""The calculator: any position, typed in or opened from a link."""

from blackjack._app.real.home import Home, with_choice
from blackjack._app.study.jobs import Job, Wait
from blackjack._app.study.position_link import entry_in, link_to
from blackjack._app.study.screens import CalculatorScreen, Entry, Origin
from blackjack._app.study.section import Query, Section
from blackjack._coach.analysis import analyse
from blackjack._library import advice_on, read_position
from blackjack._odds.position import Position
from blackjack._odds.shortage import NoAnswerError
from blackjack._rules.notation import read_cards
from blackjack._rules.ruleset import HOUSE_RULES

_SETTLING_SECONDS = 0.4
"""Safari allows only so many changes of address a minute."""


class Calculator(Section[CalculatorScreen]):
    def visit(self, query: Query) -> None:
        if not query:
            is_example = self.screen.origin is Origin.EXAMPLE
            self._enter(self.screen.entry, Origin.EXAMPLE if is_example else Origin.EARLIER)
            return
        try:
            entry = entry_in(query)
        except ValueError as error:
            self._worker.stop()
            blank = Entry("", "")
            self._show(CalculatorScreen(blank, link_fault=str(error), origin=Origin.ENTERED))
        else:
            self._enter(entry, Origin.ENTERED if entry.hand and entry.up else Origin.PART_OF_LINK)

    def tap(self, words: list[str]) -> None:
        entry = self.screen.entry
        match words:
            case ["hand" | "up" | "seen" as name, *text]:
                self._enter(entry._replace(**{name: ":".join(text)}))  # type: ignore[arg-type]
            case ["after-split"]:
                self._enter(entry._replace(after_split=not entry.after_split))
            case ["own-rule", name, *value]:
                rules = with_choice(Home(entry.rules), name, ":".join(value)).rules
                self._enter(entry._replace(rules=rules))
            case ["use-rules", name]:
                rules = self._device.look_up(True).rules if name == "home" else HOUSE_RULES
                self._enter(entry._replace(rules=rules))
            case ["show-rules"]:
                self._show(self.screen._replace(shows_rules=not self.screen.shows_rules))

    def _enter(self, entry: Entry, origin: Origin = Origin.ENTERED) -> None:
        fragment, position, complaint = link_to(entry), None, _misspelt(entry)
        if not complaint and entry.hand.strip() and entry.up.strip():
            hand, up, seen, after_split, rules = entry
            try:
                position = read_position(hand, up, rules, seen, None, 2 if after_split else 1)
            except ValueError as error:
                complaint = ("", str(error))
        link, shows_rules = self._device.site + fragment, self.screen.shows_rules
        self._show(
            CalculatorScreen(entry, link, None, origin, shows_rules, position, None, complaint)
        )
        self._worker.start(self._answer(position, fragment))

    def _answer(self, position: Position | None, fragment: str) -> Job[None]:
        try:
            if position and len(position.moves) == 1:
                self._show(self.screen._replace(answer=advice_on(position)))
            elif position:
                answer = yield from analyse(position)
                self._show(self.screen._replace(answer=answer))
        except NoAnswerError as error:
            self._show(self.screen._replace(complaint=("", str(error))))
        yield Wait(_SETTLING_SECONDS)
        self._device.rename_address(fragment)


def _misspelt(entry: Entry) -> tuple[str, str] | None:
    for name in ("hand", "up", "seen"):
        try:
            read_cards(getattr(entry, name))
        except ValueError as error:
            return name, str(error)
    return None
