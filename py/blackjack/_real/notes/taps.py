"""What a tap means, given the notes so far and the rules of the game."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from blackjack._core.rules.cards import full_shoe, plural_of
from blackjack._core.rules.ruleset import Move, Rules
from blackjack._real.notes import flow
from blackjack._real.notes.edits import edit
from blackjack._real.notes.forbidden import why_not_blackjack, why_not_insure, why_not_move
from blackjack._real.notes.notes import REMOVED, CardId, Notes, Spot

Edits = tuple[str, ...]
"""The edits of one tap. There are none if the tap can't be used now."""


class RefusalError(ValueError):
    """Its text is for the player."""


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
    notes: Notes
    rules: Rules
    shuffle_every_hand: bool = False
    advised: bool = False
    """Whether the advice for the hand in play has been shown."""

    def card(self, value: int) -> Edits:
        if self.notes.correcting:
            return self._checked(value, f"correct:{self.notes.picked}:{value}")
        if self._is_done_looking_back:
            return ("forward", *self.after(("forward",)).card(value))
        return self._card(value, flow.next_spot(self.notes, self.rules))

    def dealer_blackjack(self) -> Edits:
        if not (value := flow.blackjack_card(self.notes)):
            raise ForbiddenError("blackjack", why_not_blackjack(self.notes))
        return ("aim:dealer", *self._card(value, "dealer"))

    def move(self, move: Move) -> Edits:
        if move not in flow.moves(self.notes, self.rules):
            raise ForbiddenError(move, why_not_move(move, self.notes, self.rules))
        return (self._move(move, flow.turn(self.notes)),)

    def insure(self) -> Edits:
        if not flow.may_insure(self.notes, self.rules):
            raise ForbiddenError("insure", why_not_insure(self.notes, self.rules))
        return ("insure",)

    def aim(self, spot: Spot) -> Edits:
        return _edit_if(isinstance(spot, str) or spot < len(self.notes.piles), f"aim:{spot}")

    def pick(self, card: CardId) -> Edits:
        values = self.notes.values
        return _edit_if(card < len(values) and values[card] != REMOVED, f"pick:{card}")

    def correct(self) -> Edits:
        return _edit_if(self.notes.picked is not None, f"correct:{self.notes.picked}")

    def remove(self) -> Edits:
        word = "reopen" if self._was_begun_by_mistake else f"remove:{self.notes.picked}"
        return _edit_if(self.notes.picked is not None, word)

    def keep(self) -> Edits:
        return _edit_if(self.notes.picked is not None, "keep")

    def leave_cards(self) -> Edits:
        return _edit_if(not self.notes.left_as_is, "leave")

    def put_back(self) -> Edits:
        return _edit_if(self.notes.early_discards(self.notes.swept), "on-table")

    def last_hand(self) -> Edits:
        return _edit_if(self.notes.previous, "back")

    def forward(self) -> Edits:
        return _edit_if(self.notes.waiting, "forward")

    def next_hand(self) -> Edits:
        return self.forward() or (self._opener,)

    def new_shoe(self) -> Edits:
        return (*self.forward(), "shoe")

    def reshuffle(self) -> Edits:
        # The cards of a finished hand are discards too, so then the whole shoe is new.
        is_over = flow.is_over(self.after(self.forward()).notes, self.rules)
        return (*self.forward(), *(["shoe"] if is_over else ["reshuffle", "sweep"]))

    def after(self, step: Edits) -> "Taps":
        return self._replace(notes=reduce(edit, step, self.notes), advised=False)

    def typed(self, values: Sequence[int], spot: Spot | None = None) -> tuple[Edits, list[Spot]]:
        """Cards as one step, at `spot` or as if tapped in turn, and where each of them goes."""
        if self._is_done_looking_back:
            step, spots = self.after(("forward",)).typed(values, spot)
            return ("forward", *step), spots
        taps, words, spots = self, list[str](), list[Spot]()
        for value in values:
            to = flow.next_spot(taps.notes, self.rules) if spot is None else spot
            if spots and taps._begins_a_hand(to):
                raise RefusalError(f"The hand would be over after {len(spots)} of these cards.")
            spots.append(to)
            words += (step := taps._card(value, to))
            taps = taps.after(step)
        if spot is not None and self.notes.aim != spot:
            words.append("aim")
        return tuple(words), spots

    @property
    def _opener(self) -> str:
        return "shoe" if self.shuffle_every_hand else "next"

    @property
    def _is_done_looking_back(self) -> bool:
        """The last hand takes no more cards, so the next is for the hand that waits."""
        return bool(self.notes.waiting) and self._begins_a_hand(
            flow.next_spot(self.notes, self.rules)
        )

    @property
    def _was_begun_by_mistake(self) -> bool:
        """Whether the card to be removed began this hand, and is all there is of it."""
        notes = self.notes
        is_alone = sum(value != REMOVED for value in notes.values) == 1
        return is_alone and notes.begun_by_card and notes.previous is not None

    def _begins_a_hand(self, spot: Spot) -> bool:
        """Other players often turn their cards only once the dealer is done.

        Nobody enters those if they are about to be shuffled, so then they are the next hand's.
        """
        late = spot == "other" and (not self.shuffle_every_hand or self.notes.waiting)
        return not late and flow.is_over(self.notes, self.rules)

    def _card(self, value: int, spot: Spot) -> Edits:
        card = f"card:{value}:{spot}"
        if self._begins_a_hand(spot):
            aim = [f"aim:{spot}"] * (spot == self.notes.target)  # A new hand has none.
            return self._checked(value, f"{self._opener}:auto", *aim, card)
        if isinstance(spot, int) and not self.notes.hands[spot].is_owed_a_card:
            return self._checked(value, self._move(Move.HIT, spot), card)
        if isinstance(spot, int) and self.notes.piles[spot].gaps:
            return self._checked(value, f"fill:{value}:{spot}")
        return self._checked(value, card)

    def _move(self, move: Move, hand: int | None) -> str:
        advised = self.advised and hand == flow.turn(self.notes)
        return f"{move}:{hand}:{'advised' if advised else 'unaided'}"

    def _checked(self, value: int, *step: str) -> Edits:
        notes = self.after(step).notes
        seen = max(hand.seen[value - 1] for hand in (notes, notes.following) if hand)
        if seen > full_shoe(self.rules.decks)[value - 1]:
            raise ImpossibleCardError(value, self.rules.decks)
        return step


def _edit_if(is_possible: object, word: str) -> Edits:
    return (word,) if is_possible else ()
