"""When a missed question comes back."""

_DAY = 24 * 3600
WAITS = (0, 600, _DAY, 3 * _DAY, 7 * _DAY, 21 * _DAY)
"""Seconds until a hand comes back: after a miss, and after each right answer since."""
_CLOCK_SLACK = 60
HANDS_BETWEEN = 3
"""The fewest other hands before one is asked again, so that it has to be recalled."""


def is_due(step: int, due: int, now: float) -> bool:
    """Whether a wait is over. So is one that has grown longer, since the clock was set back."""
    return not 0 < due - now <= WAITS[step] + _CLOCK_SLACK


def rescheduled(step: int | None, due: int, *, missed: bool, now: float) -> tuple[int | None, int]:
    """A question's place in `WAITS` after an answer, or None if it needn't come back, and when."""
    if not missed and (step is None or not is_due(step, due, now)):
        return step, due  # An early right answer proves little.
    step = 0 if missed or step is None else step + 1
    return (step, int(now) + WAITS[step]) if step < len(WAITS) else (None, due)
