"""Exact blackjack odds for any shoe.

The names below are the whole public interface; every module with an underscore may change.
"""

from blackjack._core.rules.ruleset import Rules
from blackjack._library import Advice, advise, chart, dealer_odds, removal_effects, round_ev

__all__ = ["Advice", "Rules", "advise", "chart", "dealer_odds", "removal_effects", "round_ev"]
