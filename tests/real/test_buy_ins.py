"""Keeping score by buy-ins, and the currency sign."""

import csv
import json
from collections import Counter
from random import Random

import pytest

from blackjack._real.buy_ins.movements import MOST_MOVEMENTS
from blackjack._real.night.report import as_message, hands_csv, report_on, results_csv
from blackjack._real.night.save import PAST_NIGHT, TONIGHT
from blackjack._real.players.amounts import Currency, Stakes, read_amount, signed
from tests.real.tablet import ANN_WINS, Tablet, sheet, two
from tests.support import TESTS
from tests.sweeps import swept

RELEASED = (TESTS / "samples/night-1.json").read_text()


def three(settings=""):
    """Ann, Bob and Cy, who have each bought in for 20."""
    tablet = Tablet().seat("Ann", "Bob", "Cy")
    return tablet.tap(f"{settings} keep-score:buy-ins page:ledger buy-in-all")


def count(tablet, *chips):
    for player, text in enumerate(chips, 1):
        tablet.type_in(f"cash-out:{player}", text)
    return tablet


def ended(tablet):
    return tablet.play("page:ledger end-night sure").screen.sheet.shown.report


def test_a_night_of_buy_ins_is_settled_copied_and_exported():
    tablet = three("bank:1 currency:€").type_in("buy-in-amount:next", "10,50").tap("buy-in:2")
    assert "Bob in for €30.50" in tablet.text("hand-spots")
    report = ended(count(tablet, "55.50", "0", "15"))
    assert report.payments == (("Bob", "Ann", 30_50), ("Cy", "Ann", 5_00))
    text = as_message(report)
    assert "4 buy-ins, in money" in text
    assert "Ann: +€35.50 (bought €20.00, cashed out €55.50)" in text
    assert "Bob pays Ann €30.50" in text
    assert "played best" not in text + sheet(tablet)
    rows = csv.DictReader(results_csv(report))
    assert [(row["result"], row["bought"]) for row in rows] == [
        ("35.50", "20.00"),
        ("-5.00", "20.00"),
        ("-30.50", "30.50"),
    ]


@pytest.mark.parametrize(
    ("bank", "remedy", "totals"),
    [
        ("", "give-to-bank:0", {"Ann": 10, "Bob": -10, "Cy": -1, "The house": 1}),
        ("bank:2", "give-to-bank:2", {"Ann": 10, "Bob": -9, "Cy": -1}),
        ("bank:2 bank-passes:hand", "give-to-bank:3", {"Ann": 10, "Bob": -10, "Cy": 0}),
        ("bank:2", "share-out", {"Ann": 10.34, "Bob": -9.67, "Cy": -0.67}),
        ("bank:2", "cash-out:3:20", {"Ann": 10, "Bob": -10, "Cy": 0}),
    ],
)
def test_a_difference_needs_a_remedy_before_the_night_ends(bank, remedy, totals):
    tablet = count(three(bank), "30", "10", "19").play("end-night sure")
    assert "can’t end until it adds up." in sheet(tablet)
    assert "The cash-outs come to 1.00 less" in sheet(tablet)
    assert not report_on(tablet.night).payments
    assert tablet.tap("stakes:chips end-for-stakes").night.stakes is Stakes.MONEY
    assert tablet.tap(remedy).totals == totals
    assert ended(tablet).payments
    assert tablet.night.is_empty


def test_a_remedy_is_withdrawn_by_a_recount_or_by_mending_what_it_answered():
    for mend in ("recount", "cash-out:1:31", "buy-in-entry:2:22", "missed-buy-in:1"):
        tablet = count(three("bank:1"), "30", "10", "25").tap(f"share-out {mend}")
        assert "Share it out" in sheet(tablet), mend
        assert "is shared out" in sheet(tablet.tap("undo-buy-in"))


def test_a_bank_that_bought_nothing_takes_what_the_others_lost():
    tablet = Tablet().seat("Ann", "Bob").tap("bank:1 keep-score:buy-ins buy-in:2 cash-out:2:5")
    assert ended(tablet.tap("give-to-bank:1")).payments == (("Bob", "Ann", 15_00),)


def test_a_player_cashes_out_early_leaves_and_comes_back():
    tablet = three().tap("cash-out:2:35 leaves:2")
    assert tablet.totals == {"Ann": 0, "Bob": 15, "Cy": 0, "Not yet settled": -15}
    tablet = Tablet(tablet.storage).tap("add-player player-name:4:Bob buy-in:4 page:ledger")
    assert "Still to cash out: Ann, Bob, Cy." in sheet(tablet)
    tablet.tap("cash-out:1:25 cash-out:3:20 cash-out:4:0")
    assert ended(tablet).payments == (("Bob", "Ann", 5_00),)


def test_those_who_left_with_chips_are_still_cashed_out():
    tablet = three().tap("leaves:2 leaves:3")
    assert "Still to cash out: Ann, Bob, Cy." in sheet(tablet)
    assert ended(count(tablet, "40", "0", "20")).payments == (("Bob", "Ann", 20_00),)


def test_chips_that_add_up_leave_no_cent_over():
    for seed in range(20):
        random = Random(seed)
        each = random.choice([300, 700, 5000])
        low, high = sorted(random.choices(range(3 * each), k=2))
        chips = (low, high - low, 3 * each - high)
        tablet = count(three().tap(f"chip-value:chips:{each} chip-value:worth:20"), *chips)
        assert "The chips add up." in sheet(tablet)
        for name, held in zip(("Ann", "Bob", "Cy"), chips, strict=True):
            assert tablet.totals[name] == pytest.approx(held * 20 / each - 20, abs=0.01)


def test_typing_is_one_step_to_undo_and_refused_text_changes_nothing():
    tablet = three().tap("cash-out:1:1 cash-out:1:12 cash-out:1:125")
    assert tablet.totals["Ann"] == 105
    assert tablet.tap("undo-buy-in").totals["Ann"] == 0
    before = tablet.night.buy_ins
    for taps, why in {
        "cash-out:1:5 cash-out:1:5k": "in figures",
        "cash-out:2:-5": "or 0 if",
        "chip-value:chips:0": "more than 0",
        "open-account:1 buy-in-amount:next:0 buy-in:1": "more than 0",
    }.items():
        assert why in sheet(tablet.tap(taps))
        assert tablet.night.buy_ins == before
    assert tablet.tap("undo-buy-in").night.is_empty


def test_undo_leaves_what_another_tab_has_entered_until_it_has_been_shown():
    tablet = three()
    Tablet(tablet.storage).tap("buy-in:1")
    assert len(tablet.tap("undo-buy-in").night.buy_ins.movements) == 4
    assert len(tablet.tap("undo-buy-in").night.buy_ins.movements) == 3


def test_undo_outlasts_a_restart_but_not_the_night():
    tablet, before = three(), []
    for taps in ("buy-in:2", "remove-entry:1", "cash-out:3:1 cash-out:3:15", "chip-value:chips:5"):
        before.append(tablet.night.buy_ins)
        tablet.tap(taps)
    for buy_ins in reversed(before):
        assert Tablet(tablet.storage).tap("undo-buy-in").night.buy_ins == buy_ins
    tablet = count(Tablet(tablet.storage), "30", "10", "20")
    ended(tablet)
    assert tablet.tap("undo-buy-in").night.is_empty
    assert not tablet.play("reopen-night").screen.company.buy_ins.can_undo


@pytest.mark.parametrize(
    "away_and_back",
    [
        "keep-score:buy-ins keep-score:cards",
        "keep-score:results keep-score:buy-ins keep-score:results keep-score:cards",
        "keep-score:buy-ins leaves:2",
        "shoe keep-score:buy-ins buy-in:1 cash-out:1:20 keep-score:cards",
    ],
)
def test_a_shoe_that_was_dealt_by_buy_ins_has_no_count(away_and_back):
    tablet = two().tap(f"{ANN_WINS} {away_and_back} undo undo")
    tablet = Tablet(tablet.storage).tap("" if "leaves" in away_and_back else "count")
    assert (any(tablet.notes.seen), tablet.totals["Ann"]) == (False, 5)
    assert "No count until the next shoe" in tablet.text("count")
    assert "Running count" in tablet.tap("shoe").text("count")


def test_a_full_shoe_keeps_its_count_through_a_look_at_buy_ins():
    assert two().tap("keep-score:buy-ins keep-score:cards").notes.has_true_count


def test_what_only_cards_need_is_not_offered_without_them():
    for way, has_cards in {"cards": True, "results": False, "buy-ins": False}.items():
        tablet = two().tap(f"keep-score:{way}")
        assert ("When the coach speaks" in sheet(tablet.tap("page:game"))) is has_cards
        assert ("This is my seat" in sheet(tablet.tap("page:players open-player:1"))) is has_cards


def test_a_full_night_refuses_one_more():
    tablet = three().tap("open-account:1")
    fields = json.loads(TONIGHT.write(tablet.night))
    fields["buy_ins"][0] = [[at, "buy-in", 1, 100] for at in range(MOST_MOVEMENTS)]
    tablet.app._home.book.save.replace(TONIGHT.read(json.dumps(fields)))
    assert "A night holds 500" in sheet(tablet.tap("buy-in:1"))


def test_the_way_changes_only_where_no_hand_can_count_twice():
    tablet = two().tap(f"{ANN_WINS} 10 page:players keep-score:buy-ins")
    assert "Finish the hand on the table first" in sheet(tablet)
    tablet.tap("undo page:players keep-score:buy-ins buy-in-all keep-score:cards")
    assert "Settle the buy-ins first" in sheet(tablet)
    count(tablet, "21", "15").tap(f"give-to-bank:0 keep-score:cards {ANN_WINS}")
    assert tablet.totals == {"Ann": 11, "Bob": -9, "The house": -2}
    assert "2 hands and 2 buy-ins" in as_message(ended(tablet))


def test_a_past_night_reopens_with_its_buy_ins_and_its_own_sign():
    tablet = count(three("currency:£"), "30", "10", "20")
    ended(tablet)
    assert tablet.night.currency is Currency.POUND
    tablet.play("currency:$ keep-score:cards player-name:1:Di page:ledger")
    (night,) = tablet.screen.sheet.shown.past_nights
    assert "Bob pays Ann £10.00" in sheet(tablet.play(f"open-night:{night.key}"))
    tablet.play("reopen-night cash-out:2:5 cash-out:3:25")
    assert tablet.totals == {"Ann": 10, "Bob": -15, "Cy": 5}


@pytest.mark.parametrize("currency", Currency)
def test_an_amount_with_its_sign_can_be_typed_back(currency):
    text = signed(-1234_50, Stakes.MONEY, currency)
    assert currency in text
    assert read_amount(text) == -1234_50
    assert signed(5_00, Stakes.CHIPS, currency) == "+5"


def test_a_night_from_d4e097f_opens_unchanged():
    night = PAST_NIGHT.read(RELEASED)
    assert json.loads(PAST_NIGHT.write(night)) == json.loads(RELEASED)
    report = report_on(night)
    assert dict(report.results) == {"Ann": 10_00, "Bob": -5_50, "Cy": 2_00, "The house": -6_50}
    assert "2 hands, in money; 1 adjusted\n\nAnn: +10.00\nCy: +2.00\n" in as_message(report)
    assert next(results_csv(report)).strip().endswith("costliest_hand")


@pytest.mark.parametrize(
    "buy_ins",
    [
        [[], [0, 100]],
        [[[1, "buy-in", 1, -5]], [100, 100]],
        [[[1, "cash-out", 0, 5]], [100, 100]],
        [[[1, "buy-in", 1, 5], [1, "buy-in", 2, 5]], [100, 100]],
    ],
)
def test_impossible_buy_ins_are_damage(buy_ins):
    with pytest.raises(ValueError, match="no night"):
        TONIGHT.read(json.dumps(json.loads(RELEASED) | {"buy_ins": buy_ins}))


def any_taps(random):
    player, entry, amount = random.randint(1, 5), random.randint(1, 12), random.randint(0, 9000)
    return random.choice(
        [
            *(f"buy-in-amount:next:{amount / 100} buy-in:{player}", f"missed-buy-in:{player}"),
            *(f"cash-out:{player}:{amount}", f"cash-out:{player}:", f"remove-entry:{entry}"),
            " ".join(f"cash-out:{one}:{random.randint(0, 60)}" for one in range(1, 9)),
            *(f"buy-in-entry:{entry}:{amount / 100}", f"chip-value:chips:{amount}", "buy-in-all"),
            *("share-out", f"give-to-bank:{player - 1}", "recount", "undo-buy-in", "undo-buy-in"),
            *(f"bank:{player - 1}", "bank-passes:hand", f"leaves:{player}", "add-player"),
            f"player-name:{player}:{random.choice(['Ann', 'Bob', 'Cy'])}",
            f"keep-score:cards {'10 ' * 9} stand stand stand 10 next keep-score:buy-ins",
        ]
    )


def check_sums(report):
    assert sum(total for _, total in report.results) == 0
    paid = Counter()
    for payer, payee, amount in report.payments:
        paid.update({payer: -amount, payee: amount})
    assert not paid or all(paid[name] == total for name, total in report.results)
    assert "Not yet settled" not in paid


@pytest.mark.parametrize("seed", swept(range(200), range(12)))
def test_the_ledger_sums_to_zero_after_any_entries_edits_and_undos(seed):
    random, tablet = Random(seed), three()
    for step in range(50):
        tablet.tap(any_taps(random))
        check_sums(report_on(tablet.night))
        assert TONIGHT.read(TONIGHT.write(tablet.night)) == tablet.night
        tablet = Tablet(tablet.storage) if step == 25 else tablet
    if page := tablet.tap("next keep-score:buy-ins").screen.company.buy_ins:
        tablet.tap(" ".join(f"cash-out:{player}:7" for player in page.players) + " share-out")
    report = ended(tablet)
    check_sums(report)
    assert tablet.night.is_empty
    # With the bank's side of each hand, the export's own figures cancel.
    totals = Counter()
    for row in csv.DictReader(hands_csv(report)):
        totals[row["player"].casefold()] += read_amount(row["result"])
        totals[row["bank"].casefold()] -= read_amount(row["result"])
    assert totals[""] == 0
    for name, total in report.results:
        assert total in (totals[name.casefold()], totals[f"player {name.casefold()}"])
