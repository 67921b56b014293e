"""Exact odds, from ten counts of unseen cards. docs/reference/coach.md explains the method."""
