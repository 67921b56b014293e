"""The solo table: one player against the dealer."""
