"""The parts of index.html that Python fills."""

from htpy import Node

from blackjack._app.screen import Screen
from blackjack._views import table as felt
from blackjack._views.advice import advice
from blackjack._views.controls import controls
from blackjack._views.count import count
from blackjack._views.html import as_html
from blackjack._views.notices import notices
from blackjack._views.settings import ask_count_option, settings_form
from blackjack._views.speech import coach_speech, table_speech


def regions(screen: Screen) -> dict[str, str]:
    """HTML by the id of the element that holds it."""
    table = screen.table
    parts: dict[str, Node] = {
        "notices": notices(screen.notices),
        "bankroll": felt.bankroll(None if screen.loading else table),
        "shoe": felt.shoe(screen.moving),
        "dealer": felt.dealer(screen.moving, table),
        "message": not screen.loading and felt.message(table),
        "seat": felt.seat(screen.moving, table),
        "advice": advice(screen),
        "count": count(screen),
        "controls": controls(screen),
        "settings-form": settings_form(screen.settings, ask_count_option(screen.settings)),
        "table-speech": table_speech(screen),
        "coach-speech": coach_speech(screen),
    }
    return as_html(parts)
