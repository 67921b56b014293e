"""Numbers as the player reads them."""

from blackjack._rules.chips import CHIP, Tenths

_CERTAIN = 1e-9


def signed(number: float, decimals: int = 0) -> str:
    """With a plus or a true minus sign, and neither on what rounds to zero."""
    digits = f"{abs(number):,.{decimals}f}"
    if not digits.strip("0."):
        return digits
    return ("+" if number > 0 else "−") + digits


def chips(amount: Tenths) -> str:
    whole, tenths = divmod(amount, CHIP)
    return f"{whole:,}.{tenths}" if tenths else f"{whole:,}"


def signed_chips(amount: Tenths) -> str:
    return signed(amount / CHIP, 1 if amount % CHIP else 0)


def worth(value: float, bet: Tenths) -> str:
    """A value in bets, as chips."""
    return signed(value * bet / CHIP, 2)


def gap(value: float, bet: Tenths) -> str:
    """A difference in bets, as chips."""
    amount = value * bet / CHIP
    return f"{amount:.2f} chips" if amount >= 0.005 else "less than 0.01 chips"


def percent(chance: float, decimals: int = 0) -> str:
    """Never rounds a small chance to none, or a large one to a certainty."""
    step = 10**-decimals
    if _CERTAIN < chance < step / 100:
        return f"under {step}%"
    if _CERTAIN < 1 - chance < step / 100:
        return f"over {100 - step}%"
    return f"{chance:.{decimals}%}"
