"""Each screen's state and what a tap does to it. The outside world comes in through ports."""
