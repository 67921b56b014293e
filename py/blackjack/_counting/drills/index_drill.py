"""The Count plays drill, and the ranked list of the plays."""

from functools import partial

from blackjack._core.coach.analysis import analyse
from blackjack._core.counting.plays import MOST_PLAYS, CountPlays, IndexPlay, InsurancePlay, Play
from blackjack._core.odds.position import Position, move_values
from blackjack._core.odds.shortage import NoAnswerError
from blackjack._core.odds.work import Work
from blackjack._core.rules.rules_text import playing_rules_text
from blackjack._core.rules.ruleset import Move
from blackjack._counting.drills import count_hands
from blackjack._counting.drills.drill import CountingSection
from blackjack._counting.drills.screen import TYPE_PLAYS, IndexScreen
from blackjack._play.counter import counter_at
from blackjack._play.intents import INSURE, NO_INSURANCE
from blackjack._shell.fields import Field
from blackjack._shell.intents import Handlers
from blackjack._shell.numbers import read_whole
from blackjack._shell.queries import Query
from blackjack._shell.scheduler import Job
from blackjack._study.drills.results import Asked, Drill
from blackjack._study.quiz import ANSWER, NEXT, Quiz, Reason, laid_out


class IndexDrill(CountingSection[IndexScreen]):
    drill, screen = Drill.INDICES, IndexScreen()

    def visit(self, query: Query) -> None:
        game, settings = self._ports.tables.last_game(), self._settings.value
        self._counter = counter_at(settings, game.setup)
        last, system = self.screen.play, settings.counting_system
        self._show(IndexScreen(game, system, settings.plays, shows_all="rules" in query))
        self._worker.start(self._rank() if self.screen.shows_all else self._ask(last))

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(ANSWER, self._answer)
        handlers.on(INSURE, partial(self._insure, taken=True))
        handlers.on(NO_INSURANCE, partial(self._insure, taken=False))
        handlers.on(NEXT, lambda: self.visit({}) if self.screen.is_judged else None)
        handlers.on(TYPE_PLAYS, self._choose_number)

    def _rank(self) -> Job[None]:
        counted, ramp = yield from self._ports.figures.counting.find_ranking(self._counter)
        self._change(ranked=counted.ranked(ramp), is_by_plan=ramp == self._counter.ramp)

    def _choose_number(self, typed: str) -> None:
        try:
            number = read_whole(typed, range(MOST_PLAYS + 1))
        except ValueError as error:
            return self._change(typed=Field(typed, str(error)))
        self._settings.change(plays=number)
        return self._change(number=number, typed=Field(typed))

    def _ask(self, last: Play | None) -> Job[None]:
        known = (yield from self._ports.figures.counting.find_figures_for(self._counter)).plays
        rules, random = self.screen.game.setup.rules, self._ports.random
        missed = yield from self._missed(known)
        if not (found := missed or (yield from count_hands.next_hand(known, rules, last, random))):
            return self._change(has_no_plays=True)
        reason = Reason.MISSED_IN_DRILL if missed else Reason.RANDOM
        self._start_timing()
        return self._change(quiz=Quiz(laid_out(found[0], reason, random)), play=found[1])

    def _missed(self, known: CountPlays) -> Work[tuple[Position, Play] | None]:
        """A miss is dropped from view while its play isn't one of the player's."""
        rules, now = self.screen.game.setup.rules, self._ports.clock.now()
        due = self._own_results.due(self._with_system(playing_rules_text(rules)), now)
        for position in filter(None, (count_hands.position_in(one, rules) for one in due)):
            try:
                yield from move_values(position)
            except NoAnswerError:  # Only a damaged save has so few cards left.
                continue
            for play in known.against(position.up).on_hands:
                if (yield from count_hands.decides(play, position, known)):
                    return position, play
        return None

    def _answer(self, move: Move) -> None:
        quiz, play = self.screen.quiz, self.screen.play
        if quiz and isinstance(play, IndexPlay) and (answered := quiz.with_answer(move)):
            self._change(quiz=answered)
            self._worker.start(self._judge(answered, play, self._seconds_taken))

    def _insure(self, *, taken: bool) -> None:
        quiz, play = self.screen.quiz, self.screen.play
        if quiz and isinstance(play, InsurancePlay) and self.screen.insured is None:
            takes = self.screen.count_in(quiz).reaches(play.at)
            self._record(None, self._seconds_taken, is_right=taken == takes)
            self._change(insured=taken)

    def _judge(self, quiz: Quiz, play: IndexPlay, seconds: float) -> Work[None]:
        """Judges by the index alone, since the player sees the count and not the cards left."""
        position, move = quiz.question.position, play.move_at(self.screen.count_in(quiz))
        quiz = quiz._replace(analysis=(yield from analyse(position)), count_move=move)
        game = self._with_system(playing_rules_text(position.rules))
        self._record(Asked(game, count_hands.numbers_of(position)), seconds, is_right=quiz.is_right)
        self._change(quiz=quiz)
