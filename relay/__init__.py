"""Introduces a room's browsers to each other, and can serve the site. It knows no blackjack.

Its imports are relative, because the wheel installs it as `blackjack_relay`.
"""
