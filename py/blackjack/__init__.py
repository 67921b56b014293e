"""Exact blackjack odds for any shoe.

The names below are the whole public interface; every module with an underscore may change.
"""

from blackjack._core.rules.ruleset import Rules
from blackjack._library import Advice, advise, round_ev

__all__ = ["Advice", "Rules", "advise", "round_ev"]
