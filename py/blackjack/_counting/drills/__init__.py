"""The counting drills."""
