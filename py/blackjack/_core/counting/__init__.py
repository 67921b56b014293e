"""Card counting: the systems, the index plays, and what a ramp of bets wins."""
