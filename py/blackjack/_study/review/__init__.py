"""Grading past rounds, and adding them up. docs/review.md explains the figures."""
