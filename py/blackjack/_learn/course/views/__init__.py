"""The course and its table as HTML."""
