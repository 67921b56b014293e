"""The Data screen: what this browser holds, and buttons to back up, export or erase it."""

import time

from htpy import Element, Node, button, div, p, td, th, tr

from blackjack._core.coach.figures import chips, plural
from blackjack._shell.html import action
from blackjack._shell.notices import notice
from blackjack._study.data import section
from blackjack._study.data.backup import Inventory
from blackjack._study.data.section import Confirmation, DataScreen
from blackjack._study.views.parts import box, fine_print, intro, tally_table


def body(screen: DataScreen) -> Node:
    if screen.confirmation and screen.here:
        return _confirmation(screen, screen.confirmation, screen.here)
    held = screen.here and f"This browser holds {plural(screen.here.rounds, 'hand')}."
    news, live = screen.working or screen.news, not screen.working
    return [
        intro(held or "Your data.", "Your history stays here: none of it is sent anywhere."),
        div[screen.complaint and notice(screen.complaint), news and notice(news, style="calm")],
        div(".chores")[
            box(
                "Back up",
                p["Hands, chips, games, nights, settings and progress, to restore anywhere."],
                div(".buttons")[
                    action("Back up", section.BACK_UP, "primary", live=live),
                    button(type="button", data_picks_file=True, disabled=not live)["Restore…"],
                ],
            ),
            box(
                "Spreadsheet",
                p["A row for each hand, with its game, its result, its moves and what they cost."],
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
    asked = screen.confirmation and _question(screen.confirmation)
    return screen.complaint or screen.working or screen.news or asked or ""


def _question(confirmation: Confirmation) -> str:
    return "Replace everything with this backup?" if confirmation.incoming else "Erase everything?"


def _confirmation(screen: DataScreen, confirmation: Confirmation, here: Inventory) -> Node:
    news, live = screen.working or screen.news, not screen.working
    incoming, when = confirmation.incoming, time.localtime(confirmation.made // 1000)
    restores = incoming is not None
    verb = "Replace" if restores else "Erase"
    dated = f"It was made on {when.tm_mday} {time.strftime('%B %Y, at %H:%M', when)}. "
    return [
        intro(_question(confirmation), f"{dated if restores else ''}This can’t be undone."),
        div[news and notice(news, style="calm")],
        box(
            "What will be replaced" if restores else "What will be erased",
            _inventory_table(here, incoming),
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


def _inventory_table(here: Inventory, incoming: Inventory | None) -> Element:
    columns = {"Here now": here} | ({"In the backup": incoming} if incoming else {})
    names = (
        *("Hands played", "Solo chips", "Real table game", "Real table nights"),
        *("Friends’ tables", "Answers in drills", "Your own games", "Progress in the course"),
    )
    figures = [
        (
            f"{one.rounds:,}",
            "–" if one.solo_chips is None else chips(one.solo_chips),
            "Yes" if one.has_real_table else "–",
            f"{one.nights:,}",
            f"{one.rooms:,}",
            f"{one.hands_practised:,}",
            f"{one.own_games:,}",
            "Yes" if one.has_course else "–",
        )
        for one in columns.values()
    ]
    rows = (
        tr[th(scope="row")[name], (td[figure] for figure in row)]
        for name, *row in zip(names, *figures, strict=True)
    )
    return tally_table(columns, rows)
