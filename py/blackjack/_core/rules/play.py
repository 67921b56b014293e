"""How an event turns one table into the next.

A simulation applies millions of events, and most of the cost is in copying. So `apply` takes the
table apart, changes the parts, and puts it together once. For the same reason, the common
events build their seats and hands directly, since `_replace` takes three times as long.
"""

from collections.abc import Iterable
from functools import reduce

from blackjack._core.rules.cards import (
    NO_CARDS,
    Card,
    counts_of,
    full_shoe,
    hand_values,
    value_of,
    with_card,
)
from blackjack._core.rules.chips import STARTING_CHIPS, Tenths
from blackjack._core.rules.events import (
    BetPlaced,
    CardShown,
    Event,
    InsuranceAnswered,
    Moved,
    Signal,
    ToppedUp,
)
from blackjack._core.rules.hands import Hand, insurance_net, result_of
from blackjack._core.rules.ruleset import Move, Rules
from blackjack._core.rules.table import (
    BETS,
    DEALER_CARD,
    HOLE_CARD,
    MOVE,
    PEEK,
    PLAYER_CARD,
    REVEAL,
    Need,
    Peek,
    Seat,
    Seats,
    Table,
    Wait,
)
from blackjack._core.rules.totals import is_ace_and_ten
from blackjack._core.rules.turns import card_for, next_wait

_PEEKS = {Signal.PEEK_FOUND_NOTHING: Peek.NOTHING, Signal.PEEK_FOUND_BLACKJACK: Peek.BLACKJACK}
_TAKES_A_CARD, _TAKES_A_BET = (Move.HIT, Move.DOUBLE), (Move.DOUBLE, Move.SPLIT)
_BETS, _SHUFFLE = Wait(Need.BETS), Wait(Need.SHUFFLE)


class IllegalEventError(ValueError):
    """The event can't happen at this table now."""


def apply(table: Table, event: Event) -> Table:
    """The table after an event. Raises `IllegalEventError` if it doesn't wait for that."""
    setup, seats, was, dealer, hole, peek, dealt, shown, discards, reshuffled, bankroll = table
    need, rules, wait = was.need, setup.rules, None
    if need is PLAYER_CARD and isinstance(event, CardShown):
        seats, dealt = _deal_to_player(table, event.card), dealt + 1
    elif (need is DEALER_CARD or need is REVEAL) and isinstance(event, CardShown):
        dealer, shown = (*dealer, event.card), with_card(shown, _value_in_shoe(table, event.card))
        if need is REVEAL:
            _check_hole_card(dealer, peek, rules)
            hole = None
        else:
            dealt += 1
    elif need is MOVE and isinstance(event, Moved):
        seats = _make_move(table, event.seat, event.move)
        wait = card_for(was.seat, was.hand) if event.move in _TAKES_A_CARD else None
    elif need is BETS and isinstance(event, BetPlaced):
        seats, wait = _place_bet(table, event.seat, event.amount), was
    elif need is BETS and event is Signal.BETS_CLOSED:
        seats, dealer, peek, discards = _open_round(seats), (), Peek.NOT_MADE, dealt
    elif need is HOLE_CARD and event is Signal.HOLE_DEALT:
        hole, dealt = dealt, dealt + 1
    elif need is PEEK and isinstance(event, Signal) and event in _PEEKS:
        peek = _PEEKS[event]
    elif need is Need.INSURANCE and isinstance(event, InsuranceAnswered):
        seats = _answer_insurance(table, event.seat, event.taken)
    elif need is Need.EARLY_SURRENDER and isinstance(event, Moved):
        seats = _answer_early_surrender(table, event.seat, event.move)
    elif need is BETS and isinstance(event, ToppedUp):
        seats, wait = _top_up(table, event.seat), was
    elif need is Need.SHUFFLE and event is Signal.SHUFFLED:
        return _shuffle(table)
    else:
        raise IllegalEventError(f"the table waits for {need.value}, not {event}")
    if not (wait := wait or next_wait(rules, seats, dealer, peek, hole is not None)):
        seats = _settle(seats, hand_values(dealer), rules, bankroll)
        wait = _SHUFFLE if dealt >= setup.cut else _BETS
    parts = setup, seats, wait, dealer, hole, peek, dealt, shown, discards, reshuffled, bankroll
    table = tuple.__new__(Table, parts)  # As `Table(*parts)`, in a third of the time.
    has_run_out = dealt == 52 * rules.decks and not reshuffled
    if has_run_out and table.in_round and wait.need is not REVEAL:
        return _shuffle_discards_in(table)
    return table


def replay(table: Table, events: Iterable[Event]) -> Table:
    return reduce(apply, events, table)


def _shuffle_discards_in(table: Table) -> Table:
    """The table once the discards are shuffled in, with only the cards on it still counted."""
    seats = tuple(
        seat._replace(shown=counts_of(card for hand in seat.hands for card in hand.cards))
        for seat in table.seats
    )
    return table._replace(seats=seats, dealer_shown=counts_of(table.dealer), reshuffled=True)


def _shuffle(table: Table) -> Table:
    seats = tuple(seat._replace(shown=NO_CARDS) for seat in table.seats)
    table = table._replace(dealt=0, discards=0, reshuffled=False, dealer_shown=NO_CARDS)
    return table._replace(seats=seats, wait=_BETS)


def _top_up(table: Table, index: int) -> Seats:
    seat = _seat_without_bet(table, index)
    if seat.chips >= table.setup.bets[0]:
        raise IllegalEventError("fresh chips are for a player who is short of the smallest bet")
    bought_in = seat.bought_in + STARTING_CHIPS - seat.chips
    return _with_seat(table, index, seat._replace(chips=STARTING_CHIPS, bought_in=bought_in))


def _place_bet(table: Table, index: int, amount: Tenths) -> Seats:
    chips, bought_in, _, hands, shown, insurance = _seat_without_bet(table, index)
    if amount not in table.setup.bets:
        raise IllegalEventError(f"the table takes no bet of {amount} tenths")
    if amount > chips:
        raise IllegalEventError("the bet is more than the player has")
    return _with_seat(
        table, index, Seat(chips - amount, bought_in, amount, hands, shown, insurance)
    )


def _seat_without_bet(table: Table, index: int) -> Seat:
    if not 0 <= index < len(table.seats):
        raise IllegalEventError(f"there is no seat {index}")
    if table.seats[index].bet:
        raise IllegalEventError(f"seat {index} has already bet")
    return table.seats[index]


def _open_round(seats: Seats) -> Seats:
    opened, has_bets = [], False
    for chips, bought_in, bet, _, shown, _ in seats:
        opened.append(Seat(chips, bought_in, 0, (Hand(bet),) if bet else (), shown))
        has_bets |= bet > 0
    if not has_bets:
        raise IllegalEventError("nobody has bet")
    return tuple(opened)


def _deal_to_player(table: Table, card: Card) -> Seats:
    seats, index, at = list(table.seats), table.wait.seat, table.wait.hand
    chips, bought_in, waiting_bet, hands, shown, insurance = seats[index]
    bet, cards, from_split, last_move, _ = hands[at]
    hands = _with_hand(hands, at, Hand(bet, (*cards, card), from_split, last_move))
    shown = with_card(shown, _value_in_shoe(table, card))
    seats[index] = Seat(chips, bought_in, waiting_bet, hands, shown, insurance)
    return tuple(seats)


def _check_hole_card(dealer: tuple[Card, ...], peek: Peek, rules: Rules) -> None:
    if rules.peek and is_ace_and_ten(hand_values(dealer)) != (peek is Peek.BLACKJACK):
        raise IllegalEventError(f"the hole card {dealer[-1]} contradicts the peek")


def _value_in_shoe(table: Table, card: Card) -> int:
    """The card's value. Raises `IllegalEventError` if the shoe has none of that value left."""
    value = value_of(card)
    left = full_shoe(table.setup.rules.decks)[value - 1] - table.dealer_shown[value - 1]
    for seat in table.seats:
        left -= seat.shown[value - 1]
    if left <= 0:
        raise IllegalEventError(f"every card worth as much as {card} has been dealt already")
    return value


def _answer_insurance(table: Table, index: int, taken: bool) -> Seats:
    if not table.offers_insurance_to(index):
        raise IllegalEventError(f"seat {index} is not offered insurance now")
    seat = table.seats[index]
    if taken and not seat.can_pay_insurance:
        raise IllegalEventError("the insurance is more than the player has")
    stake = seat.insurance_price if taken else 0
    return _with_seat(table, index, seat._replace(chips=seat.chips - stake, insurance=stake))


def _answer_early_surrender(table: Table, index: int, move: Move) -> Seats:
    _check_move(table, index, move)
    seat = table.seats[index]
    return _with_seat(table, index, seat._replace(hands=(seat.hands[0]._replace(last_move=move),)))


def _check_move(table: Table, index: int, move: Move) -> None:
    if move not in table.moves_for(index):
        raise IllegalEventError(f"seat {index} can't {move} now")


def _make_move(table: Table, index: int, move: Move) -> Seats:
    _check_move(table, index, move)
    at = table.wait.hand
    chips, bought_in, waiting_bet, hands, shown, insurance = table.seats[index]
    bet, cards, from_split, _, _ = hands[at]
    if move in _TAKES_A_BET:
        chips -= bet
    if move is Move.SPLIT:
        halves = (Hand(bet, (card,), from_split=True) for card in cards)
        hands = (*hands[:at], *halves, *hands[at + 1 :])
    else:
        hands = _with_hand(hands, at, Hand(bet, cards, from_split, move))
    return _with_seat(table, index, Seat(chips, bought_in, waiting_bet, hands, shown, insurance))


def _settle(
    seats: Seats, dealer: tuple[int, ...], rules: Rules, bankroll: tuple[int, ...]
) -> Seats:
    for index in range(len(seats)):
        chips, bought_in, bet, hands, shown, insurance = seats[index]
        if not hands:
            continue
        settled = []
        for hand in hands:
            result = result_of(hand, dealer, rules)
            settled.append(Hand(hand.bet, hand.cards, hand.from_split, hand.last_move, result))
            chips += hand.stake + result.net
        if insurance:
            chips += insurance + insurance_net(insurance, dealer)
        seat = Seat(chips, bought_in, bet, tuple(settled), shown, insurance)
        seats = _with_shared_chips(seats, index, seat, bankroll)
    return seats


def _with_seat(table: Table, index: int, seat: Seat) -> Seats:
    return _with_shared_chips(table.seats, index, seat, table.one_bankroll)


def _with_shared_chips(seats: Seats, index: int, seat: Seat, bankroll: tuple[int, ...]) -> Seats:
    """Puts `seat` in its place, and gives its chips to any seats that share its bankroll."""
    changed = list(seats)
    if index in bankroll and seat.chips != seats[index].chips:
        for at in bankroll:
            changed[at] = seats[at]._replace(chips=seat.chips, bought_in=seat.bought_in)
    changed[index] = seat
    return tuple(changed)


def _with_hand(hands: tuple[Hand, ...], index: int, hand: Hand) -> tuple[Hand, ...]:
    changed = list(hands)
    changed[index] = hand
    return tuple(changed)
