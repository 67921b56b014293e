"""Review: how the hands went, and why."""

from htpy import Element, Node, b, dd, div, dl, dt, p, small, span

from blackjack._shell.html import switch
from blackjack._shell.notices import notice
from blackjack._study.review import words
from blackjack._study.review.section import PERIOD, WHICH_TABLES, Period, ReviewScreen
from blackjack._study.review.summary import Summary
from blackjack._study.review.views.graph import graph
from blackjack._study.review.views.history import TABLE_NAMES, history_box
from blackjack._study.review.views.tables import accuracy_box, rigged_box
from blackjack._study.views.parts import box, fine_print, lead, link

_PERIODS = {Period.SITTING: "This sitting", Period.ALL_TIME: "All time"}


def body(screen: ReviewScreen) -> Node:
    summary = screen.summary
    if screen.is_blocked or not summary:
        return lead(*_opening(screen))
    is_narrowed = screen.period is Period.SITTING or screen.tables != "all"
    if not summary.counted.rounds and not is_narrowed:
        return [lead(*_opening(screen)), _notices(screen), _ways_on(screen)]
    return [
        div(".top")[
            lead(*_opening(screen)),
            div(".filters")[
                switch("Period", PERIOD, _PERIODS, screen.period),
                switch("Tables", WHICH_TABLES, {"all": "All", **TABLE_NAMES}, screen.tables),
            ],
        ],
        _notices(screen),
        _findings(screen, summary) if summary.counted.rounds else _ways_on(screen),
    ]


def speech(screen: ReviewScreen) -> str:
    return "" if screen.ungraded else " ".join(_opening(screen))


def _opening(screen: ReviewScreen) -> tuple[str, str]:
    summary = screen.summary
    if screen.is_blocked:
        return "Your hands can’t be read.", "The browser’s database is blocked or full."
    if not summary or (screen.ungraded and not summary.counted.rounds):
        return "Going over your hands…", ""
    if not summary.counted.rounds:
        here = "" if screen.tables == "all" else " at that table"
        when = "in this sitting" if screen.period is Period.SITTING else "yet"
        return (
            f"No hands{here} {when}.",
            "Play a few, and I’ll show you what was luck and what was you.",
        )
    if not (money := summary.money).hands:
        return "No finished hands yet.", "Unfinished hands count for their moves only."
    return words.headline(money, summary.unit), words.how_usual(money)


def _notices(screen: ReviewScreen) -> Node:
    ungraded = f"Still grading {words.many(screen.ungraded, 'hand')}. The figures leave them out."
    unreadable = (
        f"{words.many(screen.unreadable, 'stored hand')} can’t be read: kept, but left out."
    )
    return [
        screen.ungraded > 0 and notice(ungraded, style="calm"),
        screen.unreadable > 0 and notice(unreadable),
    ]


def _ways_on(screen: ReviewScreen) -> Node:
    return (
        not screen.ungraded
        and div(".buttons")[link("Play a hand", "#", "primary"), link("Practice", "#practice")]
    )


def _findings(screen: ReviewScreen, summary: Summary) -> Element:
    unit, has_result = summary.unit, summary.money.hands > 0
    return div(".findings")[
        has_result and box(f"{unit.capitalize()} over time", graph(summary.money_by_stretch, unit)),
        has_result and _split(summary),
        history_box(screen, unit),
        div(".stack")[accuracy_box(summary), rigged_box(summary.checks)],
    ]


def _split(summary: Summary) -> Element:
    money, unit = summary.money, summary.unit
    expected, mistakes, luck, result = words.split(money)
    missed = (
        f" Missed chances are {words.amount(money.missed, unit)} of it." if money.missed else ""
    )
    unfinished = summary.counted.rounds - money.hands
    return box(
        "Where it came from",
        dl(".sum")[
            _part("The game", "What these bets come to with best play.", expected, "estimate"),
            _part("Your mistakes", f"The value that your moves gave up.{missed}", mistakes),
            _part("Luck", "All the rest.", luck, "estimate"),
            div(".in-all")[dt[f"Result, in {unit}"], dd[b[result]]],
        ],
        fine_print(
            "The game’s part is estimated from the cards left before each deal, so luck is an "
            "estimate too, as is its likely range.",
            unit == "bets" and " A Real table has no chips, so every hand counts in bets.",
            unfinished > 0
            and f" This leaves out {words.many(unfinished, 'unfinished hand')}, "
            "whose moves still count towards accuracy.",
        ),
    )


def _part(name: str, meaning: str, figure: str, mark: str | None = None) -> Element:
    return div[
        dt[p[name, " ", mark and span(".tag")[mark]], small[meaning]],
        dd(class_={"gain": figure[0] == "+", "loss": figure[0] == "−"})[figure],
    ]
