"""The day's twenty hands: the deals, the one try, the links and the score."""

import time
from hashlib import sha256
from random import Random

import pytest

import blackjack
from blackjack._core.rules.cards import symbol_of
from blackjack._daily.deals import cards_for
from blackjack._daily.links import challenge_link, wanted_at
from blackjack._daily.replaying import LETTERS, after
from blackjack._services.daily import DAILY, Play
from blackjack._services.mastery.save import LEARNING
from blackjack._solo.daily_offer import offers_daily
from tests.daily.playing import link_from, perfectly, play_out, shared
from tests.desk import Desk
from tests.support import plain_text

DAY = "#daily?day=2026-12-30"
ALWAYS_STOOD = (
    "#challenge?play=360ed5d4e2abe7634bf949bc78760cda1657922b6570cb2c0507a07506e1b133"
    "&day=2026-12-30"
)


def friends_desk():
    """Every desk has the same random numbers, so this one uses some up to get another tag."""
    return Desk().visit("#daily?new")


def at_random(name, random):
    moves = ""
    for hand in range(20):
        letters = ""
        while allowed := after(name, hand, letters).viewpoint.moves:
            letters += LETTERS[random.choice(allowed)]
        moves += f"/{letters}"
    return Play(random.getrandbits(24), moves, random.getrandbits(20))


def mastery(desk):
    desk.store.refresh()
    return desk.store.saved(LEARNING).value.mastery


@pytest.mark.parametrize(
    ("name", "first", "digest"),
    [
        ("2026-12-31", "4D 5C JS 3S", "de1a22b084ad2e98"),
        ("0123456789ab", "4D 2C 9D 2C", "88a73075c0d6f511"),
    ],
)
def test_a_name_deals_the_same_cards_for_ever(name, first, digest):
    cards = " ".join(card for hand in range(20) for card in cards_for(name, hand))
    assert cards.startswith(first)
    assert sha256(cards.encode()).hexdigest().startswith(digest)


def test_a_released_link_keeps_its_result():
    desk = play_out(friends_desk().visit(ALWAYS_STOOD), perfectly)
    _, own, friend, perfect_won, _ = desk.screen.scored
    assert (own.right, own.cost, own.won, perfect_won) == (20, 0, -700, -700)
    assert (friend.right, friend.cost, friend.won) == (4, 605, -600)
    assert desk.text.startswith("You played better.")


def test_most_deals_hold_a_decision_and_any_play_survives_its_link():
    random = Random(1)
    for name in ("2027-02-28", *(random.randbytes(6).hex() for _ in range(10))):
        played = at_random(name, random)
        assert sum(map(bool, played.hands)) >= 18
        link = challenge_link(name, played)
        assert len(link.partition("&")[0]) == len(ALWAYS_STOOD.partition("&")[0])
        assert wanted_at(f"{link.upper()}).")[:2] == (name, played)


def test_the_cost_of_each_mistake_is_the_librarys():
    hands = play_out(Desk().visit(DAY)).screen.scored.own.hands
    mistakes = [one for hand in hands for one in hand.mistakes]
    assert len(mistakes) == 16
    for one in mistakes:
        hand, up, *_ = one.analysis.position
        values = blackjack.advise(" ".join(map(symbol_of, hand)), symbol_of(up)).ev
        assert one.cost == pytest.approx(max(values.values()) - values["stand"])


def test_every_cut_and_every_changed_character_is_refused():
    start = len("#challenge")
    cuts = [ALWAYS_STOOD[:end] for end in range(start, len(ALWAYS_STOOD))]
    changes = [
        ALWAYS_STOOD[:at] + ("2" if old == "1" else "1") + ALWAYS_STOOD[at + 1 :]
        for at, old in enumerate(ALWAYS_STOOD)
        if at > start
    ]
    desk = Desk()
    for link in cuts + changes:
        assert desk.visit(link).text.startswith("That link can’t be opened."), link
    assert "daily" not in desk.storage.items


@pytest.mark.parametrize(
    ("link", "fault"),
    [
        (ALWAYS_STOOD[:40], "it ends before it says which hands to deal"),
        (ALWAYS_STOOD[:-1], "“2026-12-3” isn’t a whole date"),
        (ALWAYS_STOOD[:30] + ALWAYS_STOOD[40:], "some of your friend’s moves are missing"),
        (ALWAYS_STOOD.replace("12-30", "12-29"), "has been altered"),
        (challenge_link("2026-12-30", Play(1, "/s" * 19)), "stop before the end"),
        (challenge_link("2026-12-30", Play(1, "/p" * 20)), "a move that hand 1 doesn’t allow"),
        (challenge_link("2026-12-30", Play(1, "/" * 20)), "leaves hand 1 unfinished"),
        ("#daily?set=0123", "isn’t the twelve letters and digits"),
        ("#daily-results?day=2026-02-30", "isn’t a whole date"),
    ],
)
def test_a_bad_link_says_what_is_wrong(link, fault):
    assert fault in Desk().visit(link).text


def test_a_reload_at_any_tap_gives_no_second_try():
    desk, random = Desk().visit(DAY), Random(3)
    while not desk.screen.is_finished:
        desk.tap(random.choice(desk.screen.own.landed.moves or ["deal"]))
        before = desk.screen
        assert desk.reload().visit(DAY).screen == before


def test_two_tabs_and_a_link_opened_again_count_once():
    desk = Desk().visit(DAY).tap("deal")
    other = desk.another_tab().visit(DAY)
    desk.tap("stand")
    other.tap("hit")
    assert DAILY.read(desk.storage.items["daily"]).sets["2026-12-30"].own.moves == "/s"
    link, once = link_from(play_out(desk)), mastery(desk)
    assert any(memory.table_miss for memory in once.memories.values())
    for tab in (desk, other):
        assert tab.visit(link).screen.scored.friend is None
        assert mastery(tab) == once
    assert not desk.database.stores["rounds"]


def test_both_friends_see_one_comparison_though_their_moves_are_the_same():
    first = play_out(Desk().visit("#daily?new"))
    second = play_out(friends_desk().visit(link_from(first)))
    first.visit(link_from(second))
    assert first.text.startswith("You played equally well.")
    assert shared(second).splitlines()[2] == "Open the link to compare."
    assert first.text.partition("Send it back")[0] == second.text.partition("Send it back")[0]


def test_nothing_is_given_away_before_the_end():
    desk = friends_desk().visit(ALWAYS_STOOD)
    assert not desk.visit("#daily-results?day=2026-12-30").screen.scored
    desk.visit(DAY).tap("deal", "coach:advise", "hint", "figures", "panel:odds")
    for _ in range(6):
        html = "".join(desk.shown.regions().values())
        assert not [word for word in ("advised", "Hint", "mistake", "chart") if word in html]
        desk.tap("stand" if desk.screen.own.landed.moves else "deal")


def test_the_shared_text_has_only_the_score_and_the_link():
    assert shared(play_out(Desk().visit(DAY))).splitlines()[:-1] == [
        "Blackjack Coach: 30 December 2026",
        "4 of 20 hands played right.",
        "Can you play the same cards better?",
    ]


def test_a_hand_that_was_left_for_the_chart_is_marked_and_teaches_nothing():
    desk = Desk().visit(DAY)
    while not desk.screen.is_finished:
        desk.tap("deal").visit("#chart").visit(DAY).tap("stand")
    assert "Looked elsewhere in mid-hand: 20" in desk.tap("deal").text
    assert not mastery(desk).memories


def test_the_day_is_the_players_own_and_outlasts_midnight(monkeypatch):
    days = []
    for zone in ("EAST-14", "WEST+11"):
        with monkeypatch.context() as patch:
            patch.setenv("TZ", zone)
            time.tzset()
            desk = Desk()
            desk.clock.time = 1_798_718_400  # Noon in Greenwich, on 31 December 2026.
            desk.visit("#daily").tap("deal")
            desk.clock.time += 86_400
            days.append((desk.sync().screen.name, desk.fragment))
        time.tzset()
    assert days == [(day, f"#daily?day={day}") for day in ("2027-01-01", "2026-12-31")]


def test_past_days_are_listed_and_restored_from_a_backup():
    desk = play_out(Desk().visit(DAY)).visit("#daily?day=2026-12-31").tap("deal")
    backup = next(iter(desk.visit("#data").tap("back-up").files.values()))
    fresh = Desk().visit("#data").choose_file(backup)
    assert "Days and challenges" in fresh.text
    fresh.tap("confirm").visit("#daily-results")
    assert "31 December 2026 To finish 30 December 2026 4 of 20" in plain_text(fresh.html)


def test_solo_offers_the_day_after_every_fifth_hand_until_it_is_begun():
    desk = Desk()

    def is_offered():
        return offers_daily(desk.at_solo.own, desk.store, desk.clock.now())

    def hands_with_an_offer():
        offered = []
        for hand in range(1, 11):
            assert not (desk.play("deal").at_solo.own.table.in_round and is_offered())
            desk.play("stand")
            offered += [hand] * is_offered()
        return offered

    assert not is_offered()
    assert hands_with_an_offer() == [5, 10]
    desk.visit("#daily").tap("deal")
    assert hands_with_an_offer() == []
