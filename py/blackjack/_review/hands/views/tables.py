"""Review's two tables: how well the moves were chosen, and whether the cards were fair."""

from collections.abc import Mapping

from htpy import Element, Node, b, p, small, td, th, tr

from blackjack._core.coach.figures import MILLION, percent, plural
from blackjack._core.coach.judging import BLUNDER_FROM, CLOSE_UNDER, Verdict
from blackjack._services.grading.grades import Check
from blackjack._services.grading.summary import Frequency, MoveTotals, Summary
from blackjack._services.history.record import Chooser
from blackjack._study.views.parts import box, fine_print, tally_table

_CHOOSERS = {Chooser.UNAIDED: "Unaided", Chooser.ADVISED: "With advice"}
_CLOSE, _BLUNDER = (f"{cost / MILLION:.0%}" for cost in (CLOSE_UNDER, BLUNDER_FROM))
_MEANINGS = {
    Verdict.BEST: "nothing lost",
    Verdict.CLOSE: f"under {_CLOSE} of the bet",
    Verdict.MISSED: "the chart’s move, but not this shoe’s",
    Verdict.MISTAKE: f"{_CLOSE} to {_BLUNDER} of the bet",
    Verdict.BLUNDER: f"{_BLUNDER} of the bet or more",
}

_CHECK_NAMES = {
    Check.BLACKJACKS: "Your blackjacks",
    Check.DEALER_BLACKJACKS: "Dealer blackjacks",
    Check.BUSTS: "Your busts",
    Check.DEALER_BUSTS: "Dealer busts",
    Check.WINS: "Wins",
}
_ENOUGH_HANDS = 50


def accuracy_box(summary: Summary) -> Element:
    by_clock = summary.counts.clock_choices
    scores = (td[b[_accuracy(summary.moves_by(by))]] for by in _CHOOSERS)
    return box(
        "Accuracy",
        p(".finding")[_accuracy_finding(summary)],
        tally_table(
            _CHOOSERS.values(),
            tr(".scores")[th(scope="row")["Accuracy"], scores],
            (_verdict_row(summary, verdict) for verdict in Verdict),
        ),
        fine_print(
            "Accuracy weighs each move by the value it lost. At 100% nothing was lost, and at "
            "50% the average move was a blunder.",
            by_clock > 0
            and f" The clock made {plural(by_clock, 'choice')}, left out here and counted as luck.",
        ),
    )


def _accuracy_finding(summary: Summary) -> str:
    for chooser, how in ((Chooser.UNAIDED, "On your own"), (Chooser.ADVISED, "With advice")):
        if (moves := summary.moves_by(chooser)).made:
            return f"{how}, you were {_accuracy(moves)} accurate over {plural(moves.made, 'move')}."
    return "You’ve had no move to make yet."


def _accuracy(moves: MoveTotals) -> str:
    """The accuracy of some moves: 100% with nothing lost, and 50% if the average is a blunder."""
    if not moves.made:
        return "–"
    return percent(1 / (1 + moves.lost / moves.made / BLUNDER_FROM), 1) if moves.lost else "100%"


def _verdict_row(summary: Summary, verdict: Verdict) -> Node:
    counts = (summary.verdicts.get((by, verdict), MoveTotals()).made for by in _CHOOSERS)
    return tr[
        th(scope="row")[verdict.capitalize(), " ", small[_MEANINGS[verdict]]],
        (td(class_={"none": not count})[f"{count:,}"] for count in counts),
    ]


def rigged_box(checks: Mapping[Check, Frequency]) -> Element | None:
    if not checks:
        return None
    rows = (_row(name, checks[check]) for check, name in _CHECK_NAMES.items() if check in checks)
    return box(
        "Is it rigged?",
        p(".finding")[_fairness_finding(checks)],
        tally_table(("Seen", "Expected", "Usual"), rows),
        fine_print(
            "Expected adds up the chance of each, from the cards that were left and the way that "
            "you played. An honest game stays in the usual range about 99 times in 100."
        ),
    )


def _fairness_finding(checks: Mapping[Check, Frequency]) -> str:
    if odd := [_CHECK_NAMES[check].lower() for check, one in checks.items() if not one.is_usual]:
        return (
            f"Outside the usual range: {' and '.join(odd)}. "
            "Up to 1 honest run in 20 has one such figure, so look again after more hands."
        )
    if max(one.chances for one in checks.values()) < _ENOUGH_HANDS:
        return "Nothing unusual so far, though it’s early to tell."
    return "No sign of it: every figure is in its usual range."


def _row(name: str, frequency: Frequency) -> Element:
    least, most = frequency.usual_range
    return tr[
        th(scope="row")[name, not frequency.is_usual and [" ", small(".loss")["unusual"]]],
        td[b[f"{frequency.seen:,}"]],
        td[f"{frequency.expected / MILLION:,.1f}"],
        td(".none.range")[f"{least:,}–{most:,}"],
    ]
