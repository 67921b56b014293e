"""The drills follow the game of the table that the player came from."""

import json
import re
from itertools import pairwise
from random import Random
from statistics import fmean

import pytest
from blackjack._core.coach.indices import break_even, play_for, play_name, plays_in
from blackjack._study.practice.dealt import DealtHands

from blackjack._core.coach.figures import MILLION
from blackjack._core.counting.systems import count_of
from blackjack._core.odds.chart import Cell, Row, cell_of
from blackjack._core.odds.position import move_values, off_a_full_shoe
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import VALUES
from blackjack._core.rules.rules_text import playing_rules_text
from blackjack._core.rules.ruleset import HOUSE_RULES, Move, Rules
from blackjack._core.rules.setup import EVERY_ROUND, TableSetup
from blackjack._shell.stored_value import LONGEST_SAVE
from blackjack._study.cells import CELLS
from blackjack._study.practice import counting, strategy
from blackjack._study.practice.progress import CellProgress, Progress
from blackjack._study.practice.save import stored_progress
from blackjack._study.review.grades import CellInRules
from blackjack._study.review.summary import MoveTotals
from blackjack._study.views.page import regions
from tests.study.desk import Desk
from tests.support import (
    ATLANTIC_CITY,
    EIGHTS_V_6,
    GAMES,
    FakeClock,
    FakeStorage,
    random_rules,
    sample,
)
from tests.sweeps import swept

EIGHTS, ELEVEN_V_ACE = Cell(Row("pair", 8), 6), Cell(Row("hard", 11), 1)
DOUBLE_DECK = TableSetup(Rules(decks=2, hit_soft_17=True))


def position(desk):
    return desk.screen.quiz.question.position


def buttons(desk):
    return re.findall('data-intent="answer:([^"]+)"', desk.html)


@pytest.mark.parametrize("drill", ["strategy", "counting", "true-count", "indices"])
def test_each_drill_names_the_game_of_the_last_table(drill):
    desk = Desk().choose_game(ATLANTIC_CITY).choose_game(GAMES["Double deck"], "real")
    assert "Double deck." in desk.visit(f"#practice?drill={drill}").text
    desk.table = "#"
    assert "Atlantic City." in desk.visit(f"#practice?drill={drill}").text
    if drill in ("strategy", "indices"):
        assert position(desk).rules == ATLANTIC_CITY.rules


def test_a_game_keeps_the_same_buttons_even_where_surrender_is_not_allowed():
    assert "surrender" not in buttons(Desk().visit("#practice"))
    desk = Desk().choose_game(TableSetup(Rules(1, early_surrender="not-ace"))).visit("#practice")
    allowed = set()
    for _ in range(30):
        assert buttons(desk) == ["hit", "stand", "double", "split", "surrender"]
        assert position(desk).before_peek == (position(desk).up == 10 and position(desk).hands == 1)
        allowed.add(Move.SURRENDER in position(desk).moves)
        desk.tap("answer:stand", "next")
    assert allowed == {True, False}


def test_a_miss_is_asked_and_comes_back_only_in_its_own_game():
    desk = Desk().choose_game(DOUBLE_DECK, "real").enter("6 5 dealer A me 2").visit("#practice")
    said = "My game. You missed this one at the table."
    assert said in desk.text
    assert said in regions(desk.screen)["study-speech"]
    assert "No: double is best." in desk.tap("answer:hit").text
    desk.table = "#"
    for _ in range(3):
        assert "House game. Off a full shoe." in desk.visit("#practice").text
        desk.tap("answer:stand")
    desk.table = "#real-table"
    assert "My game. You’ve missed this one before." in desk.visit("#practice").text
    assert "Right: double." in desk.tap("answer:double").text


def test_a_miss_in_one_game_does_not_hide_the_same_in_another():
    desk = Desk(EIGHTS_V_6).play("deal stand").enter("rule:decks:1 8 8 dealer 6 stand")
    for desk.table, rules in (("#", HOUSE_RULES), ("#real-table", Rules(decks=1))):
        asked = position(desk.visit("#practice"))
        assert (cell_of(asked), asked.rules) == (EIGHTS, rules)
        desk.tap("answer:split")


@pytest.mark.parametrize("number", range(6))
def test_every_cell_can_be_asked_in_any_game(number):
    rules = random_rules(Random(number))
    for cell in CELLS.values():
        misses = {CellInRules(cell, playing_rules_text(rules)): MoveTotals(1, MILLION, 1)}
        asked, layout, _ = strategy.next_hand(rules, Progress(), {}, misses, 0, Random(1))
        assert (cell_of(asked), asked.rules) == (cell, rules)
        assert len({*layout.dealer, *layout.hands[0].cards}) == 3


@pytest.mark.parametrize("version", [2, 3])
def test_progress_in_two_games_opens_whole(version):
    desk = Desk().choose_game(DOUBLE_DECK)
    desk.saves.set("practice", sample(f"practice-{version}.json"))
    stored = stored_progress(desk.saves, desk.clock)
    stored.save(stored.load())
    assert json.loads(desk.saves.get("practice")) == json.loads(sample("practice-3.json"))
    assert cell_of(position(desk.visit("#practice"))) == ELEVEN_V_ACE


def test_a_full_save_forgets_the_games_that_were_practised_longest_ago():
    storage, random = FakeStorage(), Random(1)
    games = [playing_rules_text(random_rules(random)) for _ in range(8)]
    cells = {
        CellInRules(cell, game): CellProgress(50, 10**7, 9, 2, 2 * 10**9, 1000 * number)
        for number, game in enumerate(games)
        for cell in CELLS.values()
    }
    stored_progress(storage, FakeClock()).save(Progress(answered=10**4, cells=cells))
    assert len(storage.items["practice"]) <= LONGEST_SAVE
    kept = stored_progress(storage, FakeClock()).load().cells
    assert kept == {key: record for key, record in cells.items() if key.rules in games[-5:]}


def test_cards_to_count_come_from_the_games_decks():
    random = Random(1)
    one, eight = ([counting.run_of_cards(random, decks) for _ in range(50)] for decks in (1, 8))
    assert {len(set(run)) for run in one} == {20} != {len(set(run)) for run in eight}
    assert not any(first == second for run in eight for first, second in pairwise(run))


@pytest.mark.parametrize("decks", range(1, 9))
def test_a_tray_never_passes_the_cut_and_always_has_an_answer(decks):
    random = Random(decks)
    for penetration in (EVERY_ROUND, 0.25, 0.95):
        for _ in range(200):
            tray = counting.tray(random, TableSetup(Rules(decks), penetration=penetration))
            assert 0 < tray.decks_gone <= decks * (penetration or 0.75)
            assert tray.decks_left == decks - tray.decks_gone
            assert round(tray.true_count) in counting.ANSWERS


@pytest.mark.parametrize("drill", ["counting", "true-count", "indices", "indices&rules"])
def test_a_game_that_is_always_shuffled_says_that_counting_is_no_use(drill):
    desk = Desk().choose_game(GAMES["European"]).visit(f"#practice?drill={drill}")
    assert "European is shuffled after every round" in desk.text


def test_the_list_has_a_games_own_plays_and_says_which_it_lacks():
    def listed(setup):
        return Desk().choose_game(setup).visit("#practice?drill=indices&rules").text

    assert "Surrender 15 v 10 0 Hit" in listed(ATLANTIC_CITY)
    assert "Double 11 v A −1 Hit" in listed(GAMES["Double deck"])
    assert "changes them: double 11 v A, double 10 v 10, double 10 v A." in listed(
        GAMES["European"]
    )


@pytest.mark.parametrize(
    ("rules", "hand", "up"),
    [
        (Rules(1, hit_soft_17=True), (5, 6), 1),
        (Rules(2, dealer_wins_ties=True), (3, 10), 2),
        (Rules(2, early_surrender="any"), (5, 10), 10),
    ],
)
def test_an_index_is_where_shuffled_shoes_change_the_move(rules, hand, up):
    """The indices come from even swaps of cards. These shoes have lost their cards at random."""
    start, random = off_a_full_shoe(hand, up, rules), Random(1)
    play = play_for(start)
    index, gains = finish(break_even(play, rules)), {-1: [], 1: []}
    while min(map(len, gains.values())) < 40:
        left = random.sample(VALUES, 26 * rules.decks, counts=start.unseen)
        unseen = tuple(map(left.count, VALUES))
        distance = count_of(unseen, rules.decks).true - index
        if 1 < abs(distance) < 3.5 and len(side := gains[1 if distance > 0 else -1]) < 40:
            asked = start._replace(unseen=unseen, moves=(play.move, play.otherwise))
            values = finish(move_values(asked))
            side.append(values[play.move] - values[play.otherwise])
    assert fmean(gains[-1]) < 0 < fmean(gains[1])


@pytest.mark.parametrize("number", swept(range(30), [0, 1, 2]))
def test_count_plays_keep_coming_in_any_game_and_never_ask_to_stand_where_surrender_is_best(number):
    rules = random_rules(Random(number))
    hands = DealtHands(Random(number), rules)
    for _ in range(8):
        (asked, *_), play, _ = finish(hands.next_hand())
        values = finish(move_values(asked))
        assert play in plays_in(rules)
        assert max(values, key=values.get) in (play.move, play.otherwise), play_name(play)
