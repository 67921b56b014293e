"""Four seats at their most crowded, drawn by the real views into the real page."""

import pytest

from blackjack._net import dealer
from blackjack._views.friends.page import regions
from tests.browser.looks import places_at_each_size
from tests.friends.phone import deal, party

_DRAW = """(regions) => {
  document.body.className = "";
  document.body.dataset.table = "friends";
  for (const [id, html] of Object.entries(regions)) document.getElementById(id).innerHTML = html;
}"""

# Everyone splits, and the first and third seats draw to eight cards.
SHOE = "2 8 2 9 2  2 8 2 9 3  2 2 2 2 2 2 3  T K  3 T  K  3 3 3 2 2 2 3  3 4  2 T  K  2 2 3 4 2"
MOVES = {
    0: "split hit hit hit hit hit hit stand hit",
    1: "split double stand",
    2: "split hit hit hit hit hit hit stand hit stand",
    3: "split double stand",
}


@pytest.fixture
def screens(monkeypatch):
    """Each player's, in mid-round and as the next bets come in."""
    shoe = tuple(rank + "H" for rank in SHOE.split())
    monkeypatch.setattr(dealer, "shoe_of", lambda *_: shoe)
    _, everyone = party(4)
    for phone in everyone:
        phone.play("name:Wolfgang Amadeus", "rename", "bet:1000", "coach:advise")
    deal(*everyone)
    screens = []
    for seat, phone in enumerate(everyone):
        *moves, last = MOVES[seat].split()
        screens.append(phone.play(*moves).screen)
        phone.play(last)
    everyone[1].play("deal")
    assert max(len(hand.cards) for hand in everyone[0].seat.hands) == 8
    assert len(everyone[0].room.table.dealer) == 7
    return screens + [phone.screen for phone in everyone]


def test_splits_and_eight_card_hands_fit_at_every_seat(player, screens):
    player.page.route("**/loader.js", lambda route: route.fulfill(content_type="text/javascript"))
    player.page.emulate_media(reduced_motion="reduce")
    player.page.goto(player.site)
    places = []
    for screen in screens:
        player.page.evaluate(_DRAW, regions(screen))
        places.append(places_at_each_size(player))
    assert all(one == places[0] for one in places)
