"""What the buy-ins and cash-outs come to for each player, and whether they add up."""

from collections.abc import Iterator, Mapping
from itertools import takewhile
from typing import NamedTuple

from blackjack._real.buy_ins.movements import BuyIns, Kind, Movement
from blackjack._real.notes.lineup import Amount, PlayerId

UNSETTLED: PlayerId = -1
"""The id of the line that balances the totals while some chips are uncounted or missing."""


class Account(NamedTuple):
    bought: Amount = 0
    cashed_out: Amount = 0
    remedy: Amount = 0
    """Their part of any difference."""
    in_play: Amount = 0
    """What they have bought since they last cashed out."""
    cash_out: Movement | None = None
    """Their latest cash-out, unless they have bought in since."""

    @property
    def won(self) -> Amount:
        """Chips that are still in play are neither won nor lost."""
        return self.cashed_out + self.remedy - self.bought + self.in_play

    def after(self, movement: Movement, gain: Amount) -> "Account":
        if movement.kind is Kind.BUY_IN:
            bought, in_play = self.bought - gain, self.in_play - gain
            return self._replace(bought=bought, in_play=in_play, cash_out=None)
        if movement.kind is Kind.CASH_OUT:
            return self._replace(cashed_out=self.cashed_out + gain, in_play=0, cash_out=movement)
        return self._replace(remedy=self.remedy + gain)


def gains(buy_ins: BuyIns) -> Iterator[tuple[Movement, Amount]]:
    """Each entry, with what it adds to its player's result.

    What is rounded is the value of all the chips cashed out so far. So chips that add up never
    leave a cent over, and a cash-out keeps its value when others follow.
    """
    chips, value = 0, buy_ins.chip_value
    for one in buy_ins.movements:
        if one.kind is Kind.CASH_OUT:
            yield one, value.of(chips + one.amount) - value.of(chips)
            chips += one.amount
        else:
            yield one, -one.amount if one.kind is Kind.BUY_IN else one.amount


class Accounts:
    """Everyone's account. `person` maps the ids of somebody who left and came back to one."""

    def __init__(self, buy_ins: BuyIns, person: Mapping[PlayerId, PlayerId]) -> None:
        self.buy_ins, self._person = buy_ins, person
        self.by_person: dict[PlayerId, Account] = {}
        for one, gain in gains(buy_ins):
            self.by_person[self.person(one.player)] = self.of(one.player).after(one, gain)

    def person(self, player: PlayerId) -> PlayerId:
        return self._person.get(player, player)

    def of(self, player: PlayerId) -> Account:
        return self.by_person.get(self.person(player), Account())

    @property
    def still_in(self) -> list[PlayerId]:
        return [player for player, account in self.by_person.items() if account.in_play]

    @property
    def difference(self) -> Amount:
        """By how much the cash-outs and remedies fall short of the buy-ins that they end."""
        return -sum(account.won for account in self.by_person.values())

    @property
    def is_settled(self) -> bool:
        return not (self.still_in or self.difference)

    @property
    def totals(self) -> dict[PlayerId, Amount]:
        """Each player's winnings. With the part that is `UNSETTLED`, they sum to zero."""
        totals = {player: account.won for player, account in self.by_person.items()}
        return totals | {UNSETTLED: self.difference} if self.difference else totals

    def given_to(self, bank: PlayerId) -> BuyIns:
        if self.still_in or not self.difference:
            return self.buy_ins
        return self.buy_ins.plus(Kind.TO_BANK, bank, self.difference)

    def shared_out(self) -> BuyIns:
        """Shares the difference equally among those who have played since the last remedy.

        Odd cents go one each to the first who bought in.
        """
        shared, difference = self.buy_ins, self.difference
        if self.still_in or not difference:
            return shared
        entered = shared.without_last_remedy().movements
        latest = [*takewhile(lambda one: not one.is_remedy, reversed(entered))][::-1]
        players = {self.person(one.player): one.player for one in latest or shared.movements}
        each, odd = divmod(abs(difference), len(players))
        for at, player in enumerate(players.values()):
            share = each + (at < odd)
            shared = shared.plus(Kind.SHARE, player, share if difference > 0 else -share)
        return shared
