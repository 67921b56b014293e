"""Play money, kept in whole tenths of a chip so that 3:2 and 6:5 pay exactly."""

Tenths = int

CHIP: Tenths = 10
BETS: tuple[Tenths, ...] = (10 * CHIP, 25 * CHIP, 50 * CHIP, 100 * CHIP)
STARTING_CHIPS: Tenths = 1000 * CHIP
