"""The one round record, as every table writes it."""

import json

import pytest

from blackjack._core.rules.ruleset import Move, Rules
from blackjack._core.rules.setup import TableSetup
from blackjack._play.history.reading import read_record
from blackjack._play.history.record import Decision, Help
from blackjack._play.history.writing import write_record
from tests.support import TESTS, Tab

LATEST = ["round-1.json", "round-real-1.json", "round-friends-3.json"]


@pytest.mark.parametrize("name", LATEST)
def test_a_stored_round_is_written_back_as_it_was(name):
    text = (TESTS / "samples" / name).read_text()
    assert write_record(read_record(text)) == json.dumps(json.loads(text), separators=(",", ":"))


def test_a_round_at_another_seat_and_under_other_rules_reads_back_as_it_was_played():
    setup = TableSetup(Rules(decks=2, surrender=True, double_on="10-11"), seats=3)
    tab = Tab(setup=setup).play("deal")
    advised = tab.screen.advice.position
    (stored,) = tab.play("surrender").archive.rounds.values()
    record = read_record(json.dumps(stored))
    assert (record.rules, record.seat, record.net) == (setup.rules, 2, -50)
    assert record.decisions == (Decision(advised, Move.SURRENDER, Help(True, True), 9900),)
