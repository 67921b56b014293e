"""The Count plays drill: a hand from a partly dealt shoe, where the count may change the play."""

from typing import NamedTuple

from htpy import Element, Node, div, h3, p

from blackjack._core.coach.analysis import analyse
from blackjack._core.coach.count_words import count_text, play_rule
from blackjack._core.counting.plays import CountPlays, IndexPlay, InsurancePlay, Play
from blackjack._core.counting.systems import Count, System, count_of
from blackjack._core.odds.position import Position, move_values
from blackjack._core.odds.shortage import NoAnswerError
from blackjack._core.rules.rules_text import playing_rules_text
from blackjack._core.rules.ruleset import Move
from blackjack._counting.course.step import CountingStep
from blackjack._counting.drills import count_hands
from blackjack._counting.drills.views.caveat import caveat
from blackjack._counting.plan_game import plays_address
from blackjack._play.counter import counter_at
from blackjack._play.intents import INSURE, NO_INSURANCE
from blackjack._play.views.explanation import value_bars
from blackjack._play.views.figures import figures_toggle
from blackjack._services.games.games import NamedGame
from blackjack._shell.intents import Intent
from blackjack._shell.names import isolated
from blackjack._shell.scheduler import Job
from blackjack._study.drills.drill import (
    Drill,
    DrillContext,
    DrillScreen,
    Marking,
    NoQuestion,
    Recall,
)
from blackjack._study.drills.views.answers import next_row
from blackjack._study.drills.views.results import MISSED_BEFORE, results_box
from blackjack._study.quiz import ANSWER, Quiz, Reason, laid_out
from blackjack._study.views import quiz as quiz_view
from blackjack._study.views.parts import fine_print, link


class CountHand(NamedTuple):
    """A hand that comes down to one of the player's count plays."""

    game: NamedGame
    system: System
    play: Play
    quiz: Quiz

    @property
    def position(self) -> Position:
        return self.quiz.question.position

    @property
    def shown_count(self) -> Count:
        return count_of(self.position.unseen, self.position.rules.decks, self.system)

    @property
    def right_answer(self) -> Move | Intent:
        """What the index says. The player sees the count, and not the cards that are left."""
        if isinstance(self.play, IndexPlay):
            return self.play.move_at(self.shown_count)
        return INSURE if self.shown_count.reaches(self.play.at) else NO_INSURANCE


_Context = DrillContext[CountHand]
_Screen = DrillScreen[CountHand, Move | Intent]

_ON_INSURANCE = 0
"""It follows the cards of a stored miss whose question was insurance. No card has this value."""


def _known_plays(context: _Context, game: NamedGame) -> Job[CountPlays]:
    counter = counter_at(context.settings, game.setup)
    return (yield from context.ports.figures.counting.find_figures_for(counter)).plays


def _all_rules(game: NamedGame) -> Element:
    return link("See all the rules", plays_address(game))


def _ask(context: _Context) -> Job[CountHand | NoQuestion]:
    game, random = context.game, context.ports.random
    known = yield from _known_plays(context, game)
    last = context.last.play if context.last else None
    if not (found := (yield from count_hands.next_hand(known, game.setup, last, random))):
        words = "You have no count plays.", f"See which there are for {isolated(game.name)}."
        return NoQuestion(*words, _all_rules(game), is_spoken=False)
    position, play = found
    return CountHand(game, known.system, play, Quiz(laid_out(position, Reason.RANDOM, random)))


def _write_miss(hand: CountHand) -> tuple[int, ...]:
    numbers = count_hands.numbers_of(hand.position)
    return numbers if isinstance(hand.play, IndexPlay) else (*numbers, _ON_INSURANCE)


def _read_miss(context: _Context, numbers: tuple[int, ...]) -> Job[CountHand | None]:
    """The hand that was missed, or None while its play isn't one of the player's."""
    game = context.game
    known = yield from _known_plays(context, game)
    is_insurance = numbers[-1:] == (_ON_INSURANCE,)
    cards = numbers[:-1] if is_insurance else numbers
    if not (position := count_hands.position_in(cards, game.setup.rules)):
        return None
    try:
        yield from move_values(position)
    except NoAnswerError:  # Only a damaged save has so few cards left.
        return None
    plays, random = known.against(position.up), context.ports.random
    quiz = Quiz(laid_out(position, Reason.MISSED_IN_DRILL, random))
    if is_insurance:
        return CountHand(game, known.system, plays.insurance, quiz) if plays.insurance else None
    for play in plays.on_hands:
        if (yield from count_hands.decides(play, position, known)):
            return CountHand(game, known.system, play, quiz)
    return None


def _judge(
    _context: _Context, hand: CountHand, answer: Move | Intent
) -> Marking[CountHand] | Job[Marking[CountHand]] | None:
    if isinstance(hand.play, InsurancePlay):
        return None if isinstance(answer, Move) else Marking(answer == hand.right_answer)
    answered = hand.quiz.with_answer(answer) if isinstance(answer, Move) else None
    return _judge_move(hand, answered, hand.play.move_at(hand.shown_count)) if answered else None


def _judge_move(hand: CountHand, quiz: Quiz, count_move: Move) -> Job[Marking[CountHand]]:
    quiz = quiz._replace(analysis=(yield from analyse(hand.position)), count_move=count_move)
    return Marking(quiz.is_right, explained=hand._replace(quiz=quiz))


def _quiz(screen: _Screen) -> Quiz:
    """The quiz with the player's move, which is shown while it is still being judged."""
    quiz = screen.question.quiz
    return quiz._replace(answer=screen.answer) if isinstance(screen.answer, Move) else quiz


def _says(hand: CountHand) -> str:
    right = hand.right_answer
    return {INSURE: "take it", NO_INSURANCE: "decline"}.get(Intent(right), right)


def _headline(screen: _Screen) -> str:
    hand = screen.question
    if isinstance(hand.play, IndexPlay):
        return quiz_view.quiz_headline(_quiz(screen))
    if not screen.is_judged:
        return "Insurance?"
    is_right = screen.answer == hand.right_answer
    return f"Right: {_says(hand)}." if is_right else f"No: the count says {_says(hand)}."


def _lesson(hand: CountHand) -> tuple[str, str]:
    """The rule, and what it says of this hand."""
    count = count_text(hand.shown_count)
    return f"The rule: {play_rule(hand.play)}.", f"At {count}, that says {_says(hand)}."


def _speech(screen: _Screen) -> str:
    if screen.is_judged:
        return " ".join((_headline(screen), *_lesson(screen.question)))
    is_insurance = isinstance(screen.question.play, InsurancePlay)
    return "Insurance?" if is_insurance else quiz_view.quiz_speech(_quiz(screen))


def _draw(screen: _Screen) -> Node:
    hand, quiz = screen.question, _quiz(screen)
    about = MISSED_BEFORE if screen.is_repeat else "Does the count change the play?"
    rule = _lesson(hand)[0] if screen.is_judged else None
    return [
        quiz_view.lead(_headline(screen), f"{hand.game.title}. {about}", rule),
        quiz_view.side_by_side(
            [
                quiz_view.card_strip(quiz.question.layout, hand.position.rules),
                quiz_view.count_line(hand.position, hand.system),
                _insurance_buttons(screen)
                if isinstance(hand.play, InsurancePlay)
                else quiz_view.move_buttons(quiz),
                next_row(screen.results, "Next hand", live=screen.is_judged),
            ],
            [
                _feedback(hand) if screen.is_judged else quiz_view.feedback(quiz),
                caveat(hand.game),
                div(".buttons")[_all_rules(hand.game)],
                results_box(screen.results),
            ],
        ),
    ]


def _insurance_buttons(screen: _Screen) -> Element:
    given = screen.answer == INSURE if screen.is_judged else None
    return quiz_view.insurance_buttons(given, right=screen.question.right_answer == INSURE)


def _feedback(hand: CountHand) -> Node:
    """The rule, and the exact values. These have no verdict, since they don't judge the answer."""
    quiz = hand.quiz
    rule, applied = _lesson(hand)
    words: list[Node] = [div(".heading")[p(".maxim")[rule]], p(".why")[applied]]
    if analysis := quiz.analysis:
        figures = [
            h3(".values-title")["Average result with the cards left, in bets"],
            value_bars(analysis, None, quiz.answer),
            quiz.count_move is not analysis.best
            and fine_print(
                f"Someone who knew every card left would {analysis.best}. "
                "The count can’t show that, so your answer is marked by the rule."
            ),
        ]
        toggles = (div(".toggles")[figures_toggle(is_open=one)] for one in (True, False))
        words += [quiz_view.with_figures(*toggles), quiz_view.with_figures(figures)]
    return quiz_view.answer_box(div(".say")[words])


DRILL = Drill[CountHand, Move | Intent](
    name="indices",
    label="Count plays",
    step=CountingStep(
        title="Count plays",
        about="A few close hands change with the count. Each has an index: at that count or above "
        "you make one move, and below it the other.",
        goal=10,
        is_needed=lambda settings: settings.knows_plays,
    ),
    ask=_ask,
    judge=_judge,
    draw=_draw,
    speech=_speech,
    answers=(ANSWER, INSURE, NO_INSURANCE),
    recall=Recall(
        game=lambda context: context.with_system(playing_rules_text(context.game.setup.rules)),
        write=_write_miss,
        read=_read_miss,
    ),
    waiting="Dealing on, until the count matters…",
)
