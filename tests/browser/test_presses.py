"""A tap or a key does only what its player saw. Presses here have their own, true times."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.browser.devices import borrowed
from tests.browser.player import Player
from tests.support import (
    ATLANTIC_CITY,
    EIGHTS_V_6,
    LONG_SPLIT,
    SIXTEEN_V_10,
    FakeStorage,
    choose_game,
    save_for,
    tab_on,
)
from tests.sweeps import swept

FOUR_TENS_V_ACE = 176
_WAYS = ("touch", "keyboard")
_ENTER = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}


class Hands(Player):
    """Presses by touch or by keyboard. Each event is stamped, so a busy machine changes no gap."""

    def __init__(self, page, site, way):
        super().__init__(page, site, unhurried=False)
        self.way, self._devtools = way, page.context.new_cdp_session(page)

    def start(self, address="", saves=()):
        stored = {f"blackjack-coach:{key}": text for key, text in dict(saves).items()}
        self.page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
        self.page.goto(self.site + address)
        return self.wait_for_table()

    def look(self, seconds=0.5):
        self.wait_for_frame().page.wait_for_timeout(seconds * 1000)
        return self

    def use(self, name, *gaps, key=None, look=0.5):
        """Looks at a button and presses it, and then the same place or key after each gap."""
        button = self.button(name)
        expect(button).to_be_enabled()
        if self.way == "touch":
            button.scroll_into_view_if_needed()
        elif not key:
            button.focus()
        self.look(look)
        box, at = button.bounding_box(), time.time()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        for gap in (0, *gaps):
            at += gap
            time.sleep(max(0, at - time.time()))
            if self.way == "touch":
                self._send("Touch", at, type="touchStart", touchPoints=[point])
                self._send("Touch", at, type="touchEnd", touchPoints=[])
            else:
                which = {"key": key} if key else _ENTER
                self._send("Key", at, type="keyDown", text=key or "\r", **which)
                self._send("Key", at, type="keyUp", **which)
        return self.wait_for_frame()

    def _send(self, kind, at, **event):
        self._devtools.send(f"Input.dispatch{kind}Event", {**event, "timestamp": at})


@pytest.fixture(params=swept(_WAYS, sample=["touch"]))
def hands(request, browser, site):
    with borrowed(browser, site, has_touch=True) as device:
        hands = Hands(device.new_tab((1180, 820)), site, request.param)
        yield hands
        assert hands.errors == []


def test_a_double_tap_on_next_game_places_no_bet(hands):
    storage = choose_game(tab_on(SIXTEEN_V_10).play("deal").storage, ATLANTIC_CITY)
    hands.start(saves=storage.items).use("Hit").use("Next game", 0.4).look()
    expect(hands.button("Deal")).to_be_enabled()
    expect(hands.bankroll).to_have_text("990")
    expect(hands.table.locator(".card")).to_have_count(0)
    expect(hands.use("Deal").table.locator(".card")).to_have_count(4)


@pytest.mark.parametrize("hands", _WAYS, indirect=True)
def test_a_double_tap_stands_one_split_hand(hands):
    storage = tab_on(EIGHTS_V_6).play("pace:quick deal split").storage
    hands.start(saves=storage.items).use("Stand", 0.45, key="s").look()
    expect(hands.table.locator("[aria-current]")).to_have_accessible_name("Hand 2")


def test_a_double_tap_on_fresh_chips_bets_none(hands):
    storage = tab_on(SIXTEEN_V_10, chips=175).play("deal hit").storage
    hands.start(saves=storage.items).use("Fresh 1,000", 0.4).look()
    expect(hands.bankroll).to_have_text("1,000")


def test_hit_and_hit_again_both_count(hands):
    storage = tab_on(LONG_SPLIT).play("pace:quick deal").storage
    hands.start(saves=storage.items).use("Hit").use("Hit", look=0)
    expect(hands.table.locator(".seat .card")).to_have_count(4)


def test_a_home_game_takes_every_card_stands_one_player_and_shows_its_summary(hands):
    hands.start("#real-table").use("Players").use("Add player").use("Add player").use("Done")
    hands.use("10", *[0.03] * 6, key="t").use("Stand", 0.15, key="s", look=0)
    expect(hands.table.locator(".rank")).to_have_count(7)
    expect(hands.page.locator(".for-player")).to_contain_text("Player 2")
    hands.use("Stand", key="s", look=0.3)
    expect(hands.page.locator(".for-player")).to_contain_text("Player 3")
    hands.use("Stand", look=0.3).use("9", key="9", look=0)

    hands.use("Players").use("Ledger").use("End the night", 0.15)
    expect(hands.page.get_by_role("dialog")).to_contain_text("Settle up, and clear the table?")
    hands.use("End the night", 0.15).look()
    expect(hands.page.get_by_role("heading", name="Send it round")).to_be_visible()


def test_the_tags_drill_takes_one_answer_to_a_card_however_fast(hands):
    def right_answer():
        name = hands.study.locator(".flash img").get_attribute("alt").split()[0]
        return "+1" if name in "23456" else "0" if name in "789" else "−1"

    hands.start("#counting?step=tags").use(right_answer(), 0.15).look()
    expect(hands.study).to_contain_text("1 of 1 right")
    for answered in range(2, 7):
        hands.use(right_answer(), look=0.3)
        expect(hands.study).to_contain_text(f"{answered} of {answered} right")
    hands.use("0" if right_answer() != "0" else "+1", 0.15).look()
    expect(hands.study).to_contain_text("No: it’s")


def test_a_chip_that_becomes_insure_under_the_finger_buys_none(browser, site):
    saves = FakeStorage(solo=save_for(FOUR_TENS_V_ACE, setup=ATLANTIC_CITY))
    with borrowed(browser, site, has_touch=True) as device:
        hands = Hands(device.new_tab((1180, 820)), site, "touch")
        hands.start(saves=choose_game(saves, ATLANTIC_CITY).items).use("Deal")
        stamp = time.time()  # The finger comes down while the cards still fall.
        box = hands.button("Insure for 5").bounding_box()
        point = {"x": box["x"] + 20, "y": box["y"] + 20}
        hands._send("Touch", stamp, type="touchStart", touchPoints=[point])
        hands._send("Touch", stamp, type="touchEnd", touchPoints=[])
        expect(hands.look().bankroll).to_have_text("990")
        expect(hands.use("Insure for 5").bankroll).to_have_text("985")


def test_no_control_inherits_the_focus_and_enter_deals_after_stand(player):
    saves = FakeStorage(solo=save_for(FOUR_TENS_V_ACE, setup=ATLANTIC_CITY))
    stored = {f"blackjack-coach:{k}": v for k, v in choose_game(saves, ATLANTIC_CITY).items.items()}
    player.page.add_init_script(f"Object.assign(localStorage, {json.dumps(stored)})")
    keyboard = player.sit_down().page.keyboard
    player.button("Bet 10").focus()
    keyboard.press("n")
    expect(player.button("Insure for 5")).to_be_enabled()
    expect(player.coach).to_be_focused()

    player.button("No thanks").press("Enter")
    expect(player.expect_advice("Stand").coach).to_be_focused()
    expect(player.bankroll).to_have_text("990")

    player.button("Figures").press("Enter")
    expect(player.button("Odds")).to_be_visible()
    expect(player.button("Figures")).to_be_focused()

    player.button("Stand").press("Enter")
    expect(player.button("Deal")).to_be_enabled()
    keyboard.press("Enter")
    expect(player.button("Deal")).to_be_hidden()
