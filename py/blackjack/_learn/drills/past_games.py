"""Keeps only the game being practised in the live save. The others' records wait in the archive."""

from contextlib import suppress

from blackjack._core.rules.rules_text import RulesText
from blackjack._shell.codec import UNREADABLE
from blackjack._shell.ports import StorageError
from blackjack._shell.scheduler import Job
from blackjack._shell.storage.keys import checksum
from blackjack._shell.storage.store import Store
from blackjack._study.drills.practice import Practice
from blackjack._study.drills.save import PAST_PRACTICE, PRACTICE


def turn_to_game(store: Store, rules: RulesText) -> Job[None]:
    """Archives the other games' records, and brings back this one's."""
    saved = store.saved(PRACTICE)
    saved.expire()
    others = {key.rules for key in saved.value.cells} - {rules}
    if others and not saved.is_newer:
        for other in sorted(others):
            store.archive(_name_of(other), PAST_PRACTICE.write(saved.value.in_game(other)))
        saved.replace(saved.value.in_game(rules))
    with suppress(StorageError):  # The record stays where it is, and new answers join it later.
        for key in (yield from store.keys(f"{_name_of(rules)}:")):
            past = _read((yield from store.fetch(key)))
            saved.expire()
            practice = saved.value
            if past and not saved.is_newer:
                saved.replace(practice.plus(past))
                store.delete(key)


def _name_of(rules: RulesText) -> str:
    return PAST_PRACTICE.key + checksum(rules)


def _read(text: str | None) -> Practice | None:
    """An archived record, or None if it is gone or unreadable, and so is to be left alone."""
    with suppress(*UNREADABLE):
        return PAST_PRACTICE.read(text or "")
    return None
