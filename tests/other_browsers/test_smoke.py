from contextlib import ExitStack

import pytest

import blackjack
from blackjack._core.rules.setup_text import game_text
from blackjack._friends.invite import secret_in
from blackjack._friends.protocol.tokens import room_id
from tests.browser.party import Party
from tests.browser.player import GAME_KEY
from tests.friends.stacking import all_get_a_turn, save_of_newcomer, secrets_that_deal
from tests.support import ATLANTIC_CITY, EIGHTS_V_6, save_for
from tools.chromium import chromium, serving
from tools.paths import DIST


def test_solo_play_with_a_reload_and_its_review(visitor):
    with serving(DIST) as site:
        visitor.store(site, GAME_KEY, save_for(EIGHTS_V_6)).open(site)
        visitor.open_settings("table")
        visitor.choose("pace:quick").close_sheet()
        visitor.press("sounds", "bet:250", "deal").expect(".headline", "Split")
        visitor.expect(".maxim", "Always split aces and 8s.").press("figures")
        visitor.expect(".values .best", f"{25 * blackjack.advise('8,8', '6').ev['split']:+.2f}")
        visitor.press("split").expect(".headline", "Double").reload()
        visitor.press("double").expect(".headline", "Stand").press("stand")
        visitor.expect("#bankroll", "1,075").follow("#review").expect(".lead", "after 1 hand")


def test_the_real_table_online_and_then_offline(visitor):
    with serving(DIST) as site:
        visitor.open(f"{site}#real-table").press("card:1", "card:7", "card:9")
        visitor.expect(".headline", "Hit").expect("#offline-status", "Ready offline")
    visitor.reload().expect(".headline", "Hit").press("card:2", "undo", "card:3", "card:10")
    visitor.expect("#prompt", "You win, 21 to 19")


def test_seven_seats_at_the_real_table_offline(visitor):
    with serving(DIST) as site:
        visitor.open(f"{site}#real-table").expect("#offline-status", "Ready offline")
    visitor.reload().press("page:players", *["add-player"] * 6).close_sheet()
    visitor.press(*["card:10"] * 14, "card:7").expect(".for-player", "Me")
    visitor.press(*["stand"] * 7, "card:10").expect(".dealer-spot", "−7 bets")
    visitor.press("page:players", "page:ledger", "end-night", "sure")
    visitor.expect(".ranking", "Too few hands to tell")


@pytest.fixture(params=["online", "offline"])
def arrived(request, visitor):
    """A visitor at the solo table, with the server still running or stopped."""
    with ExitStack() as server:
        visitor.open(server.enter_context(serving(DIST)))
        visitor.expect("#offline-status", "Ready offline")
        if request.param == "offline":
            server.close()
            visitor.reload()
        yield visitor


def test_games_learn_and_the_plan(arrived):
    arrived.follow("#games").expect(".game-list", "House edge 0.355%")
    arrived.press(f"use-game:{game_text(ATLANTIC_CITY)}").expect("#game-link", "8 decks")
    arrived.follow("#learn").press("next-step", "deal", "hit")
    arrived.expect(".headline", "tap Stand").press("stand").expect(".headline", "18 beats 17")
    arrived.follow("#learn").follow("#counting").follow("#plan").expect(".lead", "chips an hour")
    arrived.press("play-plan").expect(".headline", "Bet ")
    arrived.open_settings("table").choose("casino").close_sheet()
    arrived.press("add-chip:250", "deal").find(".dealer .card")


def test_the_casino_lesson_the_trip_and_the_days_hands(arrived):
    arrived.follow("#learn").follow("#learn?lesson=casino").follow("#learn?lesson=signals")
    arrived.find('button[data-intent^="signal:"]').click()
    arrived.press("next").follow("#learn").follow("#trip").expect(".lead", "Bring")
    arrived.press("note-visit").type("visit:result", "-45").press("add-visit")
    arrived.expect("#study-body", "−$45")
    arrived.follow("#review").follow("#daily-results").follow("#daily")
    arrived.expect("#advice", "The deals are chosen").press("deal").find(".dealer .card")


def test_a_home_game_by_results_and_by_buy_ins_with_a_question_for_the_coach(arrived):
    arrived.follow("#real-table").press("page:players", "add-player", "add-player")
    arrived.choose("keep-score:results").close_sheet()
    arrived.press("mark-won:1", "confirm-results").expect(".dealer-spot", "+1 bet")
    arrived.press("ask-next", "ask-card:1", "ask-card:7", "ask-card:9")
    arrived.expect("#ask .headline", "Hit").reload()
    arrived.press("page:players").choose("keep-score:buy-ins").close_sheet()
    arrived.press("page:ledger", "buy-in-all").close_sheet()
    arrived.expect(".buy-in-control", "Cash out and settle")


def test_a_firefox_guest_plays_at_a_chromium_hosts_table(firefox):
    with serving(DIST) as site, chromium() as browser, Party(browser, site) as party:
        host = party.person("Ann").sit_down()
        link = host.host()
        key = f"blackjack-coach:room:{room_id(secret_in(link))}"
        (secret,) = secrets_that_deal(all_get_a_turn(2), host.stored()[key], 1)
        firefox.store(site, key, save_of_newcomer(secret)).open(link).press("sit-down")
        firefox.expect(".place.friend", "Ann")

        host.press("Close", "Deal me in")
        firefox.press("deal")
        host.press("Stand")
        firefox.press("stand").find(".deal:not([aria-disabled])")
        host.button("Deal me in").click(trial=True)
        cards = "[...document.querySelectorAll('.felt .card img')].map((card) => card.alt)"
        seen = firefox.driver.execute_script(f"return {cards}")
        assert len(seen) >= 6
        assert seen == host.page.evaluate(cards)
        assert party.errors == []
