"""The one round record, as every table writes it."""

import json

import pytest

from blackjack._core.rules.events import BetPlaced, Moved
from blackjack._core.rules.ruleset import Move, Rules
from blackjack._core.rules.setup import TableSetup
from blackjack._play.solo_game.game import new_game, play, round_record
from blackjack._services.history.reading import read_record
from blackjack._services.history.record import Decision, Help
from blackjack._services.history.writing import write_record
from tests.support import TESTS, sample, seed

LATEST = ["round-4.json", "round-real-5.json", "round-friends-6.json"]


@pytest.mark.parametrize("name", LATEST)
def test_a_stored_round_is_written_back_as_it_was(name):
    text = (TESTS / "samples" / name).read_text()
    assert write_record(read_record(text)) == json.dumps(json.loads(text), separators=(",", ":"))


@pytest.mark.parametrize(
    "name",
    [
        "round-1.json",
        "round-real-1.json",
        "round-real-3.json",
        "round-friends-3.json",
        "round-3.json",
        "round-real-4.json",
        "round-friends-5.json",
    ],
)
def test_an_older_round_loses_nothing_when_it_is_written_anew(name):
    record = read_record(sample(name))
    assert read_record(write_record(record)) == record


def test_a_round_at_another_seat_and_under_other_rules_reads_back_as_it_was_played():
    setup = TableSetup(Rules(decks=2, surrender=True, double_on="10-11"), seats=3)
    shown = Help(advice=True, count=True)
    dealt = play(new_game(seed(0), setup=setup), BetPlaced(2, 100), shown)[-1]
    ended = play(dealt, Moved(2, Move.SURRENDER), shown)[-1]
    record = read_record(write_record(round_record(ended, now=0)))
    assert (record.rules, record.seat, record.net) == (setup.rules, 2, -50)
    assert record.decisions == (Decision(dealt.viewpoint.position, Move.SURRENDER, shown, 9900),)
