"""The friends' table behind real NATs, and in browsers that can make no direct link."""

import sys

import pytest
from playwright.sync_api import expect

from tests.browser.internet import SERVER_ADDRESS, Internet
from tests.browser.party import Party, deal, play_a_round, same_table, stand_until_settled
from tests.friends.stacking import all_get_a_turn
from tools.chromium import ON_PATH
from tools.relay_process import RelayProcess

_PORT = 8000
_SITE = f"http://{SERVER_ADDRESS}:{_PORT}/"

_DIRECT_LINKS = """() => connections.filter((one) => one.connectionState === "connected").length"""

_PEERS_ADDRESS = """async () => {
  const stats = await connections.findLast((one) => one.connectionState === "connected").getStats();
  const transport = [...stats.values()].find(({ type }) => type === "transport");
  return stats.get(stats.get(transport.selectedCandidatePairId).remoteCandidateId).address;
}"""

_ICE_SERVERS = "connections.flatMap((one) => one.getConfiguration().iceServers[0]?.urls ?? [])"


@pytest.fixture(scope="module")
def internet():
    with Internet() as internet:
        yield internet


@pytest.fixture(scope="module")
def browsers(internet, browser, start_browser, tmp_path_factory):
    """One in each home."""
    chromium = ON_PATH or browser.browser_type.executable_path
    here, there = (
        home.computer.write_launcher(tmp_path_factory.mktemp("home") / "chromium", chromium)
        for home in internet.homes
    )
    with start_browser(program=here) as first, start_browser(program=there) as second:
        yield first, second


def relay_on(internet):
    """With the default options."""
    program = [*internet.server.prefix, sys.executable, "-m", "relay"]
    return RelayProcess(port=_PORT, program=program)


def direct_links(friend):
    return friend.page.evaluate(_DIRECT_LINKS)


def wait_for_a_direct_link(friends):
    for friend in friends:
        friend.page.wait_for_function(_DIRECT_LINKS, polling=200, timeout=60_000)


def test_a_shoe_with_no_direct_route_through_a_restart_of_the_relay_and_a_new_host(
    internet, browsers
):
    internet.homes[0].set_router(symmetric=True)
    internet.homes[1].set_router(symmetric=True, blocks_udp=True)
    with relay_on(internet) as relay, Party(browsers[0], _SITE) as party:
        party.equip("Bob", browser=browsers[1])
        everyone = ann, bob, cy = party.seat(
            ["Ann", "Bob", "Cy"], all_get_a_turn(3), game="Single deck 6:5"
        )
        print("Seconds from Sit down to a seat:", party.seconds_to_sit)
        wait_for_a_direct_link([ann, cy])
        ann.press("Players").page.get_by_label("Clocks").uncheck()
        deal(*everyone)
        expect(ann.press("Stand").button("Stand")).to_be_disabled()
        expect(bob.button("Stand")).to_be_enabled()

        relay.process.kill()
        relay.process.wait()
        bob.press("Stand")
        expect(ann.place(bob)).to_contain_text("reconnecting")
        with relay_on(internet):
            for friend in everyone:
                friend.expect_company(*everyone)
            expect(cy.button("Stand")).to_be_enabled()  # Bob needn't press again.
            stand_until_settled(everyone, rounds := 1)
            while "Shuffle verified" not in bob.message.inner_text():
                assert rounds < 5, "Half a deck can't last three players so long."
                deal(*everyone)
                stand_until_settled(everyone, rounds := rounds + 1)
            for guest in (bob, cy):
                expect(guest.message).to_contain_text("New shoe. ✓ Shuffle verified")

            # Bob, whom the others reach only through the relay, is next in line.
            ann.press("Players", "Leave the table")
            expect(cy.notices).to_contain_text("Bob is the host now")
            deal(bob, cy)
            stand_until_settled([bob, cy], rounds + 1)
            for friend in (bob, cy):
                nets = [record["net"] for record in friend.archived_rounds()]
                assert len(nets) == rounds + 1
                expect(friend.bankroll).to_have_text(f"{1000 + sum(nets) / 10:,g}")
            assert direct_links(bob) == 0
            assert party.errors == []


@pytest.mark.full_sweep
def test_friendly_nats_link_directly_by_the_relays_own_stun_and_fall_back_on_the_relay(
    internet, browsers
):
    for home in internet.homes:
        home.set_router()
    with relay_on(internet) as relay, Party(browsers[0], _SITE) as party:
        party.equip("Bob", browser=browsers[1])
        friends = ann, bob = party.seat(["Ann", "Bob"], all_get_a_turn(2))
        print("Seconds from Sit down to a seat:", party.seconds_to_sit)
        wait_for_a_direct_link(friends)
        for friend, other_home in zip(friends, reversed(internet.homes), strict=True):
            assert friend.page.evaluate(_PEERS_ADDRESS) == other_home.public_address
            assert set(friend.page.evaluate(_ICE_SERVERS)) == {f"stun:{SERVER_ADDRESS}:{_PORT}"}

        deal(ann, bob)
        expect(ann.button("Stand")).to_be_enabled()
        same_table(friends)
        internet.homes[1].set_router(blocks_udp=True)
        stand_until_settled(friends, 1)

        for friend in friends:
            friend.page.wait_for_function(f"() => !({_DIRECT_LINKS})()", polling=200)
        internet.homes[1].set_router()
        wait_for_a_direct_link(friends)
        relay.process.kill()
        deal(ann, bob)
        stand_until_settled(friends, 2)
        assert party.errors == []


def test_a_browser_that_allows_no_udp_and_one_without_webrtc_join_and_play(browser, start_browser):
    # The headless shell knows the first switch, and the full browser the second.
    policy = "webrtc-ip-handling-policy=disable_non_proxied_udp"
    with (
        start_browser(f"--force-{policy}", f"--{policy}") as strict,
        RelayProcess() as relay,
        Party(browser, relay.url) as party,
    ):
        party.equip("Bob", browser=strict)
        party.equip("Cy", script="delete window.RTCPeerConnection;")
        everyone = party.seat(["Ann", "Bob", "Cy"], all_get_a_turn(3))
        print("Seconds from Sit down to a seat:", party.seconds_to_sit)
        play_a_round(everyone)
        assert [direct_links(friend) for friend in everyone] == [0, 0, 0]
        for friend in everyone:
            expect(friend.notices).to_be_empty()
        assert party.errors == []
