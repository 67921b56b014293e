"""Exact blackjack odds for any shoe.

The names below are the whole public interface; every module with an underscore may change.
"""

from blackjack._library import Advice, advise, round_ev
from blackjack._rules.ruleset import Rules

__all__ = ["Advice", "Rules", "advise", "round_ev"]
