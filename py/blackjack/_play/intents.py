"""The taps that more than one table understands."""

from blackjack._core.coach.basis import Basis
from blackjack._core.rules.ruleset import Move
from blackjack._play.screen import Panel
from blackjack._shell.intents import Intent, IntentWith
from blackjack._shell.settings import CoachMode, CountMode, DealPace

PANEL = IntentWith("panel", Panel)
FIGURES = Intent("figures")
EXACT_VALUE = Intent("exact")
NEW_GAME = Intent("new-game")
CARRY_ON = Intent("carry-on")
MOVES = {move: Intent(move) for move in Move}

# At a table where the app deals.
DEAL = Intent("deal")
TOP_UP = Intent("top-up")
INSURE = Intent("insure")
NO_INSURANCE = Intent("no-insurance")
CHOOSE_BET = IntentWith("bet", int)
ADD_CHIP = IntentWith("add-chip", int)
COACH_MODE = IntentWith("coach", CoachMode)
COACH_BASIS = IntentWith("basis", Basis)
COUNT_MODE = IntentWith("count-mode", CountMode)
DEAL_PACE = IntentWith("pace", DealPace)
HINT = Intent("hint")
SHOW_COUNT = Intent("count")
SOUNDS = Intent("sounds")
SHORTCUTS = Intent("shortcuts")
