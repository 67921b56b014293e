"""Review's main screen: the result, where it came from, and the hands behind it."""

from htpy import Element, Node, b, dd, div, dl, dt, p, small, span

from blackjack._core.coach.chart_rules import RuleBook
from blackjack._core.coach.figures import plural
from blackjack._core.coach.rule_words import rule_text
from blackjack._review.hands import words
from blackjack._review.hands.section import PERIOD, WHICH_GAME, WHICH_TABLES, Period, ReviewScreen
from blackjack._review.hands.views.graph import graph
from blackjack._review.hands.views.history import TABLE_NAMES, history_box
from blackjack._review.hands.views.tables import accuracy_box, rigged_box
from blackjack._services.games.games import LONGEST_NAME
from blackjack._services.grading.money import Money
from blackjack._services.grading.scope import ALL, EVERYTHING
from blackjack._services.grading.summary import Summary
from blackjack._shell.html import switch
from blackjack._shell.notices import notice
from blackjack._study.links import rule_address
from blackjack._study.views.choices import picker
from blackjack._study.views.parts import box, fine_print, intro, link
from blackjack._study.words import amount

_PERIODS = {Period.SITTING: "This sitting", Period.ALL_TIME: "All time"}


def body(screen: ReviewScreen) -> Node:
    summary = screen.summary
    if screen.is_blocked or not summary:
        return intro(*_intro_text(screen))
    is_narrowed = screen.period is Period.SITTING or screen.scope != EVERYTHING
    if not summary.counts.rounds and not is_narrowed:
        return [intro(*_intro_text(screen)), _notices(screen), _play_or_practise(screen)]
    return [
        div(".top")[
            intro(*_intro_text(screen)),
            div(".filters")[
                switch("Period", PERIOD, _PERIODS, screen.period),
                switch("Tables", WHICH_TABLES, {ALL: "All", **TABLE_NAMES}, screen.tables),
                len(screen.games) > 1 and _game_filter(screen),
            ],
        ],
        _long_game_name(screen),
        _notices(screen),
        _findings(screen, summary) if summary.counts.rounds else _play_or_practise(screen),
    ]


def _game_filter(screen: ReviewScreen) -> Element:
    names = {ALL: "All games", **screen.games}
    return picker("Game", WHICH_GAME.name, names, screen.game, "game-filter")


def _long_game_name(screen: ReviewScreen) -> Node:
    """The chosen game's name in full, if it is too long for the filter to show."""
    name = screen.games.get(screen.game, "")
    return len(name) > LONGEST_NAME and fine_print(f"{name}.")


def speech(screen: ReviewScreen) -> str:
    return "" if screen.ungraded else " ".join(_intro_text(screen))


def _intro_text(screen: ReviewScreen) -> tuple[str, str]:
    summary = screen.summary
    if screen.is_blocked:
        return "Your hands can’t be read.", "The browser’s database is blocked or full."
    if not summary or (screen.ungraded and not summary.counts.rounds):
        return "Going over your hands…", ""
    if not summary.counts.rounds:
        game = "" if screen.game == ALL else " of that game"
        here = "" if screen.tables == ALL else " at that table"
        when = "in this sitting" if screen.period is Period.SITTING else "yet"
        invitation = "Play a few, and I’ll show you what was luck and what was you."
        return f"No hands{game}{here} {when}.", invitation
    if not (money := summary.money).hands:
        if money.sat_out:
            return f"You sat out {plural(money.sat_out, 'round')}.", "Your ramp would have bet."
        return "No finished hands yet.", "Unfinished hands count for their moves only."
    return words.headline(money, summary.unit), words.how_usual(money)


def _notices(screen: ReviewScreen) -> Node:
    ungraded = plural(screen.ungraded, "hand")
    unreadable = plural(screen.unreadable, "stored hand")
    grading = f"Still grading {ungraded}. The figures leave them out."
    return [
        screen.ungraded > 0 and notice(grading, style="calm"),
        screen.unreadable > 0 and notice(f"{unreadable} can’t be read: kept, but left out."),
    ]


def _play_or_practise(screen: ReviewScreen) -> Node:
    links = [link("Play a hand", "#", "primary"), link("Learn", "#learn")]
    return not screen.ungraded and div(".buttons")[links]


def _findings(screen: ReviewScreen, summary: Summary) -> Element:
    unit, money = summary.unit, summary.money
    return div(".findings")[
        money.hands > 0
        and box(f"{unit.capitalize()} over time", graph(summary.money_by_bucket, unit)),
        money.rounds > 0 and _breakdown_box(summary),
        _rule_box(summary, screen.book),
        history_box(screen, unit),
        div(".stack")[accuracy_box(summary), rigged_box(summary.checks)],
    ]


def _breakdown_box(summary: Summary) -> Element:
    money, unit = summary.money, summary.unit
    expected, bets, mistakes, luck, result = words.breakdown(money)
    missed = f" Missed chances are {amount(money.missed, unit)} of it."
    gave_up = f"The value that your moves gave up.{missed if money.missed else ''}"
    finer = f"Going by every card seen would have gained {amount(money.finer, unit)} more."
    whose = "your plan’s" if money.bets_cost else "these"
    game = f"What {whose} bets come to with {'the coach’s' if money.finer else 'best'} play."
    unfinished = summary.counts.rounds - money.rounds
    return box(
        "Where it came from",
        dl(".sum")[
            _part("The game", game, expected, "estimate"),
            money.on_plan > 0 and _part("Your bets", _off_the_ramp(money), bets, "estimate"),
            _part("Your mistakes", gave_up, mistakes),
            _part("Luck", "All the rest.", luck, "estimate"),
            div(".in-all")[dt[f"Result, in {unit}"], dd[b[result]]],
        ],
        money.finer > 0 and p(".finding")[finer],
        fine_print(
            "The game’s part is estimated from each hand’s rules and the cards left, so luck is an "
            "estimate too, as is its likely range.",
            unit == "bets" and " A Real table has no chips, so every hand counts in bets.",
            unfinished > 0
            and f" This leaves out {plural(unfinished, 'unfinished hand')}, "
            "whose moves still count towards accuracy.",
        ),
    )


def _off_the_ramp(money: Money) -> str:
    if not money.wrong_bets:
        return f"Every one of the {money.on_plan:,} on a plan followed its ramp."
    sat_out = f", counting {plural(money.sat_out, 'round')} sat out" if money.sat_out else ""
    return (
        f"{money.wrong_bets:,} of {money.on_plan:,} left your ramp{sat_out}. Too much on a good "
        "count adds risk, and isn’t counted as a cost."
    )


def _rule_box(summary: Summary, book: RuleBook | None) -> Node:
    """The box that names the current game's costliest broken rule, with a link to practise it."""
    broken = summary.broken_rules
    costly = [rule for rule in book.rules if rule.key in broken] if book else []
    rule = max(costly, key=lambda one: broken[one.key].lost, default=None)
    if not rule or not (moves := broken[rule.key]).lost:
        return None
    times = {1: "once", 2: "twice"}.get(moves.made, f"{moves.made:,} times")
    return box(
        "The rule that would save you most",
        p(".maxim")[f"{rule_text(rule)}."],
        p[f"You went against it {times}, which cost {amount(moves.lost, 'bets')}."],
        div(".buttons")[link("Practise it", rule_address(rule), "primary")],
        style="best-rule",
    )


def _part(name: str, meaning: str, figure: str, mark: str | None = None) -> Element:
    return div[
        dt[p[name, " ", mark and span(".tag")[mark]], small[meaning]],
        dd(class_={"gain": figure[0] == "+", "loss": figure[0] == "−"})[figure],
    ]
