"""The friends' table, over real WebRTC and the real relay."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.looks import AXE, layout_faults, places_at_each_size, violations
from tests.browser.party import Friend, Party, deal, same_table
from tests.browser.player import Player
from tests.friends.stacking import all_get_a_turn
from tests.sweeps import swept
from tools.relay_process import RelayProcess

# An installed app has no address bar, so a link is pasted into the page itself.
_PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


@pytest.fixture
def relay():
    with RelayProcess() as relay:
        yield relay


@pytest.fixture
def party(browser, relay):
    """Fails any test in which a page logs an error, a breach of its policy included."""
    with Party(browser, relay.url) as party:
        yield party
        assert party.errors == []


def with_a_split(cards):
    """Bob has a pair and can hit its first hand; the dealer stands; a second round has no aces."""
    bob_plays_on = cards[1] == cards[6] and cards[1] + cards[10] + cards[11] < 21
    return bob_plays_on and cards[4] + cards[9] >= 17 and 1 not in cards[:24]


def test_four_play_at_one_table_and_a_fifth_waits_for_a_seat(party):
    everyone = ann, bob, cy, di = party.seat(
        ["Ann", "Bob", "Cy <b>", "Wolfgang Amadeus"], with_a_split
    )
    ann.press("Players").page.get_by_label("Clocks").uncheck()
    at_rest = places_at_each_size(bob)
    deal(ann, bob.press("Bet 25"), cy, di)
    ann.expect_advice("")
    expect(bob.coach).not_to_contain_text("Best move")
    assert same_table(everyone)[0][2][0][1] == "face down"
    bob.follow("Review").expect_lead("No hands yet.")
    ann.press("Stand")
    bob.follow("Play with friends Your turn").press("Split", "Hit", "Stand", "Stand")
    cy.press("Double")
    di.press("Stand")
    expect(ann.button("Deal me in")).to_be_enabled()
    table = same_table(everyone)
    hands = [[len(hand) for hand in hands] for _, _, hands in table]
    assert hands == [[2], [2], [3, 2], [3], [2]]
    for friend, (_, purse, _) in zip(everyone, table[1:], strict=True):
        (record,) = friend.archived_rounds()
        assert purse == f"{1000 + record['net'] / 10:,g}"
        expect(friend.bankroll).to_have_text(purse)
    assert places_at_each_size(bob) == places_at_each_size(di) == at_rest

    eve = party.person("Eve")
    eve.page.add_init_script(path=AXE)
    eve.sit_down().page.evaluate(_PASTE, f"Join me: {party.link} !")
    expect(eve.message).to_contain_text("House game")
    assert violations(eve) == []
    expect(eve.knock().message).to_contain_text("The table is full")
    places_at_each_size(eve)
    deal(*everyone)
    for friend in everyone:
        friend.press("Stand")
    expect(ann.button("Deal me in")).to_be_enabled()
    same_table([*everyone, eve])
    ann.press("Players", "Remove Bob").page.wait_for_timeout(700)
    ann.press("Really remove Bob")
    expect(bob.message).to_contain_text("removed you")
    expect(eve.button("Deal me in")).to_be_enabled()
    for taps in ([], ["Players"], ["Close", "Invite"]):
        assert violations(eve.press(*taps)) == []


def test_a_room_survives_reloads_a_sleep_a_new_network_the_relay_and_its_host(party, relay):
    everyone = ann, bob, cy = party.seat(["Ann", "Bob", "Cy"], lambda cards: 1 not in cards[:24])
    ann.press("Players").page.get_by_label("Clocks").uncheck()
    deal(*everyone)
    expect(ann.button("Stand")).to_be_enabled()
    table = same_table(everyone)

    def lose_network(friend):
        friend.page.context.set_offline(True)
        friend.page.evaluate("connections.forEach((connection) => connection.close())")

    mishaps = (
        (lambda friend: friend.page.goto("about:blank"), lambda friend: friend.page.go_back()),
        (Friend.sleep, Friend.wake),
        (lose_network, lambda friend: friend.page.context.set_offline(False)),
    )
    for drop, restore in swept(mishaps, sample=mishaps[1:]):
        drop(cy)
        for other in (ann, bob):
            expect(other.place(cy)).to_contain_text("reconnecting")
        restore(cy)
        for friend in everyone:
            friend.expect_company(*everyone)
        assert same_table(everyone) == table

    ann.reload().expect_company(*everyone)
    assert same_table(everyone) == table

    bob.page.get_by_role("link", name="How to play").click()
    bob.reload().page.get_by_role("link", name="← Back").click()
    bob.expect_company(*everyone).press("Invite").page.get_by_label("Your name").focus()

    di = party.person("Di")  # A new device needs the site.
    relay.process.kill()
    ann.press("Stand")
    expect(bob.button("Stand")).to_be_enabled()
    bob.page.keyboard.type("Sid")  # Meant for the field that his turn has just closed.
    for friend in (bob, cy):
        friend.press("Stand")
    expect(bob.button("Deal me in")).to_be_enabled()
    expect(bob.notices).to_contain_text("Can’t reach the relay")
    with RelayProcess(port=relay.port):
        expect(bob.notices).to_be_empty()
        chips = 1000 + bob.archived_rounds()[0]["net"] / 10
        deal(ann, bob.press("Bet 100"), cy)
        expect(bob.bankroll).to_have_text(f"{chips - 100:,g}")
        expect(ann.button("Stand")).to_be_enabled()
        same_table(everyone)
        ann.page.goto("about:blank")
        expect(cy.message).to_contain_text("Reconnecting to Ann")
        expect(cy.message.get_by_role("timer")).to_be_visible()
        di.page.goto(party.link)
        expect(di.message).to_contain_text("The host can’t be reached")
        expect(cy.notices).to_contain_text("Bob is the host now", timeout=60_000)
        expect(bob.bankroll).to_have_text(f"{chips:,g}")
        expect(cy.table).to_contain_text("312 cards")

        ann.page.goto(party.link, wait_until="commit")
        everyone.append(di.knock().expect_company(bob, di))
        expect(ann.notices).to_contain_text("Bob is the host now")
        bob.expect_company(*everyone)
        deal(*everyone)
        expect(ann.table.locator(".dealer .card")).not_to_have_count(0)
        assert all(hands for _, _, hands in same_table(everyone))


def with_insurance_and_resplits(cards):
    """Against an ace and no blackjack, Bob's tens split twice, and every hand has a choice."""
    bobs_tens = cards[1] == cards[5] == cards[8] == 10
    return cards[3] == 1 and cards[7] != 10 and bobs_tens and cards[:12].count(1) == 1


@pytest.mark.full_sweep
def test_three_play_with_insurance_and_resplits_through_a_change_of_host_and_of_game(party):
    names = ["Ann", "Bob", "Cy"]
    everyone = ann, bob, cy = party.seat(names, with_insurance_and_resplits, game="Shoe 3:2")
    deal(*everyone)
    for friend in everyone:
        expect(friend.message).to_contain_text(re.compile(r"Insurance\? \d+ s"))
    bob.press("Insure for 5")
    ann.press("No thanks")
    expect(ann.message).to_have_text("Waiting for Cy on insurance")
    expect(cy.place(bob)).to_contain_text("insured")
    cy.press("No thanks")
    ann.press("Players", "Leave the table")
    expect(bob.press("Split", "Split").button("Stand")).to_be_enabled()
    assert len(same_table([bob, cy])[2][2]) == 3
    cy.page.set_viewport_size({"width": 320, "height": 568})
    assert layout_faults(cy.page) == []
    bob.press("Stand", "Stand", "Stand")
    expect(cy.press("Stand").notices).to_contain_text("Bob is the host now")
    (record,) = bob.archived_rounds()
    assert (record["rules"]["max_hands"], record["insurance"]["taken"]) == (4, True)
    expect(bob.bankroll).to_have_text(chips := f"{1000 + record['net'] / 10:,g}")
    expect(bob.table).to_contain_text("312 cards")

    ann.page.goto(party.link)
    expect(ann.message).to_contain_text("Shoe 3:2")
    expect(bob.place(cy.press("Deal me in"))).to_contain_text("ready")
    bob.press("Players").follow("Change game").press("Deal 8 decks")
    expect(cy.notices).to_contain_text("now “8 decks”, so your bet was returned")
    expect(ann.message).to_contain_text("Late surrender")
    ann.press("Sit down").expect_company(*everyone)
    expect(bob.bankroll).to_have_text(chips)
    for friend in everyone:
        expect(friend.page.locator("#game-link")).to_contain_text("8 decks")
    deal(*everyone)
    expect(ann.table.locator(".dealer .card")).not_to_have_count(0)
    assert all(hands for _, _, hands in same_table(everyone))


@pytest.mark.full_sweep
def test_a_seat_outlasts_a_reload_in_review_another_rooms_link_and_another_tabs_erase(party):
    ann, bob = party.seat(["Ann", "Bob"], all_get_a_turn(2))
    ann.press("Players").page.get_by_label("Clocks").uncheck()
    deal(ann, bob)
    expect(ann.button("Stand")).to_be_enabled()
    table = same_table([ann, bob])
    ann.follow("Review").reload().follow("Play with friends Your turn").expect_company(ann, bob)

    ann.page.goto(f"{party.site}#room={'a' * 32}")
    expect(ann.message).to_contain_text("gives up your seat")
    ann.follow("Back to my table: it’s waiting for you").expect_company(ann, bob)

    second_tab = Player(ann.page.context.new_page(), f"{party.site}#data").sit_down()
    expect(second_tab.press("Erase…").study).to_contain_text("Leave it first")
    second_tab.page.close()
    assert same_table([ann, bob]) == table

    ann.press("Players", "Leave the table")
    expect(ann.message).to_contain_text("You’ll leave after this round")
    expect(bob.press("Stand").notices).to_contain_text("You are the host now")
    expect(ann.button("Deal")).to_be_enabled()
    assert [len(friend.archived_rounds()) for friend in (ann, bob)] == [1, 1]


def test_an_early_guest_waits_for_the_host_over_plain_http(party, relay):
    share_sheet = "navigator.share = async ({ url }) => (window.shared = url);"
    ann, bob = party.person("Ann", share_sheet).sit_down(), party.person("Bob")
    ann.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    assert ann.host().startswith(f"{relay.url}#room=")
    expect(ann.page.get_by_role("img", name="QR code")).to_be_visible()
    expect(ann.page.get_by_text("only works on this computer")).to_be_visible()
    ann.press("Use a network link")
    expect(ann.page.get_by_text("only works on this computer")).to_be_hidden()
    expect(ann.press("Copy").page.get_by_text("Copied")).to_be_visible()
    link = ann.page.evaluate("navigator.clipboard.readText()")
    assert ann.press("Share").page.evaluate("shared") == link
    assert link.split("#")[0] in relay.process.stdout.readline()

    ann.sleep()
    bob.page.goto(link)
    assert bob.page.evaluate("isSecureContext") is False
    expect(bob.knock().message).to_contain_text("Waiting for the host")
    # The relay gives up on a socket whose browser is suspended for minutes.
    relay.process.kill()
    relay.process.wait()
    with RelayProcess(port=relay.port):
        ann.wake()
        bob.expect_company(ann, bob)


def test_keys_are_ed25519s_and_a_signature_fits_only_its_text(player):
    """With the first example of RFC 8032, section 7.1."""
    seed = "9d61b19deffd5a60ba844af492ec2cc44449c5697b326919703bac031cae7f60"
    found = player.open_without_python().page.evaluate(
        """async (seed) => {
          const { signer } = await import("./web/friends.js");
          const [key, signature] = [signer.public_key(seed), signer.sign(seed, "")];
          return [key, signer.verify(key, "", signature), signer.verify(key, "x", signature)];
        }""",
        seed,
    )
    assert found == [
        "d75a980182b10ab7d54bfed3c964073a0ee172f3daa62325af021a68f707511a",
        True,
        False,
    ]
