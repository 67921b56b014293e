"""The friends' table as a protocol. It does no I/O, and is told the time."""
