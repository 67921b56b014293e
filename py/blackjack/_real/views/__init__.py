"""The Real table's screen."""
