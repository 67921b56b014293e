"""The friends' table as HTML."""
