"""A page of past hands. It never names the best move, so that trying again is a fair test."""

import time
from collections.abc import Iterator
from urllib.parse import urlencode

from htpy import Element, Node, b, div, li, ol, p, small, span

from blackjack._core.coach.betting import ramp_does
from blackjack._core.coach.figures import chips, in_bets, signed_chips
from blackjack._core.coach.judging import Verdict
from blackjack._core.coach.words import PAST_TENSE
from blackjack._core.rules.ruleset import Move
from blackjack._review.hands.past_hand import TRY_INSURANCE
from blackjack._review.hands.section import NEXT_PAGE, ORDER, PREVIOUS_PAGE, Order, ReviewScreen
from blackjack._services.grading.grades import Grade, GradedMove
from blackjack._services.grading.money import Unit, stake_in
from blackjack._services.grading.scope import ALL
from blackjack._services.history.record import Mode, RoundRecord
from blackjack._shell.html import action, switch
from blackjack._shell.names import isolated
from blackjack._study.views.parts import box, link
from blackjack._study.words import amount, cards_text, cell_name, row_name

TABLE_NAMES: dict[str, str] = {Mode.SOLO: "Solo", Mode.FRIENDS: "Friends", Mode.REAL: "Real table"}
ALL_HANDS = link("All hands", "#review?hands")

_TOP = "top-of-hands"
_ORDERS = {Order.COSTLIEST: "Costliest mistakes", Order.LATEST: "Every hand"}


def hand_address(round_id: str, retry: str = "") -> str:
    fields = {"hand": round_id} | ({"try": retry} if retry else {})
    return f"#review?{urlencode(fields)}"


def where_and_when(hand: Grade | RoundRecord, game_name: str | None) -> Node:
    when = time.localtime(hand.time // 1000)
    names = f" with {', '.join(map(isolated, hand.friends))}" if hand.friends else None
    date = f"{when.tm_mday} {time.strftime('%b %Y, %H:%M', when)}"
    if isinstance(hand, RoundRecord) and (seats := hand.own_seats):
        names = f" · hand {seats.index(hand.seat) + 1} of {len(seats)} played at once"
    return [TABLE_NAMES[hand.mode], names, game_name and f" · {game_name}", f" · {date}"]


def outcome(hand: Grade | RoundRecord) -> str:
    if hand.net is None:
        return "unfinished"
    return in_bets(hand.net) if hand.mode is Mode.REAL else f"{signed_chips(hand.net)} chips"


def history_box(screen: ReviewScreen, unit: Unit) -> Element:
    """The box that lists a page of past hands.

    Every cost is shown in `unit`, which the costliest hands are also sorted by.
    """
    names = screen.games if screen.game == ALL and len(screen.games) > 1 else {}
    return box(
        "Your hands",
        div(id=_TOP, tabindex="-1", data_start=screen.starts_at_hands)[
            switch("Order", ORDER, _ORDERS, screen.order)
        ],
        ol(".past-hands")[
            (_past_hand(grade, unit, names.get(grade.game)) for grade in screen.hands)
        ]
        if screen.hands
        else p(".finding")["No mistakes to go over. Well played."],
        (screen.page > 0 or screen.has_more)
        and div(".pager")[
            action("← Previous", PREVIOUS_PAGE, live=screen.page > 0, data_focuses=_TOP),
            span[f"Page {screen.page + 1}"],
            action("More →", NEXT_PAGE, live=screen.has_more, data_focuses=_TOP),
        ],
    )


def _past_hand(grade: Grade, unit: Unit, game_name: str | None) -> Element:
    net = grade.net or 0
    hands = " | ".join(map(cards_text, grade.hands))
    played: Node = [
        b[hands, span(".none")[" v "], cards_text(grade.dealer)],
        " ",
        span(class_={"gain": net > 0, "loss": net < 0})[outcome(grade)],
    ]
    return li[
        div(".what")[
            p[played if grade.bet else b["Sat out"]],
            _costs(grade, unit),
            small[where_and_when(grade, game_name)],
        ],
        div(".buttons")[_retry_links(grade), link("Replay", hand_address(grade.id))],
    ]


def _retry_links(grade: Grade) -> Iterator[Element]:
    choices = [(_choice_name(graded), str(graded.number + 1)) for graded in grade.costly_moves]
    if grade.costly_insurance:
        choices.insert(0, ("insurance", TRY_INSURANCE))
    for name, retry in choices:
        label = f"Try {name}" if len(choices) > 1 else "Try again"
        yield link(label, hand_address(grade.id, retry), "primary")


def _choice_name(graded: GradedMove) -> str:
    """What a choice was about: its row of the chart, or "early surrender".

    Early surrender and the move that follows it are about the same hand.
    """
    is_early = Move.PLAY_ON in (graded.move, graded.best)
    return "early surrender" if is_early else row_name(graded.cell.row)


def _costs(grade: Grade, unit: Unit) -> Node:
    stake = stake_in(grade, unit)
    costs = [
        (graded.verdict, f"{PAST_TENSE[graded.move]} {cell_name(graded.cell)}", graded.cost)
        for graded in grade.costly_moves
    ]
    if offer := grade.costly_insurance:
        insured = f"{'took' if offer.taken else 'declined'} insurance"
        costs.insert(0, (offer.verdict, insured, offer.cost))
    has_bet_cost = bool(grade.wrong_bet and grade.wrong_bet.cost)
    errors = "The bet, mistakes and blunders" if has_bet_cost else "Mistakes and blunders"
    in_all = f"{errors} cost {amount(grade.error_cost * stake, unit)} in all."
    return [
        len(costs) + has_bet_cost > 1 and grade.error_cost > 0 and p(".slip")[in_all],
        _wrong_bet(grade, unit),
        (_cost_line(verdict, what, amount(cost * stake, unit)) for verdict, what, cost in costs),
    ]


def _wrong_bet(grade: Grade, unit: Unit) -> Node:
    if not (bet := grade.wrong_bet):
        return None
    did = f"bet {chips(grade.bet)}" if grade.bet else "sat out"
    cost = f", which cost {amount(bet.cost * stake_in(grade, unit), unit)}" if bet.cost else ""
    words = f" You {did} where your ramp {ramp_does(bet.planned, bet.hands)}{cost}."
    return p(".slip")[span(class_=["tag", {"loss": bet.cost > 0}])["Wrong bet"], words]


def _cost_line(verdict: Verdict, what: str, cost: str) -> Element:
    return p(".slip")[
        span(class_=["tag", {"loss": verdict.is_error}])[verdict.capitalize()],
        f" You {what}, which cost {cost}.",
    ]
