"""One player's part in a round, and its record. docs/formats.md describes the format."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from blackjack._app.friends.save import Aid
from blackjack._app.game import Decision, Help
from blackjack._app.game_record import RECORDED_RULES, decision_record
from blackjack._coach.knowledge import position_of
from blackjack._net.entries import TimedOut, entry_for
from blackjack._net.room import SEATS, Room
from blackjack._net.tallies import PlayedRound
from blackjack._rules.cards import Counts, full_shoe
from blackjack._rules.events import Event, Moved, Signal
from blackjack._rules.log import write_log
from blackjack._rules.play import IllegalEventError, apply
from blackjack._rules.ruleset import Move
from blackjack._rules.table import Seat, Table

ROUND_VERSION = 3

_RICH_FRIEND = Seat(chips=10**9)


class Turn(NamedTuple):
    decision: Decision
    friends_cards: bool
    timed_out: bool


class _Step(NamedTuple):
    before: Table
    event: Event
    after: Table
    timed_out: bool


def turns_of(played: PlayedRound, aids: Iterable[Aid]) -> list[Turn]:
    aid_at, moment, turns = {aid.moment: aid for aid in aids}, played.moment, []
    for table, event, _, timed_out in _replay(played):
        if isinstance(event, Moved) and (position := position_of(table, played.seat)):
            aid = aid_at.get(moment) or Aid(moment, False, False, False)
            if aid.friends_cards:
                position = position._replace(unseen=_unseen_by_all(played, table))
            chips, shown = table.seats[played.seat].chips, Help(aid.advice, aid.count)
            made = Decision(position, chips, event.move, shown)
            turns.append(Turn(made, aid.friends_cards, timed_out))
        moment += event is Signal.BETS_CLOSED or isinstance(event, Moved)
    return turns


def round_record(
    played: PlayedRound, aids: Iterable[Aid], room: Room, now: float
) -> dict[str, Any]:
    """Raises ValueError for a round that breaks the rules. `room` is for the friends' names."""
    steps = list(_replay(played))
    if not steps or not steps[-1].after.dealer or not steps[-1].after.seats[played.seat].hands:
        raise IllegalEventError("the player was dealt no hand")
    end = steps[-1].after
    seat, friends = end.seats[played.seat], map(room.member_by_short_key, played.friends)
    return {
        "version": ROUND_VERSION,
        "id": played.id,
        "time": round(now * 1000),
        "mode": "friends",
        "rules": {name: getattr(end.rules, name) for name in RECORDED_RULES},
        "seat": played.seat,
        "friends": [friend.name for friend in friends if friend],
        "chips": played.chips,
        "bet": seat.hands[0].bet,
        "net": seat.winnings + end.decided_for(played.seat),
        "unseen": [n - seen for n, seen in zip(_full(end), played.seen, strict=True)],
        "events": write_log(step.event for step in steps),
        "decisions": [
            {**decision_record(made), "friends_cards": friends_cards, "timed_out": timed_out}
            for made, friends_cards, timed_out in turns_of(played, aids)
        ],
    }


def _replay(played: PlayedRound) -> Iterator[_Step]:
    own = Seat(played.chips, played.chips)
    seats = tuple(own if at == played.seat else _RICH_FRIEND for at in range(SEATS))
    table = Table(seats=seats, dealer_shown=played.seen)
    for entry in map(entry_for, played.log):
        event = Moved(entry.seat, Move.STAND) if isinstance(entry, TimedOut) else entry
        if not isinstance(event, Event) or (table.dealer and not table.in_round):
            raise IllegalEventError("that is no part of this round")
        before, table = table, apply(table, event)
        yield _Step(before, event, table, isinstance(entry, TimedOut))


def _unseen_by_all(played: PlayedRound, table: Table) -> Counts:
    # The replay starts with `played.seen` in `dealer_shown`, so that is given back.
    gone = zip(played.seen_by_all, table.dealer_shown, *(s.shown for s in table.seats), strict=True)
    counts = zip(_full(table), played.seen, gone, strict=True)
    return tuple(full + counted_twice - sum(seen) for full, counted_twice, seen in counts)


def _full(table: Table) -> Counts:
    return full_shoe(table.rules.decks)
