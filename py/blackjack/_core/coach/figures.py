"""Numbers and lists as the player reads them."""

from collections.abc import Sequence

from blackjack._core.rules.chips import CHIP, Tenths

Stake = Tenths | None
"""The bet for which values are shown in chips, or None to show them in bets."""

Millionths = int
"""Whole numbers add up to the same in any order, and one can be taken out again exactly."""

MILLION: Millionths = 10**6

_CERTAIN = 1e-9


def signed(number: float, decimals: int = 0) -> str:
    """A number with a plus or a true minus sign, or with neither if it rounds to zero."""
    digits = f"{abs(number):,.{decimals}f}"
    if not digits.strip("0."):
        return digits
    return ("+" if number > 0 else "−") + digits


def chips(amount: Tenths) -> str:
    whole, tenths = divmod(amount, CHIP)
    return f"{whole:,}.{tenths}" if tenths else f"{whole:,}"


def signed_chips(amount: Tenths) -> str:
    return signed(amount / CHIP, 1 if amount % CHIP else 0)


def in_bets(tenths: Tenths) -> str:
    return f"{signed_chips(tenths)} {'bet' if abs(tenths) == CHIP else 'bets'}"


def unit(bet: Stake) -> str:
    return "bets" if bet is None else "chips"


def worth(value: float, bet: Stake) -> str:
    """Writes a value that is given in bets: in chips if the stake is known, or else in bets."""
    return signed(value, 3) if bet is None else signed(value * bet / CHIP, 2)


def gap(value: float, bet: Stake) -> str:
    """Writes the difference between two values like `worth`, with its unit and no sign."""
    figure = worth(value, bet)
    if figure.startswith("+"):
        return f"{figure[1:]} {unit(bet)}"
    return f"less than {figure[:-1]}1 {unit(bet)}"


def exact_edge(value: float) -> str:
    """Writes a round's exact value as a percentage of the bet."""
    return f"{signed(100 * value, 3)}%"


def percent(chance: float, decimals: int = 0, *, under: str = "under ") -> str:
    """A chance as a percentage, which never rounds a small one to none or a large one to all."""
    step = 10**-decimals
    if _CERTAIN < chance < step / 100:
        return f"{under}{step}%"
    if _CERTAIN < 1 - chance < step / 100:
        return f"over {100 - step}%"
    return f"{chance:.{decimals}%}"


def plural(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def listed(items: Sequence[str], last_link: str = "and") -> str:
    """Joins items into a list in words, as in "Ann, Bob and Cy"."""
    return f" {last_link} ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))
