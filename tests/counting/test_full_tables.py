"""Plans with other players and with several hands, and the Counting tab."""

import re
from random import Random

import pytest

import blackjack
from blackjack import Rules
from blackjack._core.counting.plan import BettingPlan, plan_in, plan_text
from blackjack._core.counting.ramp import Hands
from blackjack._core.counting.systems import SYSTEMS
from tests.desk import SITE, Desk
from tests.support import reference
from tests.sweeps import swept


@pytest.mark.parametrize("row", reference("tables.jsonl"), ids=lambda row: row["id"])
def test_a_plan_at_a_real_table_agrees_with_a_long_simulation(row):
    steps = {name: {int(at): one for at, one in row[name].items()} for name in ("ramp", "hands")}
    found = blackjack.plan(
        rules=Rules(**row["rules"]), penetration=row["penetration"], others=row["others"], **steps
    )
    assert found.win_rate == pytest.approx(row["win_rate"], rel=0.07)
    assert found.deviation == pytest.approx(row["deviation"], rel=0.03)


@pytest.mark.parametrize("number", swept(range(60), [0, 1, 2]))
def test_at_any_table_a_flat_bet_loses_about_what_it_does_alone(number):
    random = Random(number)
    game = {
        "rules": Rules(random.choice((1, 2, 6))),
        "system": random.choice(list(SYSTEMS)),
        "penetration": random.choice((0.01, 0.1, 0.5, 0.6, 0.75)),
        "ramp": {},
    }
    hands = random.randint(1, 3)
    alone = blackjack.plan(**game)
    found = blackjack.plan(**game, others=random.randint(1, 4), hands={-999: hands})
    assert sum(at.frequency for at in found.by_count.values()) == pytest.approx(1)
    # Only the cut card's cost differs, and that is under 0.3% even with one deck.
    assert found.win_rate / hands == pytest.approx(alone.win_rate, abs=0.003 / game["rules"].decks)


def test_a_simulation_deals_the_other_players_and_the_extra_hands():
    game = {"rules": Rules(1, insurance=True), "penetration": 0.5, "ramp": {}}
    game |= {"others": 4, "hands": {0: 3}}
    planned, played = blackjack.plan(**game), blackjack.simulate(**game, rounds=800)
    assert played.by_count[0].frequency == pytest.approx(planned.by_count[0].frequency, abs=0.05)
    assert played.deviation == pytest.approx(planned.deviation, abs=3 * played.deviation_error)


@pytest.mark.parametrize(
    ("table", "words"),
    [
        ({"others": 7}, "others must be a whole number from 0 to 6"),
        ({"others": True}, "others must be"),
        ({"hands": 2}, "hands must be a dict"),
        ({"hands": {"1": 2}}, "counts of hands must be whole numbers"),
        ({"hands": {1: 4}}, "1, 2 or 3"),
        ({"hands": {1: 3, 4: 2}}, "must not fall"),
    ],
)
def test_an_impossible_table_is_refused(table, words):
    for function in (blackjack.plan, blackjack.simulate):
        with pytest.raises(ValueError, match=words):
            function(**table)


def test_a_plans_table_is_written_only_where_it_has_one():
    assert not re.search("others|spots", plan_text(BettingPlan()))
    for hands in (Hands(), Hands(0), Hands(None, -2), Hands(-1, 4)):
        plan = BettingPlan(others=6, hands=hands)
        assert plan_in(plan_text(plan)) == plan
    for part in ("others=7", "spots=", "spots=1:4", "spots=3:2,1:3"):
        with pytest.raises(ValueError, match=r"others|spots|three hands"):
            plan_in(f"{plan_text(BettingPlan())}&{part}")


def test_the_page_gives_the_librarys_figures_for_its_table_and_keeps_them():
    desk = Desk().visit("#plan")
    assert "210 rounds come to on average, playing alone" in desk.text
    plan = desk.tap("others:5", "hands-2:2").screen.plan
    ramp = {start: bet / 10 for start, bet in plan.ramp.steps}
    found = blackjack.plan(plays=18, ramp=ramp, others=5, hands={2: 2})
    assert (plan.rounds, 58 < desk.screen.forecast.rounds < 60) == (60, True)
    assert desk.screen.forecast.outlook.win_rate == pytest.approx(10 * found.win_rate)
    often, mean, _ = found.by_count[3]
    assert f"+3 {often:.1%} {mean / 2:+.2%} 2 × {plan.ramp.bet_at(3)} " in desk.tap("figures").text
    assert Desk().visit(desk.screen.link.removeprefix(SITE)).screen.plan == plan
    assert desk.reload().visit("#plan").screen.plan == plan


def test_the_counts_for_more_hands_stay_in_order_and_go_with_their_system():
    desk = Desk().visit("#plan").tap("hands-2:1", "hands-3:4")
    assert desk.tap("hands-2:4").screen.plan.hands == Hands(4)
    assert desk.tap("hands-3:never", "hands-3:2").screen.plan.hands == Hands(None, 2)
    assert desk.tap("system:ko").screen.plan.hands == Hands()


def test_penetration_can_be_picked_as_decks_cut_off():
    desk = Desk().visit("#plan")
    assert '<option value="0.75" selected>75%, 1.5 cut<' in desk.html
    share = re.search('<option value="(0[.0-9]+)">[0-9]+%, 1 cut<', desk.html)[1]
    assert desk.tap(f"cut:{share}").screen.plan.game.penetration == 0.83


def test_the_bet_drill_asks_for_the_number_of_hands_too():
    desk = Desk().visit("#plan").tap("hands-2:2", "hands-3:6")
    plan, met = desk.screen.plan, set()
    desk.visit("#counting?step=bet")
    for _ in range(30):
        tray = desk.screen.drill.question.tray
        count = tray.running // tray.decks_left
        bet, hands = plan.ramp.bet_at(count), 1 + (count >= 2) + (count >= 6)
        label = f"{hands} × {bet}" if hands > 1 else f"{bet}"
        desk.tap(re.search(f'"(number:[0-9]+)"[^>]*>{label}<', desk.html)[1])
        assert f"Right: bet {bet} on {('one', 'two', 'three')[hands - 1]} hand" in desk.text
        met.add(hands)
        desk.tap("next")
    assert met == {1, 2, 3}


@pytest.mark.parametrize("address", ["#counting", "#systems?plan", "#counting?plays", "#plan"])
def test_the_counters_pages_share_one_tab(address):
    desk = Desk().visit(address)
    assert 'aria-current="page">Counting<' in desk.regions["study-tabs"]
    assert re.findall('<a href="([^"]*)" aria-current="page">', desk.html) == [address]


def test_count_plays_make_several_hands_swing_together():
    """In 500,000 rounds of `simulate` with seed 2, the variance at counts 4 to 9 is 6.95 ± 0.09."""
    planned = blackjack.plan(
        rules=Rules(insurance=True),
        plays=18,
        ramp={2: 4, 3: 7, 4: 10, 5: 12},
        others=1,
        hands={1: 2, 4: 3},
    )
    high = [planned.by_count[count] for count in range(4, 10)]
    variance = sum(at.frequency * at.variance for at in high) / sum(at.frequency for at in high)
    assert variance == pytest.approx(6.95, abs=0.18)
