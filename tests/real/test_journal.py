"""The journal's shortcuts change nothing."""

from contextlib import suppress
from random import Random

from blackjack._real.notes import journal as module
from blackjack._real.notes.journal import Journal

TAPS = [("card:5:0",), ("card:9:dealer", "aim"), ("card:2:other",), ("next",), ("next",)]
TAPS += [("back",), ("forward",), ("reopen",), ("shoe",)]


def journals():
    random, journal = Random(1), Journal()
    for _ in range(1500):
        with suppress(ValueError):  # The tap doesn't fit these notes.
            undoes = random.random() < 0.1
            journal = journal.undone() if undoes else journal.after(random.choice(TAPS))
        yield journal


def test_a_full_journal_keeps_its_text_and_forgets_as_if_it_looked_at_every_tap(monkeypatch):
    monkeypatch.setattr(module, "MOST_EDITS", 60)
    quick = list(journals())
    assert all(one.text == " ".join(map(",".join, one.taps)) for one in quick)
    assert quick[-1].snapshots[0].number > 100
    monkeypatch.setattr(module, "_may_reach_before", lambda _number, _notes: True)
    assert quick == list(journals())
