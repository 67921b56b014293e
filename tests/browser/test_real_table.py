import time

from playwright.sync_api import expect

from tests.browser.player import Player


def test_twenty_quick_taps_on_a_slow_tablet_while_the_coach_works(start_tablet, site):
    with start_tablet() as browser:
        player = Player(browser.new_page(), site).sit_down().open_real_table()
        keys = "A A 2 2 10 3 4 4 5 6 7 8 9 10 10 A 5 3 3 7".split()  # noqa: SIM905
        boxes = {key: player.button(key).bounding_box() for key in keys}
        player.press("Other cards", "5", "Me", "A", "A")
        devtools = browser.new_cdp_session(player.page)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        player.page.evaluate("""() => {
          window.taps = [];
          const note = ({ timeStamp }) => taps.push({
            at: timeStamp,
            working: document.querySelector(".headline").textContent.includes("Working"),
          });
          addEventListener("click", note, true);
        }""")
        player.press("2", "Other cards")
        # Playwright's own taps wait for the page. These go out on time, whatever it is doing.
        send = devtools._impl_obj._channel.send_no_reply
        start = time.time()
        for at, key in enumerate(keys):
            point = {"x": boxes[key]["x"] + 30, "y": boxes[key]["y"] + 30}
            for kind, points in (("touchStart", [point]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points}
                send("send", None, {"method": "Input.dispatchTouchEvent", "params": touch})
            player.page.wait_for_timeout(max(0, 1000 * (start - time.time()) + 50 * (at + 1)))

        expect(player.cards_at("Other cards")).to_have_text(["5", *keys])
        assert any(tap["working"] for tap in player.page.evaluate("taps.slice(2)"))
        assert player.page.evaluate("visualViewport.scale") == 1
        assert player.button("A").evaluate("key => getComputedStyle(key).touchAction") == (
            "manipulation"
        )
        player.expect_advice("Split")
        assert player.errors == []


def test_a_hand_by_keyboard_alone(player):
    keyboard = player.sit_down().open_real_table().page.keyboard
    keyboard.type("10A")
    keyboard.press("Backspace")
    keyboard.type("6K")
    player.expect_advice("Hit")
    keyboard.press("ArrowRight")
    keyboard.type("5452")
    player.expect_advice("Stand")
    keyboard.type("s7")
    expect(player.table).to_contain_text("Dealer wins, 17 to 16 −1 bet")
    player.button("Change 7").press("Enter")
    keyboard.press("Delete")
    expect(player.cards_at("Dealer")).to_have_text(["10"])


def test_the_text_box_echoes_refuses_and_adds(player):
    player.sit_down().open_real_table().page.keyboard.press("c")
    box, dialog = player.page.get_by_role("textbox"), player.page.get_by_role("dialog")
    expect(box).to_be_focused()
    box.press_sequentially("16 <img src=x>")
    expect(dialog).to_contain_text("'16' is ambiguous")
    expect(player.button("Add in turn")).to_be_disabled()
    box.fill("Ace, 7♥\n9s")
    expect(dialog).to_contain_text("A 7 to me, 9 to the dealer")
    player.press("Add in turn").expect_advice("Hit").press("Type cards")
    expect(box).to_have_value("")
    box.fill("2 3 4")
    player.press("Close", "Type cards", "Add to Other cards")
    expect(player.cards_at("Other cards")).to_have_text(["2", "3", "4"])


def test_the_rules_are_remembered_and_priced_and_solo_keeps_its_own(player):
    player.sit_down().open_real_table().choose_rules(decks=1, blackjack_pays="6:5")
    player.press("A", "10", "9").reload().press("Rules")
    expect(player.page.get_by_role("radio", name="6:5")).to_be_checked()
    expect(player.page.get_by_role("dialog")).to_contain_text("cost you 1.3", timeout=90_000)
    player.page.go_back()
    expect(player.button("Deal")).to_be_enabled()
    expect(player.table).to_contain_text("312 cards")
    player.open_real_table().press("Rules", "House rules")
    expect(player.page.get_by_role("radio", name="3:2")).to_be_checked()


def test_the_guide_leads_back_to_the_same_card(player):
    player.sit_down().open_real_table().press("8", "8")
    player.page.get_by_role("link", name="How to play").click()
    player.page.get_by_role("link", name="Back to the table").click()
    player.press("6").expect_advice("Split")


def test_the_history_holds_what_was_played_and_not_what_was_undone(player):
    player.sit_down().open_real_table().press("10", "9", "6", "Stand", "10", "2")
    player.press("5", "6", "6", "Double", "Undo")
    assert [record["net"] for record in player.archived_rounds()] == [10]


def test_the_screen_stays_awake_and_storage_is_asked_to_persist(player):
    player.page.add_init_script("""
      window.asked = [];
      navigator.storage.persist = async () => asked.push("persist");
      navigator.wakeLock.request = async () => {
        asked.push("wake");
        window.lock = new EventTarget();
        lock.release = () => lock.dispatchEvent(new Event("release")) && asked.push("sleep");
        return lock;
      };""")
    assert player.sit_down().press("Bet 25").page.evaluate("asked") == []
    player.open_real_table().press("5", "5")
    assert player.page.evaluate("asked") == ["wake", "persist"]
    player.page.evaluate("lock.release(); dispatchEvent(new Event('visibilitychange'))")
    player.page.get_by_role("link", name="Solo table").click()
    expect(player.button("Deal")).to_be_enabled()
    assert player.page.evaluate("asked.slice(2)") == ["sleep", "wake", "sleep"]
