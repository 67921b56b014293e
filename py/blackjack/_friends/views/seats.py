"""The seats: who sits at each, what they are doing, and their hands."""

from htpy import Element, Node, b, div, p, span

from blackjack._core.coach.figures import chips, signed_chips
from blackjack._core.rules.hands import insurance_net
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.table import Need, Seat, Table
from blackjack._friends.protocol.moments import QUESTIONS
from blackjack._friends.protocol.room import Member, Role, Room
from blackjack._friends.screen import VisibleRoom
from blackjack._play.screen import DealtScreen
from blackjack._play.views import felt
from blackjack._play.views.places import others_hands, seat_on_turn
from blackjack._play.views.results import tone

URGENT_SECONDS = 10


def seats(visible: VisibleRoom, own: DealtScreen) -> Element:
    return div(".places")[(_seat(visible, own, seat) for seat in range(own.table.setup.seats))]


def _seat(visible: VisibleRoom, own: DealtScreen, seat: int) -> Element:
    room = visible.landed
    if not (member := room.at(seat)):
        return div(class_=f"place open place-{seat}")[div(".holding"), p(".plate")["Open seat"]]
    holdings, mine = room.table.seats[seat], member.key == visible.me
    has_turn = on_turn(room) is member or member in being_asked(room)
    if holdings.bet or not holdings.hands:
        cards: Node = felt.before_the_deal(holdings.bet)
    elif mine:
        cards = felt.seat(own.moving, own.landed)
    else:
        cards = others_hands(visible.moving.table, room.table, seat)
    away = absence(visible, member) is not None and not (mine and holdings.staked)
    states = {"mine": mine, "friend": not mine, "turn": has_turn, "away": away}
    name = member.label
    return div(class_=[f"place place-{seat}", states], role="group", aria_label=name)[
        div(".holding")[cards],
        p(".plate")[
            span(".who")[name, mine and span(".you")[" (you)"]],
            " ",
            b(".purse")[chips(holdings.chips)],
            " ",
            _doing(visible, member, has_turn=has_turn),
        ],
    ]


def _doing(visible: VisibleRoom, member: Member, *, has_turn: bool) -> Element:
    holdings, away = visible.landed.seat_of(member), absence(visible, member)
    results = [hand.result.net for hand in holdings.hands if hand.result]
    if has_turn and visible.clock is not None and member.key != visible.me:
        return span(".doing")[away and f"{away} ", clock(visible.clock)]
    if away:
        return span(".doing")[away]
    if holdings.bet:
        return span(".doing")["ready"]
    table = visible.landed.table
    if results:
        net = sum(results) + insurance_net(holdings.insurance or 0, table.dealer_values)
        return span(class_=["doing", tone(net)])[signed_chips(net) if net else "even"]
    if holdings.hands:
        return span(".doing")["thinking" if has_turn else _in_play(table, holdings)]
    return span(".doing")["next hand" if table.in_round else "betting"]


def _in_play(table: Table, holdings: Seat) -> str:
    """What a seat is doing in this round, in a word or two so that a narrow seat has room."""
    need, last_move = table.wait.need, holdings.hands[0].last_move
    if last_move is Move.SURRENDER:
        return "gave up"
    if need is Need.EARLY_SURRENDER and last_move is Move.PLAY_ON:
        return "plays on"
    if holdings.insurance:
        return "insured"
    if need is Need.INSURANCE:
        return "declined"
    return f"bet {chips(holdings.staked)}"


def clock(seconds: int) -> Element:
    urgent = seconds <= URGENT_SECONDS
    return span(class_=["clock", {"urgent": urgent}], role="timer")[f"{seconds} s"]


def host_label(room: Room) -> str:
    return host.label if (host := room.member(room.host)) else "The host"


def absence(visible: VisibleRoom, member: Member) -> str | None:
    if not member.in_room:
        return "left"
    if member.key not in visible.present:
        return "reconnecting"
    return "sitting out" if member.role is Role.SITTING_OUT else None


def on_turn(room: Room) -> Member | None:
    return None if (seat := seat_on_turn(room.table)) is None else room.at(seat)


def being_asked(room: Room) -> list[Member]:
    """The players who have yet to answer on insurance, or on early surrender."""
    seats = room.table.seats_to_answer if room.table.wait.need in QUESTIONS else []
    return [member for seat in seats if (member := room.at(seat))]
