"""The only code that knows the order of the shoe, and so the hole card."""
