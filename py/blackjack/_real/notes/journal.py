"""The taps so far, each with the notes that it led to. Undo drops the last of them."""

from functools import partial, reduce
from itertools import takewhile
from typing import NamedTuple

from blackjack._real.notes.edits import LAST_HAND_EDITS, NEW_HAND_EDITS, apply_edit
from blackjack._real.notes.notes import Notes
from blackjack._real.notes.taps import Edits, RefusalError

MOST_EDITS = 3000
"""This holds several shoes. Past it the oldest hands are forgotten, so saves stay small."""


class Journal(NamedTuple):
    taps: tuple[Edits, ...] = ()
    snapshots: tuple[Notes, ...] = (Notes(),)
    """The notes before the first tap, and then the notes after each tap."""
    edit_count: int = 0
    text: str = ""
    """The taps as they are saved. Joining thousands of them again would slow each tap."""

    @property
    def notes(self) -> Notes:
        return self.snapshots[-1]

    def after(self, edits: Edits) -> "Journal":
        snapshots = (*self.snapshots, reduce(apply_edit, edits, self.notes))
        text = f"{self.text} {','.join(edits)}".lstrip()
        journal = Journal((*self.taps, edits), snapshots, self.edit_count + len(edits), text)
        while journal.edit_count > MOST_EDITS:
            journal = journal._without_oldest_hand()
        return journal

    def undone(self) -> "Journal":
        if not self.taps:
            return self
        edit_count, text = self.edit_count - len(self.taps[-1]), self.text.rpartition(" ")[0]
        return Journal(self.taps[:-1], self.snapshots[:-1], edit_count, text)

    def _without_oldest_hand(self) -> "Journal":
        for at, edits in enumerate(self.taps):
            if not (cut := _edits_up_to_a_new_hand(edits)):
                continue
            start, rest = reduce(apply_edit, edits[:cut], self.snapshots[at]), edits[cut:]
            taps = (rest,) * bool(rest) + self.taps[at + 1 :]
            snapshots = (start, *self.snapshots[len(self.snapshots) - len(taps) :])
            near = tuple(takewhile(partial(_may_reach_before, start.number), snapshots))
            near = tuple(_forget_hands_before(start.number, notes) for notes in near)
            # The taps that are kept must not go back to a hand that is forgotten.
            before = zip(taps, near, strict=False)
            if all(notes.previous for tap, notes in before if tap[0] in LAST_HAND_EDITS):
                text = " ".join(map(",".join, taps))
                return Journal(taps, near + snapshots[len(near) :], sum(map(len, taps)), text)
        raise RefusalError(f"One hand takes at most {MOST_EDITS:,} entries. Press Next hand.")


def _edits_up_to_a_new_hand(edits: Edits) -> int:
    """How many of a tap's edits it takes to begin a hand, or 0 if the journal can't start there."""
    if edits[0] in NEW_HAND_EDITS:
        return 1
    confirms_results = len(edits) > 1 and edits[-2].startswith("paid:")
    return len(edits) if confirms_results else 0


def _may_reach_before(number: int, notes: Notes) -> bool:
    """Whether these notes, or any later ones, may refer to a hand before `number`.

    A player can go back only to the last hand, and that refers only to the deal before it.
    """
    deal = notes.previous and notes.previous.last_deal
    return not deal or deal.number < number


def _forget_hands_before(number: int, notes: Notes) -> Notes:
    if notes.last_deal and notes.last_deal.number < number:
        notes = notes._replace(last_deal=None)
    forgotten = notes.previous and notes.previous.number < number
    return notes._replace(previous=None) if forgotten else notes
