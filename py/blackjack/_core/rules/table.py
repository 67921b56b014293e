"""The table: an immutable value that holds only what everyone can see."""

from collections.abc import Mapping, Sequence
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from blackjack._core.rules.cards import NO_CARDS, Card, Counts, hand_values, value_of
from blackjack._core.rules.chips import STARTING_CHIPS, Tenths
from blackjack._core.rules.hands import Hand, insurance_net, result_of
from blackjack._core.rules.ruleset import (
    SURRENDER_OR_NOT,
    Move,
    Rules,
    legal_moves,
    offers_insurance,
    offers_surrender_before_peek,
)
from blackjack._core.rules.setup import HOUSE_GAME, TableSetup
from blackjack._core.rules.totals import blackjack_partner

_MOST_HANDS_A_DECK = 10
"""Ten hands and the dealer's use at most 326 of a deck's 340 points, so a round can always end."""

_legal_moves = lru_cache(1024)(legal_moves)
"""A move is checked at least twice: when it is offered, and when it is made."""


class Need(Enum):
    SHUFFLE = "a shuffle"
    BETS = "bets"
    PLAYER_CARD = "a card for a player"
    DEALER_CARD = "a card for the dealer"
    HOLE_CARD = "the hole card"
    INSURANCE = "answers on insurance"
    EARLY_SURRENDER = "answers on early surrender"
    PEEK = "the peek"
    MOVE = "a move"
    REVEAL = "the hole card to be turned"


# The rules ask for these at every card, and CPython 3.11 is slow to find an enum's members.
BETS, MOVE, PLAYER_CARD, DEALER_CARD = Need.BETS, Need.MOVE, Need.PLAYER_CARD, Need.DEALER_CARD
HOLE_CARD, PEEK, REVEAL = Need.HOLE_CARD, Need.PEEK, Need.REVEAL
BETWEEN_ROUNDS = (Need.BETS, Need.SHUFFLE)
_BEFORE_THE_PEEK = (Need.INSURANCE, Need.EARLY_SURRENDER)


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
    insurance: Tenths | None = None
    """The latest round's insurance bet: 0 if it was declined, and None if there is no answer."""

    @property
    def staked(self) -> Tenths:
        in_play = sum(hand.stake for hand in self.hands if hand.result is None)
        return self.bet + in_play + ((self.insurance or 0) if in_play else 0)

    @property
    def insurance_price(self) -> Tenths:
        return self.hands[0].bet // 2

    @property
    def can_pay_insurance(self) -> bool:
        return self.chips >= self.insurance_price

    def is_asked(self, need: Need, up: int, rules: Rules) -> bool:
        """Whether the seat has still to answer on insurance, or on early surrender.

        Chips play no part in who is asked, so that a round can be replayed without them.
        """
        if not self.hands or self.hands[0].last_move:
            return False
        offer = (self.hands[0].values, up, rules, len(self.hands))
        if need is Need.EARLY_SURRENDER:
            return offers_surrender_before_peek(*offer)
        return self.insurance is None and offers_insurance(*offer)

    def net_against(self, dealer: Sequence[int], rules: Rules) -> Tenths:
        """What the seat's hands and insurance win or lose if the dealer ends with these cards."""
        net = sum(result_of(hand, dealer, rules).net for hand in self.hands)
        return net + insurance_net(self.insurance or 0, dealer)

    @property
    def winnings(self) -> Tenths:
        return self.chips + self.staked - self.bought_in


Seats = tuple[Seat, ...]


class Table(NamedTuple):
    """Everything that is public at a table. A finished round stays until the next is dealt."""

    setup: TableSetup = HOUSE_GAME
    seats: Seats = (Seat(),)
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
    discards: int = 0
    """How many cards were dealt from this shoe before the latest round."""
    reshuffled: bool = False
    """Whether the cards ran out in this round, so that the discards have been shuffled in."""
    one_bankroll: tuple[int, ...] = ()
    """The seats of a player who may play several hands. Each shows the same chips.

    `setup.seats` counts only the first of them.
    """

    def seats_of(self, seat: int) -> tuple[int, ...]:
        """All the seats of the player who has this one."""
        return self.one_bankroll if seat in self.one_bankroll else (seat,)

    @property
    def dealer_values(self) -> tuple[int, ...]:
        return hand_values(self.dealer)

    @property
    def rules(self) -> Rules:
        return self.setup.rules

    @property
    def cut_is_out(self) -> bool:
        return self.dealt >= self.setup.cut

    @property
    def cards_left(self) -> int:
        return self.setup.shoe_size + (self.discards if self.reshuffled else 0) - self.dealt

    @property
    def in_round(self) -> bool:
        return self.wait.need not in BETWEEN_ROUNDS

    @property
    def has_bets(self) -> bool:
        """Whether any bet waits for the deal."""
        return any(seat.bet for seat in self.seats)

    @property
    def active_hand(self) -> Hand:
        return self.seats[self.wait.seat].hands[self.wait.hand]

    def decided_for(self, seat: int) -> Tenths:
        """What the seat has won or lost for certain in a round that is still being played."""
        if not self.in_round or not self.dealer:
            return 0
        up, player, rules = self.dealer_values[0], self.seats[seat], self.rules
        no_blackjack = self.peek is Peek.NOTHING or not blackjack_partner(up)
        decided = sum(
            result_of(hand, [up], rules).net
            for hand in player.hands
            if hand.is_lost_already(up, rules) or (no_blackjack and not hand.waits_on_dealer(rules))
        )
        return decided - ((player.insurance or 0) if no_blackjack else 0)

    @property
    def seats_to_answer(self) -> list[int]:
        """The seats whose choice a round in play waits for. Before the peek, all choose at once."""
        need, on_turn, _ = self.wait
        if need in _BEFORE_THE_PEEK:
            up, rules = self.dealer_values[0], self.rules
            return [at for at, seat in enumerate(self.seats) if seat.is_asked(need, up, rules)]
        return [on_turn] if need is MOVE else []

    def offers_insurance_to(self, seat: int) -> bool:
        return self.wait.need is Need.INSURANCE and seat in self.seats_to_answer

    def moves_for(self, seat: int) -> tuple[Move, ...]:
        need, on_turn, at = self.wait
        if need is not MOVE or seat != on_turn:
            is_asked = need is Need.EARLY_SURRENDER and seat in self.seats_to_answer
            return SURRENDER_OR_NOT if is_asked else ()
        player = self.seats[seat]
        hand = player.hands[at]
        moves = _legal_moves(
            hand_values(hand.cards),
            value_of(self.dealer[0]),
            self.setup.rules,
            hands=len(player.hands),
            can_pay=player.chips >= hand.bet,
        )
        if Move.SPLIT in moves and not self._has_room_to_split:
            return tuple(move for move in moves if move is not Move.SPLIT)
        return moves

    @property
    def _has_room_to_split(self) -> bool:
        return sum(len(seat.hands) for seat in self.seats) < _MOST_HANDS_A_DECK * self.rules.decks


def new_table(setup: TableSetup, players: Mapping[int, Seat]) -> Table:
    """A table before its first round.

    `players` has the chips at each seat. The seats that it leaves out get the starting chips.
    """
    return Table(setup, tuple(players.get(seat, Seat()) for seat in range(setup.seats)))
