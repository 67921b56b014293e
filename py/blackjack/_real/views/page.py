"""The parts of index.html that Python fills for the Real table."""

from blackjack._play.views.rules import printed_rules
from blackjack._real.screen import RealScreen
from blackjack._real.views import spots
from blackjack._real.views.coach import advice, coach_speech, count
from blackjack._real.views.dialogs import rules_buttons, rules_cost, rules_form, typed_cards
from blackjack._real.views.keypad import controls
from blackjack._real.views.prompt import prompt, table_speech
from blackjack._shell.html import as_html
from blackjack._shell.notices import notices


def regions(screen: RealScreen) -> dict[str, str]:
    """Returns each part's HTML, by the id of the element that holds it."""
    state, home_rules = screen.state, screen.home_rules
    return as_html(
        {
            "notices": notices(screen.notices),
            "printed-rules": printed_rules(state.rules),
            "dealer-spot": spots.dealer(state),
            "prompt": prompt(state, home_rules),
            "hand-spots": spots.hands(state),
            "other-spot": spots.others(state),
            "advice": advice(screen),
            "count": count(screen),
            "controls": controls(screen),
            "rules-form": screen.rules_cost and rules_form(home_rules),
            "rules-cost": screen.rules_cost and rules_cost(screen.rules_cost, state.rules),
            "rules-buttons": rules_buttons(can_restore=home_rules.replaced is not None),
            "echo": typed_cards(screen.typed),
            "table-speech": table_speech(state, home_rules),
            "coach-speech": coach_speech(screen),
        }
    )
