"""Draws each hand signal, as the player sees it from above. web/styles/casino.css colours them."""

from htpy import Element, Node, circle, g, path, rect, svg

from blackjack._core.rules.ruleset import Move
from blackjack._learn.casino.signals import Dealing, Signal
from blackjack._shell.html import cached

# A right hand, palm down, around the middle of its back. Each line is one finger.
_FLAT = ("M10 -6L12 -22", "M4 -8L5 -28", "M-3 -8L-3 -31", "M-10 -6L-11 -28", "M-9 9L-21 -4")
_CURLED = ("M10 -6V-10", "M4 -8V-13")
_TUCKED_THUMB = "M-9 9L-15 0"
_FIST = (*_CURLED, "M-3 -8V-14", "M-10 -6V-13", _TUCKED_THUMB)
_ONE_FINGER = (*_CURLED, "M-3 -8V-14", "M-10 -6V-30", _TUCKED_THUMB)
_TWO_FINGERS = (*_CURLED, "M-3 -8L2 -32", "M-9 -6L-17 -29", _TUCKED_THUMB)


@cached(9)
def drawing(signal: Signal) -> Element:
    """The picture of a signal. It is always beside the words for it."""
    parts = _face_up(signal.move) if signal.dealing is Dealing.FACE_UP else _hand_held(signal.move)
    return svg(".signal-drawing", viewBox="0 0 140 96", aria_hidden="true")[parts]


def _face_up(move: Move) -> Node:
    if move is Move.HIT:
        taps = path(".motion", d="M80 33L74 29M90 27V20M100 33L106 29")
        return [_cards(36, 27), _bet(36, 70), taps, _hand(_ONE_FINGER, 100, 68)]
    if move is Move.STAND:
        wave = path(".motion", d="M72 24Q97 10 122 24M76 16L72 24L81 25M118 16L122 24L113 25")
        return [_cards(36, 27), _bet(36, 70), wave, _hand(_FLAT, 99, 66)]
    if move is Move.SURRENDER:
        stroke = path(".motion", d="M16 66H84M23 60L16 66L23 72")
        return [_cards(96, 24), _bet(48, 40), stroke, _hand(_ONE_FINGER, 117, 84, turn=-35)]
    return [_cards(36, 27), _second_bet(move)]


def _hand_held(move: Move) -> Node:
    if move is Move.HIT:
        scrape = path(".motion", d="M122 26V58M116 51L122 58L128 51M80 15H102M84 9H98")
        return [_bet(36, 44), _cards(91, 42, face_down=True), scrape, _hand(_FIST, 93, 70)]
    if move is Move.STAND:
        slide = path(".motion", d="M104 26H68M75 20L68 26L75 32")
        cards = g(transform="rotate(-70 46 44)")[_cards(46, 44, face_down=True)]
        return [cards, _bet(31, 40), slide, _hand(_FLAT, 92, 72, turn=-55)]
    turn_over = path(".motion", d="M78 30Q80 10 62 13M68 7L62 13L69 18")
    return [_cards(36, 27), turn_over, _second_bet(move)]


def _second_bet(move: Move) -> Node:
    fingers = _ONE_FINGER if move is Move.DOUBLE else _TWO_FINGERS
    return [_bet(26, 70), _chip(55, 70), _hand(fingers, 107, 68)]


def _hand(fingers: tuple[str, ...], x: int, y: int, turn: int = 0) -> Element:
    """Each part is drawn twice, thick and dark under thin and pale, which outlines the whole."""
    parts = [
        *(path(d=finger) for finger in fingers),
        path(".palm", d="M-10 -6H10V8L7 16V70H-6V16L-10 8Z"),
    ]
    return g(transform=f"translate({x} {y}) rotate({turn})")[
        g(".outline")[parts], g(".skin")[parts]
    ]


def _cards(x: int, y: int, *, face_down: bool = False) -> Element:
    def card(across: int, turn: int) -> Element:
        return g(transform=f"translate({x + across} {y}) rotate({turn})")[
            rect(class_="back" if face_down else "face", x=-11, y=-16, width=22, height=32, rx=3),
            not face_down and path(".pip", d="M0 -6L4 0L0 6L-4 0Z"),
        ]

    return g[card(-7, -8), card(7, 8)]


def _bet(x: int, y: int) -> Node:
    return [circle(".ring", cx=x, cy=y, r=16), _chip(x, y)]


def _chip(x: int, y: int) -> Node:
    return [circle(".disc", cx=x, cy=y, r=10), circle(".stripes", cx=x, cy=y, r="8.5")]
