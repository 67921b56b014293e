"""What holds for any game, any number of players and any taps."""

from dataclasses import asdict, replace

from hypothesis import given, settings
from hypothesis import strategies as st

from blackjack._core.dealer.shoe import Shoe, answer, shuffled
from blackjack._core.rules.cards import full_shoe, value_of, without
from blackjack._core.rules.events import BetPlaced, CardShown, InsuranceAnswered, Moved, Signal
from blackjack._core.rules.play import apply, replay
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.table import Need, Seat, new_table
from blackjack._real.notes.decisions import decisions
from blackjack._real.notes.lineup import DealOrder
from blackjack._real.notes.state import HandState
from blackjack._real.record import seat_record
from blackjack._real.views.page import regions
from blackjack._services.history.reading import read_record
from blackjack._services.history.writing import write_record
from tests.real.tablet import Tablet
from tests.real.test_properties import TAPS
from tests.support import random_rules
from tests.sweeps import FULL_SWEEPS

RANDOM = st.randoms(use_true_random=True)
BETS = (100, 250, 500, 1000)


def play_at_the_table(table, shoe, random):
    """Any legal choices. Returns each event with the table before it, and the table at the end."""
    steps = []
    while table.in_round:
        if seats := table.seats_to_answer:
            seat = seats[0]
            if table.offers_insurance_to(seat):
                event = InsuranceAnswered(seat, random.random() < 0.5)
            else:
                moves = table.moves_for(seat)
                event = Moved(seat, Move.SPLIT if Move.SPLIT in moves else random.choice(moves))
        else:
            event = answer(table, shoe)
        steps.append((table, event))
        table = apply(table, event)
    return steps, table


def dealt_round(rules, players, random):
    setup = TableSetup(rules, players)
    shoe, bets = shuffled(random.randbytes(32), setup), random.choices(BETS, k=players)
    if random.random() < 0.5:  # Rich in pairs.
        rich = random.choices(random.sample(shoe.cards, 3), k=2 * players + 8)
        shoe = Shoe((*rich, *shoe.cards[len(rich) :]))
    table = new_table(setup, dict.fromkeys(range(players), Seat(10**6, 10**6)))
    table = replay(table, [*(BetPlaced(*bet) for bet in enumerate(bets)), Signal.BETS_CLOSED])
    return bets, *play_at_the_table(table, shoe, random)


def seated_for(rules, bets):
    tablet = Tablet(**asdict(rules)).tap("add-player " * (len(bets) - 1))
    tablet.tap("stakes:chips order:upcard-between")
    for player, bet in enumerate(bets, 1):
        tablet.type_in(f"player-bet:{player}", str(bet // 10))
    return tablet


def tap_for(table, event):
    if isinstance(event, CardShown):
        is_peek = len(table.dealer) == 1 and table.peek.name == "BLACKJACK"
        return "blackjack" if is_peek else f"card:{value_of(event.card)}"
    if isinstance(event, InsuranceAnswered):
        return f"insured:{event.seat}" if event.taken else ""
    if not isinstance(event, Moved) or event.move in (Move.HIT, Move.PLAY_ON):
        return ""
    return f"surrendered:{event.seat}" if table.wait.need is Need.EARLY_SURRENDER else event.move


def any_rules(random):
    return replace(random_rules(random), decks=8)


def winnings(table):
    names = ["Me", *(f"Player {at}" for at in range(2, len(table.seats) + 1))]
    won = {name: seat.winnings / 10 for name, seat in zip(names, table.seats, strict=True)}
    return won | {"The house": -sum(seat.winnings for seat in table.seats) / 10}


@settings(max_examples=600 if FULL_SWEEPS else 100)
@given(st.integers(2, 7), RANDOM)
def test_a_round_through_the_table_and_through_the_notes_is_the_same_at_every_seat(players, random):
    rules = any_rules(random)
    bets, steps, end = dealt_round(rules, players, random)
    tablet, seen, made = seated_for(rules, bets), [], [[] for _ in bets]
    for table, event in steps:
        if isinstance(event, Moved) and table.wait.need is Need.MOVE:
            state, hand = tablet.screen.state, table.seats[event.seat].hands[table.wait.hand]
            assert state.seat_of(state.turn) == event.seat
            assert state.position[:4] == (
                *(hand.values, table.dealer_values[0]),
                *(without(full_shoe(8), seen), table.moves_for(event.seat)),
            )
        if isinstance(event, Moved):
            made[event.seat].append(event.move)
        seen += [value_of(event.card)] if isinstance(event, CardShown) else []
        tablet.tap(tap_for(table, event))

    state = tablet.screen.state
    assert state.is_over
    assert [hand.values for hand in state.hands] == [h.values for s in end.seats for h in s.hands]
    assert tablet.totals == winnings(end)
    for seat, moves in enumerate(made):
        # A late surrender with no move before it at any seat can't be told from an early one.
        noted = [decision.move for decision in decisions(state, seat)]
        assert noted == moves or (noted, moves) == ([Move.SURRENDER], [Move.PLAY_ON, *noted])
        record = seat_record(state, seat, "", 0)
        assert read_record(write_record(record)).decisions == record.decisions

    # Nothing is tapped but the cards, the answers of "yes", and the moves other than a hit.
    pressed = [event for _, event in steps if getattr(event, "taken", False)]
    moves = [move for own in made for move in own if move not in (Move.HIT, Move.PLAY_ON)]
    assert tablet.taps_to_undo() == len(seen) + len(moves) + len(pressed)


@settings(max_examples=300 if FULL_SWEEPS else 60)
@given(st.integers(2, 7), st.integers(0, 2), st.booleans(), RANDOM)
def test_cards_that_are_dealt_face_down_give_the_same_results(players, face_down, doubles, random):
    """A hand is shown when it has to be: to split, or when it ends without a move."""
    rules = replace(any_rules(random), early_surrender="none")
    bets, steps, end = dealt_round(rules, players, random)
    tablet = seated_for(rules, bets).tap(f"face-down:{face_down} {'doubles-face-down' * doubles}")
    hidden, double_cards = [[] for _ in bets], []

    def show(seat):
        spot = tablet.notes.spots_at(seat)[0]
        tablet.tap(f"turn-up:{spot} " * bool(hidden[seat]) + " ".join(hidden[seat]))
        hidden[seat].clear()

    for (table, event), after in zip(steps, [*(one for one, _ in steps[1:]), end], strict=True):
        tap, seat = tap_for(table, event), table.wait.seat
        if table.wait.need is not Need.PLAYER_CARD:
            if tap == Move.SPLIT:
                show(seat)
            tablet.tap(tap)
            continue
        hand = after.seats[seat].hands[table.wait.hand]
        if not hand.from_split and len(hand.cards) <= face_down:
            hidden[seat].append(tap)
        elif hand.doubled and doubles:
            double_cards.append((seat, tap))
        else:
            tablet.tap(tap)
        if hand.total.points >= 21 and not hand.doubled:
            show(seat)

    if not tablet.screen.state.dealer_is_done:  # The cards still hidden are why nobody is waiting.
        for seat in range(players):
            show(seat)
    for seat in range(players):
        tablet.tap(" ".join(hidden[seat]))
        for _, tap in (one for one in double_cards if one[0] == seat):
            state = tablet.screen.state
            spot = next(at for at in state.spots_at[seat] if state.is_owed_a_card(at))
            tablet.tap(f"aim:{spot} " * (not state.dealer_is_done) + tap)
    assert tablet.totals == winnings(end)


TABLE_TAPS = [
    *TAPS,
    *[f"card:{value}" for value in range(1, 11)] * 4,
    *["stand"] * 25,
    *["undo"] * 8,
    *(f"{intent}:{at}" for intent in ("insured", "surrendered", "turn-up") for at in range(3)),
    *(f"pick:{card}" for card in range(5, 9)),
]
SHEET_TAPS = [
    *("add-player", "bets-now", "doubles-face-down", "void", "void"),
    *(f"{intent}:{player}" for intent in ("sit-out", "leaves", "move-up") for player in (1, 2, 3)),
    *(f"{intent}:{player}" for intent in ("bank", "is-owner", "is-coached") for player in (1, 2)),
    *(f"order:{order}" for order in DealOrder),
    *("face-down:0", "face-down:0", "face-down:1", "face-down:2", "bank:0", "bank-passes:hand"),
    *("table-coach:grade", "player-bet:1:0.35", "player-bet:2:7", "stakes:none", "stakes:money"),
    *("hand-result:1:3.33", "hand-result:2:-8", "hand-result:3:1"),
]


def hands_in_the_journal(tablet):
    """Each hand as it was last left, worked out from the taps alone."""
    hands = {}
    for notes in tablet.app._hands.journal.snapshots:
        present = [hand for hand in (notes.previous, notes, notes.resumed) if hand]
        hands = {number: hand for number, hand in hands.items() if number < present[-1].number}
        hands |= {hand.number: hand for hand in present}
    return hands


def expected_results(tablet):
    hands, results = hands_in_the_journal(tablet), {}
    by_hand = {int(one.id.split("-")[1]) for one in tablet.night.entries if one.is_changed_by_hand}
    for number, hand in hands.items():
        settled = HandState(hand, tablet.screen.state.rules).settlements
        is_in = number < max(hands) or all(settled) or number in by_hand
        if hand.dealer and hand.lineup.needs_a_ledger and is_in:
            seats = zip(hand.lineup.seats, settled, strict=True)
            results[number] = [(seat.player, seat.bet, one and one.net) for seat, one in seats]
    return results


@settings(max_examples=300 if FULL_SWEEPS else 8)
@given(RANDOM)
def test_after_any_edits_and_undos_the_ledger_matches_the_table_and_sums_to_zero(random):
    tablet = Tablet(**asdict(any_rules(random))).seat("Ann", "Bob").tap("stakes:money")
    for _ in range(150):
        if (entries := tablet.night.entries) and random.random() < 0.1:
            tablet.tap(f"page:ledger open-hand:{random.choice(entries).id}")
        tablet.type("A 8").tap(random.choice(SHEET_TAPS if random.random() < 0.12 else TABLE_TAPS))
        assert regions(tablet.screen)["prompt"]
        assert round(sum(tablet.totals.values()), 6) == 0
        in_the_ledger = {
            int(entry.id.split("-")[1]): [line[:3] for line in entry.lines]
            for entry in tablet.night.entries
        }
        assert in_the_ledger == expected_results(tablet)
    again = Tablet(tablet.storage)
    assert (again.notes, again.totals, again.notices) == (tablet.notes, tablet.totals, ())
    again.taps_to_undo()
    assert again.play().night.entries == ()
