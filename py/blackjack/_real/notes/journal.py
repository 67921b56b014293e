"""The taps so far, each with the notes that it led to. Undo drops the last of them."""

from functools import reduce
from typing import NamedTuple

from blackjack._real.notes.edits import LOOK_BACKS, OPENERS, edit
from blackjack._real.notes.notes import Notes
from blackjack._real.notes.taps import Edits, RefusalError

MOST_EDITS = 3000
"""Several shoes' worth. Past it the oldest hands are forgotten, so saves stay small."""


class Journal(NamedTuple):
    steps: tuple[Edits, ...] = ()
    states: tuple[Notes, ...] = (Notes(),)
    """An empty table, and then the notes after each step."""
    edits: int = 0

    @property
    def notes(self) -> Notes:
        return self.states[-1]

    def after(self, step: Edits) -> "Journal":
        notes = reduce(edit, step, self.notes)
        journal = Journal((*self.steps, step), (*self.states, notes), self.edits + len(step))
        while journal.edits > MOST_EDITS:
            journal = journal._without_oldest_hand()
        return journal

    def undone(self) -> "Journal":
        if not self.steps:
            return self
        return Journal(self.steps[:-1], self.states[:-1], self.edits - len(self.steps[-1]))

    def _without_oldest_hand(self) -> "Journal":
        for at, step in enumerate(self.steps):
            if step[0] not in OPENERS:
                continue
            start, rest = edit(self.states[at], step[0]), step[1:]
            steps = (rest,) * bool(rest) + self.steps[at + 1 :]
            states = (start, *self.states[len(self.states) - len(steps) :])
            states = tuple(_forgetting(notes, start.number) for notes in states)
            # The steps that are kept must replay without the hands that are not.
            before = zip(steps, states, strict=False)
            if all(notes.previous for step, notes in before if step[0] in LOOK_BACKS):
                return Journal(steps, states, sum(map(len, steps)))
        raise RefusalError(f"One hand takes at most {MOST_EDITS:,} entries. Press Next hand.")


def _forgetting(notes: Notes, first_kept: int) -> Notes:
    forgotten = notes.previous and notes.previous.number < first_kept
    return notes._replace(previous=None) if forgotten else notes
