"""Exact odds, from ten counts of unseen cards. docs/coach.md explains the method."""
