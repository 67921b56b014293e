"""The parts of index.html that Python fills for the Real table."""

from htpy import Node

from blackjack._play.views.rules import printed_rules
from blackjack._real.screen import RealScreen
from blackjack._real.views import buy_ins, spots
from blackjack._real.views.asking import ask_sheet
from blackjack._real.views.coach import advice, coach_speech, count
from blackjack._real.views.keypad import controls
from blackjack._real.views.ledger import open_night
from blackjack._real.views.more import more
from blackjack._real.views.offers import before_the_peek
from blackjack._real.views.prompt import prompt, table_speech
from blackjack._real.views.results import result_controls, results_speech
from blackjack._real.views.seats import bank, seats
from blackjack._real.views.sheet import sheet
from blackjack._real.views.standings import standings
from blackjack._real.views.typing import typed_cards
from blackjack._shell.html import as_html
from blackjack._shell.menu import MenuItem, menu


def regions(screen: RealScreen) -> dict[str, str]:
    """Returns each part's HTML, by the id of the element that holds it."""
    rules = printed_rules(screen.state.rules)
    return as_html(
        {
            "menu": menu(MenuItem.REAL_TABLE),
            "notices": open_night(screen),
            "printed-rules": rules if screen.has_seats else f"{screen.game.title} · {rules}",
            "dealer-spot": _dealer(screen),
            "prompt": screen.has_cards and prompt(screen),
            "hand-spots": _players(screen),
            "other-spot": screen.has_cards and spots.others(screen),
            "standings": standings(screen),
            "advice": advice(screen),
            "controls": _controls(screen),
            "count": count(screen),
            "echo": typed_cards(screen),
            "real-sheet": sheet(screen),
            "ask-sheet": ask_sheet(screen),
            "more-sheet": more(screen),
            "offers-sheet": before_the_peek(screen),
            "table-speech": _speech(screen),
            "coach-speech": coach_speech(screen),
        }
    )


def _dealer(screen: RealScreen) -> Node:
    if (bought := screen.company.buy_ins) and len(bought.banks) > 1:
        return None  # The bank passes with no tap, so nobody here knows who has it.
    return spots.dealer(screen) if screen.has_cards else bank(screen)


def _players(screen: RealScreen) -> Node:
    if bought := screen.company.buy_ins:
        return buy_ins.seats(bought, screen.company)
    return seats(screen) if screen.has_seats else spots.hands(screen)


def _controls(screen: RealScreen) -> Node:
    if bought := screen.company.buy_ins:
        return buy_ins.controls(bought)
    return result_controls(screen, screen.results) if screen.results else controls(screen)


def _speech(screen: RealScreen) -> Node:
    if screen.results:
        return results_speech(screen, screen.results)
    return screen.has_cards and table_speech(screen)
