"""A night that has ended: who won, who pays whom, and who played best."""

from htpy import Element, Node, b, button, div, h2, h3, li, ol, p, small, span, textarea, ul

from blackjack._play.views.ranking import ranking
from blackjack._play.views.results import tone
from blackjack._real.night import intents
from blackjack._real.night.report import (
    Report,
    as_message,
    buy_ins_of,
    day_of,
    hands_in,
    left_out,
    payment_text,
)
from blackjack._real.night.sheet import NightSummary
from blackjack._real.players.amounts import Stakes
from blackjack._shell.html import action
from blackjack._shell.names import isolated

_MEASURED_AGAINST = "Each move is measured against the coach’s, so luck plays no part."
_IF_PAID_IN = "Buy-ins count as owed. If they went into a box, pay the cash-outs from it instead."


def body(summary: NightSummary) -> Node:
    report, night = summary.report, summary.report.night
    return [
        h2[day_of(night.began)],
        p(".footnote")[f"{hands_in(night)}."],
        p(".complaint", role="alert")[summary.complaint],
        night.stakes is not Stakes.NONE and [_payments(report), h3["Winnings"]],
        winnings(report),
        bool(night.entries) and who_played_best(report),
        _ways_to_keep_it(summary),
    ]


def buttons(summary: NightSummary) -> Node:
    if summary.question:
        return question("This can’t be undone.", "Delete the night")
    return summary.may_reopen and action("Reopen the night", intents.REOPEN)


def question(text: str, yes: str) -> Node:
    """A question, with buttons to cancel and to confirm."""
    return [
        p(role="alert")[text],
        action("Cancel", intents.CANCEL),
        action(yes, intents.CONFIRM, "primary"),
    ]


def who_played_best(report: Report) -> Node:
    covers = left_out(report.night)
    shown = (report.ranking or not covers) and ranking(report.ranking, _MEASURED_AGAINST)
    return [shown, covers and p(".footnote")[covers]]


def winnings(report: Report) -> Element:
    return ol(".standings", aria_label="Winnings")[
        (
            li[
                span(".who")[
                    isolated(name), (bought := buy_ins_of(name, report)) and [" ", small[bought]]
                ],
                " ",
                b(class_=["figures-of", tone(total)])[report.night.signed(total)],
            ]
            for name, total in report.results
        )
    ]


def _payments(report: Report) -> Node:
    payments = [
        li[span[payment_text(payer, payee)], " ", b[report.night.shown(amount)]]
        for payer, payee, amount in report.payments
    ]
    return [
        h3["Who pays whom"],
        bool(report.accounts and payments) and p(".footnote")[_IF_PAID_IN],
        ul(".payments")[payments or li["Nobody owes anything."]],
    ]


def _ways_to_keep_it(summary: NightSummary) -> Element:
    text = as_message(summary.report)
    return div(".keep-it", data_link_box=True)[
        h3["Send it round"],
        textarea(rows=4, readonly=True, aria_label="The night as text", data_link=True)[text],
        div(".player-buttons")[
            button(type="button", data_copies=True)["Copy as text"],
            action("Export CSV", intents.EXPORT_RESULTS),
            action(
                f"Export every {'entry' if summary.report.accounts else 'hand'}",
                intents.EXPORT_HANDS,
            ),
        ],
        p(".footnote", role="status", data_copied=True)[summary.news],
        not summary.complaint and action("Delete this night…", intents.DELETE_NIGHT, "full-width"),
    ]
