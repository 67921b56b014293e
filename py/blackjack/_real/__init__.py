"""Real table: coaching a game that is dealt with real cards."""
