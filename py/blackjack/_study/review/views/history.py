"""A page of past hands. It never names the best move, so that trying again is a fair test."""

import time
from urllib.parse import urlencode

from htpy import Element, Node, b, bdi, div, li, ol, p, small, span

from blackjack._core.coach.figures import in_bets, signed_chips
from blackjack._core.rules.ruleset import Move
from blackjack._play.history.record import Mode, RoundRecord
from blackjack._shell.html import action, switch
from blackjack._study.review.grades import Grade, Verdict
from blackjack._study.review.section import NEXT_PAGE, ORDER, PREVIOUS_PAGE, Order, ReviewScreen
from blackjack._study.review.summary import Unit, stake_in
from blackjack._study.review.words import amount, cards_text, cell_name, row_name
from blackjack._study.views.parts import box, link

TABLE_NAMES: dict[str, str] = {Mode.SOLO: "Solo", Mode.FRIENDS: "Friends", Mode.REAL: "Real table"}
DID = {
    Move.STAND: "stood on",
    Move.HIT: "hit",
    Move.DOUBLE: "doubled",
    Move.SPLIT: "split",
    Move.SURRENDER: "surrendered",
}

_TOP = "top-of-hands"
_ORDERS = {Order.COSTLIEST: "Costliest mistakes", Order.LATEST: "Every hand"}


def hand_address(round_id: str, retry: int | None = None) -> str:
    fields = {"hand": round_id} | ({} if retry is None else {"try": str(retry + 1)})
    return f"#review?{urlencode(fields)}"


def where_and_when(hand: Grade | RoundRecord) -> Node:
    when = time.localtime(hand.time // 1000)
    names = [[", " if number else " with ", bdi[name]] for number, name in enumerate(hand.friends)]
    return [
        TABLE_NAMES[hand.mode],
        names,
        f" · {when.tm_mday} {time.strftime('%b %Y, %H:%M', when)}",
    ]


def outcome(hand: Grade | RoundRecord) -> str:
    if hand.net is None:
        return "unfinished"
    return in_bets(hand.net) if hand.mode is Mode.REAL else f"{signed_chips(hand.net)} chips"


def history_box(screen: ReviewScreen, unit: Unit) -> Element:
    """Every cost is in `unit`, which is also what the costliest are sorted by."""
    return box(
        "Your hands",
        div(id=_TOP, tabindex="-1", data_start=screen.starts_at_hands)[
            switch("Order", ORDER, _ORDERS, screen.order)
        ],
        ol(".past-hands")[(_entry(grade, unit) for grade in screen.hands)]
        if screen.hands
        else p(".finding")["No mistakes to go over. Well played."],
        (screen.page > 0 or screen.has_more)
        and div(".pager")[
            action("← Previous", PREVIOUS_PAGE, live=screen.page > 0, data_focuses=_TOP),
            span[f"Page {screen.page + 1}"],
            action("More →", NEXT_PAGE, live=screen.has_more, data_focuses=_TOP),
        ],
    )


def _entry(grade: Grade, unit: Unit) -> Element:
    slips, net = grade.slips, grade.net or 0
    hands = " | ".join(map(cards_text, grade.hands))
    return li[
        div(".what")[
            p[
                b[hands, span(".none")[" v "], cards_text(grade.dealer)],
                " ",
                span(class_={"gain": net > 0, "loss": net < 0})[outcome(grade)],
            ],
            _costs(grade, unit),
            small[where_and_when(grade)],
        ],
        div(".buttons")[
            (
                link(
                    f"Try {row_name(made.cell.row) if slips[1:] else 'again'}",
                    hand_address(grade.id, made.turn),
                    "primary",
                )
                for made in slips
            ),
            link("Replay", hand_address(grade.id)),
        ],
    ]


def _costs(grade: Grade, unit: Unit) -> Node:
    stake = stake_in(grade, unit)
    slips = [
        (made.verdict, f"{DID[made.move]} {cell_name(made.cell)}", made.cost)
        for made in grade.slips
    ]
    if (offer := grade.insurance) and offer.cost:
        insured = f"{'took' if offer.taken else 'declined'} insurance"
        slips.insert(0, (offer.verdict, insured, offer.cost))
    in_all = f"Mistakes and blunders cost {amount(grade.errors * stake, unit)} in all."
    return [
        len(slips) > 1 and grade.errors > 0 and p(".slip")[in_all],
        (_slip(verdict, what, amount(cost * stake, unit)) for verdict, what, cost in slips),
    ]


def _slip(verdict: Verdict, what: str, cost: str) -> Element:
    return p(".slip")[
        span(class_=["tag", {"loss": verdict.is_error}])[verdict.capitalize()],
        f" You {what}, which cost {cost}.",
    ]
