"""One evening, kept in each of the three ways by touch."""

import pytest
from playwright.sync_api import expect

from blackjack._shell.fields import field_id
from tests.browser.host_tablet import host_tablet
from tests.real.long_evening import RULES, LongEvening
from tests.real.test_three_ways import InMemory
from tests.real.three_ways import WAYS, BuyIns, check_and_print

SEED, ROUNDS = 1, 100
"""The evening has a split, a double, insurance and a new bet."""


class ByTouch:
    def __init__(self, tablet):
        self._tablet, self.taps = tablet, 0
        self.restart()

    def _touch(self, control):
        self.taps += 1
        control.tap()
        self.player.wait_for_frame()

    def _in_reach(self, selector):
        around = self.sheet if self.sheet.count() else self.page
        return around.locator(f"{selector}:visible").first

    def tap(self, intent):
        self._touch(self._in_reach(f'[data-intent="{intent}"]'))

    def fill(self, field, text):
        self._touch(box := self.page.locator(f'[id="{field_id(field)}"]'))
        box.fill(text)

    def open(self, page):
        if not self.sheet.count() and page != "players":
            self.open("players")
        self.tap(f"page:{page}")

    def close(self):
        self._touch(self.sheet.get_by_role("button", name="Done", exact=True))

    def set_bet(self, player, text):
        self.open("players")
        self.fill(f"player-bet:{player}", text)
        self.close()

    def insure(self, seats):
        self._touch(self.player.button("Insure"))
        for seat in seats:
            self.tap(f"insured:{seat}")
        self.close()

    def new_shoe(self):
        self.tap("shoe")

    def restart(self):
        self.player = self._tablet.start()
        self.page = self.player.page
        self.sheet = self.page.locator("dialog[open]")

    def payments(self):
        expect(self.page.get_by_role("heading", name="Who pays whom")).to_be_visible()
        lines = self.page.locator(".payments li").all_text_contents()
        return [
            (payer, payee, int("".join(filter(str.isdigit, amount))))
            for payer, _, payee, amount in map(str.split, lines)
        ]


@pytest.mark.full_sweep
@pytest.mark.parametrize("way", WAYS)
def test_an_evening_ends_in_the_same_payments_in_each_way(request, browser, way):
    evening = LongEvening(SEED, ROUNDS)
    assert {step for one in evening.rounds for step in one.play} >= {"split", "double"}
    assert any(one.insured for one in evening.rounds)
    assert any(one.new_bets for one in evening.rounds)

    with host_tablet(request, browser) as tablet:
        by_touch = ByTouch(tablet)
        by_touch.player.choose_rules(**RULES)
        kept = {way: WAYS[way](by_touch).keep(evening)}
    check_and_print(evening, kept | {"Buy-ins, in memory": BuyIns(InMemory()).keep(evening)})
