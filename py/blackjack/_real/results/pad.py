"""Turns the taps on a round's results into edits."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from blackjack._real.notes.lineup import PlayerId
from blackjack._real.notes.marks import DealerEnding, Ending, Mark, write_mark
from blackjack._real.notes.taps import Edits, Taps
from blackjack._real.results import intents, marking
from blackjack._real.results.round import Round, round_of
from blackjack._shell.intents import Handlers, IntentWith

_Change = Callable[[Mark, DealerEnding, int | None], Mark]

_ENDINGS: dict[IntentWith[int], Ending] = {
    intents.WON: Ending.WON,
    intents.LOST: Ending.LOST,
    intents.TIE: Ending.TIE,
    intents.BLACKJACK: Ending.BLACKJACK,
    intents.SURRENDER: Ending.SURRENDERED,
}


class Results(NamedTuple):
    """What the controls show while score is kept by results."""

    round: Round
    latest: PlayerId | None
    """The player who was last tapped, and whom the letter keys mark."""
    opened_hand: int | None
    """Which of that player's hands is selected, while all their choices are shown."""


def opening(taps: Taps) -> Edits:
    """The edits that reach the round whose results are wanted: the first that has none."""
    resumed = taps.resume()
    taps = taps.after(resumed)
    return (*resumed, *(taps.next_hand() if all(taps.state.settlements) else ()))


def open_round(taps: Taps) -> Taps:
    return taps.after(opening(taps)).seated


class ResultsPad:
    def __init__(self, enter: Callable[[Callable[[Taps], Edits]], None], to: Handlers) -> None:
        self._enter = enter
        self._latest: PlayerId | None = None
        self._opened_hand: int | None = None
        for intent, ending in _ENDINGS.items():
            to.on(intent, partial(self._mark, partial(marking.with_ending, ending), closes=True))
        to.on(intents.DOUBLE, partial(self._mark, marking.doubled))
        to.on(intents.INSURED, partial(self._mark, marking.insured, closes=True))
        to.on(intents.UNSPLIT, partial(self._mark, marking.unsplit))
        to.on(intents.SPLIT, self._split)
        to.on(intents.MORE, self._open)
        to.on(intents.SELECT_HAND, self._select_hand)
        to.on(intents.CLOSE, self._close)
        to.on(intents.DEALER, lambda ending: enter(partial(_dealer_edits, ending)))
        to.on(intents.CONFIRM, self._confirm)

    def shown(self, round_now: Round) -> Results:
        if not (seat := round_now.seat_of(self._latest)):
            return Results(round_now, None, None)
        at = self._opened_hand
        return Results(round_now, seat.player, at and min(at, len(seat.endings) - 1))

    def _mark(self, change: _Change, player: PlayerId, *, closes: bool = False) -> None:
        """Changes a player's mark. `closes` puts their choices away, once no hand is left."""

        def edits(taps: Taps) -> Edits:
            now = round_of(open_round(taps).state)
            if not (seat := now.seat_of(player)):
                return ()
            at = self.shown(now).opened_hand if player == self._latest else None
            mark = change(seat.mark, now.dealer, at)
            if at is not None and closes and change is not marking.insured:
                at += 1  # On to the next of a split's hands.
            is_done = at is None or (closes and (len(mark.hands) == 1 or at >= len(mark.hands)))
            self._latest, self._opened_hand = player, None if is_done else at
            if mark == seat.mark:
                return ()
            return *opening(taps), f"mark:{player}:{write_mark(mark)}"

        self._enter(edits)

    def _split(self, player: PlayerId) -> None:
        self._mark(marking.split, player)
        self._opened_hand = self._opened_hand or 0

    def _open(self, player: PlayerId) -> None:
        self._latest, self._opened_hand = player, 0

    def _select_hand(self, at: int) -> None:
        self._opened_hand = max(at, 0)

    def _close(self) -> None:
        self._opened_hand = None

    def _confirm(self) -> None:
        self._latest = self._opened_hand = None
        self._enter(_confirming_edits)


def _dealer_edits(ending: DealerEnding, taps: Taps) -> Edits:
    is_marked = round_of(open_round(taps).state).dealer is ending
    return *opening(taps), f"mark-dealer:{DealerEnding.STANDS if is_marked else ending}"


def _confirming_edits(taps: Taps) -> Edits:
    opened, seated = opening(taps), open_round(taps)
    seating = taps.after(opened).set_lineup(seated.notes.lineup)
    nets = (str(seat.net) for seat in round_of(seated.state).seats)
    return *opened, *seating, f"paid:{':'.join(nets)}", *seated.next_hand()
