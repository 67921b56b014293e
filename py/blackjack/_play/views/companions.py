"""The player's seat, beside any companions, and the discard tray."""

from htpy import Element, Node, div, line, p, pattern, rect, span, svg

from blackjack._core.coach.figures import signed_chips
from blackjack._core.rules.table import Table
from blackjack._play.screen import DealtScreen
from blackjack._play.views import felt
from blackjack._play.views.pieces import card_name
from blackjack._play.views.places import others_hands, seat_on_turn, spot_for_bet
from blackjack._play.views.results import tone
from blackjack._shell.html import cached


def seats(screen: DealtScreen) -> Node:
    own, number = felt.seat(screen.moving, screen.landed), screen.table.setup.seats
    if number == 1:
        return own
    return div(f".places.of-{number}")[
        (_companion(screen.moving.table, screen.table, seat) for seat in range(number - 1)),
        div(".place.mine.place-3")[div(".holding")[own]],
    ]


def _companion(moving: Table, landed: Table, seat: int) -> Element:
    holdings, name = landed.seats[seat], f"Seat {seat + 1}"
    nets = [hand.result.net for hand in holdings.hands if hand.result]
    result = signed_chips(sum(nets)) if sum(nets) else "even"
    cards = others_hands(moving, landed, seat) if holdings.hands else spot_for_bet(holdings)
    style = [f"place friend place-{seat}", seat_on_turn(landed) == seat and "turn"]
    return div(class_=style, role="group", aria_label=name)[
        div(".holding")[cards],
        p(".plate.companion")[
            span(".who")[name],
            bool(nets) and [" ", span(class_=["doing", tone(sum(nets))])[result]],
        ],
    ]


def companions_speech(screen: DealtScreen) -> str:
    """A player who can't see their cards needs to hear them, to keep the count."""
    companions = () if screen.dealing else screen.table.seats[:-1]
    cards = ([card for hand in seat.hands for card in hand.cards] for seat in companions)
    named = ((number, ", ".join(map(card_name, its))) for number, its in enumerate(cards, 1))
    return "".join(f"Seat {number} has {names}. " for number, names in named if names)


@cached(1)
def discard_tray(table: Table) -> Node:
    """It takes the shoe's place, whose number of cards would leave nothing to judge."""
    decks, cards = table.rules.decks, table.discards if table.in_round else table.dealt
    share = 0.0 if table.reshuffled else cards / table.setup.shoe_size
    name = f"Discard tray, with about {round(4 * share * decks) / 4:g} of {decks} decks"
    marks = [f"{mark / decks:.1%}" for mark in range(1, decks)] or ["50%"]
    return [
        svg(".discard-tray", role="img", aria_label=name)[
            pattern("#discard-edges", width=2, height=2, patternUnits="userSpaceOnUse")[
                rect(width=2, height=2, fill="#a89f8c"), rect(width=2, height=1, fill="#fffdf8")
            ],
            rect(fill="url(#discard-edges)", y=f"{1 - share:.1%}", width="82%", height="100%"),
            (line(x1="86%", x2="100%", y1=y, y2=y) for y in marks),
        ],
        span(aria_hidden="true")["Discards"],
    ]
