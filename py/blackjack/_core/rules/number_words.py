"""Small numbers as words."""

_NUMBERS = dict(enumerate(("one", "two", "three", "four", "five", "six", "seven", "eight"), 1))


def number_word(number: int) -> str:
    """A number from one to eight as a word, and any other in digits."""
    return _NUMBERS.get(number, str(number))
