"""A game's house edge, and what it costs."""

from blackjack._core.rules.chips import CHIP, Tenths

HANDS_AN_HOUR = 100


def edge_name(edge: float) -> str:
    return "House edge" if edge >= 0 else "Your edge"


def edge_figure(edge: float) -> str:
    return f"{abs(edge):.3%}"


def hourly(edge: float, bet: Tenths) -> str:
    """The chips that this edge costs in an hour, or wins if it is negative, with no sign."""
    amount = abs(edge) * HANDS_AN_HOUR * bet / CHIP
    return f"{amount:,.{2 if amount < 100 else 0}f}"
