"""Playing without a pointer, without sight, with the Back button, and doing nothing at all."""

import pytest
from playwright.sync_api import expect

from tests.support import EIGHTS_V_6, SOFT_18_V_9

_LISTEN = """() => {
  window.heard = [];
  for (const region of document.querySelectorAll("[aria-live], [role=alert]")) {
    new MutationObserver(() => region.checkVisibility() && heard.push(region.textContent))
      .observe(region, { subtree: true, childList: true, characterData: true });
  }
}"""

_COUNT_CALLBACKS = """
window.callbacks = 0;
const ways = [[window, "setTimeout"], [window, "setInterval"], [window, "requestAnimationFrame"]];
for (const [owner, name] of [...ways, [scheduler, "postTask"]]) {
  const plain = owner[name].bind(owner);
  owner[name] = (callback, ...rest) => plain((...all) => (callbacks++, callback(...all)), ...rest);
}"""


def tab_to_and_press(page, name):
    control = page.get_by_role("button", name=name, exact=True)
    for _ in range(40):
        page.keyboard.press("Tab")
        if control.evaluate("(control) => control === document.activeElement"):
            expect(control).to_be_enabled()
            return page.keyboard.press("Enter")
    raise AssertionError(f"the Tab key never reaches {name}")


def hear(page, *phrases):
    for phrase in phrases:
        page.wait_for_function("(phrase) => heard.join(' ').includes(phrase)", arg=phrase)
    page.evaluate("heard.length = 0")


def test_a_round_by_tab_and_enter_is_told_in_full(player):
    page = player.sit_down(EIGHTS_V_6).page
    page.evaluate(_LISTEN)
    tab_to_and_press(page, "Bet 25")
    tab_to_and_press(page, "Deal")
    hear(page, "8 of hearts, 8 of clubs: hard 16", "Dealer shows 6 of clubs", "Coach says split")
    tab_to_and_press(page, "Split")
    hear(page, "3 of diamonds: hard 11", "Playing hand 1", "Coach says double")
    tab_to_and_press(page, "Double")
    hear(page, "king of hearts: 21", "Playing hand 2", "Coach says stand")
    tab_to_and_press(page, "Stand")
    hear(page, "bust 22", "Dealer busts, +50. Dealer busts, +25", "Bankroll 1,075")


def test_a_real_hand_by_keys_is_told_in_full(player):
    page = player.sit_down().open_real_table().page
    page.evaluate(_LISTEN)
    page.keyboard.type("a79")
    hear(page, "Me: ace 7, soft 18", "Dealer: 9", "Coach says hit")
    page.keyboard.type("3k")
    hear(page, "You win, 21 to 19, +1 bet")


def test_back_and_forward_pass_through_every_screen_and_lose_no_hand(player):
    page = player.sit_down(SOFT_18_V_9).press("Deal").expect_advice("Hit").page
    player.open_real_table().press("8", "8", "6").follow("How to play")
    expect(page.locator("#how-to-play")).to_be_focused()
    page.go_back()
    expect(player.coach).to_be_focused()
    for link in ("Learn", "Drills", "Chart", "Calculator", "Course", "Review", "Data"):
        player.follow(link)
    for link in ("Data", "Hands", "Course", "Chart", "Chart", "Course", "Course"):
        expect(page.locator("#study-tabs [aria-current]")).to_have_text(link)
        page.go_back()
    expect(player.coach).to_be_focused()
    player.expect_advice("Split").press("More", "Type cards").page.go_back()
    player.expect_advice("Hit")
    page.go_forward()
    expect(player.expect_advice("Split").cards_at("Me")).to_have_text(["8", "8"])
    page.go_back()
    expect(player.expect_advice("Hit").press("Stand").bankroll).to_have_text("1,010")


def test_sounds_are_made_only_when_switched_on_and_the_pace_reaches_the_cards(player):
    player.page.add_init_script("""
      window.bursts = 0;
      AudioBufferSourceNode.prototype.start = () => bursts++;
      addEventListener("animationstart", ({ target }) => {
        if (target.matches(".card")) window.seconds = getComputedStyle(target).animationDuration;
      });""")
    player.with_motion().sit_down(EIGHTS_V_6).press("Deal").expect_advice("Split")
    assert player.page.evaluate("[bursts, seconds]") == [0, "0.22s"]
    player.press("Sound").choose_setting("Table", "Relaxed").reload()
    player.press("Split").expect_advice("Double")
    bursts, seconds = player.page.evaluate("[bursts, seconds]")
    assert (bursts > 0, seconds) == (True, "0.385s")


@pytest.mark.parametrize("taps", [("Deal", "Stand"), ("A", "7", "9")], ids=["solo", "real"])
def test_nothing_runs_or_moves_at_an_idle_table(player, taps):
    player.page.add_init_script(_COUNT_CALLBACKS)
    player.with_motion().sit_down(SOFT_18_V_9)
    if "Deal" not in taps:
        player.open_real_table()
    player.press(*taps)
    # Longer than the pause after which a round is graded.
    counts = [None, player.page.evaluate("callbacks")]
    while counts[-1] != counts[-2]:
        assert len(counts) < 10, f"the page never comes to rest: {counts}"
        player.page.wait_for_timeout(3500)
        counts.append(player.page.evaluate("callbacks"))
    assert counts[-1] > 0
    assert player.page.evaluate("document.getAnimations().length") == 0
