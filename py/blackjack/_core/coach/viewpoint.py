"""What one player knows, worked out from the cards shown and never from the shoe."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from blackjack._core.odds.position import Position
from blackjack._core.rules.cards import Counts, full_shoe
from blackjack._core.rules.ruleset import Move, Rules, with_max_hands
from blackjack._core.rules.table import Seat, Table


class Viewpoint(NamedTuple):
    """A table as one player sees it: which seat is theirs, and which cards they have counted."""

    table: Table
    seat: int | None
    """None for somebody who is only watching."""
    own: Seat
    """The player's chips and hands. Somebody with no seat still has chips."""
    counted: Counts
    """The players' cards that this player has counted. Everyone counts the dealer's."""

    @property
    def unseen(self) -> Counts:
        full = full_shoe(self.table.rules.decks)
        counts = zip(full, self.table.dealer_shown, self.counted, strict=True)
        return tuple(count - dealers - players for count, dealers, players in counts)

    @property
    def moves(self) -> tuple[Move, ...]:
        return () if self.seat is None else self.table.moves_for(self.seat)

    @property
    def is_offered_insurance(self) -> bool:
        return self.seat is not None and self.table.offers_insurance_to(self.seat)

    def may_answer_insurance(self, *, taken: bool) -> bool:
        return self.is_offered_insurance and (self.own.can_pay_insurance or not taken)

    @property
    def position(self) -> Position | None:
        """The decision that the player faces, if it is their turn."""
        if not (moves := self.moves):
            return None
        hand, hands = self.own.hands[self.table.wait.hand], len(self.own.hands)
        rules = affordable_rules(self.table.rules, moves, self.own.chips // hand.bet, hands)
        up = self.table.dealer_values[0]
        return Position(hand.values, up, self.unseen, moves, rules, hands, Move.PLAY_ON in moves)

    @property
    def is_short(self) -> bool:
        """Whether the player has less than the smallest bet."""
        return self.own.chips < self.table.setup.bets[0]


def viewpoint_at(table: Table, seat: int) -> Viewpoint:
    """The viewpoint of a player who has had this seat all along, and counts no other's cards."""
    return Viewpoint(table, seat, table.seats[seat], table.seats[seat].shown)


def counting_all(table: Table, seat: int) -> Viewpoint:
    """The viewpoint of a player who counts every seat's cards."""
    counted = tuple(map(sum, zip(*(one.shown for one in table.seats), strict=True)))
    return Viewpoint(table, seat, table.seats[seat], counted)


def affordable_rules(rules: Rules, moves: Sequence[Move], bets_left: int, hands: int) -> Rules:
    """The rules, less any resplit or double after a split that the player can't pay for."""
    if Move.SPLIT not in moves:
        return rules
    if hands + bets_left < rules.max_hands:
        rules = with_max_hands(rules, max(hands + bets_left, 2))
    return replace(rules, double_after_split=False) if bets_left < 2 else rules
