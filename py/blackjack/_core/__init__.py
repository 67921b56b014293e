"""Blackjack itself, with no screens and no storage."""
