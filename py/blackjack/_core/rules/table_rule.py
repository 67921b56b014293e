"""What a rule's declaration holds. The declarations themselves are in `declarations.py`."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from blackjack._core.rules.cards import ACE

if TYPE_CHECKING:
    from blackjack._core.rules.ruleset import Rules

Said = str | Literal[False] | None
"""Some words, or nothing if there is nothing to say."""

Words = Mapping[Any, str] | Callable[["Rules"], Said]
"""What is said of a rule: by its value, or by a function that may look at other rules too.

Nothing is said of a value that the mapping leaves out.
"""
NO_WORDS: Words = {}

Topic = Literal[
    # The steps of a round, in order:
    "deal",
    "insurance offer",
    "before the peek",
    "peek",
    "dealer's turn",
    "dealer's blackjack",
    "showdown",
    # The moves:
    "double",
    "split",
    "surrender",
    # What hands pay. A "payout" is listed under its rule's title.
    "tie",
    "payout",
    "insurance",
    # The list of the game's rules. Each "other rule" is an item at its end.
    "decks",
    "dealer's draw",
    "doubles and splits",
    "other rule",
    # The answers to questions:
    "splitting twice",
    "doubling after a split",
]
"""A place in "How to play" where a rule can have a sentence."""

OFF_OR_ON = (False, True)

INSURE = "insure"
"""Stands for a move in `Attempt`, when the player asks for insurance."""
ANY_MOVE = "any move"
"""Stands for a move in `Attempt`, when the hand has no turn."""


class Attempt(NamedTuple):
    """Something that a player tried to do, and that the table refused."""

    move: str
    """A `Move`, `INSURE` or `ANY_MOVE`."""
    rules: "Rules"
    hand: Sequence[int] = ()
    hands: int = 1
    """How many hands the player holds: more than one after a split."""
    up: int | None = None
    """The dealer's upcard, where the reason may depend on it."""

    @property
    def is_split_ace(self) -> bool:
        return self.hands > 1 and ACE in self.hand[:1]


class Requirement(NamedTuple):
    """A value of one rule that makes sense only with certain values of another."""

    value: object
    other_rule: str
    other_values: tuple[object, ...]
    complaint: str

    def is_unmet(self, value: object, other_value: object) -> bool:
        return value == self.value and other_value not in self.other_values


class TableRule(NamedTuple):
    """One rule that differs from table to table, with its values and all its words."""

    name: str
    """Its field in `Rules`, which is also its name in links, saves and rooms."""
    values: Sequence[Any]
    """`OFF_OR_ON`, a `range`, or a tuple of text, whole numbers or None.

    A link spells the first kind as "no" and "yes", and the others as they are printed.
    """
    title: str
    """The heading of its row on the game's sheet and in the calculator."""
    phrase: Words
    """Ends a game's name, as in "Like Shoe 3:2, but 2 decks". Each value needs its own."""
    labels: Mapping[Any, str] = {False: "No", True: "Yes"}
    """The row's buttons, in order: one for each value."""
    hint: str | None = None
    """Small print beside the title."""
    is_common: bool = False
    """Whether its row comes under "Rules" on the sheet, and not under "Less common rules"."""
    changes_chart: bool = True
    """False if it changes no move's value, so that games that differ only in it share a chart."""
    need: Requirement | None = None
    tag: Words = NO_WORDS
    """Its item wherever a game's rules are listed."""
    felt: Words = NO_WORDS
    """What is printed on the felt."""
    felt_rank: int | None = None
    """Its claim on the felt's small print, which has room for the two highest."""
    guide: Mapping[Topic, Words] = {}
    """Its sentences in "How to play"."""
    refusals: Mapping[str, Callable[[Attempt], Said]] = {}
    """For each move that it can forbid, gives the reason if it does forbid this attempt."""

    def say(self, words: Words, rules: "Rules") -> str:
        """What some of this rule's words say of a game, or "" if they say nothing."""
        return (words(rules) if callable(words) else words.get(getattr(rules, self.name))) or ""

    def refusal(self, attempt: Attempt) -> str:
        """Why this rule forbids the attempt, or "" if it doesn't."""
        reason = self.refusals.get(attempt.move)
        return (reason and reason(attempt)) or ""
