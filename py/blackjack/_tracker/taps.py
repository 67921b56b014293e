"""What a tap means, given the notes so far and the rules of the game."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from blackjack._rules.cards import full_shoe, plural_of
from blackjack._rules.ruleset import Move, Rules
from blackjack._tracker import flow
from blackjack._tracker.edits import edit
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
            case ["card", value]:
                return self._card(int(value), flow.next_spot(notes, rules))
            case ["blackjack"]:
                value_needed = flow.blackjack_card(notes)
                return self._card(value_needed, "dealer") if value_needed else ()
            case ["stand" | "double" | "split" | "surrender" as move]:
                legal = move in flow.moves(notes, rules)
                return (self._move(Move(move), flow.turn(notes)),) if legal else ()
            case ["insure"]:
                return (intent,) if flow.may_insure(notes, rules) else ()
            case ["aim", spot]:
                spots = ("dealer", "other", *map(str, range(len(notes.piles))))
                return (intent,) if spot in spots else ()
            case ["pick", card]:
                on_table = int(card) < len(notes.values) and notes.values[int(card)] != REMOVED
                return (intent,) if on_table else ()
            case ["correct" | "remove" | "keep"] if notes.picked is None:
                return ()
            case ["correct" | "remove"]:
                return (f"{intent}:{notes.picked}",)
            case ["next"]:
                return (self._opener,)
            case ["reshuffle"] if flow.is_over(notes, rules):
                return ("shoe",)  # A finished hand's cards are discards too.
            case ["shoe" | "reshuffle" | "keep"]:
                return (intent,)
        raise ValueError(f"no control is named {intent!r}")

    def typed(self, values: Sequence[int], spot: Spot | None = None) -> tuple[Step, list[Spot]]:
        """Cards as one step, at `spot` or as if tapped in turn, and where each of them goes."""
        taps, words, spots = self, list[str](), list[Spot]()
        for value in values:
            to = flow.next_spot(taps.notes, self.rules) if spot is None else spot
            if spots and taps._begins_a_hand(to):
                raise RefusalError(f"The hand would be over after {len(spots)} of these cards.")
            spots.append(to)
            for word in taps._card(value, to):
                words.append(word)
                taps = taps._replace(notes=edit(taps.notes, word), advised=False)
        if spot is not None and self.notes.aim != spot:
            words.append("aim")
        return tuple(words), spots

    @property
    def _opener(self) -> str:
        return "shoe" if self.shuffle_every_hand else "next"

    def _begins_a_hand(self, spot: Spot) -> bool:
        """Other players often turn their cards only once the dealer is done."""
        return spot != "other" and flow.is_over(self.notes, self.rules)

    def _card(self, value: int, spot: Spot) -> Step:
        card = f"card:{value}:{spot}"
        if self._begins_a_hand(spot):
            return self._checked(value, self._opener, card)
        if isinstance(spot, int) and not self.notes.hands[spot].is_owed_a_card:
            return self._checked(value, self._move(Move.HIT, spot), card)
        return self._checked(value, card)

    def _move(self, move: Move, hand: int | None) -> str:
        advised = self.advised and hand == flow.turn(self.notes)
        return f"{move}:{hand}:{'advised' if advised else 'unaided'}"

    def _checked(self, value: int, *step: str) -> Step:
        if reduce(edit, step, self.notes).seen[value - 1] > full_shoe(self.rules.decks)[value - 1]:
            raise ImpossibleCardError(value, self.rules.decks)
        return step
