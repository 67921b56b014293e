"""The plan's figures and sentences."""

from collections.abc import Iterator
from math import inf

from blackjack._core.coach.figures import percent, plural, signed
from blackjack._core.counting.depths import FEWEST_CARDS
from blackjack._core.counting.forecast import Forecast
from blackjack._core.counting.plan import BettingPlan, Goal

NO_DEVICES = (
    "At a casino table, a device is against the rules, and in some places the law. A casino may "
    "also refuse to deal to a counter."
)
ACCURACY = "The win is an estimate. It has been up to 9% off that of long simulations."

_MOST_SEATS, _CARDS_A_SEAT = 7, 3
_TOO_MANY_HOURS = 2000
"""A year of full-time work."""


def amount(chips: float) -> str:
    return f"{abs(chips):,.{2 if abs(chips) < 1 else 1 if abs(chips) < 100 else 0}f}"


def gain(chips: float) -> str:
    return f"{'−' if chips < 0 else '+' if chips else ''}{amount(chips)}"


def two_figures(number: float) -> float:
    """A number rounded to two significant figures, since the method is good for no more."""
    return float(f"{number:.2g}")


def roughly(number: float) -> str:
    return "Never" if number == inf else f"{two_figures(number):,.15g}"


def risk(forecast: Forecast) -> str:
    """The risk of ruin as a percentage, which is never 0 however large the bankroll."""
    return percent(max(forecast.risk, 1e-6), 1 if forecast.risk < 0.1 else 0)


def headline(forecast: Forecast) -> tuple[str, str]:
    win, swing = forecast.hourly_win, forecast.hourly_deviation
    if not swing:
        return "This plan never bets.", "Give the ramp a bet at the higher counts."
    loses = f"This plan loses about {roughly(abs(win))} chips an hour."
    if not forecast.can_be_beaten:
        if forecast.plan.game.shuffles_every_round:
            return "This game can’t be beaten.", f"Every round starts from a fresh shoe. {loses}"
        return "This game can’t be beaten.", f"No ramp within the table’s limits wins. {loses}"
    if win <= 0:
        return "These bets don’t beat this game.", f"{loses} It would take a wider spread."
    usual = f"two hours in three end between {signed(win - swing)} and {signed(win + swing)}"
    dwarf = "The swings dwarf that" if swing > 3 * win else "It swings too"
    return f"This plan wins about {roughly(win)} chips an hour.", f"{dwarf}: {usual}."


def figures(forecast: Forecast) -> Iterator[tuple[str, str, str]]:
    """Yields the name, the value and an explanation of each of the plan's main figures."""
    plan, outlook = forecast.plan, forecast.outlook
    company = f"with {plural(plan.others, 'other player')}" if plan.others else "playing alone"
    yield (
        "Win an hour",
        gain(forecast.hourly_win),
        f"What {forecast.rounds:,.0f} rounds come to on average, {company}, with no mistakes.",
    )
    yield (
        "Standard deviation",
        amount(forecast.hourly_deviation),
        "How far an hour’s result usually lands from that, either way.",
    )
    yield (
        "Risk of ruin",
        risk(forecast),
        f"The chance of ever losing all {plan.bankroll:,} chips, if you play on with these bets.",
    )
    hours = f", or {roughly(forecast.n0_hours)} hours," if outlook.n0 < inf else ""
    yield (
        "N0",
        roughly(outlook.n0),
        f"The rounds{hours} until you have five chances in six of being ahead.",
    )
    yield (
        "SCORE",
        f"{outlook.score:,.1f}",
        "For comparing games: the win in 100 rounds, with this ramp scaled to suit 10,000 chips.",
    )


def warnings(forecast: Forecast) -> Iterator[str]:
    plan = forecast.plan
    if plan.goal is Goal.RISK and plan.risk / 100 < forecast.risk < 1:
        yield f"With this bankroll, no ramp has a risk as low as {plan.risk}%. This is the safest."
    if _TOO_MANY_HOURS < forecast.n0_hours < inf:
        yield "The edge is too thin to be worth the work: luck would hide it for years."
    if (seats := plan.others + plan.hands.most) > _MOST_SEATS:
        yield f"That takes {seats} places, and few tables have more than {_MOST_SEATS}."
    if plan.game.shoe_size - plan.game.cut < FEWEST_CARDS + _CARDS_A_SEAT * (seats - 1):
        yield "So few cards lie behind the cut that they can run out, and the figures are rougher."
    if plan.goal is Goal.SPREAD and plan.minimum * plan.spread > plan.maximum:
        yield "The table’s maximum is too low for that spread."


def stake_text(bet: float, hands: int) -> str:
    """A bet, with the number of hands if there are several."""
    if not bet:
        return "Sit out"
    return f"{hands} × {bet:,.0f}" if hands > 1 else f"{bet:,.0f}"


def ramp_in_brief(plan: BettingPlan) -> str:
    def bet(chips: float) -> str:
        return f"{chips:,.0f}" if chips else "sit out"

    steps = (f"{bet(chips)} from {signed(start)}" for start, chips in plan.ramp.steps)
    hands = (f"{number} hands from {signed(start)}" for start, number in plan.hands.steps.items())
    parts = (bet(plan.ramp.low_bet), *steps, *hands)
    return "; ".join(part.replace(" ", "\N{NO-BREAK SPACE}") for part in parts)
