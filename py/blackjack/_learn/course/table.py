"""The lesson table: an exercise's hands, dealt and played as at the solo table.

Each hand is chosen for a rule, and every move in it is marked by the chart. A wrong move is
explained and not played, so the hand always gets to the rule that it was chosen for. The hands are
not recorded, and cost no chips.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from blackjack._core.coach.analysis import Analysis, analyse
from blackjack._core.coach.basis import Basis
from blackjack._core.coach.chart_rules import NO_INSURANCE, RuleKey, RuleUse
from blackjack._core.coach.insurance import InsuranceAdvice
from blackjack._core.coach.viewpoint import Viewpoint, viewpoint_at
from blackjack._core.dealer.shoe import Shoe
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import TEN
from blackjack._core.rules.events import BetPlaced, Event, InsuranceAnswered, Moved
from blackjack._core.rules.ruleset import Move, Rules
from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.table import Seat, Table, new_table
from blackjack._learn.course import steps
from blackjack._learn.course.answers import with_answer, with_hand_played
from blackjack._learn.course.course import Course
from blackjack._learn.course.dealing import shoe_for
from blackjack._learn.course.hands import GUIDED_CARDS, GUIDED_UPCARD, RuleHand, hand_for
from blackjack._learn.course.screen import Answer, LessonTableScreen
from blackjack._learn.course.sections import LearnSection
from blackjack._play import intents
from blackjack._play.coach import Coach
from blackjack._play.driver import drive, person
from blackjack._play.playback import Playback, seconds_for
from blackjack._play.screen import DealtScreen
from blackjack._services.cells import CELLS
from blackjack._services.mastery.exercise import Exercise, Kind
from blackjack._shell.intents import Handlers
from blackjack._shell.queries import Query
from blackjack._shell.scheduler import Job
from blackjack._shell.settings import CoachMode
from blackjack._study.links import COURSE_ADDRESS
from blackjack._study.section import StudyPorts

_SEAT = 0
_CHIPS = 10_000


class LessonTable(LearnSection[LessonTableScreen]):
    screen = LessonTableScreen()

    def __init__(self, ports: StudyPorts, changed: Callable[[], None]) -> None:
        super().__init__(ports, changed)
        self._playback = Playback(Table(), ports.clock, self._draw)
        self._coach = Coach(ports.clock, lambda _rules, _found: self._course.book, self._draw)
        self._course: Course
        self._exercise: Exercise | None = None
        """As this table last saved it. If the save holds another, some other tab has played on."""
        self._is_open, self._shoe, self._hand_number = False, Shoe(()), 0
        self._clear(Rules())

    def visit(self, query: Query) -> None:
        self._show(LessonTableScreen())
        self._worker.start(self._open())

    def follow(self) -> None:
        if self._is_open and self._exercise and self._saved.value.exercise != self._exercise:
            self._resume()
            self._draw()

    def leave(self) -> None:
        super().leave()
        self._is_open = False
        self._playback.jump_to(self._table)

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(intents.DEAL, self._go_on)
        handlers.on(intents.INSURE, partial(self._insure, taken=True))
        handlers.on(intents.NO_INSURANCE, partial(self._insure, taken=False))
        handlers.on(intents.CARRY_ON, lambda: self._playback.jump_to(self._table))
        for move, intent in intents.MOVES.items():
            handlers.on(intent, partial(self._move, move))
        handlers.after = self._draw

    def _open(self) -> Job[None]:
        self._course = yield from self._courses.find(self._ports.tables.last_game().setup.rules)
        self._is_open = True
        self._resume()
        self._draw()

    def _resume(self) -> None:
        self._exercise = steps.under_way(self._saved.value, self._course)
        self._clear(self._course.book.game)
        if self._exercise and self._exercise.kind is not Kind.GUIDED_HAND:
            self._deal(self._exercise)

    def _clear(self, game: Rules) -> None:
        self._table = new_table(TableSetup(game), {_SEAT: Seat(_CHIPS)})
        self._playback.jump_to(self._table)
        self._target: RuleKey | None = None
        """The rule that this hand was chosen for, until it has been answered."""
        self._wrong: Answer | None = None
        self._main: Answer | None = None
        self._was_right = False

    @property
    def _view(self) -> Viewpoint:
        return viewpoint_at(self._table, _SEAT)

    @property
    def _may_play(self) -> bool:
        return self._is_open and not self._playback.busy

    def _go_on(self) -> None:
        if not self._may_play or self._table.in_round:
            return
        if self._exercise and not self._exercise.ended:
            self._deal(self._exercise)
        else:
            self._ports.go_to(COURSE_ADDRESS)

    def _deal(self, exercise: Exercise) -> None:
        book, random, target = self._course.book, self._ports.random, None
        if exercise.kind is Kind.GUIDED_HAND:
            hand = RuleHand(GUIDED_CARDS, GUIDED_UPCARD, book.game)
            self._shoe = shoe_for(hand, random, dealers_card=TEN)
        else:
            memory = self._saved.value.mastery.of(target := exercise.to_ask[0])
            # The second time that a rule is asked, it is for a hand that it only just leaves out.
            is_second = memory.level == 1 and not exercise.kind.is_test
            cell = CELLS.get(memory.table_miss) if memory.level <= 1 else None
            hand = hand_for(book.by_key[target], book, random, just_outside=is_second, cell=cell)
            self._shoe = shoe_for(hand, random)
        self._clear(hand.game)
        self._target, self._hand_number = target, exercise.hands + 1
        self._play(BetPlaced(_SEAT, self._table.setup.bets[0]))

    def _move(self, move: Move) -> None:
        if not (self._may_play and (position := self._view.position) and move in position.moves):
            return
        analysis, book = self._coach.advice(position), self._course.book
        if not isinstance(analysis, Analysis):  # The player was quicker than the coach.
            analysis = finish(analyse(position, basis=Basis.CHART))._replace(book=book)
        is_right = move in (analysis.advised, book.move_at(position))
        use = book.judge(position, move) if analysis.rule() or not is_right else None
        self._answer(Answer(analysis, move, is_right), use, Moved(_SEAT, move))

    def _insure(self, *, taken: bool) -> None:
        if self._may_play and self._view.may_answer_insurance(taken=taken):
            advice = InsuranceAdvice(self._view.unseen, self._table.rules.decks, Basis.CHART)
            use, answered = RuleUse(NO_INSURANCE.key, not taken), InsuranceAnswered(_SEAT, taken)
            self._answer(Answer(advice, None, not taken), use, answered)

    def _answer(self, answer: Answer, use: RuleUse | None, event: Event) -> None:
        """Only a first try counts, and only where the coach hasn't given the move."""
        counts, is_target = self._is_asking, self._rule_in_play == self._target
        is_target &= answer.move is not Move.PLAY_ON or not answer.is_right
        if counts:
            now, target = self._ports.clock.now(), self._target if is_target else None
            self._saved.update(lambda learning: with_answer(learning, use, target, now))
        is_miss = counts and not answer.is_right
        if is_miss or not self._main or (is_target and self._main.is_right):
            self._main = answer
        self._was_right = counts and answer.is_right
        self._wrong = None if answer.is_right else self._wrong or answer
        if answer.is_right:
            self._play(event)
        is_guided = self._exercise is not None and self._exercise.kind is Kind.GUIDED_HAND
        is_over = not self._table.in_round
        if (self._target and (is_target or is_over)) or (is_guided and is_over):
            now, self._target = self._ports.clock.now(), None
            self._saved.update(lambda learning: with_hand_played(learning, self._course, now))
        self._exercise = self._saved.value.exercise

    def _play(self, choice: Event) -> None:
        played = list(drive(self._table, self._shoe, {_SEAT: person(choice)}))
        pace, self._table = self._settings.value.pace, played[-1].after
        self._playback.add((seconds_for(one.event, one.before, pace), one.after) for one in played)
        self._coach.follow([self._view.position], None, basis=Basis.CHART)

    @property
    def _rule_in_play(self) -> RuleKey | None:
        position = self._view.position
        if self._view.is_offered_insurance:
            return NO_INSURANCE.key
        rule = self._course.book.rule_at(position) if position else None
        return rule.key if rule else None

    @property
    def _is_asking(self) -> bool:
        """Whether the move is left to the player. The coach gives any that hasn't been taught."""
        exercise, key = self._exercise, self._rule_in_play
        if not exercise or not key or self._wrong or exercise.kind is Kind.GUIDED_HAND:
            return False
        is_taught = (
            key in (self._target, *exercise.rules) or self._saved.value.mastery.of(key).was_known
        )
        return exercise.kind.is_test or is_taught

    def _draw(self) -> None:
        if not self._is_open:
            return
        playback, exercise = self._playback, self._exercise
        is_advising = not playback.busy and not self._is_asking
        advice = self._coach.advice(self._view.position) if is_advising else None
        mode = CoachMode.ADVISE if is_advising else CoachMode.GRADE
        own = DealtScreen(
            landed=viewpoint_at(playback.landed, _SEAT),
            moving=viewpoint_at(playback.moving, _SEAT),
            dealing=playback.busy,
            settings=replace(self._settings.value, coach=mode, basis=Basis.CHART),
            advice=advice if isinstance(advice, Analysis) else None,
        )
        answer = self._wrong if self._table.in_round else self._main
        self._show(
            LessonTableScreen(
                own, exercise, self._course, self._hand_number, answer, self._was_right
            )
        )
