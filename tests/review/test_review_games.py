"""Review of rounds that were played under other rules than the house's."""

import json
import re
from dataclasses import replace
from itertools import islice

import pytest

from blackjack import Rules, advise, round_ev
from blackjack._core.coach.figures import MILLION
from blackjack._core.coach.judging import Verdict
from blackjack._core.odds.chart import Cell, Row
from blackjack._core.rules.setup import TableSetup
from blackjack._services.compact import pack
from blackjack._services.figures import figures
from blackjack._services.games.games import Games
from blackjack._services.games.names import name_of_rules
from blackjack._services.grading.grades import Check, read_grade
from blackjack._services.history.reading import read_record
from blackjack._services.history.record import Chooser
from tests.desk import Desk
from tests.review.rounds import four_hands, recorded
from tests.review.test_review import link
from tests.support import GAMES, RULE_CHOICES, SIXTEEN_V_10
from tools.histories import SECONDS_A_ROUND, careless, graded, rounds_played

CASINO = GAMES["Single deck 6:5"].rules
EARLY = Rules(decks=1, early_surrender="any")
NO_HOLE_CARD = Rules(decks=1, peek=False, insurance=True)


def in_bets(millionths):
    return pytest.approx(millionths / MILLION, abs=2e-6)


def replay_of(text):
    return Desk().with_rounds(text).visit(f"#review?hand={json.loads(text)['id']}")


def test_a_round_and_a_split_are_valued_with_resplits():
    desk = Desk().with_rounds(recorded(CASINO, "8 6 8 T 9", "stand")).visit("#review")
    money, values = desk.screen.summary.money, advise("8 8", "6", rules=CASINO).ev
    assert round_ev(rules=CASINO) == in_bets(money.expected / 10)
    assert values["split"] - values["stand"] == in_bets(money.lost / 10)
    assert values["split"] > advise("8 8", "6", rules=replace(CASINO, max_hands=2)).ev["split"]


def test_four_doubled_hands_of_the_largest_bet_are_summed_listed_and_replayed():
    desk = Desk().with_rounds(four_hands(CASINO, bet=10_000)).visit("#review").tap("order:latest")
    assert "You’re up 8,000 chips after 1 hand." in desk.text
    assert desk.text.count(" | ") == 3
    desk.visit(link(desk, "Replay")).tap("step:7")
    assert re.search("Solo · Single deck 6:5 · .* Hand 4 · 21", desk.text)


def test_the_costliest_possible_split_keeps_its_grade():
    """With only tens left, resplitting them to four hands loses four bets where one would do."""
    grade = graded(four_hands(CASINO))
    worst = grade._replace(moves=(grade.moves[0]._replace(cost=7 * MILLION),))
    assert read_grade(pack(worst)) == worst


def test_mistakes_are_ranked_across_the_smallest_and_largest_bets():
    rounds = [recorded(CASINO, "T 6 T T 9", "hit", bet) for bet in (250, 10_000, 10)]
    desk = Desk().with_rounds(*rounds).visit("#review").tap("period:all-time")
    assert [hand.bet for hand in desk.screen.hands] == [10_000, 250, 10]


@pytest.mark.parametrize("chooser", Chooser)
def test_insurance_is_graded_by_who_chose_it(chooser):
    record = json.loads(recorded(CASINO, "T A 9 8", "insure stand", bet=1000))
    record["insurance"]["chooser"] = chooser
    desk = Desk().with_rounds(json.dumps(record)).visit("#review").tap("order:latest")
    summary, by_clock = desk.screen.summary, chooser is Chooser.CLOCK
    assert summary.money.lost / MILLION == pytest.approx(0 if by_clock else 200 / 49, abs=1e-3)
    assert ((chooser, Verdict.MISTAKE) in summary.verdicts) != by_clock
    assert ("You took insurance, which cost 4.08 chips." in desk.text) != by_clock
    assert ("The clock made 1 choice" in desk.text) == by_clock
    assert (
        "Insuring cost 4.08 chips Never take" in desk.visit(link(desk, "Replay")).text
    ) != by_clock


def test_even_money_is_called_that_only_where_it_is_even():
    pays = {"3:2": "You took even money", "2:1": "You took insurance"}
    for odds, words in pays.items():
        rules = replace(CASINO, blackjack_pays=odds)
        assert words in replay_of(recorded(rules, "A A K 5", "insure")).text


def test_playing_on_and_the_move_after_it_each_cost_only_their_own_part():
    grade = graded(recorded(EARLY, "T T 6 9", "play-on stand"))
    advice = advise("10 6", "10", rules=EARLY)
    early, later = grade.moves
    assert advice.early_surrender == in_bets(early.cost)
    assert advice.ev["hit"] - advice.ev["stand"] == in_bets(later.cost)
    # The second is met only if the peek finds nothing. Together they are what the plan loses.
    played = 45 / 49
    plan = played * advice.ev["stand"] - (1 - played)
    assert -0.5 - plan == in_bets(early.cost + played * later.cost)


def test_early_surrender_is_listed_tried_again_and_replayed():
    desk = Desk().with_rounds(recorded(EARLY, "T T 6 9", "play-on stand")).visit("#review")
    assert "You played on with hard 16 v 10, which cost" in desk.text
    desk.visit(link(desk, "Try early surrender"))
    assert re.findall('data-intent="answer:([^"]+)"', desk.html) == ["surrender", "play-on"]
    assert "No: surrender is best." in desk.tap("answer:play-on").text
    replay = desk.visit(link(desk, "Replay")).tap("figures").text
    assert "You played on with hard 16 against a 10." in replay
    assert "Before the peek" in replay


def test_a_hand_that_was_rightly_played_on_counts_once_in_its_cell():
    desk = Desk().with_rounds(recorded(EARLY, "T T T 9", "play-on stand")).visit("#review")
    assert [moves.made for moves in desk.screen.summary.cells.values()] == [1]


def test_a_charlie_changes_the_best_move_and_wins_against_any_total():
    rules = Rules(decks=1, charlie=5)
    (*_, stood) = graded(recorded(rules, "2 6 3 T 4 4 5", "hit hit stand")).moves
    assert (stood.cell, stood.best) == (Cell(Row("hard", 13), 6), "hit")
    text = recorded(rules, "2 T 3 T 4 4 2", "hit hit hit")
    assert (Check.WINS, MILLION, True) in graded(text).trials
    assert Check.DEALER_BUSTS not in {trial.check for trial in graded(text).trials}
    assert "You · 15, Charlie" in replay_of(text).tap("step:3").text
    assert round_ev(rules=rules) == in_bets(graded(text).expected)


def test_with_no_hole_card_none_is_drawn_and_only_a_second_card_can_be_a_blackjack():
    def chances(text):
        return [one.chance for one in graded(text).trials if one.check is Check.DEALER_BLACKJACKS]

    bust = recorded(NO_HOLE_CARD, "T 6 6 T", "hit")
    assert chances(bust) == chances(recorded(NO_HOLE_CARD, "T 6 9 T 5", "stand")) == []
    assert chances(recorded(NO_HOLE_CARD, "T T 9 9", "stand")) == [round(4 / 49 * MILLION)]
    desk = replay_of(bust)
    assert len(re.findall('class="card[ "]', desk.html)) == 3
    assert "Dealer · shows 6" in desk.tap("step:1").text


def test_what_the_cards_left_offer_is_part_of_the_game_and_not_of_luck():
    def money(taps):
        return Desk().enter(taps).visit("#review").screen.summary.money

    seen = "other 5 5 5 5 4 4 4 4 me"
    missed, plain = money(f"{seen} 10 6 dealer 10 me 10"), money(f"{seen} 10 10 dealer 10 stand 10")
    assert missed.expected - plain.expected == pytest.approx(missed.missed, abs=1)
    assert missed.missed > MILLION / 100


def test_a_round_in_which_the_cards_ran_out_is_graded_by_the_new_shoe_and_says_so():
    def has_more_cards_later(text):
        record = read_record(text)
        return any(sum(one.position.unseen) > sum(record.unseen) for one in record.decisions[:1])

    deep = TableSetup(Rules(decks=1), penetration=0.95)
    text = next(filter(has_more_cards_later, rounds_played(careless(1), 1, 0, deep)))
    grade = graded(text)
    assert (len(grade.moves), grade.trials) == (len(read_record(text).decisions), ())
    assert "The discards were shuffled in" in replay_of(text).text


def test_a_games_value_is_worked_out_once_even_if_the_index_is_rebuilt(monkeypatch):
    desk = Desk().with_rounds(four_hands(CASINO)).visit("#review")
    before = desk.text
    monkeypatch.delattr(figures, "round_values")
    desk.database.stores["review"]["summary/all"] = "[2,[]]"
    assert desk.reload().visit("#review").text == before


def three_games(rounds=12):
    """The house game at two tables, a named game and one with no name."""
    desk = Desk(SIXTEEN_V_10)
    start = desk.clock.now() - (rounds + 1) * SECONDS_A_ROUND
    for number, rules in enumerate((Rules(), CASINO, replace(CASINO, hit_soft_17=False))):
        played = rounds_played(careless(number), number, start + number, TableSetup(rules))
        desk.with_rounds(*islice(played, rounds + number))
    return desk.enter("6 5 dealer 6 stand 10 10").visit("#review")


def all_hands(desk):
    hands = list(desk.screen.hands)
    while desk.screen.has_more:
        hands += desk.tap("page:next").screen.hands
    return hands


@pytest.mark.parametrize("period", ["sitting", "all-time"])
def test_the_game_filter_works_with_the_others(period):
    desk = three_games().tap(f"period:{period}", "order:latest")
    options = dict(re.findall('<option value="([^"]*)"[^>]*>([^<]+)', desk.html))
    assert sorted(options.values()) == [
        *("All games", "House game"),
        *("Like Single deck 6:5, but stands on soft 17", "Single deck 6:5"),
    ]
    every = all_hands(desk)
    for game in desk.screen.games:
        for tables in ("all", "solo", "real"):
            wanted = [one for one in every if one.game == game and tables in ("all", one.mode)]
            desk.tap(f"game:{game}", f"tables:{tables}", "order:latest")
            assert (all_hands(desk), desk.screen.summary.counts.rounds) == (wanted, len(wanted))
            in_chips = desk.screen.summary.unit == "chips"
            costs = [one.error_cost * (one.bet if in_chips else 1) for one in wanted]
            listed = all_hands(desk.tap("order:costliest"))
            shown = [costs[wanted.index(one)] for one in listed]
            assert shown == sorted(filter(None, costs), reverse=True)
    assert all_hands(desk.tap("game:all", "tables:solo", "order:latest")) == [
        one for one in every if one.mode == "solo"
    ]


def test_the_filter_comes_with_a_second_game_and_goes_with_it():
    desk = Desk(SIXTEEN_V_10).play("deal hit").visit("#review")
    assert "<select" not in desk.html
    desk.enter("rule:decks:1 6 5 dealer 6 stand").visit("#review").tap("game:decks=1")
    assert "No hands of that game at that table" in desk.tap("tables:solo").text
    desk.enter("undo").visit("#review")
    assert ("<select" in desk.html, desk.screen.summary.counts.rounds) == (False, 1)


def test_a_lost_summary_of_one_game_is_worked_out_again():
    desk = three_games(2).tap("period:all-time", "game:")
    before = desk.text
    del desk.database.stores["review"]["summary/all/"]
    assert desk.visit("#review").text == before


def test_one_game_of_a_long_history_takes_no_more_reading_than_of_a_short_one():
    def keys_read(rounds):
        desk = three_games(rounds).tap("period:all-time", "order:latest")
        desk.database.texts_given = 0
        return desk.tap("game:").database.texts_given

    assert keys_read(12) == keys_read(30) > 0


def test_rules_that_differ_in_any_way_have_different_names():
    base = Rules(3, max_hands=3, charlie=7)
    games = {
        replace(base, **{name: value}) for name, values in RULE_CHOICES.items() for value in values
    }
    assert len({name_of_rules(rules, Games()) for rules in games}) == len(games)
    own = Games({TableSetup(CASINO): "Mine"})
    assert name_of_rules(CASINO, own) == "Mine / Single deck 6:5"


def test_the_charts_losses_are_those_of_its_own_game():
    desk = Desk().enter("10 6 dealer 7 stand 10 next rule:decks:1 6 5 dealer 6 stand")
    assert list(desk.visit("#chart?decks=1").tap("overlay:losses").screen.losses) == [
        Cell(Row("hard", 11), 6)
    ]
    assert list(desk.visit("#chart?rules=house").screen.losses) == [Cell(Row("hard", 16), 7)]
