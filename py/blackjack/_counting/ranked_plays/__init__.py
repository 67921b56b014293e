"""The ranked list of the count plays."""
