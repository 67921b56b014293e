"""What was seen, against what the cards made likely."""

from collections.abc import Mapping

from htpy import Element, b, p, small, td, th, tr

from blackjack._study.review.grades import WHOLE, Check
from blackjack._study.review.measures import usual_range
from blackjack._study.review.summary import Frequency
from blackjack._study.views.parts import box, fine_print, tally_table

_NAMES = {
    Check.BLACKJACKS: "Your blackjacks",
    Check.DEALER_BLACKJACKS: "Dealer blackjacks",
    Check.BUSTS: "Your busts",
    Check.DEALER_BUSTS: "Dealer busts",
    Check.WINS: "Wins",
}
_ENOUGH_HANDS = 50


def rigged_box(checks: Mapping[Check, Frequency]) -> Element | None:
    if not checks:
        return None
    rows = (_row(name, checks[check]) for check, name in _NAMES.items() if check in checks)
    return box(
        "Is it rigged?",
        p(".finding")[_finding(checks)],
        tally_table(("Seen", "Expected", "Usual"), rows),
        fine_print(
            "Expected adds up the chance of each, from the cards that were left and the way that "
            "you played. An honest game stays in the usual range about 99 times in 100."
        ),
    )


def _is_usual(frequency: Frequency) -> bool:
    least, most = usual_range(frequency)
    return least <= frequency.seen <= most


def _finding(checks: Mapping[Check, Frequency]) -> str:
    if odd := [_NAMES[check].lower() for check, one in checks.items() if not _is_usual(one)]:
        return (
            f"Outside the usual range: {' and '.join(odd)}. "
            "Up to 1 honest run in 20 has one such figure, so look again after more hands."
        )
    if max(one.chances for one in checks.values()) < _ENOUGH_HANDS:
        return "Nothing unusual so far, though it’s early to tell."
    return "No sign of it: every figure is in its usual range."


def _row(name: str, frequency: Frequency) -> Element:
    least, most = usual_range(frequency)
    return tr[
        th(scope="row")[name, not _is_usual(frequency) and [" ", small(".loss")["unusual"]]],
        td[b[f"{frequency.seen:,}"]],
        td[f"{frequency.expected / WHOLE:,.1f}"],
        td(".none")[f"{least:,}–{most:,}"],
    ]
