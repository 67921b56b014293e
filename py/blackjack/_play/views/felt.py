"""What lies on the felt. Cards are drawn from `moving`, but totals and results from `landed`."""

from collections.abc import Sequence

from htpy import Element, Node, a, b, div, p, path, pattern, rect, small, span, svg, text

from blackjack._core.coach.figures import chips, signed_chips
from blackjack._core.coach.viewpoint import Viewpoint
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.hands import Hand, is_even_money
from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.table import Need, Seat, Table
from blackjack._core.rules.totals import total_of
from blackjack._play.views.pieces import chip, face_down, face_up, fan
from blackjack._play.views.results import (
    dealer_total,
    hand_total,
    insurance_name,
    insurance_news,
    out_of_chips,
    question,
    shoe_news,
    tone,
    what_happened,
    what_it_paid,
)
from blackjack._shell.html import cached


def bankroll(own: Seat | None, name: str = "Bankroll") -> Node:
    """The player's chips, or a dash while the save is still being read."""
    return [span(".label")[f"{name} "], b(".amount")[chips(own.chips) if own else "–"]]


@cached(1)
def shoe(table: Table) -> Node:
    left, size, cut = table.cards_left, table.setup.shoe_size, table.setup.cut
    return [
        svg(".stack", aria_hidden="true")[
            pattern("#card-edges", width=2, height=2, patternUnits="userSpaceOnUse")[
                rect(width=2, height=2, fill="#a89f8c"), rect(width=1, height=2, fill="#fffdf8")
            ],
            rect(fill="url(#card-edges)", width=f"{left / size:.1%}", height="100%"),
            not table.cut_is_out
            and rect(".cut-card", x=f"{1 - cut / size:.0%}", width=3, height="100%"),
        ],
        span["1 card" if left == 1 else f"{left} cards"],
    ]


@cached(1)
def game_link(name: str, *, is_own_game: bool = True) -> Element:
    return a(href="#games" if is_own_game else "#game")[small["Game "], b[name]]


@cached(1)
def printed(rules: Rules) -> Element:
    """The rules that are printed on the felt."""
    pays = f"Blackjack pays {rules.blackjack_pays.replace(':', ' to ')}"
    draws = "Dealer hits soft 17" if rules.hit_soft_17 else "Dealer stands on all 17s"
    along = Element("textPath")
    return svg(".print", viewBox="0 0 600 112", role="img", aria_label=f"{pays}. {draws}.")[
        path("#upper-arc", d="M20 4Q300 90 580 4"),
        path("#lower-arc", d="M10 34Q300 126 590 34"),
        path(".rule", d="M4 50Q300 148 596 50"),
        text(".large")[along(href="#upper-arc", startOffset="50%")[pays.upper()]],
        text[along(href="#lower-arc", startOffset="50%")[draws.upper().replace("17S", "17s")]],
    ]


@cached(1)
def dealer(moving: Table, landed: Table) -> Node:
    turning = landed.hole_position is not None
    cards = [
        face_up(card, None if at < len(landed.dealer) else "turning" if turning else "arriving")
        for at, card in enumerate(moving.dealer)
    ]
    if moving.hole_position is not None:
        cards.append(face_down(None if turning else "arriving"))
    total = landed.dealer and [" ", b[dealer_total(landed.dealer_values)]]
    return [fan(cards), p(".caption")[span(".total")["Dealer", total]]]


@cached(1)
def seat(moving: Viewpoint, landed: Viewpoint) -> Node:
    hands, landed_hands = moving.own.hands, landed.own.hands
    if not hands:
        return div(".hands")[div(".hand")[fan([]), p(".caption")[span(".total")["You"]]]]
    split, turn = len(hands) > 1, hand_in_play(landed.table, landed.seat)
    return row_for(hands)[
        (
            _hand(hand, known, f"Hand {at + 1}" if split else "Your hand", split and at == turn)
            for at, (hand, known) in enumerate(zip(hands, landed_hands, strict=True))
        )
    ]


def row_for(hands: Sequence[Hand]) -> Element:
    """The element that holds a seat's hands. Its classes make the cards smaller as more come."""
    if len(hands) > 2:
        return div(".hands.split.resplit")
    cards = sum(len(hand.cards) for hand in hands)
    crowding = "packed" if cards > 11 else "crowded" if cards > 5 else None
    return div(class_=["hands", crowding, {"split": len(hands) > 1}])


def hand_in_play(table: Table, seat: int | None) -> int | None:
    need, at_seat, hand = table.wait
    return hand if at_seat == seat and need in (Need.MOVE, Need.PLAYER_CARD) else None


def cards_of(hand: Hand, landed: Hand) -> Element:
    arrived = len(landed.cards)
    return fan(
        [face_up(c, "arriving" if at >= arrived else None) for at, c in enumerate(hand.cards)]
    )


def _hand(hand: Hand, landed: Hand, name: str, active: bool) -> Element:
    net = landed.result.net if landed.result else 0
    return div(
        class_=["hand", {"active": active}],
        role="group",
        aria_label=name,
        aria_current=active and "true",
    )[
        cards_of(hand, landed),
        p(".caption")[
            span(class_=["stake", tone(net)], role="img", aria_label=f"stake {chips(hand.stake)}")[
                [chip(hand.bet)] * (2 if hand.doubled else 1),
                net > 0 and span(".payout")[chip(hand.bet)],
            ],
            hand.doubled and b(aria_hidden="true")["×2"],
            len(landed.cards) > 1 and span(".total")[b[hand_total(landed)]],
        ],
    ]


def headlines(view: Viewpoint) -> list[Element]:
    """The dealer's question to the player or, once the round is over, its results."""
    if asked := question(view):
        return [p(".result")[asked]]
    settled = [(hand, hand.result) for hand in view.own.hands if hand.result]
    if len(settled) > 2:
        return [_all_results([result.net for _, result in settled], view.table.dealer_values)]
    if settled and view.own.insurance and is_even_money(settled[0][0], view.table.rules):
        return [p(".result")["Even money ", b(".won")[signed_chips(settled[0][0].bet)]]]
    return [
        p(".result")[
            len(settled) > 1 and span(".which")[f"Hand {number} "],
            what_happened(hand, result, view.table.dealer_values, view.table.rules),
            " ",
            b(class_=tone(result.net))[what_it_paid(result)],
        ]
        for number, (hand, result) in enumerate(settled, start=1)
    ]


def _all_results(nets: list[Tenths], dealer_values: Sequence[int]) -> Element:
    """Three or four results would take too much room in words."""
    is_bust, has = total_of(dealer_values).bust, dealer_total(dealer_values)
    ending = "Dealer busts" if is_bust else f"Dealer {'has ' if dealer_values[1:] else ''}{has}"
    each = ([" ", b(class_=tone(net))[signed_chips(net) if net else "tie"]] for net in nets)
    return p(".result.of-many")[ending, ":", each]


def news(view: Viewpoint, game_name: str) -> list[str | None]:
    """The smaller lines, under the headlines."""
    return [insurance_line(view), shoe_news(view.table, game_name), out_of_chips(view)]


def insurance_line(view: Viewpoint) -> str | None:
    is_told = not view.table.in_round and view.own.hands and insurance_name(view) != "insurance"
    return None if is_told else insurance_news(view)


def plaque(headlines: list[Element], *more: Node) -> Node:
    lines = [*headlines, *(p(".news")[item] for item in more if item)]
    return bool(lines) and div(class_=["plaque", {"two-hands": len(headlines) > 1}])[lines]
