"""Rebuilds one player's decisions, and their record of a round, from the round's log."""

from collections.abc import Iterable, Iterator

from blackjack._core.coach.viewpoint import Viewpoint, viewpoint_at
from blackjack._core.rules.events import Event, Moved, Signal
from blackjack._core.rules.play import IllegalEventError, apply
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.table import Seat, Table, new_table
from blackjack._friends.protocol.entries import TimedOut, entry_for
from blackjack._friends.protocol.room import ROOM_SETUP, Room
from blackjack._friends.protocol.tallies import PlayedRound
from blackjack._friends.save import HelpAtMove
from blackjack._play.driver import Step
from blackjack._play.history.record import Decision, Help, Mode, RoundRecord, layout_at

_RICH_FRIEND = Seat(chips=10**9)


def decisions_in(played: PlayedRound, move_help: Iterable[HelpAtMove]) -> list[Decision]:
    help_at, moment, decisions = {one.moment: one for one in move_help}, played.moment, []
    for (table, event, _), timed_out in _replay(played):
        had = help_at.get(moment) or HelpAtMove(moment, False, False, False)
        view = _viewpoint(played, table, friends_cards=had.friends_cards)
        if isinstance(event, Moved) and (position := view.position):
            shown, chips = Help(had.advice, had.count), view.own.chips
            made = Decision(position, event.move, shown, chips, had.friends_cards, timed_out)
            decisions.append(made)
        moment += event is Signal.BETS_CLOSED or isinstance(event, Moved)
    return decisions


def round_record(
    played: PlayedRound, move_help: Iterable[HelpAtMove], room: Room, now: float
) -> RoundRecord:
    """Raises ValueError for a round that breaks the rules. `room` is for the friends' names."""
    steps = [step for step, _ in _replay(played)]
    if not steps or not steps[-1].after.dealer or not steps[-1].after.seats[played.seat].hands:
        raise IllegalEventError("the player was dealt no hand")
    end = steps[-1].after
    own, friends = end.seats[played.seat], map(room.member_by_short_key, played.friends)
    return RoundRecord(
        *(played.id, round(now * 1000), Mode.FRIENDS, end.setup, own.hands[0].bet),
        net=own.winnings + end.decided_for(played.seat),
        unseen=viewpoint_at(steps[0].before, played.seat).unseen,
        decisions=tuple(decisions_in(played, move_help)),
        end=layout_at(end, played.seat),
        seat=played.seat,
        chips=played.chips,
        events=tuple(step.event for step in steps),
        friends=tuple(friend.name for friend in friends if friend),
    )


def _replay(played: PlayedRound) -> Iterator[tuple[Step, bool]]:
    """Yields each step, and whether it was a timeout."""
    seats = dict.fromkeys(range(ROOM_SETUP.seats), _RICH_FRIEND)
    seats[played.seat] = Seat(played.chips, played.chips)
    # The cards seen before this round are put down as the dealer's, which every player counts.
    table = new_table(ROOM_SETUP, seats)._replace(dealer_shown=played.seen)
    for entry in map(entry_for, played.log):
        event = Moved(entry.seat, Move.STAND) if isinstance(entry, TimedOut) else entry
        if not isinstance(event, Event) or (table.dealer and not table.in_round):
            raise IllegalEventError("that is no part of this round")
        yield Step(table, event, table := apply(table, event)), isinstance(entry, TimedOut)


def _viewpoint(played: PlayedRound, table: Table, *, friends_cards: bool) -> Viewpoint:
    view = viewpoint_at(table, played.seat)
    counts = zip(played.seen_by_all, played.seen, *(at.shown for at in table.seats), strict=True)
    everyones = tuple(by_all - by_me + sum(this_round) for by_all, by_me, *this_round in counts)
    return view._replace(counted=everyones) if friends_cards else view
