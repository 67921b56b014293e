"""Counting cards: the plan, the systems, the counting course and its drills."""
