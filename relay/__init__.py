"""Introduces a room's browsers to each other, and can serve the site. It knows no blackjack."""
