"""A game's course: its rules to remember, in short lessons, with the most valuable first."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from enum import StrEnum
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from blackjack._core.coach.chart_rules import NO_INSURANCE, ChartRule, RuleBook
from blackjack._core.rules.ruleset import Move, Rules
from blackjack._learn.course.costs import Beginner, CostModel
from blackjack._services.figures.figures import Figures
from blackjack._services.mastery.mastery import Mastery
from blackjack._shell.scheduler import Job

_MOST_RULES_A_LESSON = 4


class Topic(StrEnum):
    HARD = "hard"
    DOUBLING = "doubling"
    PAIRS = "pairs"
    SOFT = "soft"
    SURRENDER = "surrender"
    INSURANCE = "insurance"


TOPIC_NAMES = {topic: topic.capitalize() for topic in Topic} | {
    Topic.HARD: "Hard totals",
    Topic.SOFT: "Soft hands",
}


def topic_of(rule: ChartRule) -> Topic:
    if rule == NO_INSURANCE:
        return Topic.INSURANCE
    if rule.move is Move.SURRENDER:
        return Topic.SURRENDER
    if rule.kind == "hard":
        return Topic.DOUBLING if rule.move is Move.DOUBLE else Topic.HARD
    return Topic.PAIRS if rule.kind == "pair" else Topic.SOFT


class Lesson(NamedTuple):
    topic: Topic
    part: int
    parts: int
    rules: tuple[ChartRule, ...]

    @property
    def name(self) -> str:
        """The lesson's name, as it is written in an address."""
        return f"{self.topic}-{self.part}"

    @property
    def title(self) -> str:
        return TOPIC_NAMES[self.topic] + (f" {self.part}" if self.parts > 1 else "")


class Course:
    def __init__(self, book: RuleBook, model: CostModel) -> None:
        self.book, self._model = book, model
        self.worth = model.costs(lambda _row, _up: 0.0)
        """What each rule saves a beginner, in bets a round."""
        self.lessons = tuple(_lessons(self.worth))
        self.rules = tuple(rule for lesson in self.lessons for rule in lesson.rules)

    def lessons_left(self, mastery: Mastery) -> list[Lesson]:
        return [
            lesson
            for lesson in self.lessons
            if not all(mastery.of(rule.key).was_known for rule in lesson.rules)
        ]

    def left_to_pass(self, mastery: Mastery) -> tuple[ChartRule, ...]:
        """The rules that have yet to be answered rightly in a final test."""
        return tuple(rule for rule in self.rules if not mastery.of(rule.key).passed_test)

    def extra_cost(self, mastery: Mastery, now: float) -> float:
        """What this player gives up against perfect play, in bets a round."""
        return sum(self._model.costs(partial(mastery.strength_at, now=now)).values())


def _lessons(worth: Mapping[ChartRule, float]) -> Iterator[Lesson]:
    topics = defaultdict(list)
    # When to hit or stand on a soft hand has to come before when to double it.
    for rule in sorted(worth, key=lambda one: (one.move is Move.DOUBLE, -worth[one])):
        topics[topic_of(rule)].append(rule)
    for topic, rules in sorted(topics.items(), key=lambda one: -sum(worth[r] for r in one[1])):
        parts = ceil(len(rules) / _MOST_RULES_A_LESSON)
        for part in range(parts):
            start, end = (ceil(at * len(rules) / parts) for at in (part, part + 1))
            yield Lesson(topic, part + 1, parts, tuple(rules[start:end]))


class Courses:
    """Keeps the latest game's course, which its three screens share."""

    def __init__(self, figures: Figures) -> None:
        self._figures = figures
        self.known: dict[Rules, Course] = {}

    def find(self, rules: Rules) -> Job[Course]:
        if rules not in self.known:
            losses = yield from self._figures.find_losses(rules)  # This finds the chart too.
            book = yield from self._figures.find_rule_book(rules)
            model = CostModel(book, losses, Beginner())
            yield from model.prepare()
            self.known = {rules: Course(book, model)}
        return self.known[rules]


@lru_cache(1)
def courses_of(figures: Figures) -> Courses:
    return Courses(figures)
