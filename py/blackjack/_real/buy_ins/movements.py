"""A night's buy-ins and cash-outs, and the ways to mend them."""

from enum import StrEnum
from typing import NamedTuple

from blackjack._real.notes.lineup import HOUSE, Amount, PlayerId
from blackjack._real.players.amounts import LARGEST_RESULT

MOST_MOVEMENTS = 500
"""The most buy-ins and cash-outs in a night."""


class Kind(StrEnum):
    BUY_IN = "buy-in"
    CASH_OUT = "cash-out"
    TO_BANK = "to-bank"
    """The difference between buy-ins and cash-outs, given to the bank."""
    SHARE = "share"
    """One player's share of that difference."""


class Movement(NamedTuple):
    id: int
    kind: Kind
    player: PlayerId
    amount: Amount
    """In chips for a cash-out, and otherwise in the night's unit. Only a remedy can be negative."""

    @property
    def is_remedy(self) -> bool:
        return self.kind in (Kind.TO_BANK, Kind.SHARE)


class ChipValue(NamedTuple):
    """So many chips are worth so much. It is a pair, since a chip may be worth under a cent."""

    chips: Amount = 1_00
    worth: Amount = 1_00

    def of(self, chips: Amount) -> Amount:
        """What some chips are worth, to the nearest cent."""
        return (2 * chips * self.worth + self.chips) // (2 * self.chips)

    @property
    def is_one_for_one(self) -> bool:
        return self.chips == self.worth


class BuyIns(NamedTuple):
    """A night's buy-ins and cash-outs in order, with any remedies for chips that didn't add up.

    A remedy depends on the entries before it, so a change to one of those withdraws it.
    """

    movements: tuple[Movement, ...] = ()
    chip_value: ChipValue = ChipValue()

    def movement(self, its_id: int) -> Movement | None:
        return next((one for one in self.movements if one.id == its_id), None)

    def plus(
        self, kind: Kind, player: PlayerId, amount: Amount, before: Movement | None = None
    ) -> "BuyIns":
        """Adds an entry, at the end unless `before` is given."""
        new = Movement(max((one.id for one in self.movements), default=0) + 1, kind, player, amount)
        if not new.is_remedy and sum(not one.is_remedy for one in self.movements) >= MOST_MOVEMENTS:
            raise ValueError(f"A night holds {MOST_MOVEMENTS} buy-ins and cash-outs.")
        if before:
            return self._replacing(before, new, before)
        return self._replace(movements=(*self.movements, new))

    def with_amount(self, old: Movement, amount: Amount) -> "BuyIns":
        return self if amount == old.amount else self._replacing(old, old._replace(amount=amount))

    def without(self, old: Movement) -> "BuyIns":
        return self._replacing(old)

    def without_last_remedy(self) -> "BuyIns":
        kept = list(self.movements)
        while kept and kept[-1].is_remedy:
            kept.pop()
        return self._replace(movements=tuple(kept))

    def with_chip_value(self, value: ChipValue) -> "BuyIns":
        if value == self.chip_value:
            return self
        return BuyIns(tuple(one for one in self.movements if not one.is_remedy), value)

    def _replacing(self, old: Movement, *new: Movement) -> "BuyIns":
        at = self.movements.index(old)
        later = (one for one in self.movements[at + 1 :] if not one.is_remedy)
        return self._replace(movements=(*self.movements[:at], *new, *later))

    def check(self) -> None:
        """Raises ValueError for entries that no host could have made."""
        entered = [one for one in self.movements if not one.is_remedy]
        if not (
            all(0 < part <= LARGEST_RESULT for part in self.chip_value)
            and all(one.player > HOUSE and 0 <= one.amount <= LARGEST_RESULT for one in entered)
            and all(one.amount for one in entered if one.kind is Kind.BUY_IN)
            and all(one.player >= HOUSE for one in self.movements)
            and len({one.id for one in self.movements}) == len(self.movements)
            and len(entered) <= MOST_MOVEMENTS
        ):
            raise ValueError("no night has these buy-ins")
