"""The chart as HTML."""
