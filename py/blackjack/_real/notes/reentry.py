"""Entering a mended hand again, to see whether its cards still lie where they would have gone.

A wrong card sends later ones astray: a false bust gives the player's draws to the dealer, and a
false 17 gives the dealer's to the next hand. Only the player knows whether that happened, since
they may have stood instead. So a correction moves no card, and this works out what to offer.
"""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from blackjack._core.rules.ruleset import Move
from blackjack._real.notes.flow import dealer_overdrew
from blackjack._real.notes.forbidden import forbidden_move
from blackjack._real.notes.notes import REMOVED, NotedTap, Notes, Spot
from blackjack._real.notes.taps import Edits, ForbiddenError, RefusalError, Taps

_CHANGE_THE_BET = (Move.DOUBLE, Move.SPLIT, Move.SURRENDER)
_BUTTONS = {"insure": Taps.insure, "reshuffle": Taps.reshuffle, "on-table": Taps.put_back}


class CardPlace(NamedTuple):
    value: int
    hand: int
    """0 for the hand on the felt, 1 for the next and -1 for the last."""
    spot: Spot


class Reentry(NamedTuple):
    step: Edits
    moved: tuple[CardPlace, ...]
    """Where the cards that move would go."""
    dropped: tuple[str, ...]
    """The moves that could not have been made, insurance among them."""


def reentry(taps: Taps) -> Reentry | None:
    """What the same taps would have led to with the right cards, if that is anything else."""
    notes, rules = taps.notes, taps.rules
    in_doubt = notes.mended or dealer_overdrew(notes, rules) or forbidden_move(notes, rules)
    if notes.left_as_is or not in_doubt:
        return None
    # If the card that began this hand is gone, those after it may be the last hand's.
    begun_wrongly = notes.begun_by_card and notes.values[:1] == (REMOVED,)
    back = ("back",) if begun_wrongly and notes.previous else ()
    taps = taps.after(back)
    before = [hand for hand in (taps.notes, taps.notes.waiting) if hand]
    try:
        step, after = _enter_again(before, taps)
    except RefusalError:  # A change of decks has left too many of some card.
        return None
    if len(after) > 2:  # Only the last hand can be gone back to, to check it.
        return None
    places = zip(_places(before, -len(back)), _places(after, -len(back)), strict=True)
    moved = tuple(new for old, new in places if new != old)
    dropped = tuple(_bets_changed(before) - _bets_changed(after))
    return Reentry((*back, *step), moved, dropped) if moved or dropped else None


def _enter_again(hands: list[Notes], taps: Taps) -> tuple[Edits, list[Notes]]:
    """The edits, and the hands that they make."""
    words: list[str] = []
    made: dict[int, Notes] = {}

    def take(step: Edits) -> None:
        nonlocal taps
        words.extend(step)
        taps = taps.after(step)
        made[taps.notes.number] = taps.notes

    def aim(spot: Spot | None) -> None:
        if spot != taps.notes.aim:
            take(("aim",) if spot is None else taps.aim(spot))

    take(("restart",))
    for hand in hands:
        if hand is not hands[0] and not hand.begun_by_card:
            take(("shoe" if hand.fresh_shoe else "next",))
        for entry, tap in _taps_in(hand):
            aim(entry.aim)
            with suppress(ForbiddenError):
                take(tap(taps._replace(advised=entry.advised)))
    aim(hands[-1].aim)
    return tuple(words), list(made.values())


def _taps_in(hand: Notes) -> Iterator[tuple[NotedTap, Callable[[Taps], Edits]]]:
    for entry in hand.entries:
        if isinstance(entry.what, int):
            if (value := hand.values[entry.what]) != REMOVED:
                yield entry, partial(Taps.card, value=value)
        elif entry.what != Move.HIT:  # That is no button: it is entered by its card.
            yield entry, _BUTTONS.get(entry.what) or partial(Taps.move, move=Move(entry.what))


def _places(hands: list[Notes], first: int) -> Iterator[CardPlace]:
    for at, hand in enumerate(hands, first):
        for card, value in enumerate(hand.values):
            if value != REMOVED:
                yield CardPlace(value, at, hand.spot_of(card))


def _bets_changed(hands: list[Notes]) -> Counter[str]:
    insured = ["insurance" for hand in hands if hand.insured]
    moves = (choice.move for hand in hands for choice in hand.moves_made)
    return Counter([*insured, *(move for move in moves if move in _CHANGE_THE_BET)])
