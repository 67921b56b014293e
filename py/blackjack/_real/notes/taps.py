"""Turns each tap into edits, given the notes so far and the rules of the game."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from blackjack._core.rules.cards import full_shoe, plural_of
from blackjack._core.rules.ruleset import Move
from blackjack._real.notes.edits import apply_edit
from blackjack._real.notes.forbidden import why_not_blackjack, why_not_insure, why_not_move
from blackjack._real.notes.notes import REMOVED, CardId, Notes, Spot
from blackjack._real.notes.state import HandState

Edits = tuple[str, ...]
"""The edits of one tap. There are none if the tap can't be used now."""


class RefusalError(ValueError):
    """A tap is refused. The message is shown to the player."""


class ImpossibleCardError(RefusalError):
    def __init__(self, value: int, decks: int) -> None:
        shoe = "One deck holds" if decks == 1 else f"{decks} decks hold"
        super().__init__(
            f"{shoe} only {full_shoe(decks)[value - 1]} {plural_of(value)}. "
            "Was a shuffle missed, or is the number of decks wrong?"
        )


class ForbiddenError(RefusalError):
    def __init__(self, button: str, why: str) -> None:
        super().__init__(why)
        self.button = button


class Taps(NamedTuple):
    """Has a method for each kind of tap, which returns its edits or raises `RefusalError`."""

    state: HandState
    shuffle_every_hand: bool
    advised: bool = False
    """Whether the advice for the hand in play has been shown."""

    @property
    def notes(self) -> Notes:
        return self.state.notes

    def card(self, value: int) -> Edits:
        if self.notes.correcting:
            return self._unless_too_many(value, f"correct:{self.notes.selected_card}:{value}")
        return self.cards([value])[0]

    def cards(self, values: Sequence[int], spot: Spot | None = None) -> tuple[Edits, list[Spot]]:
        """Enters cards at `spot`, or else in turn. Also returns where each of them goes."""
        if self.notes.paused and self._begins_a_hand(self.state.next_spot):
            # The last hand takes no more cards, so these are for the paused hand.
            edits, spots = self.after(("forward",)).cards(values, spot)
            return ("forward", *edits), spots
        taps, all_edits, edits, spots = self, list[str](), (), []
        for value in values:
            taps = taps.after(edits)
            to = taps.state.next_spot if spot is None else spot
            if spots and taps._begins_a_hand(to):
                raise RefusalError(f"The hand would be over after {len(spots)} of these cards.")
            spots.append(to)
            all_edits += (edits := taps._card_at(value, to))
        if spot is not None and self.notes.selected_spot != spot:
            all_edits.append("aim")
        return tuple(all_edits), spots

    def dealer_blackjack(self) -> Edits:
        if not (value := self.state.blackjack_card):
            raise ForbiddenError("blackjack", why_not_blackjack(self.state))
        return ("aim:dealer", *self._card_at(value, "dealer"))

    def move(self, move: Move) -> Edits:
        if move not in self.state.legal_moves:
            raise ForbiddenError(move, why_not_move(move, self.state))
        return (self._move_edit(move, self.state.turn),)

    def insure(self) -> Edits:
        if not self.state.may_insure:
            raise ForbiddenError("insure", why_not_insure(self.state))
        return ("insure",)

    def select_spot(self, spot: Spot) -> Edits:
        return _edit_if(isinstance(spot, str) or spot < len(self.state.hands), f"aim:{spot}")

    def select_card(self, card: CardId) -> Edits:
        values = self.notes.values
        return _edit_if(card < len(values) and values[card] != REMOVED, f"pick:{card}")

    def correct(self) -> Edits:
        return _edit_if(self.notes.selected_card is not None, f"correct:{self.notes.selected_card}")

    def remove(self) -> Edits:
        """If a card began this hand and is its only card, removing it reopens the last hand."""
        notes, card = self.notes, self.notes.selected_card
        is_only_card = sum(value != REMOVED for value in notes.values) == 1
        goes_back = is_only_card and notes.begun_by_card and notes.previous
        return _edit_if(card is not None, "reopen" if goes_back else f"remove:{card}")

    def keep(self) -> Edits:
        return _edit_if(self.notes.selected_card is not None, "keep")

    def leave_cards(self) -> Edits:
        return _edit_if(not self.notes.spots_confirmed, "leave")

    def put_back(self) -> Edits:
        return _edit_if(self.notes.others_shuffled_in, "on-table")

    def last_hand(self) -> Edits:
        return _edit_if(self.notes.previous, "back")

    def resume(self) -> Edits:
        return _edit_if(self.notes.paused, "forward")

    def next_hand(self) -> Edits:
        return self.resume() or ("shoe" if self.shuffle_every_hand else "next",)

    def new_shoe(self) -> Edits:
        return (*self.resume(), "shoe")

    def reshuffle(self) -> Edits:
        # The cards of a finished hand are discards too, so then the whole shoe is new.
        is_over = self.after(self.resume()).state.is_over
        return (*self.resume(), *(["shoe"] if is_over else ["reshuffle", "sweep"]))

    def after(self, edits: Edits) -> "Taps":
        if not edits:
            return self
        notes = reduce(apply_edit, edits, self.notes)
        return Taps(HandState(notes, self.state.rules), self.shuffle_every_hand)

    def _begins_a_hand(self, spot: Spot) -> bool:
        """Whether a card at `spot` would be the first of a new hand.

        Other players often show their cards late, so Other cards can join a finished hand. But if
        every hand is shuffled, nobody would enter those, so the card must be the next hand's.
        """
        late = spot == "other" and (not self.shuffle_every_hand or self.notes.paused)
        return not late and self.state.is_over

    def _card_at(self, value: int, spot: Spot) -> Edits:
        card, turn = f"card:{value}:{spot}", self.state.turn
        if turn is not None and spot != "other" and Move.HIT not in self.state.legal_moves:
            stand = (self._move_edit(Move.STAND, turn),)  # Split aces that were not split again.
            return (*stand, *self.after(stand)._card_at(value, spot))
        if self._begins_a_hand(spot):
            new_hand = "shoe:auto" if self.shuffle_every_hand else "next:auto"
            reselect = _edit_if(spot == self.notes.target, f"aim:{spot}")  # A new hand clears it.
            return self._unless_too_many(value, new_hand, *reselect, card)
        if isinstance(spot, int) and not self.state.hands[spot].is_owed_a_card:
            return self._unless_too_many(value, self._move_edit(Move.HIT, spot), card)
        if isinstance(spot, int) and self._replaces_removed_card(spot):
            return self._unless_too_many(value, f"fill:{value}:{spot}")
        return self._unless_too_many(value, card)

    def _replaces_removed_card(self, hand: int) -> bool:
        """Whether the hand's next card counts as dealt at the time of one that was removed.

        That would bring back any later Other cards that now show as shuffled in. So if there are
        some, the removed card is taken for an extra one, unless a move has been made.
        """
        notes, missing = self.notes, self.notes.noted_hands[hand].missing
        shuffled_in = () if notes.noted_moves else notes.others_shuffled_in
        return bool(missing) and all(card < min(missing) for card in shuffled_in)

    def _move_edit(self, move: Move, hand: int | None) -> str:
        advised = self.advised and hand == self.state.turn
        return f"{move}:{hand}:{'advised' if advised else 'unaided'}"

    def _unless_too_many(self, value: int, *edits: str) -> Edits:
        notes, decks = reduce(apply_edit, edits, self.notes), self.state.rules.decks
        seen = max(hand.seen[value - 1] for hand in (notes, notes.resumed) if hand)
        if seen > full_shoe(decks)[value - 1]:
            raise ImpossibleCardError(value, decks)
        return edits


def _edit_if(is_possible: object, edit: str) -> Edits:
    return (edit,) if is_possible else ()
