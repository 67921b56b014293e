"""The solo table as HTML."""

from htpy import Element, Node, b, div, p

from blackjack._core.coach.count_words import running_text
from blackjack._core.coach.viewpoint import Viewpoint
from blackjack._play.intents import DEAL
from blackjack._play.screen import DealtScreen
from blackjack._play.views import felt
from blackjack._play.views.advice import advice
from blackjack._play.views.companions import companions_speech, discard_tray, seats
from blackjack._play.views.controls import answers, bet_row, betting, moves
from blackjack._play.views.count import count
from blackjack._play.views.settings import settings_form
from blackjack._play.views.speech import coach_speech, table_speech
from blackjack._shell.html import action, as_html, cached, option, segments
from blackjack._shell.intents import Intent
from blackjack._shell.notices import notices
from blackjack._shell.settings import MOST_COMPANIONS, Settings
from blackjack._solo.screen import (
    ASK_COUNT,
    CHANGE_GUESS,
    CHECK_GUESS,
    COMPANIONS,
    SHOW_TRAY,
    USE_PLAN,
    CountCheck,
    SoloScreen,
)


def regions(screen: SoloScreen) -> dict[str, str]:
    """HTML by the id of the element in index.html that holds it."""
    own, settings = screen.own, screen.own.settings
    settled, table = not (own.dealing or own.loading), own.moving.table
    parts: dict[str, Node] = {
        "notices": notices(own.notices),
        "bankroll": felt.bankroll(None if own.loading else own.landed.own),
        "shoe": discard_tray(table) if settings.shows_tray else felt.shoe(table),
        "dealer": felt.dealer(table, own.table),
        "game-link": felt.game_link(own.game_name),
        "print": felt.printed(own.table.rules),
        "message": not own.loading and _message(own.landed, own.game_name, _table_news(screen)),
        "seat": seats(own),
        "advice": advice(own),
        "count": _count_quiz(own, screen.count_check) if screen.count_check else count(own),
        "controls": [
            answers(own, live=settled) or _betting(screen, live=settled and not own.table.in_round),
            moves(own, live=settled),
        ],
        "settings-form": settings_form(
            settings, own.game_name, _counting(settings, screen.uses_plan)
        ),
        "table-speech": companions_speech(own) + table_speech(own),
        "coach-speech": coach_speech(own),
    }
    return as_html(parts)


@cached(1)
def _counting(settings: Settings, uses_plan: bool) -> Node:
    """The settings that only this table has."""

    def checkbox(intent: Intent, title: str, hint: str, checked: bool) -> Node:
        return option("checkbox", intent, title, hint, checked=checked)

    plan, numbers = settings.betting_plan, {n: str(n) for n in range(MOST_COMPANIONS + 1)}
    asks, deals = "Hides it, and asks you between hands.", "Deals its game, with your ramp’s bets."
    return [
        checkbox(ASK_COUNT, "Ask me the count", asks, settings.ask_count),
        plan and plan.fits_the_table and checkbox(USE_PLAN, "Bet by my plan", deals, uses_plan),
        checkbox(SHOW_TRAY, "Discard tray", "For judging the decks left.", settings.shows_tray),
        segments(COMPANIONS, "Companions", "More cards to count", numbers, settings.companions),
    ]


def _betting(screen: SoloScreen, *, live: bool) -> Element:
    """A game that was chosen in mid-hand is shown before anything is bet on it."""
    if screen.next_game:
        return bet_row(screen.own, "Next game", DEAL, purse=0, live=live)
    return betting(screen.own, "Deal", live=live)


def _table_news(screen: SoloScreen) -> str | None:
    if screen.next_game:
        return f"Next hand: {screen.next_game}"
    is_aside = screen.own.settings.uses_plan and not screen.uses_plan
    return "Your plan isn’t for this table" if is_aside and not screen.own.table.dealer else None


@cached(1)
def _message(view: Viewpoint, game_name: str, news: str | None) -> Node:
    lines = felt.headlines(view)
    if not (view.own.hands or view.is_short or view.table.in_round):
        lines = [p(".result")["Choose a chip, then deal"]]
    return felt.plaque(lines, *felt.news(view, game_name), news)


def _count_quiz(screen: DealtScreen, check: CountCheck) -> Element:
    table, shoe_ended = screen.table, screen.last_shoe is not None
    system = screen.settings.counting_system
    start, guess, running = map(running_text, (system.start(table.rules.decks), *check[:2]))
    if table.in_round or screen.dealing or not (table.dealt or shoe_ended):
        words = "I’ll ask after the hand." if table.dealt else f"A fresh shoe starts at {start}."
        return div(".summary.count-hidden")[p[f"Keep the count. {words}"]]
    if check.is_checked:
        said = "Right" if check.running == check.guess else f"Not {guess}"
        what = "the shoe ended at" if shoe_ended else "the count is"
        return div(".summary", role="status")[p[f"{said}: {what} ", b[running], "."]]
    return div(".summary.count-quiz", role="status")[
        p["The last shoe’s count?" if shoe_ended else "What’s the count?"],
        action("−", CHANGE_GUESS(-system.step), keys="arrowdown", aria_label="Lower"),
        b[guess],
        action("+", CHANGE_GUESS(system.step), keys="arrowup", aria_label="Higher"),
        action("Check", CHECK_GUESS, keys="c"),
    ]
