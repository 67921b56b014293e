"""A mended round ends as one entered cleanly does, down to its banker, grades and mastery."""

from random import Random

import pytest

from blackjack._real.notes.offers import may_insure
from blackjack._services.grading.grades import read_grade
from blackjack._services.grading.index import GRADES
from blackjack._services.mastery import mastery as mastery_module
from blackjack._services.mastery.save import LEARNING
from tests.desk import Desk
from tests.real.tablet import Tablet
from tests.real.test_slips import CARDS, all_that_shows, stored
from tests.sweeps import swept


class Host(Tablet):
    """A Real table in a browser that also has Review and the course."""

    def __init__(self, players=1):
        self.desk = desk = Desk()
        self.storage, self.clock, self.frame = desk.storage, desk.clock, desk.frame
        self.app = desk.real
        self.tap("add-player " * (players - 1))
        if players > 1:
            self.tap(f"stakes:chips bank:{players} bank-passes:hand")

    @property
    def screen(self):
        return self.desk.at_real

    def study(self):
        """Opens the course, which takes the tables' moves in, and gives the mastery."""
        self.desk.rest().visit("#learn").study.leave()
        self.app.sync()
        return LEARNING.read(LEARNING.write(self.desk.store.saved(LEARNING).value)).mastery

    @property
    def learnt(self):
        return {key: one._replace(since=0) for key, one in self.study().memories.items()}

    @property
    def grades(self):
        texts = self.storage.stores["review"].items()
        grades = [read_grade(text) for key, text in texts if key.startswith(GRADES)]
        grades.sort(key=lambda grade: int(grade.id.split("-")[1]))
        return [(one.net, one.expected, one.moves, one.insurance) for one in grades]


def outcome(table):
    banks = [entry.bank for entry in table.night.entries], table.screen.company.coming.bank
    found = {**all_that_shows(table), "banks": banks, "advice": None, "count": None}
    if isinstance(table, Host):
        found |= {"mastery": table.learnt, "grades": table.grades}
    return found


def careful_round(table, random):
    """Plays a round at `table`, with many aces and tens up, and gives its taps."""
    taps = []
    while not taps or not table.screen.state.is_over:
        state, luck = table.screen.state, random.random()
        moves = [move for move in state.legal_moves if move != "hit"]
        if may_insure(state) and not state.notes.insured and luck < 0.6:
            tap = "insure"
        elif state.blackjack_card and not (state.is_dealing or state.all_moves) and luck > 0.75:
            tap = "blackjack"
        elif moves and luck < 0.5:
            tap = "split" if "split" in moves else random.choice(moves)
        else:
            is_upcard = state.next_spot == "dealer" and not state.dealer
            tap = random.choice(CARDS + ["A", "10"] * 5 * is_upcard)
        taps.append(tap)
        table.tap(tap)
    return taps


def notice(table):
    """Whatever was entered has been graded and taken in before it is mended."""
    if isinstance(table, Host):
        table.study()


def with_a_wrong_card(table, taps, random, how, among):
    at = random.choice([at for at, tap in enumerate(taps[among]) if tap in CARDS] or [0])
    at += among.start or 0
    right, rest, hand, was_refused = taps[at], taps[at + 1 :], table.notes.number, False
    wrong = random.choice([card for card in CARDS + ["A", "10"] * 5 if card != right])
    card = len(table.tap(" ".join([*taps[:at], wrong])).notes.values) - 1
    for _ in range(random.choice([len(rest), random.randint(0, len(rest))])):
        before = table.notes
        if table.tap(rest[0]).notes.number > hand + 1:
            table.tap("undo")
            break
        if table.notes is before and rest[0] != "insure":
            break
        was_refused |= table.notes is before
        rest.pop(0)
    notice(table)
    table.tap("back " * (table.notes.number > hand) + f"pick:{card} {how} {right} reenter forward")
    table.tap(" ".join(["insure"] * was_refused + rest))


def deal_of(table):
    return 2 * len(table.screen.state.seats) + 1


def corrected(table, taps, random):
    with_a_wrong_card(table, taps, random, "correct", slice(None))


def dealt_card_removed(table, taps, random):
    with_a_wrong_card(table, taps, random, "remove", slice(deal_of(table)))


def upcard_mended(table, taps, random):
    how, deal = random.choice(["correct", "remove"]), deal_of(table)
    with_a_wrong_card(table, taps, random, how, slice(deal - 1, deal))


def undone(table, taps, random):
    at = random.randrange(len(taps))
    depth = len(table.tap(" ".join(taps[:at])).app._hands.journal.taps)
    careful_round(table, random)
    notice(table)
    table.tap("undo " * (len(table.app._hands.journal.taps) - depth))
    table.tap(" ".join(taps[at:]))


def tapped_by_accident(table, taps, random):
    at = random.randrange(1, len(taps))
    card = random.randrange(len(table.tap(" ".join(taps[:at])).notes.values))
    reach = "" if table.screen.state.is_alone else f"aim:{table.notes.spot_of(card)}"
    table.tap(f"{reach.replace('aim:dealer', '')} pick:{card} keep {' '.join(taps[at:])}")


SLIPS = (corrected, dealt_card_removed, upcard_mended, undone, tapped_by_accident)


def check(new_table, slips, random):
    clean, sloppy = new_table(), new_table()
    for slip in slips:
        burn = random.choice(["", "", "other 5 next"])
        taps = careful_round(clean.tap(f"next {burn}"), random)
        print(slip.__name__, burn, *taps)  # Shown if it fails.
        slip(sloppy.tap(f"next {burn}"), taps, random)
    assert outcome(sloppy) == outcome(clean)
    return clean


@pytest.mark.parametrize("players", [1, 4])
@pytest.mark.parametrize("slip", SLIPS)
def test_a_mended_round_equals_one_entered_cleanly(slip, players):
    def new_table():
        table = Tablet(decks=8, insurance=True, surrender=True).tap("add-player " * (players - 1))
        return table.tap("stakes:chips bank:2 bank-passes:hand" * (players > 1))

    for seed in swept(range(200), range(6)):
        print("seed", seed)
        check(new_table, [slip], Random(seed))


@pytest.mark.parametrize("players", [1, 3])
def test_mended_rounds_end_in_the_same_grades_and_mastery(players):
    for seed in swept(range(40), [0]):
        print("seed", seed)
        clean = check(lambda: Host(players), SLIPS, Random(seed))
        assert clean.grades
        assert clean.learnt or seed


@pytest.mark.parametrize(
    ("mended", "clean"),
    [
        ("10 10 A blackjack pick:2 correct 10", "10 10 10 blackjack"),
        ("10 10 10 blackjack pick:2 remove A", "10 10 A blackjack"),
        ("10 10 A blackjack pick:2 correct 9", "10 10 9"),
        ("10 10 A blackjack pick:2 correct 9 pick:2 correct 10", "10 10 10 blackjack"),
        ("10 10 A blackjack pick:3 correct 9 pick:2 correct 10", "10 10 10 dealer 9"),
        ("10 10 10 A blackjack pick:1 remove reenter", "10 10 A blackjack"),
        ("10 4 5 stand 10 2 pick:2 remove 6", "10 4 6 stand 10 2"),
        ("10 4 5 dealer 6 pick:2 remove reenter", "10 4 6"),
        ("10 2 6 3 stand 10 5 pick:1 remove 4", "10 4 6 3 stand 10 5"),
        ("10 2 6 3 2 stand pick:1 remove pick:0 remove 9 4", "9 4 6 3 2 stand"),
        ("10 2 6 3 pick:1 remove pick:3 remove 4", "10 4 6"),
        ("5 7 6 double 9 10 pick:1 remove 6 2", "5 6 6 double 9 10 2"),
        ("10 2 2 2 3 pick:2 correct A insure", "10 2 A insure 2 3"),
        ("10 9 2 stand 10 pick:2 correct A insure", "10 9 A insure stand 10"),
        ("10 10 2 A 3 pick:1 remove reenter insure", "10 2 A insure 3"),
        ("10 9 6 stand pick:0 keep 10", "10 9 6 stand 10"),
    ],
)
def test_slips_one_by_one(mended, clean):
    mended, clean = (Tablet(insurance=True).tap(taps) for taps in (mended, clean))
    assert (mended.cards, mended.net) == (clean.cards, clean.net)
    assert list(map(stored, mended.records)) == list(map(stored, clean.records))
    assert mended.text("advice").removeprefix("Was insurance taken? Insure ") == clean.text(
        "advice"
    )
    assert Tablet(mended.storage).notes == mended.notes


def test_the_player_is_told_what_a_slip_has_left_open():
    tablet = Tablet(insurance=True).tap("10 2 2 2 3 pick:2")
    assert "Keep" in tablet.text("prompt")
    assert tablet.tap("correct A").text("advice").startswith("Was insurance taken?")
    assert "insurance" not in tablet.tap("stand").text("advice")
    tablet.tap("10 pick:2 remove")
    assert "the dealer’s upcard" in tablet.text("prompt")
    assert not tablet.records
    assert "Was that an extra card?" in Tablet().tap("10 4 5 dealer 6 pick:2 remove").text("advice")


@pytest.mark.parametrize("passes", ["hand", "shoe"])
@pytest.mark.parametrize("before", ["", "10 10 10 10 9 stand stand 10"])
@pytest.mark.parametrize(
    "taps",
    [
        "next ~ next",
        "shoe ~ next ~ shoe",
        "next ~ shoe",
        "next ~ reshuffle next",
        "next ~ bank:3 next",
    ],
)
def test_a_burn_card_does_not_change_who_deals(passes, before, taps):
    def banker(burn):
        tablet = Tablet().seat("Ann", "Bob", "Cy").tap(f"bank:1 bank-passes:{passes} {before}")
        return tablet.tap(taps.replace("~", burn)).tap("aim:0 5").notes.lineup.bank

    assert banker("other 5") == banker("")


WRONG_STAND, RIGHT_STAND = "10 2 10 stand 10 ", "10 4 6 stand 10 10 "


def test_mastery_gives_back_a_hand_that_is_undone():
    host = Host().tap(WRONG_STAND)
    assert any(memory.table_miss for memory in host.learnt.values())
    assert host.tap("undo " * 5).learnt == {}
    assert host.tap(WRONG_STAND).learnt == Host().tap(WRONG_STAND).learnt


@pytest.mark.parametrize("look", [lambda _host: None, Host.study])
def test_a_corrected_hand_keeps_its_place_before_the_next(look):
    host = Host().tap("10 4 6 5 stand 10 10 " + RIGHT_STAND)
    look(host)
    host.tap("back pick:3 correct 4 forward")
    assert host.learnt == Host().tap("10 4 6 4 stand 10 10 " + RIGHT_STAND).learnt


def test_answers_given_since_are_kept_when_a_hand_is_taken_back():
    host = Host().tap("10 4 6 5 stand 10 10")
    key = next(key for key, memory in host.study().memories.items() if memory.table_miss)
    learning = host.desk.store.saved(LEARNING)
    learning.change(mastery=learning.value.mastery.with_known(key, host.clock.now()))
    assert list(host.tap("undo " * 7).learnt) == [key]
    assert host.study().log == ()
    assert host.learnt[key].was_known


def test_the_log_of_mastery_has_a_limit_and_loses_no_answer(monkeypatch):
    whole = Host().tap(RIGHT_STAND * 2 + WRONG_STAND * 2).learnt
    monkeypatch.setattr(mastery_module, "LONGEST_LOG", 2)
    host = Host().tap(RIGHT_STAND * 2 + WRONG_STAND * 3)
    assert len(host.study().log) == 2
    assert host.tap("undo " * 5).learnt == whole
