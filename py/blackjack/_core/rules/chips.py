"""Play money, kept in whole tenths of a chip so that 3:2 and 6:5 pay exactly."""

Tenths = int

CHIP: Tenths = 10
STARTING_CHIPS: Tenths = 1000 * CHIP
