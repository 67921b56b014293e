"""The HTML that every screen is built from."""
