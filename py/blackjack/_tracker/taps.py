"""What a tap means, given the notes so far and the rules of the game."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from blackjack._rules.cards import full_shoe, plural_of
from blackjack._rules.ruleset import Move, Rules
from blackjack._tracker import flow
from blackjack._tracker.edits import edit
from blackjack._tracker.forbidden import why_not_blackjack, why_not_insure, why_not_move
from blackjack._tracker.notes import REMOVED, Notes, Spot

Step = tuple[str, ...]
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

    def step_for(self, intent: str) -> Step:
        notes, rules = self.notes, self.rules
        match intent.split(":"):
            case ["card", value] if notes.correcting:
                return self._checked(int(value), f"correct:{notes.picked}:{value}")
            case ["card", _] if self._is_done_looking_back:
                return ("forward", *self.after(("forward",)).step_for(intent))
            case ["card", value]:
                return self._card(int(value), flow.next_spot(notes, rules))
            case ["blackjack"]:
                if not (value_needed := flow.blackjack_card(notes)):
                    raise ForbiddenError(intent, why_not_blackjack(notes))
                return ("aim:dealer", *self._card(value_needed, "dealer"))
            case ["stand" | "double" | "split" | "surrender" as move]:
                if move not in flow.moves(notes, rules):
                    raise ForbiddenError(intent, why_not_move(Move(move), notes, rules))
                return (self._move(Move(move), flow.turn(notes)),)
            case ["insure"]:
                if not flow.may_insure(notes, rules):
                    raise ForbiddenError(intent, why_not_insure(notes, rules))
                return (intent,)
            case ["aim", spot]:
                spots = ("dealer", "other", *map(str, range(len(notes.piles))))
                return (intent,) if spot in spots else ()
            case ["pick", card]:
                on_table = int(card) < len(notes.values) and notes.values[int(card)] != REMOVED
                return (intent,) if on_table else ()
            case ["correct" | "remove" | "keep"] if notes.picked is None:
                return ()
            case ["remove"] if self._was_begun_by_mistake:
                return ("reopen",)
            case ["correct" | "remove"]:
                return (f"{intent}:{notes.picked}",)
            case ["leave"]:
                return () if notes.left_as_is else (intent,)
            case ["on-table"]:
                return (intent,) if notes.early_discards(notes.swept) else ()
            case ["back"]:
                return (intent,) if notes.previous else ()
            case ["forward" | "next"] if notes.waiting:
                return ("forward",)
            case ["forward"]:
                return ()
            case ["shoe" | "reshuffle"] if notes.waiting:
                return ("forward", *self.after(("forward",)).step_for(intent))
            case ["next"]:
                return (self._opener,)
            case ["reshuffle"] if flow.is_over(notes, rules):
                return ("shoe",)  # A finished hand's cards are discards too.
            case ["reshuffle"]:
                return (intent, "sweep")
            case ["shoe" | "keep"]:
                return (intent,)
        raise ValueError(f"no control is named {intent!r}")

    def after(self, step: Step) -> "Taps":
        return self._replace(notes=reduce(edit, step, self.notes), advised=False)

    def typed(self, values: Sequence[int], spot: Spot | None = None) -> tuple[Step, list[Spot]]:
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

    def _card(self, value: int, spot: Spot) -> Step:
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

    def _checked(self, value: int, *step: str) -> Step:
        notes = self.after(step).notes
        seen = max(hand.seen[value - 1] for hand in (notes, notes.following) if hand)
        if seen > full_shoe(self.rules.decks)[value - 1]:
            raise ImpossibleCardError(value, self.rules.decks)
        return step
