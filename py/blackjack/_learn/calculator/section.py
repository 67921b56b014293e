"""The calculator: any position, typed in or opened from a link."""

from enum import Enum, auto
from functools import partial
from typing import Any, NamedTuple

from blackjack._core.coach.analysis import Analysis, analyse
from blackjack._core.counting.systems import HI_LO, System
from blackjack._core.odds.position import Position
from blackjack._core.odds.shortage import NoAnswerError
from blackjack._core.rules.cards import ACE
from blackjack._core.rules.notation import read_cards
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.setup import HOUSE_GAME, TableSetup
from blackjack._library import Advice, advice_on, read_position
from blackjack._services.games.choices import CHOOSE_RULE, with_rule
from blackjack._services.games.games import Games, NamedGame
from blackjack._shell.intents import Handlers, Intent, IntentWith
from blackjack._shell.queries import Query
from blackjack._shell.scheduler import Job, Sleep
from blackjack._study.calculator_link import CalculatorInput, input_in, link_to
from blackjack._study.section import ADDRESS_DELAY_SECONDS, PICK_GAME, Section

TYPE_CARDS = {name: IntentWith(name, str) for name in ("hand", "up", "seen")}
AFTER_SPLIT = Intent("after-split")
SHOW_RULES = Intent("show-rules")
HANDS_HELD = IntentWith("hands", int)


class InputSource(Enum):
    EXAMPLE = auto()
    GIVEN = auto()
    """The player typed the hand, or opened a whole link."""
    LAST_VISIT = auto()
    PARTIAL_LINK = auto()


class CalculatorScreen(NamedTuple):
    inputs: CalculatorInput = CalculatorInput()
    link: str = ""
    games: Games = Games()
    game: NamedGame = Games().named(HOUSE_GAME)
    link_fault: str | None = None
    source: InputSource = InputSource.EXAMPLE
    shows_rules: bool = False
    position: Position | None = None
    answer: Analysis | Advice | None = None
    """A hand of 21 has nothing to choose, and gets plain `Advice`."""
    complaint: tuple[str, str] | None = None
    """The field at fault, or "" if it is no single field, and what is wrong."""
    system: System = HI_LO

    @property
    def holds_split_aces(self) -> bool:
        """Whether the hand is split aces with no move, whatever the engine would make of them."""
        position = self.position
        if not position or position.rules.hit_split_aces or Move.SPLIT in position.moves:
            return False
        return position.hands > 1 and position.hand[:2] == (ACE, ACE)


class Calculator(Section[CalculatorScreen]):
    screen = CalculatorScreen()
    _table_game = _picked = HOUSE_GAME

    def visit(self, query: Query) -> None:
        last_game, self._table_game = self._table_game, self._ports.tables.last_game().setup
        self._picked = self._table_game
        if not query:
            is_example = self.screen.source is InputSource.EXAMPLE
            source = InputSource.EXAMPLE if is_example else InputSource.LAST_VISIT
            inputs = self.screen.inputs
            if self._table_game != last_game:
                inputs = inputs._replace(rules=self._table_game.rules)
            self._calculate(inputs, source)
            return
        try:
            inputs = input_in(query)
        except ValueError as error:
            self._worker.stop()
            blank, source = CalculatorInput("", ""), InputSource.GIVEN
            self._show(CalculatorScreen(blank, link_fault=str(error), source=source))
        else:
            source = InputSource.GIVEN if inputs.hand and inputs.up else InputSource.PARTIAL_LINK
            self._calculate(inputs, source)

    def _show(self, screen: CalculatorScreen) -> None:
        super()._show(screen._replace(system=self._settings.value.counting_system))

    def _add_handlers(self, handlers: Handlers) -> None:
        for name, intent in TYPE_CARDS.items():
            handlers.on(intent, partial(self._edit, name))
        for name, intent in CHOOSE_RULE.items():
            handlers.on(intent, partial(self._change_rule, name))
        handlers.on(AFTER_SPLIT, self._toggle_split)
        handlers.on(HANDS_HELD, partial(self._edit, "hands"))
        handlers.on(PICK_GAME, self._pick)
        handlers.on(SHOW_RULES, lambda: self._change(shows_rules=not self.screen.shows_rules))

    def _edit(self, name: str, value: Any) -> None:
        self._calculate(self.screen.inputs._replace(**{name: value}))

    def _toggle_split(self) -> None:
        self._edit("hands", 2 if self.screen.inputs.hands == 1 else 1)

    def _change_rule(self, name: str, value: Any) -> None:
        if rules := with_rule(self.screen.inputs.rules, name, value):
            self._edit("rules", rules)

    def _pick(self, setup: TableSetup) -> None:
        self._picked = setup
        self._edit("rules", setup.rules)

    def _calculate(self, inputs: CalculatorInput, source: InputSource = InputSource.GIVEN) -> None:
        inputs = inputs._replace(hands=min(inputs.hands, inputs.rules.max_hands))
        fragment, position, complaint = link_to(inputs), None, _unreadable_field(inputs)
        if not complaint and inputs.hand.strip() and inputs.up.strip():
            hand, up, seen, hands, rules = inputs
            try:
                position = read_position(hand, up, rules, seen, None, hands)
            except ValueError as error:
                complaint = ("", str(error))
        link, shows_rules = self._ports.site + fragment, self.screen.shows_rules
        games = self._games.value
        game = games.with_rules(inputs.rules, self._picked)
        screen = CalculatorScreen(inputs, link, games, game, source=source, shows_rules=shows_rules)
        self._show(screen._replace(position=position, complaint=complaint))
        self._worker.start(self._answer(position, fragment))

    def _answer(self, position: Position | None, fragment: str) -> Job[None]:
        answer, figures = None, self._ports.figures
        try:
            if position and len(position.moves) == 1:
                self._change(answer=advice_on(position))
            elif position:
                answer = yield from analyse(position)
                self._change(answer=answer._replace(book=figures.rule_book(position.rules)))
        except NoAnswerError as error:
            self._change(complaint=("", str(error)))
        yield Sleep(ADDRESS_DELAY_SECONDS)
        self._ports.rename_address(fragment)
        # The rule needs the game's whole chart, so that waits until the typing has stopped.
        if answer and not figures.rule_book(rules := answer.position.rules):
            book = yield from figures.find_rule_book(rules)
            self._change(answer=answer._replace(book=book))


def _unreadable_field(inputs: CalculatorInput) -> tuple[str, str] | None:
    for name in TYPE_CARDS:
        try:
            read_cards(getattr(inputs, name))
        except ValueError as error:
            return name, str(error)
    return None
