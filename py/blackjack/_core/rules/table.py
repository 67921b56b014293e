"""The table: an immutable value that holds only what everyone can see."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from blackjack._core.rules.cards import NO_CARDS, Card, Counts, values_of
from blackjack._core.rules.chips import STARTING_CHIPS, Tenths
from blackjack._core.rules.hands import Hand, result_of
from blackjack._core.rules.ruleset import Move, Rules, legal_moves
from blackjack._core.rules.setup import HOUSE_GAME, TableSetup
from blackjack._core.rules.totals import blackjack_partner


class Need(Enum):
    SHUFFLE = "a shuffle"
    BETS = "bets"
    PLAYER_CARD = "a card for a player"
    DEALER_CARD = "a card for the dealer"
    HOLE_CARD = "the hole card"
    PEEK = "the peek"
    MOVE = "a move"
    REVEAL = "the hole card to be turned"


class Wait(NamedTuple):
    """What the table waits for. For a player's card or a move, it also says at which hand."""

    need: Need
    seat: int = 0
    hand: int = 0


class Peek(Enum):
    NOT_MADE = auto()
    NOTHING = auto()
    BLACKJACK = auto()


class Seat(NamedTuple):
    chips: Tenths = STARTING_CHIPS
    bought_in: Tenths = STARTING_CHIPS
    """The starting chips plus every top-up. It is kept so that neither counts as winnings."""
    bet: Tenths = 0
    """A stake that has left `chips` and waits for the deal."""
    hands: tuple[Hand, ...] = ()
    shown: Counts = NO_CARDS
    """The cards that have been dealt to this seat since the shuffle."""

    @property
    def staked(self) -> Tenths:
        return self.bet + sum(hand.stake for hand in self.hands if hand.result is None)

    @property
    def winnings(self) -> Tenths:
        return self.chips + self.staked - self.bought_in


class Table(NamedTuple):
    """Everything that is public at a table. A finished round stays until the next is dealt."""

    setup: TableSetup = HOUSE_GAME
    seats: tuple[Seat, ...] = (Seat(),)
    wait: Wait = Wait(Need.BETS)
    dealer: tuple[Card, ...] = ()
    """The dealer's face-up cards."""
    hole_position: int | None = None
    """While a card lies face down, where in the shoe it came from."""
    peek: Peek = Peek.NOT_MADE
    dealt: int = 0
    """How many cards have left the shoe since the shuffle."""
    dealer_shown: Counts = NO_CARDS
    """All the cards that the dealer has shown since the shuffle."""

    @property
    def dealer_values(self) -> tuple[int, ...]:
        return values_of(self.dealer)

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def cut_is_out(self) -> bool:
        return self.dealt >= self.setup.cut

    @property
    def in_round(self) -> bool:
        return self.wait.need not in (Need.BETS, Need.SHUFFLE)

    @property
    def active_hand(self) -> Hand:
        return self.seats[self.wait.seat].hands[self.wait.hand]

    def decided_for(self, seat: int) -> Tenths:
        """What the seat has won or lost for certain in a round that is still being played."""
        if not self.in_round or not self.dealer:
            return 0
        up = self.dealer_values[:1]
        no_blackjack = self.peek is Peek.NOTHING or not blackjack_partner(up[0])
        return sum(
            result_of(hand, up, self.rules).net
            for hand in self.seats[seat].hands
            if hand.total.bust or (no_blackjack and not hand.waits_on_dealer)
        )

    def moves_for(self, seat: int) -> tuple[Move, ...]:
        if self.wait.need is not Need.MOVE or self.wait.seat != seat:
            return ()
        hand, player = self.active_hand, self.seats[seat]
        can_pay = player.chips >= hand.bet
        up = self.dealer_values[0]
        return legal_moves(hand.values, up, self.rules, hands=len(player.hands), can_pay=can_pay)


def new_table(setup: TableSetup, players: Mapping[int, Seat]) -> Table:
    """`players` has the chips at each seat. The seats that it leaves out get the starting chips."""
    return Table(setup, tuple(players.get(seat, Seat()) for seat in range(setup.seats)))
