"""A counter's own indices, and the counting systems that are far from the usual ones."""

from random import Random

import pytest

import blackjack
from blackjack._core.counting.own_indices import PUBLISHED, key_of, own_indices_in
from blackjack._core.counting.systems import own_system
from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.setup import TableSetup
from blackjack._counting.drills.drill_list import STEPS
from blackjack._counting.drills.runs import answers_after, count_after, run_of_cards
from blackjack._real.views.page import regions as real_regions
from blackjack._services.history.reading import read_record
from blackjack._shell.settings import SETTINGS
from tests.counting.pupil import Pupil
from tests.desk import SITE, Desk
from tests.support import GAMES, plain_text
from tests.sweeps import swept_from_start

PLAYS = "#counting?plays"
SURRENDER_GAME = TableSetup(Rules(8, surrender=True, insurance=True, max_hands=4))
FIVES = [0, 0, 0, 0, 1, 0, 0, 0, 0, 0]


def by_key(plays):
    return {key_of(play): play.at for play in plays}


def learnt(desk):
    return by_key(one.play for one in desk.screen.listing.plays if one.is_learnt)


def cost(desk):
    return desk.screen.listing.cost


@pytest.mark.parametrize("seed", swept_from_start(range(20), 2))
def test_every_feature_follows_whatever_changes_are_made(seed):
    random, desk = Random(seed), Desk().play("basis:count").visit("#plan").visit(PLAYS)
    desk.tap("edit-indices", *["published-indices"] * (seed % 2))
    wanted = learnt(desk)
    for one in random.choices(desk.screen.listing.plays[:25], k=12):
        key, at = key_of(one.play), one.our_index + random.randint(-2, 2)
        if random.random() < 0.3:
            desk.tap(f"drop-play:{key}")
            wanted.pop(key, None)
        else:
            desk.tap(f"index:{key}:{at}")
            wanted[key] = at
    assert learnt(desk) == wanted

    assert by_key(desk.reload().visit("#plan").screen.forecast.plays) == wanted
    assert by_key(desk.visit("#chart").screen.plays.plays) == wanted
    desk.visit("#practice?drill=indices")
    for _ in range(4):
        hand = desk.screen.question
        assert hand.play.at == wanted[key_of(hand.play)]
        assert desk.tap(f"answer:{hand.right_answer}").screen.is_judged
        desk.tap("next")

    pupil = Pupil(desk.visit("#counting").tap("start-test"))
    known = desk.visit("#plan").screen.forecast.plays
    pupil.known = pupil.known._replace(plays=known)
    desk.visit("#test-shoe")
    assert not any(mark.fault for mark in pupil.play_test())


def test_the_test_shoe_marks_by_the_players_indices():
    desk = Desk().visit("#plan").visit(PLAYS)
    keys = [key_of(one.play) for one in desk.screen.listing.plays]
    desk.tap(*(f"index:{key}:99" for key in keys if key.startswith("stand")))
    pupil = Pupil(desk.visit("#counting").tap("start-test"))
    faults = [mark.fault for mark in pupil.play_test() if mark.fault]  # By our indices.
    assert {(fault.move.made, fault.move.right) for fault in faults} == {("stand", "hit")}


@pytest.mark.parametrize(
    ("taps", "move"),
    [
        ([], "Stand"),
        (["index:stand-hard-12-v-3:3"], "Stand"),
        (["index:stand-hard-12-v-3:4"], "Hit"),
        (["drop-play:stand-hard-12-v-3"], "Hit"),
        (["drop-play:stand-hard-12-v-3", "learn-play:stand-hard-12-v-3"], "Stand"),
        (["plays:0", "learn-play:stand-hard-12-v-3"], "Stand"),
        (["index:stand-hard-12-v-3:4", "our-indices"], "Stand"),
        (["index:stand-hard-12-v-3:4", "our-indices", "undo-indices"], "Hit"),
    ],
)
def test_the_coach_and_the_stored_round_go_by_them(taps, move):
    desk = Desk().play("basis:count").visit(PLAYS).tap(*taps)
    own = learnt(desk)
    desk.enter("other " + "2 3 4 5 6 " * 4 + "next 10 2 3")  # A true count of +3.8.
    assert plain_text(real_regions(desk.at_real)["advice"]).split()[2] == move
    desk.enter("stand 10 10 next")
    [stored] = desk.database.stores["rounds"].values()
    plays = read_record(stored).basis.plays
    assert by_key(plays) == {key: at for key, at in own.items() if key.endswith("-v-3")}


def test_the_published_table_is_whole_where_the_game_has_every_move_and_costs_little():
    desk = Desk().choose_game(SURRENDER_GAME).visit(PLAYS).tap("edit-indices", "published-indices")
    assert learnt(desk) == PUBLISHED
    assert all(abs(one.play.at - one.our_index) <= 1 for one in desk.screen.listing.plays)
    assert 0 < cost(desk) < 0.05 * desk.screen.listing.our_win
    assert "Don Schlesinger" in desk.text
    assert "Against our best 22, that costs" in desk.text
    assert (
        "has a use for 17 of the 22 published" in desk.choose_game(TableSetup()).visit(PLAYS).text
    )
    assert (len(learnt(desk.tap("our-indices"))), cost(desk)) == (18, 0)


def test_the_cost_is_what_the_plan_loses_and_grows_with_the_distance():
    desk, costs = Desk().visit("#plan").tap("field:bet-1:50"), []
    ours = desk.screen.forecast.outlook.win_rate
    for at in (1, 3, 6, 99):
        costs.append(cost(desk.visit(PLAYS).tap(f"index:stand-hard-16-v-10:{at}")))
        assert desk.visit("#plan").screen.forecast.outlook.win_rate == pytest.approx(
            ours - costs[-1]
        )
    assert costs == sorted({*costs})
    assert cost(desk.visit(PLAYS).tap("drop-play:stand-hard-16-v-10")) == pytest.approx(
        costs[-1], rel=0.01
    )


def test_each_system_keeps_its_own_and_an_open_plan_follows_another_tab():
    desk = Desk().visit("#plan")
    other = desk.another_tab().visit(PLAYS).tap("index:stand-hard-16-v-10:−２")
    assert by_key(desk.tap("compare").screen.forecast.plays)["stand-hard-16-v-10"] == -2
    other.visit("#systems").tap("system:ko").visit(PLAYS).tap("published-indices")
    assert other.screen.own.text == ""
    other.tap("drop-play:stand-hard-16-v-10").visit("#systems").tap("system:hi-lo")
    assert other.store.saved(SETTINGS).value.own_indices == (
        ("hi-lo", "stand-hard-16-v-10:-2"),
        ("ko/6", "stand-hard-16-v-10:no"),
    )


def link_with(*taps):
    sender = Desk().visit("#plan").visit(PLAYS).tap(*taps).visit("#plan")
    return sender.screen.link.removeprefix(SITE), sender.screen.forecast


@pytest.mark.parametrize(
    "taps",
    [[], ["published-indices"], ["index:stand-hard-16-v-10:-3", "drop-play:stand-hard-12-v-3"]],
)
def test_a_link_shows_the_senders_figures_and_never_replaces_your_own_indices(taps):
    link, sent = link_with(*taps)
    newcomer = Desk().visit(link)
    assert newcomer.screen.forecast == sent
    assert ("the link’s indices" in newcomer.text) == bool(taps)
    assert newcomer.tap("adopt").reload().visit("#plan").screen.forecast == sent

    counter = Desk().visit(PLAYS).tap("index:stand-hard-15-v-10:9")
    own = counter.store.saved(SETTINGS).value.own_indices
    assert counter.visit(link).screen.forecast == sent
    assert "If you make it yours, it will go by your own indices." in counter.text
    assert by_key(counter.tap("adopt").screen.forecast.plays)["stand-hard-15-v-10"] == 9
    assert counter.store.saved(SETTINGS).value.own_indices == own


def test_a_links_indices_are_for_its_own_system_and_must_be_readable():
    link, sent = link_with("published-indices")
    desk = Desk().visit(link)
    assert "indices" not in desk.tap("system:zen").screen.link
    assert desk.tap("system:hi-lo").screen.forecast.plays == sent.plays
    assert "is not a play and its index" in desk.visit(link.replace("published", "x:1")).text


@pytest.mark.parametrize("text", ["", "-", "1.5", "1000", "<b>"])
def test_an_index_that_is_refused_says_why_and_changes_nothing(text):
    desk = Desk().visit(PLAYS).tap("edit-indices")
    before = learnt(desk)
    desk.tap("index:stand-hard-16-v-10:1", f"index:stand-hard-16-v-10:{text}", "index:nothing:1")
    assert "Type a whole number" in desk.text
    assert (learnt(desk), desk.store.saved(SETTINGS).value.own_indices) == (before, ())


@pytest.mark.parametrize("text", ["insurance", "hit-hard-9-v-2:1", "insurance:1000", "published,"])
def test_damaged_indices_are_refused(text):
    with pytest.raises(ValueError, match="not a play and its index"):
        own_indices_in(text)


@pytest.mark.parametrize(
    "tags",
    swept_from_start(
        [FIVES, [4] * 9 + [-9], [0] * 9 + [-1], [0, *[1] * 5, 0, 0, 0, 0], [1] * 9 + [0]], 2
    ),
)
def test_an_unusual_system_has_a_plan_plays_and_every_drill(tags):
    system = own_system(tags)
    desk = Desk().visit("#plan").tap(f"system:{system.text}")
    ramp = {start: bet / 10 for start, bet in desk.screen.plan.ramp.steps}
    found = blackjack.plan(system=tags, plays=18, ramp=ramp)
    assert 10 * found.win_rate == pytest.approx(desk.screen.forecast.outlook.win_rate, abs=1e-4)
    flat = sum(at.frequency * at.mean for at in blackjack.plan(system=tags).by_count.values())
    assert flat == pytest.approx(-0.00487, abs=0.0003)  # No count changes a flat bettor's result.
    assert found.win_rate > flat
    for step in STEPS:
        assert desk.reload().visit(f"#counting?step={step}").text
    hand = desk.visit("#practice?drill=indices").screen.question
    assert hand.system == system


def test_a_run_can_be_dealt_whatever_the_tags():
    random = Random(1)
    for _ in range(30):
        low, high = random.randint(-24, -12) / 2, random.randint(12, 24) / 2
        tags = [*random.sample([high] * 6 + [high - 0.5, low, low], 9), low]
        try:
            system = own_system(tags)
        except ValueError:
            continue
        for decks, length in ((1, 46), (6, 10)):
            cards = run_of_cards(random, system, decks, length)
            assert count_after(cards, system, decks) in answers_after(length, system, decks)


def test_a_count_of_fives_in_one_deck_has_only_possible_counts_and_the_edge_of_no_fives():
    rules = GAMES["Single deck 6:5"].rules
    found = blackjack.plan(rules=rules, system=FIVES, plays=99).by_count
    assert list(found) == [0, 1, 2, 3, 4]
    best = blackjack.round_ev(rules=rules, unseen=[4, 4, 4, 4, 0, 4, 4, 4, 4, 16])
    assert found[4].mean == pytest.approx(best, abs=0.004)


def test_own_indices_go_with_a_backup_to_another_device():
    here = Desk().visit(PLAYS).tap("published-indices", "index:stand-hard-16-v-10:1")
    wanted, backup = learnt(here), here.visit("#data").tap("back-up").files["onl"]
    assert learnt(Desk().visit("#data").choose_file(backup).tap("confirm").visit(PLAYS)) == wanted
