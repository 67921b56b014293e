"""The drill of a deck against the clock, which the player turns two cards at a time."""

from typing import NamedTuple

from htpy import Node, div, p, progress

from blackjack._core.coach.count_words import running_text
from blackjack._core.counting.systems import System
from blackjack._core.rules.cards import DECK, Card
from blackjack._counting.course.step import CountingStep
from blackjack._counting.drills.runs import answers_after, count_after, run_of_cards
from blackjack._play.views.pieces import card_name, face_down, face_up
from blackjack._study.drills.drill import Drill, DrillContext, DrillScreen, Marking, Reveal
from blackjack._study.drills.views.answers import next_row, number_buttons
from blackjack._study.drills.views.results import results_box
from blackjack._study.views.parts import intro
from blackjack._study.views.quiz import side_by_side

_SECONDS_TO_BEAT = 40
_LONGEST_SECONDS = 600
_CARDS_HELD_BACK = 6
"""Without these, the deck's last count would be known beforehand."""


class Countdown(NamedTuple):
    """A deck that is being counted down."""

    system: System
    cards: tuple[Card, ...] = ()
    shown: int = 0
    """How many have been turned. Once it is past the last, the count is asked for."""
    seconds: float = 0.0

    @property
    def turned(self) -> tuple[Card, ...]:
        """The two cards in view."""
        return self.cards[self.shown - 2 : self.shown]

    @property
    def is_dealt(self) -> bool:
        return self.shown > len(self.cards)

    @property
    def is_too_slow(self) -> bool:
        return int(self.seconds) > _SECONDS_TO_BEAT

    @property
    def right_answer(self) -> float:
        return count_after(self.cards, self.system, decks=1)


def _ask(context: DrillContext[Countdown]) -> Countdown:
    cards = run_of_cards(context.ports.random, context.system, 1, len(DECK) - _CARDS_HELD_BACK)
    return Countdown(context.system, cards, shown=2)


def _until_next_second(deck: Countdown, seconds: float) -> float | None:
    return None if deck.is_dealt or seconds >= _LONGEST_SECONDS else 1 - seconds % 1


def _with_time(deck: Countdown, seconds: float) -> Countdown:
    return deck if deck.is_dealt else deck._replace(seconds=seconds)


def _turn_two(deck: Countdown, seconds: float) -> Countdown:
    return deck if deck.is_dealt else deck._replace(shown=deck.shown + 2, seconds=seconds)


def _judge(
    _context: DrillContext[Countdown], deck: Countdown, answer: float
) -> Marking[Countdown] | None:
    if not deck.is_dealt:
        return None
    a_card = deck.seconds / len(deck.cards)
    return Marking(answer == deck.right_answer, seconds=a_card, is_too_slow=deck.is_too_slow)


def _words(screen: DrillScreen[Countdown, float]) -> tuple[str, str]:
    deck = screen.question
    took = f"That took {int(deck.seconds)} seconds"
    if not deck.is_dealt:
        start = running_text(deck.system.start(decks=1))
        how = f"Start at {start}, and tap for each two. A few cards are held back."
        return f"Count a deck in {_SECONDS_TO_BEAT} seconds.", how
    if not screen.is_judged:
        return "What’s the running count?", f"{took}."
    right = running_text(deck.right_answer)
    if screen.answer != deck.right_answer:
        return f"It was {right}.", f"{took}. Get it right first, and the speed will come."
    about = f"{took}. Try for {_SECONDS_TO_BEAT}." if deck.is_too_slow else f"{took}."
    return f"Right: {right}.", about


def _speech(screen: DrillScreen[Countdown, float]) -> str:
    return ", ".join(map(card_name, screen.question.turned)) or " ".join(_words(screen))


def _draw(screen: DrillScreen[Countdown, float]) -> Node:
    deck = screen.question
    answers = answers_after(len(deck.cards), deck.system, decks=1)
    label = "Again" if screen.is_judged else "Next two" if deck.cards else "Start"
    return [
        intro(*_words(screen)),
        side_by_side(
            [
                div(".deck-place")[
                    number_buttons(answers, screen.answer, deck.right_answer)
                    if deck.is_dealt
                    else _cards_and_clock(deck)
                ],
                next_row(screen.results, label, live=screen.is_judged or not deck.is_dealt),
            ],
            results_box(screen.results, "Seconds a card"),
        ),
    ]


def _cards_and_clock(deck: Countdown) -> Node:
    return div(".strip.flash")[
        div[list(map(face_up, deck.turned)) or [face_down(), face_down()]],
        progress(value=deck.shown, max=len(deck.cards) or 1, aria_label="Cards turned"),
        p(role="timer")[f"{int(deck.seconds)} s"],
    ]


DRILL = Drill[Countdown, float](
    name="deck",
    step=CountingStep(
        title="A deck against the clock",
        about="Now keep a running count through a whole deck, two cards at a time. At this speed, "
        "you can keep up with any dealer.",
        goal=1,
        goal_words=f"Right, within {_SECONDS_TO_BEAT} seconds",
    ),
    ask=_ask,
    judge=_judge,
    draw=_draw,
    speech=_speech,
    reveal=Reveal(
        blank=lambda context: Countdown(context.system),
        wait=_until_next_second,
        tick=_with_time,
        tap=_turn_two,
    ),
)
