"""The screens of the two drills that ask for a move, and their addresses."""

from blackjack._core.rules.setup import HOUSE_GAME
from blackjack._services.games.games import Games

FIRST_GAME = Games().named(HOUSE_GAME)
"""What a drill's screen holds until it is first opened."""
