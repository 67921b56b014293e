"""One player's shoe, with any companions. Every one-player table deals it."""
