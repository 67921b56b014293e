"""The lesson table: the policy that deals an exercise's hands, and marks them by the chart.

Each hand is chosen for a rule, and every move in it is marked. A wrong move is explained and not
played, so the hand always gets to the rule that it was chosen for. The hands are not recorded, and
cost no chips.
"""

from collections.abc import Callable
from dataclasses import replace

from blackjack._core.coach.analysis import Analysis, analyse
from blackjack._core.coach.basis import Basis
from blackjack._core.coach.chart_rules import NO_INSURANCE, RuleKey, RuleUse
from blackjack._core.coach.insurance import InsuranceAdvice
from blackjack._core.coach.judging import judge
from blackjack._core.coach.viewpoint import Viewpoint
from blackjack._core.odds.position import Position
from blackjack._core.odds.work import finish
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.events import InsuranceAnswered, Moved
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.setup import TableSetup
from blackjack._learn.course import steps
from blackjack._learn.course.answers import with_answer, with_hand_played
from blackjack._learn.course.course import Course, courses_of
from blackjack._learn.course.dealing import next_game
from blackjack._learn.course.screen import Answer, LessonTableScreen
from blackjack._play.one_player_table import PlayedChoice
from blackjack._play.screen import DealtScreen
from blackjack._play.solo_game.game import NO_GAME, Game, stacked_game
from blackjack._services.mastery.exercise import Exercise, Kind
from blackjack._services.mastery.save import LEARNING
from blackjack._shell.scheduler import Job
from blackjack._shell.settings import CoachMode, Settings
from blackjack._study.links import COURSE_ADDRESS
from blackjack._study.practice_table import PracticeTable
from blackjack._study.section import StudyPorts


class LessonTable(PracticeTable[LessonTableScreen]):
    def __init__(self, ports: StudyPorts, show: Callable[[LessonTableScreen], None]) -> None:
        super().__init__(ports, show)
        self._saved = ports.store.saved(LEARNING)
        self._course: Course
        self._exercise: Exercise | None = None
        """The exercise as last saved here. If the save holds another, another tab has played on."""
        self._hand_number = 0
        self._lay_out(NO_GAME)

    # What is dealt.

    @property
    def _game(self) -> Game:
        return self._hand

    def _load(self) -> Job[None]:
        rules = self._study.tables.last_game().setup.rules
        self._course = yield from courses_of(self._study.figures).find(rules)
        self._book = self._course.book
        self._resume()

    def _catch_up(self) -> bool:
        if not (self._is_loaded and self._exercise) or self._saved.value.exercise == self._exercise:
            return False
        self._resume()
        return True

    def _resume(self) -> None:
        self._exercise = steps.under_way(self._saved.value, self._course)
        self._lay_out(stacked_game(TableSetup(self._course.book.game)))
        if self._exercise and not self._is_guided:
            self._deal(self._exercise)

    def _go_on(self) -> None:
        if self._exercise and not self._exercise.ended:
            self._deal(self._exercise)
        else:
            self._study.go_to(COURSE_ADDRESS)

    def _deal(self, exercise: Exercise) -> None:
        game = next_game(exercise, self._saved.value.mastery, self._course.book, self._study.random)
        self._lay_out(game, target=None if self._is_guided else exercise.to_ask[0])
        self._hand_number = exercise.hands + 1
        self._play(game.bet_of(game.table.setup.bets[0]))

    def _lay_out(self, game: Game, target: RuleKey | None = None) -> None:
        """Clears the table for a new hand."""
        self._hand = game
        self._target = target
        """The rule that this hand was chosen for, until it has been answered."""
        self._wrong: Answer | None = None
        self._main: Answer | None = None
        self._was_right = False
        self._skip_playback()

    def _bet_for(self, view: Viewpoint) -> Tenths:
        """The smallest bet, or none before the deal, since the player chooses no chip."""
        return view.table.setup.bets[0] if view.own.hands else 0

    # What is marked.

    def _mark(self, played: PlayedChoice) -> bool:
        match played.choice, self._view.position:
            case Moved(move=move), Position() as position:
                answer, use = self._judge_move(position, move)
            case InsuranceAnswered(taken=taken), _:
                answer, use = self._judge_insurance(taken=taken)
            case _:
                self._hand = played.after
                return True
        is_target = self._rule_in_play == self._target
        is_target &= answer.move is not Move.PLAY_ON or not answer.is_right
        self._note_answer(answer, use, is_target=is_target)
        if answer.is_right:
            self._hand = played.after
        is_over = not self._hand.table.in_round
        if (self._target and (is_target or is_over)) or (self._is_guided and is_over):
            now, self._target = self._clock.now(), None
            self._saved.update(lambda learning: with_hand_played(learning, self._course, now))
        self._exercise = self._saved.value.exercise
        return answer.is_right

    def _judge_move(self, position: Position, move: Move) -> tuple[Answer, RuleUse | None]:
        analysis, book = self._coach.advice(position), self._course.book
        if not isinstance(analysis, Analysis):  # The player was quicker than the coach.
            analysis = finish(analyse(position, basis=Basis.CHART))._replace(book=book)
        is_right = judge(move, analysis.advised, accepted=[book.move_at(position)]).is_right
        use = book.judge(position, move) if analysis.rule() or not is_right else None
        return Answer(analysis, move, is_right), use

    def _judge_insurance(self, *, taken: bool) -> tuple[Answer, RuleUse]:
        advice = InsuranceAdvice(self._view.unseen, self._view.table.rules.decks, Basis.CHART)
        is_right = judge(taken, advice.takes).is_right
        return Answer(advice, None, is_right), RuleUse(NO_INSURANCE.key, is_right)

    def _note_answer(self, answer: Answer, use: RuleUse | None, *, is_target: bool) -> None:
        """Keeps an answer to show, and saves it if it is a first try that the coach didn't give."""
        counts = self._is_asking
        if counts:
            now, target = self._clock.now(), self._target if is_target else None
            self._saved.update(lambda learning: with_answer(learning, use, target, now))
        is_miss = counts and not answer.is_right
        if is_miss or not self._main or (is_target and self._main.is_right):
            self._main = answer
        self._was_right = counts and answer.is_right
        self._wrong = None if answer.is_right else self._wrong or answer

    @property
    def _is_guided(self) -> bool:
        return self._exercise is not None and self._exercise.kind is Kind.GUIDED_HAND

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
        if not exercise or not key or self._wrong or self._is_guided:
            return False
        is_taught = (
            key in (self._target, *exercise.rules) or self._saved.value.mastery.of(key).was_known
        )
        return exercise.kind.is_test or is_taught

    # What is shown.

    @property
    def _settings_in_force(self) -> Settings:
        coach = CoachMode.GRADE if self._is_asking else CoachMode.ADVISE
        return replace(self._settings.value, coach=coach, basis=Basis.CHART, shows_tray=False)

    def _screen_with(self, own: DealtScreen) -> LessonTableScreen:
        if own.loading:
            return LessonTableScreen()
        return LessonTableScreen(
            own=own,
            exercise=self._exercise,
            course=self._course,
            hand_number=self._hand_number,
            answer=self._wrong if self._hand.table.in_round else self._main,
            was_right=self._was_right,
        )
