"""The drills as HTML."""
