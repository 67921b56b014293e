"""Review's sentences and figures."""

from blackjack._core.coach.figures import MILLION, plural, signed
from blackjack._services.grading.money import FEWEST_HANDS, Money, Unit, share_going_worse
from blackjack._study.words import amount

_RAREST = 10_000


def headline(money: Money, unit: Unit) -> str:
    way = "up" if money.result > 0 else "down"
    standing = f"{way} {amount(money.result, unit)}" if money.result else "even"
    return f"You’re {standing} after {plural(money.hands, 'hand')}."


def how_usual(money: Money) -> str:
    if money.hands < FEWEST_HANDS:
        return f"It takes {FEWEST_HANDS} hands to say how usual that is."
    worse = share_going_worse(money)
    share, way = min((worse, "worse"), (1 - worse, "better"))
    if share < 1 / _RAREST:
        return f"Fewer than 1 in {_RAREST:,} runs of this length go {way}."
    one_in = round(float(f"{1 / share:.2g}"))
    how_many = "half of all" if one_in == 2 else f"1 in {one_in:,}"
    return f"About {how_many} runs of this length go {way}."


def breakdown(money: Money) -> list[str]:
    """The figures for expected, bets, mistakes, luck and result.

    Luck takes the rounding, so they add up.
    """
    parts = (money.of_the_game, -money.bets_cost, -money.lost, money.result)
    expected, bets, mistakes, result = (round(part * 100 / MILLION) for part in parts)
    luck = result - expected - bets - mistakes
    return [signed(part / 100, 2) for part in (expected, bets, mistakes, luck, result)]
