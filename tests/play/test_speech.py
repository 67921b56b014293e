from tests.support import EIGHTS_V_6, SOFT_18_V_9, tab_on


def test_a_round_can_be_followed_by_ear():
    tab = tab_on(SOFT_18_V_9)
    assert tab.tap("deal").text("table-speech") == ""
    tab.clock.run_until_idle()
    assert tab.text("table-speech") == (
        "You have ace of spades, 7 of clubs: soft 18. Dealer shows 9 of clubs."
    )
    assert tab.text("coach-speech").startswith(
        "Coach says hit. Hit soft 18 against 9, 10 or ace. Against a 9"
    )
    assert tab.play("stand").text("table-speech").endswith("Dealer busts, +10. Bankroll 1,010.")


def test_the_split_hand_in_play_is_named():
    assert tab_on(EIGHTS_V_6).play("deal split stand").text("table-speech").endswith("hand 2.")
