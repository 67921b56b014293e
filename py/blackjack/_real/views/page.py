"""The parts of index.html that Python fills for the Real table."""

from blackjack._play.views.rules import printed_rules
from blackjack._real.screen import RealScreen
from blackjack._real.views import spots
from blackjack._real.views.coach import advice, coach_speech, count
from blackjack._real.views.dialogs import echo, rules_buttons, rules_cost, rules_form
from blackjack._real.views.keypad import controls
from blackjack._real.views.prompt import prompt, table_speech
from blackjack._shell.html import as_html
from blackjack._shell.notices import notices


def regions(screen: RealScreen) -> dict[str, str]:
    """HTML by the id of the element that holds it."""
    notes, rules = screen.notes, screen.rules
    return as_html(
        {
            "notices": notices(screen.notices),
            "printed-rules": printed_rules(rules),
            "dealer-spot": spots.dealer(notes, rules),
            "prompt": prompt(notes, screen.home),
            "hand-spots": spots.hands(notes, rules),
            "other-spot": spots.others(notes, rules),
            "advice": advice(screen),
            "count": count(screen),
            "controls": controls(screen),
            "rules-form": screen.rules_cost and rules_form(screen.home),
            "rules-cost": screen.rules_cost and rules_cost(screen.rules_cost, rules),
            "rules-buttons": rules_buttons(can_restore=screen.can_restore_home),
            "echo": echo(screen.echo),
            "table-speech": table_speech(notes, screen.home),
            "coach-speech": coach_speech(screen),
        }
    )
