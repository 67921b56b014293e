"""One ledger, however the score is kept."""

from collections import Counter
from itertools import product
from random import Random

import pytest

from blackjack._real.night.intents import OPEN_HAND, TYPE_RESULT, VOID
from blackjack._real.night.report import report_on
from blackjack._real.night.totals import accounts_of
from tests.real.long_evening import RULES, LongEvening
from tests.real.tablet import Tablet
from tests.real.three_ways import WAYS, ResultsOnly, check_and_print
from tests.sweeps import swept


class InMemory:
    """Takes the same steps as a finger would, and counts each as the taps that it needs."""

    def __init__(self):
        self.tablet, self.taps = Tablet(**RULES), 0

    def tap(self, intent):
        self.taps += 1
        assert self.tablet.tap(intent).screen.refusal is None

    def fill(self, field, text):
        self.taps += 1
        self.tablet.type_in(field, text)

    def open(self, page):
        self.tap(f"page:{page}")

    def close(self):
        self.taps += 1

    def set_bet(self, player, text):
        self.open("players")
        self.fill(f"player-bet:{player}", text)
        self.close()

    def insure(self, seats):
        self.taps += 1
        for seat in seats:
            self.tap(f"insured:{seat}")
        self.close()

    def new_shoe(self):
        self.tap("shoe")

    def restart(self):
        self.tablet = Tablet(self.tablet.storage)

    def payments(self):
        return list(self.tablet.screen.sheet.shown.report.payments)


@pytest.fixture(autouse=True)
def _without_grading(monkeypatch):
    """Grading 400 hands would take most of the time, and moves no money."""
    monkeypatch.setattr("blackjack._real.night.book.NightBook.finish_grading", lambda _: None)


def test_a_hundred_rounds_end_in_the_same_payments_in_each_way():
    evening = LongEvening(1, 100)
    played = {step for one in evening.rounds for step in one.play}
    assert played >= {"split", "double", "surrender", "blackjack"}
    assert any(one.insured for one in evening.rounds)
    kept = {way: host(InMemory()).keep(evening) for way, host in WAYS.items()}
    check_and_print(evening, kept)
    assert kept["Results only"].taps_in_rounds <= 5 * 100
    assert kept["Buy-ins"].taps_in_rounds == 0


def test_five_against_the_house_take_at_most_five_taps_a_round():
    evening = LongEvening(2, 300, bank_passes=False)
    kept = ResultsOnly(InMemory()).keep(evening, bank_passes=False)
    check_and_print(evening, {"Results only, five seats": kept})
    assert kept.taps_in_rounds <= 5 * 300


def any_taps(random, tablet):
    player, pick = random.randint(1, 4), random.choice
    amount = pick(("0", "0.05", "3", "7.77", "20", "", "x"))
    marks = ("won", "lost", "tie", "blackjack", "surrender", "double", "split", "insured", "more")
    hand = pick([entry.id for entry in tablet.night.entries] or ["none"])
    in_this_way = {
        "cards": [
            " ".join(pick(("10", "10", "10", "9", "8", "A", "5", "stand")) for _ in range(9)),
            pick(("stand", "double", "split", "surrender", "insure", "blackjack")),
            pick(("next", "back", "forward", "pick:1 remove", "pick:0 correct 7", "reshuffle")),
        ],
        "results": [
            f"mark-{pick(marks)}:{player} mark-dealer:{pick(('busts', 'blackjack'))}",
            f"mark-{pick(marks)}:{player} confirm-results",
        ],
        "buy-ins": [
            pick(("buy-in-all", f"buy-in:{player}", f"remove-entry:{player}", "undo-buy-in")),
            " ".join(f"cash-out:{one}:{pick(('0', '7.77', '31'))}" for one in range(1, 8)),
            pick(("share-out", f"give-to-bank:{player - 1}", "recount")),
            f"buy-in-entry:{player}:{amount}",
        ],
    }[tablet.screen.company.keep_score]
    in_any_way = [
        f"keep-score:{pick(('cards', 'results', 'buy-ins'))}",
        f"keep-score:{pick(('cards', 'results'))}",
        "undo " * random.randint(1, 3),
        f"player-bet:{player}:{amount}",
        f"page:ledger {OPEN_HAND(hand)} {pick((VOID, f'{TYPE_RESULT.key(player)}:{amount}'))}",
        pick((f"bank:{player - 1}", "bank-passes:hand", "bank-passes:shoe", "shoe")),
        pick(("add-player", f"sit-out:{player}", f"leaves:{player}", "rule:blackjack_pays:6:5")),
    ]
    return pick(in_this_way if random.random() < 0.6 else in_any_way)


def test_the_ledger_sums_to_zero_after_any_entries_edits_and_undos():
    nights = [night for seed in swept(range(200), range(8)) for night in checked_nights(seed)]
    entries = {entry for night in nights for entry in night.entries}
    assert {(one.by_results, one.is_changed_by_hand) for one in entries} == {
        *product((False, True), repeat=2)
    }
    assert any(
        night.entries and night.buy_ins.movements and report_on(night).payments for night in nights
    )


def checked_nights(seed):
    """Yields the night after each of some random steps, having checked it."""
    random = Random(seed)
    tablet = Tablet(**RULES).seat("Ann", "Bob", "Cy").tap("stakes:money")
    before_buy_ins = set()
    for step in range(120):
        night = tablet.tap(any_taps(random, tablet)).night
        if tablet.screen.company.buy_ins:
            tablet.app.sync()
            night, before_buy_ins = tablet.night, {entry.id for entry in tablet.night.entries}
            assert not any(tablet.notes.seen)
            assert not (night.buy_ins.movements and tablet.notes.has_true_count)
        report, accounts = report_on(night), accounts_of(night)
        if not (accounts.still_in or accounts.difference):
            left = Counter(dict(report.results))
            assert left.total() == 0
            for payer, payee, amount in report.payments:
                left.update({payer: amount, payee: -amount})
            assert not any(left.values())
        else:
            assert not report.payments
            assert tablet.tap("page:ledger end-night sure").night == night
        assert len({entry.id for entry in night.entries}) == len(night.entries)
        yield night
        if step % 30 == 29:
            notes, tablet = tablet.notes, Tablet(tablet.storage)
            assert (tablet.notices, tablet.notes, tablet.night) == ((), notes, night)
            assert tablet.text("controls")
    tablet.tap("keep-score:cards").taps_to_undo()
    assert {entry.id for entry in tablet.night.entries} <= before_buy_ins
