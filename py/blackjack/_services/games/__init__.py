"""The games that a player can choose: those on offer, and their own."""
