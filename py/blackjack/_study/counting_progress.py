"""What Learn's first page is told of the counting course, which is another feature's."""

from typing import NamedTuple

from blackjack._study.links import COUNTING_ADDRESS


class CountingProgress(NamedTuple):
    passed: int = 0
    """How many steps have been passed."""
    steps: int = 0
    next_title: str = ""
    next_address: str = COUNTING_ADDRESS
    last_answered: float = 0.0
    """When a step's drill was last answered, in seconds since 1970."""
    is_finished: bool = False

    @property
    def is_under_way(self) -> bool:
        """It takes a passed step, since anyone may try a drill."""
        return self.passed > 0 and not self.is_finished
