"""Bets at the seats, the standings, the hidden count, the shuffle button and adding insurance."""

from random import Random

import pytest

from blackjack._real.notes.lineup import LARGEST_BET
from blackjack._real.players.amounts import Stakes
from blackjack._real.players.bets import lowered, raised
from blackjack._real.views.page import regions
from tests.real.tablet import ANN_WINS, Tablet, two


def bets(lineup):
    return [seat.bet / 100 for seat in lineup.seats]


@pytest.mark.parametrize("stakes", [Stakes.CHIPS, Stakes.MONEY])
def test_steps_stay_among_the_legal_bets_and_undo_each_other(stakes):
    random, unit = Random(1), 1 if stakes is Stakes.MONEY else 100
    for _ in range(500):
        bet = min(unit * random.randint(1, 10 ** random.randint(1, 7)), LARGEST_BET)
        down, up = lowered(bet, stakes), raised(bet, stakes)
        assert 0 < down <= bet <= up <= LARGEST_BET
        assert not down % unit
        assert not up % unit
        assert up == LARGEST_BET or lowered(raised(up, stakes), stakes) == up > bet


def test_a_bet_is_changed_at_its_seat_without_aiming_a_card_there():
    tablet = two().tap("open-bet:2 raise-bet raise-bet raise-bet raise-bet lower-bet")
    assert (tablet.screen.open_bet.amount, tablet.screen.can_undo) == (5_00, False)
    assert tablet.tap("10").screen.open_bet is None
    assert (tablet.cards, bets(tablet.notes.lineup)) == ("10,", [5, 5])


def test_a_bet_changed_during_the_deal_counts_and_a_later_one_waits():
    tablet = two().tap("10 10 open-bet:1 raise-bet 10 7 9 open-bet:2 raise-bet")
    assert "Bob next hand" in tablet.text("hand-spots")
    assert tablet.tap("stand stand 10").totals == {"Ann": 10, "Bob": -2, "The house": -8}
    assert bets(tablet.screen.company.coming) == [10, 3]


def test_the_last_amounts_are_one_tap_away():
    tablet = two().type_in("player-bet:1", "7.50").tap(ANN_WINS).type_in("player-bet:1", "40")
    assert tablet.tap("open-bet:1").screen.open_bet.recent == (2_00, 5_00, 7_50)
    assert tablet.tap("choose-bet:750").screen.open_bet is None
    assert bets(tablet.screen.company.coming) == [7.5, 2]


@pytest.mark.parametrize(
    "taps", ["raise-bet", "choose-bet:500", "open-bet:9 raise-bet", "open-bet:1 choose-bet:-5"]
)
def test_a_stray_tap_changes_no_bet(taps):
    assert bets(two().tap(taps).screen.company.coming) == [5, 2]


def test_the_standings_run_from_best_to_worst_and_keep_a_player_who_left():
    tablet = two().tap("10 10 7 10 9 stand stand 10 add-player leaves:1")
    assert tablet.text("standings") == "Tonight Bob +2.00 Player 3 even Ann −5.00 The house +3.00"
    assert Tablet().text("standings") == ""


def test_several_players_start_with_the_count_hidden():
    tablet = two().tap("5 5")
    assert tablet.text("count") == "The count is hidden. Show it"
    assert "Running count +2" in tablet.tap("count").text("count")
    assert "Hide the count" in tablet.text("more-sheet")
    assert "Running count" not in Tablet(tablet.storage).text("count")


@pytest.mark.parametrize(
    ("way", "seats"), [("results", "Ann bets 5 Bob bets 2"), ("buy-ins", "Ann buy in Bob buy in")]
)
def test_without_cards_the_felt_has_only_names_bets_and_totals(way, seats):
    tablet = two().tap(f"keep-score:{way}")
    assert tablet.text("hand-spots") == seats
    assert tablet.text("dealer-spot") == "The house"
    assert not any(map(tablet.text, ("prompt", "other-spot", "count")))


@pytest.mark.parametrize(
    ("taps", "shown", "hidden"),
    [
        ("", "New shoe", "Reshuffle"),
        ("10 9 7", "Reshuffle", "New shoe"),
        ("10 9 7 stand 10", "New shoe", "Reshuffle"),
        ("10 9 7 stand 10 5 back", "Reshuffle", "New shoe"),
    ],
)
def test_one_button_records_a_shuffle_and_both_keys_work(taps, shown, hidden):
    tablet = Tablet().tap(taps)
    assert shown in tablet.text("controls")
    assert hidden not in tablet.text("controls")
    assert all(f'data-keys="{key}"' in regions(tablet.screen)["controls"] for key in "wfc")


@pytest.mark.parametrize("rules", [{}, {"decks": 2}])
def test_insurance_is_switched_on_against_an_ace_for_that_hand(rules):
    tablet = two(**rules).play("10 10 10 7 9")
    assert "Switch it on" not in tablet.text("advice")
    assert "Switch it on" in tablet.play("undo A").text("advice")
    tablet.play("allow-insurance insured:0 blackjack")
    assert tablet.totals == {"Ann": 0, "Bob": -2, "The house": 2}
    game = Tablet(tablet.storage).screen.game
    assert (game.setup.rules.insurance, game.setup.rules.decks) == (True, rules.get("decks", 6))
