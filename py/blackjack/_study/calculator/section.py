"""The calculator: any position, typed in or opened from a link."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from blackjack._core.coach.analysis import Analysis, analyse
from blackjack._core.odds.position import Position
from blackjack._core.odds.shortage import NoAnswerError
from blackjack._core.rules.cards import ACE
from blackjack._core.rules.notation import read_cards
from blackjack._core.rules.ruleset import HOUSE_RULES
from blackjack._library import Advice, advice_on, read_position
from blackjack._play.intents import rule_intents
from blackjack._shell.intents import Handlers, Intent, IntentWith
from blackjack._shell.scheduler import Job, Sleep
from blackjack._study.calculator.link import CalculatorInput, entry_in, link_to
from blackjack._study.section import Query, Section

TYPE_CARDS = {name: IntentWith(name, str) for name in ("hand", "up", "seen")}
AFTER_SPLIT = Intent("after-split")
SHOW_RULES = Intent("show-rules")
OWN_RULES = rule_intents("own-rule")
COPY_HOUSE_RULES = Intent("use-rules:house")
COPY_HOME_RULES = Intent("use-rules:home")

_SETTLING_SECONDS = 0.4
"""Safari allows only so many changes of address a minute."""


class Origin(Enum):
    """Where the calculator's entry came from."""

    EXAMPLE = auto()
    ENTERED = auto()
    """Typed, or from a whole link."""
    EARLIER = auto()
    """Left from the last visit."""
    PART_OF_LINK = auto()


class CalculatorScreen(NamedTuple):
    entry: CalculatorInput = CalculatorInput()
    link: str = ""
    link_fault: str | None = None
    origin: Origin = Origin.EXAMPLE
    shows_rules: bool = False
    position: Position | None = None
    answer: Analysis | Advice | None = None
    """Advice is for 21, where there is nothing to choose."""
    complaint: tuple[str, str] | None = None
    """The field at fault, or "" for none alone, and the cause."""

    @property
    def holds_split_aces(self) -> bool:
        """They allow no move, whatever the engine would make of the cards."""
        position = self.position
        return position is not None and position.hands > 1 and position.hand[:2] == (ACE, ACE)


class Calculator(Section[CalculatorScreen]):
    screen = CalculatorScreen()

    def visit(self, query: Query) -> None:
        if not query:
            is_example = self.screen.origin is Origin.EXAMPLE
            self._enter(self.screen.entry, Origin.EXAMPLE if is_example else Origin.EARLIER)
            return
        try:
            entry = entry_in(query)
        except ValueError as error:
            self._worker.stop()
            blank = CalculatorInput("", "")
            self._show(CalculatorScreen(blank, link_fault=str(error), origin=Origin.ENTERED))
        else:
            self._enter(entry, Origin.ENTERED if entry.hand and entry.up else Origin.PART_OF_LINK)

    def _handle_taps(self, taps: Handlers) -> None:
        for name, intent in TYPE_CARDS.items():
            taps.on(intent, partial(self._edit, name))
        for name, intent in OWN_RULES.items():
            taps.on(intent, partial(self._change_rule, name))
        taps.on(AFTER_SPLIT, lambda: self._edit("after_split", not self.screen.entry.after_split))
        taps.on(COPY_HOUSE_RULES, lambda: self._edit("rules", HOUSE_RULES))
        taps.on(COPY_HOME_RULES, lambda: self._edit("rules", self._ports.look_up(True).rules))
        taps.on(SHOW_RULES, lambda: self._change(shows_rules=not self.screen.shows_rules))

    def _edit(self, name: str, value: Any) -> None:
        self._enter(self.screen.entry._replace(**{name: value}))

    def _change_rule(self, name: str, value: Any) -> None:
        self._edit("rules", replace(self.screen.entry.rules, **{name: value}))

    def _enter(self, entry: CalculatorInput, origin: Origin = Origin.ENTERED) -> None:
        fragment, position, complaint = link_to(entry), None, _misspelt(entry)
        if not complaint and entry.hand.strip() and entry.up.strip():
            hand, up, seen, after_split, rules = entry
            try:
                position = read_position(hand, up, rules, seen, None, 2 if after_split else 1)
            except ValueError as error:
                complaint = ("", str(error))
        link, shows_rules = self._ports.site + fragment, self.screen.shows_rules
        self._show(
            CalculatorScreen(entry, link, None, origin, shows_rules, position, None, complaint)
        )
        self._worker.start(self._answer(position, fragment))

    def _answer(self, position: Position | None, fragment: str) -> Job[None]:
        try:
            if position and len(position.moves) == 1:
                self._change(answer=advice_on(position))
            elif position:
                answer = yield from analyse(position)
                self._change(answer=answer)
        except NoAnswerError as error:
            self._change(complaint=("", str(error)))
        yield Sleep(_SETTLING_SECONDS)
        self._ports.rename_address(fragment)


def _misspelt(entry: CalculatorInput) -> tuple[str, str] | None:
    for name in TYPE_CARDS:
        try:
            read_cards(getattr(entry, name))
        except ValueError as error:
            return name, str(error)
    return None
