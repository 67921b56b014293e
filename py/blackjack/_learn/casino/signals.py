"""The hand signals, and the dealt hands on which they are practised."""

from enum import StrEnum
from itertools import product
from random import Random
from typing import NamedTuple

from blackjack._core.coach.chart_rules import RuleBook
from blackjack._core.odds.chart import UPCARDS
from blackjack._core.odds.openings import ALL_OPENINGS
from blackjack._core.odds.position import Position, off_a_full_shoe
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.totals import is_ace_and_ten
from blackjack._study.quiz import Question, Reason, laid_out


class Dealing(StrEnum):
    """How the player's first two cards are dealt."""

    FACE_UP = "face-up"
    HAND_HELD = "hand-held"


class Signal(NamedTuple):
    dealing: Dealing
    move: Move


GESTURES = {
    Signal(Dealing.FACE_UP, Move.HIT): "Tap the felt",
    Signal(Dealing.FACE_UP, Move.STAND): "Wave a flat hand",
    Signal(Dealing.FACE_UP, Move.DOUBLE): "Add a bet, and show one finger",
    Signal(Dealing.FACE_UP, Move.SPLIT): "Add a bet, and show two fingers",
    Signal(Dealing.HAND_HELD, Move.HIT): "Scrape the cards towards you",
    Signal(Dealing.HAND_HELD, Move.STAND): "Slide the cards under your bet",
    Signal(Dealing.HAND_HELD, Move.DOUBLE): "Cards face up, a bet, one finger",
    Signal(Dealing.HAND_HELD, Move.SPLIT): "Cards face up, a bet, two fingers",
}
"""The signals that are practised."""

SURRENDER = Signal(Dealing.FACE_UP, Move.SURRENDER)
"""It is only shown, since many tables don't offer it, and it is said aloud as well."""


def signals_for(dealing: Dealing) -> list[Signal]:
    return [signal for signal in GESTURES if signal.dealing is dealing]


class SignalHand(NamedTuple):
    """A dealt hand, and the signal for the chart's move on it."""

    question: Question
    signal: Signal
    choices: tuple[Signal, ...]
    """Shuffled, so that a signal can't be known by its place."""


def practice_hands(book: RuleBook, random: Random) -> tuple[SignalHand, ...]:
    """One hand for each signal that the game's chart uses, with the face-up hands first."""
    hands = []
    for dealing in Dealing:
        signals, positions = signals_for(dealing), _a_hand_for_each_move(book, random)
        for signal in random.sample(signals, len(signals)):
            if position := positions.get(signal.move):
                choices = tuple(random.sample(signals, len(signals)))
                hands.append(SignalHand(laid_out(position, Reason.RANDOM, random), signal, choices))
    return tuple(hands)


def _a_hand_for_each_move(book: RuleBook, random: Random) -> dict[Move | None, Position]:
    deals = [deal for deal in product(ALL_OPENINGS, UPCARDS) if not is_ace_and_ten(deal[0])]
    random.shuffle(deals)
    found: dict[Move | None, Position] = {}
    for cards, up in deals:
        position = off_a_full_shoe(cards, up, book.game)
        found.setdefault(book.move_at(position), position)
        if all(signal.move in found for signal in GESTURES):
            break
    return found
