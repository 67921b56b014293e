"""The public functions: they read and check their input, and hand it to the engine."""

from blackjack._library.advice import Advice, advice_on, advise
from blackjack._library.reading import read_position
from blackjack._library.shoe import chart, dealer_odds, removal_effects, round_ev

__all__ = [
    "Advice",
    "advice_on",
    "advise",
    "chart",
    "dealer_odds",
    "read_position",
    "removal_effects",
    "round_ev",
]
