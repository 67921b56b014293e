"""The solo table as HTML."""

from htpy import Element, Node, a, b, div, p

from blackjack._core.coach.count_words import running_text
from blackjack._core.coach.figures import plural
from blackjack._core.coach.viewpoint import Viewpoint
from blackjack._core.counting.plan import BettingPlan
from blackjack._play.counter import others_at
from blackjack._play.intents import DEAL
from blackjack._play.screen import DealtScreen
from blackjack._play.views import felt
from blackjack._play.views.advice import advice
from blackjack._play.views.controls import bet_row, betting
from blackjack._play.views.count import count
from blackjack._play.views.message import news_lines
from blackjack._play.views.settings import count_options, settings_form
from blackjack._play.views.speech import coach_speech, table_speech
from blackjack._play.views.table import TableParts, table_regions
from blackjack._shell.addresses import DAILY_ADDRESS
from blackjack._shell.html import action, cached, option, segments
from blackjack._shell.menu import MenuItem
from blackjack._shell.settings import MOST_COMPANIONS, CountMode, Settings
from blackjack._solo.screen import (
    CASINO,
    CHANGE_GUESS,
    CHECK_GUESS,
    COMPANIONS,
    SEATS_AFTER,
    SHOW_TRAY,
    USE_PLAN,
    CountCheck,
    SoloScreen,
)

_COMPANIONS = {number: str(number) for number in range(MOST_COMPANIONS + 1)}
_DAILY_OFFER = a(".as-button.daily-offer", href=DAILY_ADDRESS)["Try today’s twenty hands"]


def regions(screen: SoloScreen, *, offers_daily: bool = False) -> dict[str, str]:
    own, settings, check = screen.own, screen.own.settings, screen.count_check
    plan = screen.next_plan
    options = _for_count(settings), _for_game(settings, plan), _casino(settings, plan)
    form = settings_form(settings, own.game, *options, is_casino=settings.casino)
    parts = TableParts(
        menu_item=MenuItem.PLAY,
        advice=advice(own, greets=not screen.next_game) or (offers_daily and _DAILY_OFFER),
        summary=_count_quiz(own, check) if check else not own.casino and count(own),
        main_row=_betting(screen, live=own.is_at_rest and not own.table.in_round),
        table_speech=table_speech(own),
        coach_speech=coach_speech(own),
        news=[*_round_news(own.landed, own.game_name), _table_news(screen)],
        more_regions={
            "bankroll": felt.bankroll(None if own.loading else own.landed.own),
            "game-link": felt.game_link(own.game_name),
            "settings-form": form,
        },
    )
    return table_regions(own, parts)


@cached(1)
def _for_count(settings: Settings) -> Node:
    judges = "For judging the decks left."
    return [
        count_options(settings.count_mode, without=CountMode.SHOWN if settings.casino else None),
        not settings.casino
        and option("checkbox", SHOW_TRAY, "Discard tray", judges, checked=settings.shows_tray),
    ]


@cached(1)
def _for_game(settings: Settings, in_use: BettingPlan | None) -> Node:
    """The companions and the plan. A plan with other players decides the number itself."""
    plan, more = settings.betting_plan, "More cards to count"
    others = f" and {plural(plan.others, 'other player')}" if plan and plan.others else ""
    deals = f"Deals its game, with its own bankroll{others}."
    use_plan = option("checkbox", USE_PLAN, "Bet by my plan", deals, checked=in_use is not None)
    return div(".stack")[
        plan and plan.fits_the_table and use_plan,
        not (in_use and in_use.others)
        and segments(COMPANIONS, "Companions", more, _COMPANIONS, settings.companions),
    ]


def _seat_choice(others: int, seats_after: int) -> Node:
    seats = {others - before: str(before + 1) for before in range(others + 1)}
    chosen = min(seats_after, others)
    return segments(SEATS_AFTER, "Your seat", "Seat 1 plays first", seats, chosen)


@cached(1)
def _casino(settings: Settings, plan: BettingPlan | None) -> Node:
    hint, others = "No totals or advice, and a dealer who won’t wait.", others_at(settings, plan)
    return [
        option("checkbox", CASINO, "Casino conditions", hint, checked=settings.casino),
        settings.casino and others > 0 and _seat_choice(others, settings.seats_after),
    ]


def _betting(screen: SoloScreen, *, live: bool) -> Element:
    """The chips and the main button. A game chosen in mid-hand is shown before any bet on it."""
    if screen.next_game:
        return bet_row(screen.own, "Next game", DEAL, purse=0, live=live)
    return betting(screen.own, "Deal", live=live)


def _table_news(screen: SoloScreen) -> str | None:
    if screen.next_game:
        return f"Next hand: {'a new shoe' if screen.only_table_changes else screen.next_game}"
    is_aside = screen.own.settings.uses_plan and not screen.next_plan
    return "Your plan isn’t for this table" if is_aside and not screen.own.table.dealer else None


def _round_news(view: Viewpoint, game_name: str) -> list[str | None]:
    """The news of the round and the shoe. An empty table has none, so that the felt can be read."""
    is_empty = not (view.table.dealer or view.is_short or view.table.in_round)
    return [] if is_empty else news_lines(view, game_name)


def _count_quiz(screen: DealtScreen, check: CountCheck) -> Element:
    table, shoe_ended = screen.table, screen.last_shoe is not None
    system = screen.settings.counting_system
    start, guess, running = map(running_text, (system.start(table.rules.decks), *check[:2]))
    if table.in_round or screen.dealing or not (table.dealt or shoe_ended):
        words = "Keep the count" if table.dealt else f"Count from {start}"
        return div(".summary.count-kept")[p[words]]
    if check.is_checked:
        said = "Right" if check.running == check.guess else f"Not {guess}"
        what = "the shoe ended at" if shoe_ended else "the count is"
        return div(".summary.count-quiz", role="status")[p[f"{said}: {what} ", b[running], "."]]
    return div(".summary.count-quiz", role="status")[
        p["The last shoe’s count?" if shoe_ended else "What’s the count?"],
        action("−", CHANGE_GUESS(-system.step), keys="arrowdown", aria_label="Lower"),
        b[guess],
        action("+", CHANGE_GUESS(system.step), keys="arrowup", aria_label="Higher"),
        action("Check", CHECK_GUESS, keys="c"),
    ]
