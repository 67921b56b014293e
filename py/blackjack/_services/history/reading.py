"""A round record of any table and version, read back.

docs/reference/formats.md describes the formats.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from blackjack._core.coach.basis import Basis, GoesBy
from blackjack._core.coach.betting import PlannedBet
from blackjack._core.counting.plays import MOST_PLAYS, CountPlays, IndexPlay, InsurancePlay
from blackjack._core.counting.systems import system_in
from blackjack._core.odds.position import Position, with_bets_left
from blackjack._core.rules.cards import Counts, full_shoe, ranks_of, values_of
from blackjack._core.rules.chips import CHIP, Tenths
from blackjack._core.rules.events import BetPlaced, Event
from blackjack._core.rules.hands import Hand
from blackjack._core.rules.log import read_log
from blackjack._core.rules.ruleset import (
    MOST_HANDS,
    SURRENDER_OR_NOT,
    Move,
    Rules,
    legal_moves,
    offers_surrender_before_peek,
)
from blackjack._core.rules.setup import MOST_CIRCLES, TableSetup, is_possible_bet
from blackjack._core.rules.totals import total_of
from blackjack._core.rules.unknown import UnknownValueError
from blackjack._services.history import record
from blackjack._services.history.record import (
    Chooser,
    Decision,
    Help,
    Insurance,
    Layout,
    Mode,
    RoundRecord,
)
from blackjack._shell.codec import decode
from blackjack._shell.settings import MOST_COMPANIONS

LATEST_TIME = 10**13 - 1

_LATEST_VERSION = 6
_LONGEST_RECORD = 50_000
_USUAL_SEATS = 4
_MOST_SOLO_SEATS = MOST_COMPANIONS + MOST_CIRCLES


@dataclass(frozen=True, slots=True)
class _StoredDecision:
    hand: list[int]
    up: int
    unseen: list[int]
    moves: list[Move]
    move: Move
    help: dict[str, bool]
    chips: Tenths | None = None
    hands: int = 1
    friends_cards: bool = False
    timed_out: bool = False


@dataclass(frozen=True, slots=True)
class _StoredHand:
    cards: list[int]
    last_move: Move | None


@dataclass(frozen=True, slots=True)
class _StoredInsurance:
    unseen: list[int]
    taken: bool
    chooser: Chooser = Chooser.ADVISED


@dataclass(frozen=True, slots=True)
class _StoredCounting:
    system: str
    insurance: int | None
    plays: tuple[IndexPlay, ...]


@dataclass(frozen=True, slots=True)
class _StoredPlannedBet:
    amount: Tenths
    edge: float | None
    hands: Annotated[int, range(1, MOST_CIRCLES + 1)] = 1


@dataclass(frozen=True, slots=True)
class _StoredRound:
    version: int
    id: str
    time: int
    mode: Mode
    rules: Rules
    bet: Tenths
    net: Tenths | None
    unseen: list[int]
    decisions: list[_StoredDecision]
    insurance: _StoredInsurance | None = None
    basis: Basis = Basis.CARDS
    counting: _StoredCounting | None = None
    order: Annotated[int, range(LATEST_TIME + 1)] = 0
    # Of a dealt round.
    planned: _StoredPlannedBet | None = None
    chips: Tenths = 0
    seat: int = 0
    own_seats: list[int] = field(default_factory=list)
    events: str = ""
    friends: list[str] = field(default_factory=list)
    # Of a Real table's.
    hands: list[_StoredHand] = field(default_factory=list)
    dealer: list[int] = field(default_factory=list)
    others: list[int] = field(default_factory=list)
    alone: bool = True


def read_record(text: str) -> RoundRecord:
    """The record in a stored text.

    Raises one of `UNREADABLE` for a record that no table could have written.
    """
    _require(len(text) <= _LONGEST_RECORD and text.lstrip().startswith("{"), "text")
    stored = decode(_StoredRound, json.loads(text))
    if stored.version > _LATEST_VERSION:
        raise UnknownValueError(f"version {stored.version} is a later one")
    _require(stored.version >= 1, "version")
    check_heading(stored.time, stored.mode, stored.bet, stored.net)
    rules, offer = stored.rules, stored.insurance
    events = read_log(stored.events)
    setup = TableSetup(rules, _seats(stored, events))
    _check_own_seats(stored, events)
    *layouts, end = _noted(stored) if stored.mode is Mode.REAL else _dealt(stored, setup, events)
    _require(bool(end.dealer) and len(end.hands) <= MOST_HANDS, "cards")
    sat_out = not (end.hands or offer) and stored.planned and stored.planned.amount
    _require(bool(end.hands if stored.bet else sat_out), "bet")
    decisions = (_decision(stored, *made) for made in zip(stored.decisions, layouts, strict=True))
    return RoundRecord(
        id=stored.id,
        time=stored.time,
        mode=stored.mode,
        setup=setup,
        bet=stored.bet,
        net=stored.net,
        unseen=_counts(stored.unseen, rules),
        decisions=tuple(decisions),
        end=end,
        basis=_basis(stored),
        order=stored.order,
        planned=_planned(stored.planned) if stored.planned else None,
        seat=stored.seat,
        own_seats=tuple(stored.own_seats),
        chips=stored.chips,
        events=events,
        friends=tuple(stored.friends),
        others=tuple(stored.others),
        is_alone=stored.alone,
        insurance=_insurance(offer, rules) if offer else None,
    )


def check_heading(time: int, mode: Mode, bet: Tenths, net: Tenths | None) -> None:
    _require(0 <= time <= LATEST_TIME, "time")
    sat_out = mode is Mode.SOLO and not bet
    _require(bet == CHIP if mode is Mode.REAL else sat_out or is_possible_bet(bet), "bet")
    _require(mode is Mode.REAL if net is None else abs(net) <= (2 * MOST_HANDS + 1) * bet, "result")


def _seats(stored: _StoredRound, events: Sequence[Event]) -> int:
    """A number of seats that holds the round's players, as far as its kind of table can."""
    if stored.mode is not Mode.SOLO:
        return _USUAL_SEATS
    last = max([stored.seat, *(one.seat for one in events if isinstance(one, BetPlaced))])
    return min(max(last + 1, _USUAL_SEATS), _MOST_SOLO_SEATS)


def _check_own_seats(stored: _StoredRound, events: Sequence[Event]) -> None:
    if own := stored.own_seats:
        bettors = sorted({one.seat for one in events if isinstance(one, BetPlaced)} & {*own})
        is_solo = stored.mode is Mode.SOLO and stored.seat in own
        _require(is_solo and own == bettors and 1 < len(own) <= MOST_CIRCLES, "seat")


def _basis(stored: _StoredRound) -> GoesBy:
    if not (counting := stored.counting):
        return stored.basis
    _require(stored.basis is Basis.COUNT and len(counting.plays) <= MOST_PLAYS, "basis")
    for play in counting.plays:
        _require(play.move is not play.otherwise and Move.PLAY_ON not in play, "play")
    insurance = [] if counting.insurance is None else [InsurancePlay(counting.insurance)]
    return CountPlays(system_in(counting.system), (*insurance, *counting.plays))


def _insurance(stored: _StoredInsurance, rules: Rules) -> Insurance:
    return Insurance(_counts(stored.unseen, rules), stored.taken, stored.chooser)


def _planned(stored: _StoredPlannedBet) -> PlannedBet:
    _require(not stored.amount or is_possible_bet(stored.amount), "planned bet")
    _require(abs(stored.edge or 0.0) <= 1, "edge")
    return PlannedBet(stored.amount, stored.edge, stored.hands)


def _dealt(stored: _StoredRound, setup: TableSetup, events: Sequence[Event]) -> list[Layout]:
    _require(0 <= stored.seat < setup.seats, "seat")
    layouts = record.replayed_layouts(setup, events, stored.seat)
    # From version 3, a round whose host vanished is kept as far as it had got.
    may_be_cut_short = stored.mode is Mode.FRIENDS and stored.version >= 3
    _require(may_be_cut_short or all(hand.result for hand in layouts[-1].hands), "log")
    return layouts


def _noted(stored: _StoredRound) -> list[Layout]:
    split = len(stored.hands) > 1
    hands = (Hand(stored.bet, ranks_of(one.cards), split, one.last_move) for one in stored.hands)
    end = Layout(ranks_of(stored.dealer), tuple(hands))
    return [*(record.lone_hand(made.hand, made.up, made.hands) for made in stored.decisions), end]


def _decision(stored: _StoredRound, made: _StoredDecision, layout: Layout) -> Decision:
    hand, rules = layout.hands[layout.active].values, stored.rules
    hands = max(made.hands, len(layout.hands))
    _require((hand, made.up) == (tuple(made.hand), *values_of(layout.dealer)), "hand")
    _require(len(hand) >= 2 and total_of(hand).points < 21, "hand")
    may_be_early = offers_surrender_before_peek(hand, made.up, rules, hands)
    # A Real table of one isn't told of the peek, so its first decision offers every move before it.
    is_one_question = stored.mode is Mode.REAL and stored.alone
    before_peek = may_be_early and (is_one_question or Move.PLAY_ON in made.moves)
    legal = {*legal_moves(hand, made.up, rules, hands=hands, before_peek=before_peek)}
    always_legal = legal & {Move.STAND, Move.HIT}
    if before_peek and not is_one_question:
        legal = always_legal = {*SURRENDER_OR_NOT}
    _require({made.move, *always_legal} <= {*made.moves} <= legal, "move")
    unseen = _counts(made.unseen, rules)
    position = Position(hand, made.up, unseen, tuple(made.moves), rules, hands, before_peek)
    if made.chips is not None:
        position = with_bets_left(position, made.chips // stored.bet)
    shown = Help(made.help.get("advice", False), made.help.get("count", False))
    return Decision(position, made.move, shown, made.chips, made.friends_cards, made.timed_out)


def _counts(unseen: list[int], rules: Rules) -> Counts:
    """The stored counts of unseen cards, checked, and with any negative one raised to 0.

    Lowering the number of decks at a Real table can leave more seen than they hold.
    """
    limits = zip(unseen, full_shoe(rules.decks), strict=True)
    _require(all(count <= most for count, most in limits), "count")
    return tuple(max(count, 0) for count in unseen)


def _require(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(f"the round has an impossible {what}")
