"""The players' seats: round the felt on a tablet, and on a phone one whole, with all in a strip."""

from typing import NamedTuple

from htpy import Element, Node, b, div, p, small, span

from blackjack._core.rules.cards import symbol_of
from blackjack._real import intents
from blackjack._real.notes.lineup import HOUSE, Seat
from blackjack._real.notes.state import HandState
from blackjack._real.players.bets import OPEN_BET
from blackjack._real.players.roster import KeepScore
from blackjack._real.screen import RealScreen
from blackjack._real.views.bets import bet_chip, bet_editor
from blackjack._real.views.spots import GAVE_UP, ShownSpot, drawn, hand_for_the_arrow, shown_hand
from blackjack._real.views.words import Paid, paid, running_total, seat_name, seat_result_in_brief
from blackjack._shell.html import action, cached, classes, hidden_key, template, true_or_false
from blackjack._shell.intents import Intent

_PLACES = ("e", "df", "ceg", "bdfh", "bcegh", "abdfhi", "abceghi")
"""The places round the felt that each number of seats takes. They run from a to i."""
_LONG_NAME = 10


class _ShownSeat(NamedTuple):
    place: str
    name: str
    bet: Node
    running_total: Paid
    hands: tuple[ShownSpot, ...] = ()
    is_in_view: bool = True
    is_insured: bool = False


def seats(screen: RealScreen) -> Node:
    if not screen.has_cards:
        return _seats_without_cards(screen)
    state, opened = screen.state, screen.open_bet
    players = state.notes.lineup.players
    changing = players.index(opened.player) if opened and opened.player in players else None
    in_view = _seat_in_view(state) if changing is None else changing
    tabs = [_tab(*_in_brief(screen, seat), seat == in_view) for seat in state.seats]
    shown = [
        _being_changed(screen, place) if at == changing else _with_cards(screen, at, in_view)
        for at, place in enumerate(_PLACES[len(players) - 1])
    ]
    return _all_seats(tabs, shown, intents.SELECT_SPOT(hand_for_the_arrow(state)), count=len(tabs))


@template
def _all_seats(tabs: Node, shown: Node, arrow: Intent, *, count: int) -> Element:
    return div(class_=["seats", {"full": count > 5}], data_seats=count)[
        count > 1 and div(".seat-strip", role="group", aria_label="Seats")[tabs],
        shown,
        hidden_key(arrow, "arrowdown"),
    ]


def _seats_without_cards(screen: RealScreen) -> Element:
    company, opened = screen.company, screen.open_bet
    seated, has_bets = company.coming.seats, company.keep_score is not KeepScore.BUY_INS

    def shown(place: str, seat: Seat) -> Node:
        if opened and opened.player == seat.player:
            return _being_changed(screen, place)
        bet = bet_chip(company, seat.player, seat.bet) if has_bets and seat.bet else None
        total = running_total(screen, seat.player)
        return _seat(_ShownSeat(place, company.name(seat.player), bet, total))

    return div(class_=["seats", "no-cards", {"full": len(seated) > 5}], data_seats=len(seated))[
        map(shown, _PLACES[len(seated) - 1], seated)
    ]


def bank(screen: RealScreen) -> Node:
    """Who deals, and their total, for a felt that has no cards."""
    dealer = screen.company.coming.bank
    name = screen.company.name(dealer)
    return _bank(name if dealer == HOUSE else f"{name} deals", running_total(screen, dealer))


@cached(1)
def _bank(name: str, total: Paid) -> Element:
    return p(".bank-plate")[span(".who")[name], " ", _total(total)]


def _total(total: Paid) -> Node:
    return total[0] and _amount_tonight(*total)


@template
def _amount_tonight(amount: str, style: str) -> Element:
    return b(class_=style)[span(".sr-only")["Tonight: "], amount]


def _being_changed(screen: RealScreen, place: str) -> Element:
    state, opened = screen.state, screen.open_bet
    waits = screen.has_cards and state.notes.is_dealt and not state.is_dealing
    return div(class_=["player in-view changing", f"at-{place}"])[
        opened and bet_editor(screen.company, opened, waits=waits)
    ]


def _seat_in_view(state: HandState) -> int:
    """The seat to show whole: that which is selected or served, or else the last to get a card."""
    notes = state.notes
    latest = max(
        range(len(state.hands)), key=lambda at: max(notes.noted_hands[at].cards, default=-1)
    )
    spots = (notes.target, state.turn, None if state.is_over else state.next_spot, latest)
    return next(state.seat_of(at) for at in spots if isinstance(at, int))


def _with_cards(screen: RealScreen, seat: int, in_view: int) -> Node:
    state = screen.state
    hands = [shown_hand(screen, at) for at in state.spots_at[seat]]
    if settled := state.settlements[seat]:
        # A seat's only hand shows its whole result, with the insurance.
        nets = [result.net for result in settled.results] if len(hands) > 1 else [settled.net]
        marks = (paid(screen, seat, net) for net in nets)
        hands = [_with_result(hand, mark) for hand, mark in zip(hands, marks, strict=True)]
    total = running_total(screen, state.notes.lineup.seats[seat].player)
    place, name = _PLACES[len(state.seats) - 1][seat], seat_name(screen, seat)
    is_insured, bet = seat in state.notes.insured, _bet(screen, seat)
    return _seat(_ShownSeat(place, name, bet, total, tuple(hands), seat == in_view, is_insured))


def _bet(screen: RealScreen, seat: int) -> Node:
    """A seat's bet as a chip. Once the hand is over, a changed bet is shown as the next one."""
    state, company = screen.state, screen.company
    player, bet, _ = state.notes.lineup.seats[seat]
    coming = next((one.bet for one in company.coming.seats if one.player == player), bet)
    if state.is_over and coming not in (0, bet):
        return bet_chip(company, player, coming, is_next=True)
    return bet_chip(company, player, bet) if bet else None


def _with_result(hand: ShownSpot, result: Paid) -> ShownSpot:
    text, style = result
    total = hand.label.mark if hand.label.mark == GAVE_UP else hand.label.total
    label = hand.label._replace(total=total, mark=text.removesuffix(".00"), mark_style=style)
    return hand._replace(label=label, style="settled")


@cached(32)
def _seat(seat: _ShownSeat) -> Node:
    hands, name = seat.hands, seat.name
    is_served = any(hand.is_next for hand in hands)
    is_crowded = len(hands) > 1 or any(len(hand.cards) > 4 for hand in hands)
    states = (seat.is_in_view and "in-view", is_served and "served", is_crowded and "crowded")
    aim = intents.SELECT_SPOT(hands[0].spot if hands else 0)
    plate = _name_plate(
        name,
        classes("who", len(name) > _LONG_NAME and "long"),
        [_total(seat.running_total), seat.is_insured and [" ", small["insured"]]],
        seat.bet and [" ", seat.bet],
        aim,
        has_hands=bool(hands),
    )
    style, spots = classes("player", f"at-{seat.place}", *states), [*map(drawn, hands)]
    return _player(plate, spots, style, str(len(hands)), has_hands=bool(hands))


@template
def _name_plate(
    name: str, style: str, standing: Node, bet: Node, aim: Intent, *, has_hands: bool
) -> Element:
    head = p(".player-head", data_intent=has_hands and aim)
    return div(".name-plate", role="group", aria_label=f"Seat of {name}")[
        head[span(class_=style)[name], " ", standing], bet
    ]


@template
def _player(plate: Node, hands: Node, style: str, count: str, *, has_hands: bool) -> Element:
    return div(class_=style, data_hands=count)[plate, has_hands and div(".player-hands")[hands]]


def _in_brief(screen: RealScreen, seat: int) -> tuple[Intent, str, Paid]:
    """What the strip shows for a seat: its tap, the name, and its result or what it holds."""
    state, spots = screen.state, screen.state.spots_at[seat]
    at = state.turn if state.turn in spots and state.turn is not None else spots[0]
    hand, noted = state.hands[at], state.notes.noted_hands[at]
    # While a bet is open the strip leads to the others, and doesn't aim the next card.
    player = state.notes.lineup.seats[seat].player
    tap = OPEN_BET(player) if screen.open_bet else intents.SELECT_SPOT(at)
    text, style = seat_result_in_brief(screen, seat)
    if text:
        return tap, seat_name(screen, seat), (text, style)
    if len(spots) > 1:
        text = "split"
    elif noted.face_down or len(hand.cards) < 2:
        text, style = "".join(["?"] * noted.face_down + [*map(symbol_of, hand.values[:1])]), "held"
    else:
        text, style = "BJ" if hand.is_blackjack else str(hand.total.points), "held"
    return tap, seat_name(screen, seat), (text, style)


@cached(32)
def _tab(tap: Intent, name: str, holds: Paid, is_in_view: bool) -> Node:
    text, style = holds
    return _tab_button(tap, name, text, classes("who", style), true_or_false(is_in_view))


@template
def _tab_button(tap: Intent, name: str, holds: str, style: str, pressed: str) -> Element:
    return action([span(".who")[name], " ", b(class_=style)[holds]], tap, aria_pressed=pressed)
