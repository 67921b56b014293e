"""Events as a line of words, such as "bet:0:250 deal 9H 6S TD hole stand:0 KC 8C"."""

from collections.abc import Iterable

from blackjack._core.rules.cards import DECK
from blackjack._core.rules.events import (
    BetPlaced,
    CardShown,
    Event,
    InsuranceAnswered,
    Moved,
    Signal,
    ToppedUp,
)
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.unknown import member_of


def write_log(events: Iterable[Event]) -> str:
    return " ".join(map(_word_for, events))


def read_log(log: str) -> tuple[Event, ...]:
    """The events in a log. Whether they are legal is for the table to check."""
    return tuple(map(event_for, log.split()))


def _word_for(event: Event) -> str:
    match event:
        case Signal():
            return event.value
        case CardShown(card):
            return card
        case ToppedUp(seat):
            return f"top-up:{seat}"
        case BetPlaced(seat, amount):
            return f"bet:{seat}:{amount}"
        case InsuranceAnswered(seat, taken):
            return f"{'insure' if taken else 'no-insurance'}:{seat}"
        case Moved(seat, move):
            return f"{move}:{seat}"


def event_for(word: str) -> Event:
    match word.split(":"):
        case [card] if card in DECK:
            return CardShown(card)
        case ["top-up", seat]:
            return ToppedUp(int(seat))
        case ["bet", seat, amount]:
            return BetPlaced(int(seat), int(amount))
        case ["insure" | "no-insurance" as answer, seat]:
            return InsuranceAnswered(int(seat), answer == "insure")
        case [move, seat]:
            return Moved(int(seat), member_of(Move, move))
        case _:
            return member_of(Signal, word)
