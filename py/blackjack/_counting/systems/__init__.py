"""The choice of a counting system."""
