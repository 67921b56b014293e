"""One player's shoe, with any companions. The solo table and the test shoe both deal it."""
