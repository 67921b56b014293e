"""A night that is kept by buy-ins, by touch."""

from playwright.sync_api import expect

from tests.browser.host_tablet import host_tablet
from tests.browser.test_home_game import seat_everyone


def test_buying_in_counting_up_and_settling(request, browser):
    with host_tablet(request, browser) as tablet:
        player = tablet.start()
        page = player.page

        def tap(*names):
            for name in names:
                page.wait_for_timeout(550)  # Longer than a double tap.
                around = sheet if (sheet := page.locator("dialog[open]")).count() else page
                around.get_by_role("button", name=name).tap()

        seat_everyone(player)
        tap("Players")
        page.get_by_label("Currency sign").select_option("€")
        page.get_by_label("Buy-ins").tap()
        tap("Done", "Buy everyone in", "Buy everyone in", "Done", "Ann in for €20.00", "Rebuy")
        player.button("Players").last.tap()
        page.get_by_label("Every card").tap()
        expect(page.get_by_text("Settle the buy-ins first")).to_be_visible()
        expect(page.get_by_role("radio", name="Buy-ins")).to_be_checked()
        tap("Done", "Cash out and settle")
        for place, field in enumerate(page.get_by_label("Chips of").all()):
            field.tap()
            page.keyboard.type("20" if place else "35")
        tap("End the night")
        expect(page.get_by_text("The night can’t end until it adds up.")).to_be_visible()
        expect(player.button("Share it out")).to_be_in_viewport()
        tap("Give it to the bank", "End the night", "End the night")
        expect(page.locator(".payments li")).to_have_text(["Ann pays the house €5.00"])
