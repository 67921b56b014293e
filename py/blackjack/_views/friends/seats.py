"""The four seats: the player's own hands at full size, and their friends' smaller."""

from htpy import Element, Node, b, bdi, div, p, span

from blackjack._app.friends.screen import Seen
from blackjack._app.screen import Screen
from blackjack._coach.figures import chips, signed_chips
from blackjack._net.room import SEATS, Member
from blackjack._rules.hands import Hand
from blackjack._rules.table import Seat
from blackjack._views import table as felt
from blackjack._views.friends.people import absence, label, on_turn
from blackjack._views.pieces import chip, fan
from blackjack._views.results import hand_total, tone

_URGENT_SECONDS = 10


def seats(seen: Seen, own: Screen) -> Element:
    return div(".places")[(_place(seen, own, seat) for seat in range(SEATS))]


def _place(seen: Seen, own: Screen, seat: int) -> Element:
    room = seen.landed
    if not (member := room.at(seat)):
        return div(class_=f"place open place-{seat}")[div(".holding"), p(".plate")["Open seat"]]
    place, mine = room.table.seats[seat], member.key == seen.me
    has_turn = on_turn(room) is member
    if place.bet or not place.hands:
        holding: Node = div(".hands")[div(".spot-for-bet")[bool(place.bet) and _bet(place)]]
    elif mine:
        holding = felt.seat(own.moving, own.table)
    else:
        holding = _hands(seen, seat)
    away = absence(seen, member) is not None and not (mine and place.staked)
    states = {"mine": mine, "friend": not mine, "turn": has_turn, "away": away}
    return div(
        class_=[f"place place-{seat}", states], role="group", aria_label=label(room, member)
    )[
        div(".holding")[holding],
        p(".plate")[
            span(".who")[bdi[label(room, member)], mine and span(".you")[" (you)"]],
            " ",
            b(".purse")[chips(place.chips)],
            " ",
            _doing(seen, member, has_turn=has_turn),
        ],
    ]


def _bet(place: Seat) -> Element:
    return span(".stake", role="img", aria_label=f"stake {chips(place.bet)}")[chip(place.bet)]


def _hands(seen: Seen, seat: int) -> Element:
    landed = seen.landed.table.seats[seat].hands
    # A player who has gone loses their hands as the round's last card lands.
    moving = seen.moving.table.seats[seat].hands or landed
    in_play = felt.hand_in_play(seen.landed.table, seat) if len(landed) > 1 else None
    return felt.row_for(moving)[
        (
            div(class_=["hand", {"active": at == in_play}])[
                felt.cards_of(hand, known) if hand.cards else fan([]),
                len(known.cards) > 1 and _total(known),
            ]
            for at, (hand, known) in enumerate(zip(moving, landed, strict=True))
        )
    ]


def _total(hand: Hand) -> Element:
    words = hand_total(hand).removeprefix("hard ")
    return span(".total")[b[words], hand.doubled and " ×2"]


def _doing(seen: Seen, member: Member, *, has_turn: bool) -> Element:
    place, away = seen.landed.place_of(member), absence(seen, member)
    results = [hand.result.net for hand in place.hands if hand.result]
    if has_turn and seen.clock is not None and member.key != seen.me:
        return span(".doing")[away and f"{away} ", clock(seen.clock)]
    if away:
        return span(".doing")[away]
    if place.bet:
        return span(".doing")["ready"]
    if results:
        net = sum(results)
        return span(class_=["doing", tone(net)])[signed_chips(net) if net else "even"]
    if place.hands:
        return span(".doing")["thinking" if has_turn else f"bet {chips(place.staked)}"]
    return span(".doing")["next hand" if seen.landed.table.in_round else "betting"]


def clock(seconds: int) -> Element:
    return span(class_=["clock", {"urgent": seconds <= _URGENT_SECONDS}], role="timer")[
        f"{seconds} s"
    ]
