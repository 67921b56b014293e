"""Looking back: the hands played, and the player's data."""
