"""The player's data: what is here, and the ways to keep it or be rid of it."""

import time

from htpy import Element, Node, button, div, p, td, th, tr

from blackjack._core.coach.figures import chips
from blackjack._shell.html import action
from blackjack._shell.notices import notice
from blackjack._study.data import section
from blackjack._study.data.backup import Holdings
from blackjack._study.data.section import Asking, DataScreen
from blackjack._study.review.words import many
from blackjack._study.views.parts import box, fine_print, lead, tally_table


def body(screen: DataScreen) -> Node:
    if screen.asking and screen.here and screen.incoming:
        return _question(screen, screen.asking, screen.here, *screen.incoming)
    held = (
        f"This browser holds {many(screen.here.rounds, 'hand')}." if screen.here else "Your data."
    )
    news, live = screen.working or screen.news, not screen.working
    return [
        lead(held, "Your history stays here: none of it is sent anywhere."),
        div[screen.complaint and notice(screen.complaint), news and notice(news, style="calm")],
        div(".chores")[
            box(
                "Back up",
                p["Hands, chips, settings and practice, in one file to restore on any device."],
                div(".buttons")[
                    action("Back up", section.BACK_UP, "primary", live=live),
                    button(type="button", data_picks_file=True, disabled=not live)["Restore…"],
                ],
            ),
            box(
                "Spreadsheet",
                p["A row for each hand, with its result, its moves and what they cost."],
                div(".buttons")[action("Export CSV", section.EXPORT, live=live)],
            ),
            box(
                "Start afresh",
                p["Removes all that Blackjack Coach keeps in this browser. It asks first."],
                div(".buttons")[action("Erase…", section.ERASE, "danger", live=live)],
            ),
        ],
    ]


def speech(screen: DataScreen) -> str:
    asked = screen.asking and _QUESTIONS[screen.asking]
    return screen.complaint or screen.working or screen.news or asked or ""


_QUESTIONS = {
    Asking.RESTORE: "Replace everything with this backup?",
    Asking.ERASE: "Erase everything?",
}


def _question(
    screen: DataScreen, asking: Asking, here: Holdings, incoming: Holdings, made: int
) -> Node:
    news, live = screen.working or screen.news, not screen.working
    when = time.localtime(made // 1000)
    restores = asking is Asking.RESTORE
    verb = "Replace" if restores else "Erase"
    dated = f"It was made on {when.tm_mday} {time.strftime('%B %Y, at %H:%M', when)}. "
    return [
        lead(_QUESTIONS[asking], f"{dated if restores else ''}This can’t be undone."),
        div[news and notice(news, style="calm")],
        box(
            "What will be replaced" if restores else "What will be erased",
            _holdings({"Here now": here} | ({"In the backup": incoming} if restores else {})),
            fine_print(
                "Settings go too.",
                restores
                and " A backup holds your seats at friends’ tables, so keep it to yourself.",
            ),
            div(".buttons")[
                action("Cancel", section.CANCEL, "primary", keys="escape"),
                action("Back up first", section.BACK_UP, live=live),
                action(f"{verb} everything", section.CONFIRM, "danger", live=live),
            ],
            style="narrow",
        ),
    ]


def _holdings(columns: dict[str, Holdings]) -> Element:
    names = ("Hands played", "Solo chips", "Real table game", "Friends’ tables", "Hands practised")
    figures = [
        (
            f"{one.rounds:,}",
            "–" if one.solo_chips is None else chips(one.solo_chips),
            "Yes" if one.has_real_table else "–",
            f"{one.rooms:,}",
            f"{one.drilled:,}",
        )
        for one in columns.values()
    ]
    rows = (
        tr[th(scope="row")[name], (td[figure] for figure in row)]
        for name, *row in zip(names, *figures, strict=True)
    )
    return tally_table(columns, rows)
