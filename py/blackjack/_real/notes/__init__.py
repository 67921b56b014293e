"""Following a game with real cards: taps in, and what lies on the table out."""
