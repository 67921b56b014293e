"""What there is to read in "At the casino", in the order of a visit."""

from htpy import Element, Node, b, div, li, p, span, ul

from blackjack._learn.casino.signals import GESTURES, SURRENDER, Dealing
from blackjack._learn.casino.views.drawings import drawing
from blackjack._study.links import CASINO_TITLE, SIGNALS_ADDRESS
from blackjack._study.views.parts import box, fine_print, intro, link

_FELT = {
    "Blackjack pays 3 to 2.": "Look for this first. At 6 to 5, a blackjack on $10 wins $12, "
    "not $15.",
    "Dealer hits soft 17.": "That costs you a little more than “stands on all 17s”.",
    "Insurance pays 2 to 1.": "Say no. The small circles are side bets, which cost more than the "
    "game does.",
    "The sign": "gives the smallest and largest bets. Ask the dealer about any other rule.",
}
_BUYING_IN = {
    "Wait for the hand to end.": "If the sign says “No mid-shoe entry”, wait for the shuffle.",
    "Lay your cash on the felt,": "outside the circle. The dealer can’t take it from your hand.",
    "Bet one stack,": "in the circle, with the largest chips at the bottom.",
}
_HANDS_OFF = {
    "Your bet,": "from the first card until it is paid. A second bet goes beside it, never on top.",
    "Cards dealt face up.": "The dealer moves them, even for a split.",
    "Anyone else’s cards or chips.": "Keep your phone and bag off the table too.",
}
_LEAVING = {
    "Colour up.": "Between hands, push your stacks forward, clear of the circle, and say “Colour "
    "up, please”. The dealer swaps them for fewer, larger chips.",
    "Cash them at the cashier,": "since the table gives no cash. A tip is up to you.",
}
_DEALINGS = {
    Dealing.FACE_UP: ("Signals in a face-up game", "Games from a shoe are dealt face up."),
    Dealing.HAND_HELD: (
        "Signals in a hand-held game",
        "One or two decks are often dealt face down. Hold the cards in one hand, over the table. "
        "Turn them face up if you bust or have blackjack.",
    ),
}
_DRAWN = GESTURES | {SURRENDER: "Say so, and draw a line behind your bet"}


def body(_screen: None) -> Node:
    return [
        intro(CASINO_TITLE, "The cameras can’t hear you, so every move has a hand signal."),
        div(".lesson-rules")[
            _points("Read the felt", _FELT),
            _points("Buy in", _BUYING_IN),
            map(_signals, Dealing),
            _points("What not to touch", _HANDS_OFF),
            _points("When you leave", _LEAVING),
        ],
        fine_print("Customs differ a little between casinos. A dealer will gladly show you."),
        div(".sheet-foot.buttons")[link("Practise the signals", SIGNALS_ADDRESS, "primary")],
    ]


def speech(_screen: None) -> str:
    return CASINO_TITLE


def _points(title: str, points: dict[str, str]) -> Element:
    return box(title, ul(".rule-list")[(li[span[b[key], " ", points[key]]] for key in points)])


def _signals(dealing: Dealing) -> Element:
    title, about = _DEALINGS[dealing]
    pictures = (
        li[drawing(signal), span[b[f"{signal.move.capitalize()}."], f" {gesture}."]]
        for signal, gesture in _DRAWN.items()
        if signal.dealing is dealing
    )
    return box(title, p[about], ul(".signals")[pictures])
