"""A round record of any table and version, read back. docs/formats.md describes the formats."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from blackjack._odds.position import Position
from blackjack._rules.cards import RANKS, VALUES, Card, Counts, full_shoe, values_of
from blackjack._rules.chips import BETS, CHIP, Tenths
from blackjack._rules.hands import Hand
from blackjack._rules.log import read_log
from blackjack._rules.play import apply
from blackjack._rules.ruleset import MOST_HANDS, Move, Rules, legal_moves
from blackjack._rules.table import Need, Seat, Table
from blackjack._rules.totals import total_of
from blackjack._shapes import strictly

LATEST_TIME = 10**13 - 1

_VERSIONS = (1, 2, 3)
_LONGEST_RECORD = 50_000
_SEATS = (Seat(chips=10**9),) * 4


class Mode(StrEnum):
    SOLO = "solo"
    FRIENDS = "friends"
    REAL = "real"


class Chooser(StrEnum):
    UNAIDED = "unaided"
    ADVISED = "advised"
    CLOCK = "clock"


class Layout(NamedTuple):
    """The cards at one point of a round. A Real table's have a rank and no suit."""

    dealer: tuple[Card, ...]
    hands: tuple[Hand, ...]
    active: int = 0


class Turn(NamedTuple):
    position: Position
    layout: Layout
    move: Move
    chooser: Chooser


class Round(NamedTuple):
    id: str
    time: int
    mode: Mode
    rules: Rules
    bet: Tenths
    net: Tenths | None
    """None for a Real table's hand that was left unfinished."""
    unseen: Counts
    turns: tuple[Turn, ...]
    insurance: tuple[Counts, bool] | None
    """What was unseen while it was on offer, and whether it was taken."""
    end: Layout
    friends: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class _Decision:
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
class _Pile:
    cards: list[int]
    last_move: Move | None


@dataclass(frozen=True, slots=True)
class _Insurance:
    unseen: list[int]
    taken: bool


@dataclass(frozen=True, slots=True)
class _Record:
    version: int
    id: str
    time: int
    mode: Mode
    rules: Rules
    bet: Tenths
    net: Tenths | None
    unseen: list[int]
    decisions: list[_Decision]
    # Of a dealt round.
    chips: Tenths = 0
    seat: int = 0
    events: str = ""
    friends: list[str] = field(default_factory=list)
    # Of a Real table's.
    hands: list[_Pile] = field(default_factory=list)
    dealer: list[int] = field(default_factory=list)
    others: list[int] = field(default_factory=list)
    insurance: _Insurance | None = None


def read_round(text: str) -> Round:
    """Raises one of `UNREADABLE` for a record that no table could have written."""
    _require(len(text) <= _LONGEST_RECORD and text.lstrip().startswith("{"), "text")
    record = strictly(_Record, json.loads(text))
    _require(record.version in _VERSIONS, "version")
    check_heading(record.time, record.mode, record.bet, record.net)
    *layouts, end = _noted(record) if record.mode is Mode.REAL else _dealt(record)
    _require(bool(end.dealer and 1 <= len(end.hands) <= MOST_HANDS), "cards")
    insured, rules = record.insurance, record.rules
    return Round(
        *(record.id, record.time, record.mode, rules, record.bet, record.net),
        unseen=_counts(record.unseen, rules),
        turns=tuple(_turn(record, *made) for made in zip(record.decisions, layouts, strict=True)),
        insurance=(_counts(insured.unseen, rules), insured.taken) if insured else None,
        end=end,
        friends=tuple(record.friends),
    )


def check_heading(time: int, mode: Mode, bet: Tenths, net: Tenths | None) -> None:
    _require(0 <= time <= LATEST_TIME, "time")
    _require(bet == CHIP if mode is Mode.REAL else bet in BETS, "bet")
    _require(mode is Mode.REAL if net is None else abs(net) <= (2 * MOST_HANDS + 1) * bet, "result")


def ranks(values: list[int] | tuple[int, ...]) -> tuple[Card, ...]:
    _require(all(value in VALUES for value in values), "card")
    return tuple(RANKS[value - 1] for value in values)


def _dealt(record: _Record) -> Iterator[Layout]:
    """The cards before each of the player's moves, and at the end."""
    _require(0 <= record.seat < len(_SEATS), "seat")
    tables = list(accumulate(read_log(record.events), apply, initial=Table(record.rules, _SEATS)))
    # From version 3, a round whose host vanished is kept as far as it had got.
    _require(not tables[-1].in_round or record.version >= 3, "log")
    for table in tables:
        if table is tables[-1] or table.wait[:2] == (Need.MOVE, record.seat):
            yield Layout(table.dealer, table.seats[record.seat].hands, table.wait.hand)


def _noted(record: _Record) -> Iterator[Layout]:
    """A real game is entered in any order, so each move is shown with its own hand alone."""
    for made in record.decisions:
        yield Layout(ranks([made.up]), (Hand(record.bet, ranks(made.hand), made.hands > 1),))
    split = len(record.hands) > 1
    hands = (Hand(record.bet, ranks(pile.cards), split, pile.last_move) for pile in record.hands)
    yield Layout(ranks(record.dealer), tuple(hands))


def _turn(record: _Record, made: _Decision, layout: Layout) -> Turn:
    hand, rules = layout.hands[layout.active].values, record.rules
    hands = max(made.hands, len(layout.hands))
    _require((hand, made.up) == (tuple(made.hand), *values_of(layout.dealer)), "hand")
    _require(len(hand) >= 2 and total_of(hand).points < 21, "hand")
    legal = {*legal_moves(hand, rules, hands=hands)}
    _require({made.move, Move.STAND, Move.HIT} <= {*made.moves} <= legal, "move")
    if Move.SPLIT in made.moves and made.chips is not None and made.chips < 2 * record.bet:
        rules = replace(rules, double_after_split=False)  # As in `position_of`.
    position = Position(hand, made.up, _counts(made.unseen, rules), tuple(made.moves), rules, hands)
    helped = Chooser.ADVISED if made.help.get("advice") else Chooser.UNAIDED
    return Turn(position, layout, made.move, Chooser.CLOCK if made.timed_out else helped)


def _counts(unseen: list[int], rules: Rules) -> Counts:
    """Lowering the number of decks at a Real table can leave more seen than they hold."""
    limits = zip(unseen, full_shoe(rules.decks), strict=True)
    _require(all(count <= most for count, most in limits), "count")
    return tuple(max(count, 0) for count in unseen)


def _require(holds: bool, what: str) -> None:
    if not holds:
        raise ValueError(f"the round has an impossible {what}")
