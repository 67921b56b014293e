"""The Real table as it is meant to be used: on a tablet, with no network, for a whole shoe."""

from dataclasses import asdict
from random import Random

import pytest
from playwright.sync_api import expect

from blackjack import Rules
from tests.browser.kitchen import Kitchen, Tap
from tests.browser.player import SPOTS, Player
from tools.chromium import serving

HOME_RULES = Rules(2, True, False, True, "6:5", "9-11", False, 4, True)
SHOES = {"upright": ((820, 1180), Rules(), 1), "wide": ((1180, 820), HOME_RULES, 5)}

# One call, since a round trip to the page costs as much as the tap that it checks.
_READ_COACH = """async () => {
  const texts = (selector) => [...document.querySelectorAll(selector)].map((e) => e.textContent);
  const frame = () => new Promise(requestAnimationFrame);
  const late = performance.now() + 30000;
  await frame();
  do {
    if (performance.now() > late) throw new Error("The coach is still working");
    await frame();
  } while (texts(".headline")[0].includes("Working"));
  return {
    count: texts(".summary dd").slice(0, 2),
    unseen: texts(".shoe-panel .columns b").map(Number),
    best: texts(".heading .headline"),
    moves: texts(".values .move"),
    values: texts(".values b"),
    insurance: texts(".insurance p"),
  };
}"""


def number(text):
    return float(text.replace("−", "-"))


def check(player, tap, decks):
    shown = player.page.evaluate(_READ_COACH)
    running = sum((2 <= card <= 6) - (card in (1, 10)) for card in tap.seen)
    true = pytest.approx(running * 52 / (52 * decks - len(tap.seen)), abs=0.0501)
    assert list(map(number, shown["count"])) == [running, true]
    full = [4 * decks] * 9 + [16 * decks]
    assert shown["unseen"] == [most - tap.seen.count(card) for card, most in enumerate(full, 1)]
    if tap.advice is None:
        assert shown["best"] == []
        return
    assert shown["best"] == [f"Best move: {tap.advice.best.capitalize()}"]
    values = dict(zip(map(str.lower, shown["moves"]), map(number, shown["values"]), strict=True))
    assert values == pytest.approx(tap.advice.ev, abs=0.000501)
    insurance = [number(text.split()[-2]) for text in shown["insurance"]]
    expected = [] if tap.advice.insurance is None else [tap.advice.insurance] * tap.may_insure
    assert insurance == pytest.approx(expected, abs=0.000501)


@pytest.mark.full_sweep
@pytest.mark.parametrize("shoe", SHOES)
def test_a_whole_shoe_offline_after_a_restart(host, start_tablet, shoe):
    size, rules, seed = SHOES[shoe]
    with serving(host) as address, start_tablet(size) as browser:
        site = f"{address}blackjack/"
        Player(browser.new_page(), site).sit_down().expect_offline_status("Ready offline")

    taps, random = Kitchen(seed, rules).taps, Random(seed)
    assert sum(tap.button == "Split" for tap in taps) >= 2
    assert any(tap.advice and tap.advice.insurance for tap in taps) == rules.insurance
    with start_tablet(size) as browser:
        player = Player(browser.new_page(), site).sit_down().open_real_table()
        player.expect_offline_status("Ready offline").choose_rules(**asdict(rules))
        player.press("10", "6", "7", "Figures", "Undo", "Undo", "Undo")
        page, places = player.page, {}

        def touch(button, expected):
            if button in SPOTS or button not in places:
                box = player.button(button).bounding_box()
                places[button] = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            page.touchscreen.tap(*places[button])
            check(player, expected, rules.decks)

        for at, tap in enumerate(taps):
            touch(tap.button, tap)
            if at > 6 and (tap.button == "Split" or random.random() < 0.03):
                back = random.randint(1, 6)
                for earlier in range(1, back + 1):
                    touch("Undo", taps[at - earlier])
                for again in taps[at - back + 1 : at + 1]:
                    touch(again.button, again)
        player.reload()
        check(player, taps[-1], rules.decks)
        touch("New shoe", Tap("New shoe", (), None))
        touch("Undo", taps[-1])

        page.get_by_role("link", name="Play", exact=True).tap()
        player.button("Deal").tap()
        expect(player.table.locator(".card img").first).not_to_have_js_property("naturalWidth", 0)
        expect(player.follow("Review").study).to_contain_text("Bets over time")
        assert player.errors == []
