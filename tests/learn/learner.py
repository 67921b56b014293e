"""Somebody taking the course, who sees only the screen."""

from math import exp
from random import Random

from blackjack._core.coach.chart_rules import NO_INSURANCE
from blackjack._core.rules.ruleset import Move
from blackjack._counting.course.course import update_standing
from blackjack._counting.drills.drill_list import STEPS
from blackjack._learn.course.next_up import Onward
from blackjack._learn.course.screen import CourseScreen, LessonScreen, LessonTableScreen
from blackjack._services.mastery.save import LEARNING
from blackjack._shell.settings import SETTINGS
from blackjack._study.drills.results import RESULTS, DrillResults
from tests.support import plain_text

SECONDS_A_HAND = 6
"""To read the result and what the coach says. The time that the cards take is added to it."""
SECONDS_AN_ANSWER = 4
SECONDS_TO_READ_A_RULE = 20


def with_the_chart_passed(desk):
    mastery = desk.visit("#learn").screen.mastery
    for rule in desk.screen.course.rules:
        mastery = mastery.with_known(rule.key, desk.clock.now())
        mastery = mastery.with_fields(rule.key, passed_test=True)
    desk.store.saved(LEARNING).change(mastery=mastery)
    return desk


def with_steps_passed(desk, how_many):
    """Passes the first steps of the counting course."""
    desk.clock.time += 60
    runs = tuple((drill, step.goal) for drill, step in STEPS.items())[:how_many]
    system = desk.store.saved(SETTINGS).value.counting_system
    update_standing(desk.store, system, lambda old: old._replace(runs=runs))
    answered = DrillResults().after(None, is_right=True, seconds=1, now=desk.clock.now())
    desk.store.saved(RESULTS).replace({runs[-1][0]: answered})
    return desk


class Learner:
    """Knows the chart, and never slips."""

    def __init__(self, desk):
        self.desk, self.answers, self.wrong = desk, 0, 0
        self.taken = []
        """The kind of each exercise, in order."""

    def text(self, region):
        return plain_text(self.desk.regions[region])

    @property
    def exercise(self):
        return self.desk.screen.exercise

    def question(self):
        """The rule that the table is asking about, its answer, and the other answers."""
        view, book = self.desk.screen.own.landed, self.desk.screen.course.book
        if view.is_offered_insurance:
            return NO_INSURANCE, "no-insurance", ["insure"]
        right = book.move_at(position := view.position) or Move.STAND
        return book.rule_at(position), right, [move for move in position.moves if move is not right]

    def read(self, rule):
        pass

    def choose(self, rule, right, others):
        return right

    def play_hand(self):
        self.desk.clock.time += SECONDS_A_HAND
        while (own := self.desk.screen.own).table.in_round:
            rule, right, others = self.question()
            if own.advice or own.insurance_advice:
                self.desk.tap(own.advice.advised if own.advice else right)
            else:
                answer = self.choose(rule, right, others)
                self.answers, self.wrong = self.answers + 1, self.wrong + (answer != right)
                self.desk.clock.time += SECONDS_AN_ANSWER
                self.desk.tap(answer)
                if answer != right:
                    self.read(rule)
        return self

    def play_exercise(self):
        self.taken.append(self.exercise.kind)
        while isinstance(self.desk.screen, LessonTableScreen):
            self.play_hand().desk.tap("deal")
        return self

    def take_step(self):
        self.desk.tap("next-step")
        if isinstance(screen := self.desk.screen, LessonScreen):
            for rule in screen.step.rules:
                self.desk.clock.time += SECONDS_TO_READ_A_RULE
                self.read(rule)
            self.desk.tap("play-hands")
        return self.play_exercise()

    def follow_the_button(self, most_steps=60):
        self.desk.visit("#learn")
        for _ in range(most_steps):
            assert isinstance(self.desk.screen, CourseScreen)
            if isinstance(self.desk.screen.next_up, Onward):
                return self
            self.take_step()
        raise AssertionError(f"the course doesn't end: {self.taken}")


class Mistaken(Learner):
    """Gets these rules wrong, every time."""

    def __init__(self, desk, is_wrong_about):
        super().__init__(desk)
        self._is_wrong_about = is_wrong_about

    def choose(self, rule, right, others):
        return others[0] if rule and self._is_wrong_about(rule) else right


class Forgetful(Learner):
    """docs/reference/learn.md states this model.

    It shares nothing with the course's idea of mastery.
    """

    FIRST_MINUTES, GROWTH, SLIPS = 10, 3, 0.03

    def __init__(self, desk, seed):
        super().__init__(desk)
        self._random, self._traces = Random(seed), {}

    def recall(self, rule):
        seen, minutes = self._traces.get(rule, (0, 1))
        return exp(-(self.desk.clock.time - seen) / 60 / minutes)

    def read(self, rule):
        minutes = self._traces.get(rule, (0, 0))[1]
        self._traces[rule] = self.desk.clock.time, max(minutes, self.FIRST_MINUTES)

    def choose(self, rule, right, others):
        if self._random.random() < self.recall(rule) * (1 - self.SLIPS):
            self._traces[rule] = self.desk.clock.time, self._traces[rule][1] * self.GROWTH
            return right
        guess = self._random.choice([right, *others])
        if guess == right:  # The coach gives the rule after a right answer too.
            self.read(rule)
        return guess
