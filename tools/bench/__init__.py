"""Measurements against the targets. Each part prints its figures and says if it met its own."""
