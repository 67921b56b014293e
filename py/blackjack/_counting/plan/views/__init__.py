"""The plan as HTML."""
