from itertools import groupby
from unittest.mock import patch

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from blackjack._core.dealer.shoe import Shoe, shuffled
from blackjack._core.rules.cards import value_of
from blackjack._core.rules.setup import HOUSE_GAME
from blackjack._core.rules.totals import blackjack_partner
from blackjack._play.solo_game import game
from blackjack._solo.views import regions
from tests.support import Tab, plain_text, seed, tab_on
from tests.sweeps import FULL_SWEEPS

PLAY = ["deal", "hit", "stand", "double", "split"]
OTHER = ["top-up", "bet:100", "bet:250", "bet:1000", "coach:advise", "coach:grade", "coach:off"]
OTHER += ["count", "panel:odds", "panel:shoe", "exact", "carry-on", "reload"]
SEEDS = st.integers(0, 10**6)
RANDOM = st.randoms(use_true_random=True)


@settings(max_examples=30 if FULL_SWEEPS else 6)
@given(SEEDS, st.sampled_from([100, 475, 1500, 10_000]), RANDOM)
def test_no_sequence_of_taps_and_reloads_reaches_an_illegal_state(number, chips, random):
    tab = tab_on(number, chips)
    for intent in random.choices(PLAY * 5 + OTHER, k=150):
        if intent == "reload":
            table = tab.tap("carry-on").table
            tab = Tab(tab.storage, first_seed=random.getrandbits(64))
            assert tab.table == table
        else:
            tab.tap(intent)
        for _ in range(random.choice([0, 1, 8])):
            tab.clock.step()
        screen, seat = tab.screen, tab.table.seats[0]
        assert seat.chips >= 0
        assert len(seat.hands) <= 2
        assert tab.notices == ()
        if screen.advice:
            assert screen.advice.position == screen.moving.position
        html = tab.html
        assert html["controls"]
        assert "Deal" in plain_text(html["controls"]) or "Deal" not in plain_text(html["advice"])
    seat = tab.tap("coach:off carry-on").play("deal stand stand").table.seats[0]
    recorded = sum(record["net"] for record in tab.rounds.values())
    assert seat.winnings == recorded + chips - 10_000


def pages_seen(shoe, taps):
    with patch.object(game, "shuffled", return_value=Shoe(shoe)):
        return Tab().play(f"panel:odds {taps}")


@settings(max_examples=40)
@given(SEEDS, st.lists(st.sampled_from(["hit", "split"]), max_size=3), RANDOM)
def test_rearranging_the_hidden_cards_changes_no_advice_and_no_html(number, moves, random):
    shoe = shuffled(seed(number), HOUSE_GAME).cards
    taps = ["deal", *moves]
    while taps and not (tab := pages_seen(shoe, " ".join(taps))).table.in_round:
        taps.pop()
    assume(taps)  # Not a blackjack, which turns the hole card at once.
    table = tab.table
    hidden = [table.hole_position, *range(table.dealt, len(shoe))]
    cards = [shoe[at] for at in hidden]
    while value_of(cards[0]) in (value_of(shoe[3]), blackjack_partner(table.dealer_values[0])):
        random.shuffle(cards)
    moved = dict(zip(hidden, cards, strict=True))
    other = pages_seen(tuple(moved.get(at, card) for at, card in enumerate(shoe)), " ".join(taps))
    assert other.screen.advice == tab.screen.advice is not None
    assert distinct_pages(other) == distinct_pages(tab)


def distinct_pages(tab):
    return list(dict.fromkeys(str(regions(screen)) for screen, _ in groupby(tab.shown)))
