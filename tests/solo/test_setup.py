"""The house game is only the default."""

from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.setup import TableSetup
from tests.support import Tab

SMALL_GAME = TableSetup(Rules(decks=2), seats=3, bets=(50, 100, 200), penetration=0.5)


def test_the_table_and_its_screen_follow_the_set_up():
    tab = Tab(setup=SMALL_GAME)
    assert "two-deck shoe" in tab.text("message")
    assert "104 cards" in tab.text("shoe")
    assert tab.text("controls").startswith("Bet 5 1 Bet 10 2 Bet 20 3 Deal")
    assert "Not worked out yet" in tab.text("count")  # The estimate is the house game's.


def test_the_player_is_dealt_and_advised_at_their_own_seat_and_resumes_there():
    tab = Tab(setup=SMALL_GAME).play("deal")
    assert [len(seat.hands) for seat in tab.table.seats] == [0, 0, 1]
    assert tab.screen.advice.position.hand == tab.table.seats[2].hands[0].values
    assert sum(tab.screen.advice.position.unseen) == 101
    assert Tab(tab.storage, setup=SMALL_GAME).table == tab.table
