"""The protocol between the players' pages. It does no I/O, and its caller tells it the time."""
