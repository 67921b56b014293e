import pytest

from blackjack._core.coach.figures import signed
from blackjack._core.dealer.shoe import shuffled
from blackjack._core.odds.round_value import round_value
from blackjack._core.rules.cards import full_shoe
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.setup import HOUSE_GAME
from blackjack._shell.scheduler import SLICE_SECONDS
from tests.support import (
    ACES_V_2,
    BLACKJACK,
    DEALER_BLACKJACK,
    EIGHTS_V_6,
    SIXTEEN_V_10,
    SOFT_18_V_9,
    FakeClock,
    Tab,
    seed,
    tab_on,
    text_of,
)


def test_a_split_with_a_double():
    tab = tab_on(EIGHTS_V_6).play("bet:250 deal split double stand")
    assert tab.text("message") == "Hand 1 Dealer busts +50 Hand 2 Dealer busts +25"
    assert tab.text("bankroll") == "Bankroll 1,075"


def test_blackjack_on_25_pays_37_and_a_half_and_the_bet_stays_selected():
    tab = tab_on(BLACKJACK).play("bet:250 deal")
    assert tab.text("message") == "Blackjack pays 3:2 +37.5"
    assert tab.text("bankroll") == "Bankroll 1,037.5"
    assert tab.play("deal").table.seats[0].hands[0].bet == 250


@pytest.mark.parametrize("shoe", [SOFT_18_V_9, BLACKJACK, DEALER_BLACKJACK])
def test_a_double_tap_on_deal_bets_once_even_if_the_round_is_over_at_once(shoe):
    assert tab_on(shoe).tap("deal").play("deal").table == tab_on(shoe).play("deal").table


@pytest.mark.parametrize("early", ["hit", "stand", "double", "split", "deal", "bet:1000", "top-up"])
@pytest.mark.parametrize(
    ("shoe", "before", "last"),
    [
        (SOFT_18_V_9, "", "deal"),
        (SOFT_18_V_9, "deal", "hit"),
        (SOFT_18_V_9, "deal", "stand"),
        (EIGHTS_V_6, "deal split", "hit"),  # To 21, so the turn passes to the second hand.
    ],
)
def test_no_tap_acts_while_cards_are_falling(shoe, before, last, early):
    patient, hasty = (tab_on(shoe).play(f"coach:off {before}").tap(last) for _ in range(2))
    while hasty.screen.dealing:
        hasty.tap(early).clock.step()
    assert hasty.storage.items["solo"] == patient.storage.items["solo"]
    assert hasty.screen.settings == patient.screen.settings


def test_a_bust_is_first_only_if_the_dealer_busts_too():
    split = tab_on(EIGHTS_V_6).play("deal split hit hit")
    assert split.text("message") == "Hand 1 Dealer busts +10 Hand 2 You bust first −10"
    assert tab_on(SIXTEEN_V_10).play("deal hit").text("message") == "You bust with 26 −10"


def test_nothing_gives_a_result_away_before_its_card_lands():
    tab = tab_on(SIXTEEN_V_10).play("deal").tap("hit")
    assert len(tab.screen.moving.table.active_hand.cards) == 3
    assert "hard 16" in tab.text("seat")
    assert "Running count −1 " in tab.text("count")
    tab.clock.run_until_idle()
    assert [text_of(screen, "message") for screen in tab.screens if screen.dealing][-1] == ""
    assert tab.text("message") == "You bust with 26 −10"


def test_the_bet_drops_to_what_the_player_can_afford_and_then_fresh_chips_are_offered():
    tab = tab_on(SIXTEEN_V_10, chips=1100).play("bet:1000 deal hit")
    assert tab.screen.bet == 100
    assert tab.play("top-up").chips == 100
    tab = tab_on(SIXTEEN_V_10, chips=175).play("deal hit")
    assert "7.5 is too little to bet: take a fresh 1,000" in tab.text("message")
    assert "take a fresh 1,000" in tab.text("table-speech")
    assert tab.play("deal").chips == 75
    assert "Fresh 1,000" in tab.text("controls")
    assert tab.play("top-up").chips == 10_000
    assert Tab(tab.storage).table.seats[0].winnings == 75 - 10_000


def test_the_shuffle_is_announced_resets_the_count_and_takes_a_new_seed():
    tab = Tab().play("coach:off")
    while not any(screen.table.dealt >= 234 for screen in tab.screens[-20:]):
        tab.play("deal stand")
    assert any("cut card is out" in text_of(screen, "message") for screen in tab.screens[-20:])
    assert "Freshly shuffled" in tab.text("message")
    assert tab.text("count").startswith(f"Last shoe {last_count(tab)} ")
    assert "Running count 0 Decks left 6.0" in tab.text("count")
    assert Tab(tab.storage).text("count") == tab.text("count")
    assert Tab(tab.storage).table == tab.table
    chips, new_shoe = tab.chips, tab_on(1).play("deal").table
    assert tab.play("deal").table.seats[0].hands == new_shoe.seats[0].hands
    assert tab.chips - chips == new_shoe.seats[0].chips - 10_000


def last_count(tab):
    cards = shuffled(seed(0), HOUSE_GAME).cards[: max(screen.table.dealt for screen in tab.screens)]
    return signed(sum((card[0] in "23456") - (card[0] in "TJQKA") for card in cards))


def test_the_count_is_asked_for_after_a_shoes_last_hand_too():
    tab = Tab().play("coach:off count-mode:asked deal")
    while "Freshly shuffled" not in tab.text("message"):
        tab.play("deal stand")
    assert "The last shoe’s count?" in tab.text("count")
    assert f"the shoe ended at {last_count(tab)}" in tab.play("guess:check").text("count")
    assert tab.play("deal stand").shown[-1].count_check.guess == 0


def test_advice_first():
    tab = tab_on(SOFT_18_V_9).play("deal")
    assert tab.text("advice").startswith("Best move: Hit soft 18 against a 9")
    assert "Win if you stand" not in tab.text("advice")
    assert "Bust if you hit 0.0% Win if you stand 35.0%" in tab.play("panel:odds").text("advice")


def test_choosing_first_hides_the_advice_and_then_gives_the_cost():
    tab = tab_on(SOFT_18_V_9).play("coach:grade bet:1000 deal")
    assert not any(screen.advice or screen.graded for screen in tab.screens)
    assert tab.play("stand").text("advice").startswith("Standing cost 8.42 chips")
    assert tab.play("bet:100").text("advice").startswith("Standing cost 8.42 chips")
    assert "Standing" not in tab.tap("deal").text("advice")


def test_a_move_made_before_the_coach_finished_is_still_graded():
    tab = tab_on(ACES_V_2).hurry("coach:grade deal hit carry-on").play("hit")
    assert [made.move for made in tab.screen.graded] == [Move.HIT, Move.HIT]
    assert "a pair of aces" in tab.text("advice")


def test_an_earlier_hands_figures_wait_until_the_round_is_over():
    tab = tab_on(SOFT_18_V_9).play("coach:grade panel:odds deal hit")
    assert tab.text("advice") == "Hitting was best You had soft 18 against a 9."
    assert "Bust if you hit" in tab.play("stand").text("advice")


def test_the_coach_and_the_count_are_turned_off_separately():
    tab = tab_on(SOFT_18_V_9).play("coach:off deal")
    assert tab.text("advice") == "Hint"
    assert "Running count" in tab.text("count")
    tab.play("coach:advise count")
    assert "Best move" in tab.text("advice")
    assert tab.text("count") == "Show count"


def test_the_count_is_shown_asked_for_or_hidden():
    tab = tab_on(SOFT_18_V_9).play("deal")
    assert tab.play("count-mode:hidden").text("count") == "Show count"
    assert tab.play("count-mode:asked").text("count") == "Keep the count"
    assert "Running count" in tab.play("count-mode:shown").text("count")
    assert tab.play("count-mode:asked count-mode:hidden").text("count") == "Show count"


def test_the_next_hand_is_estimated_at_once_and_exact_on_request():
    tab = Tab().tap("panel:shoe").tap("exact")
    assert "≈ −0.5% estimate" in tab.text("count")
    slices = sum(1 for _ in iter(tab.clock.step, False))
    steps = sum(1 for _ in round_value(full_shoe(6), HOUSE_GAME.rules))
    assert slices >= steps * FakeClock.LOOK_SECONDS / SLICE_SECONDS > 30
    assert "Working… 50%" in text_of(tab.screens[-6], "count")
    assert "−0.457% exact" in tab.text("count")
    assert tab.text("coach-speech") == "The next hand is worth −0.457%."


def test_a_stale_calculation_is_dropped():
    tab = tab_on(SIXTEEN_V_10).tap("exact")
    tab.clock.step()
    tab.tap("deal")
    assert sum(1 for _ in iter(tab.clock.step, False)) < 20
    assert not any(
        screen.next_hand.value for screen in tab.play("stand").screens if screen.next_hand
    )


def test_only_the_moves_of_a_hinted_hand_count_as_advised():
    tab = tab_on(SOFT_18_V_9).play("coach:off deal hit hint")
    assert "Best move" in tab.text("advice")
    tab.play("stand")
    assert [made.help.advice for made in tab.app._game.decisions] == [False, True]
    assert tab.play("deal").text("advice") == "Hint"
