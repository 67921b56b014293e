"""Rebuilds one player's choices, and their record of a round, from the round's log."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from blackjack._core.coach.viewpoint import Viewpoint, viewpoint_at
from blackjack._core.rules.cards import NO_CARDS, full_shoe
from blackjack._core.rules.events import Event, InsuranceAnswered, Moved
from blackjack._core.rules.play import IllegalEventError, apply
from blackjack._core.rules.setup_text import game_in
from blackjack._core.rules.table import Seat, Table, new_table
from blackjack._friends.protocol.entries import TimedOut, entry_for
from blackjack._friends.protocol.games import SEATS, for_a_room
from blackjack._friends.protocol.moments import choice_of_the_clock, ends_moment
from blackjack._friends.protocol.room import Room
from blackjack._friends.protocol.tallies import PlayedRound
from blackjack._friends.save import HelpAtMove
from blackjack._play.driver import Transition
from blackjack._services.history.record import (
    Chooser,
    Decision,
    Help,
    Insurance,
    Mode,
    RoundRecord,
    layout_at,
)

_RICH_FRIEND = Seat(chips=10**9)


class Choices(NamedTuple):
    decisions: tuple[Decision, ...] = ()
    insurance: Insurance | None = None

    @property
    def without_the_clocks(self) -> "Choices":
        """The choices that the player made, without those that the clock made for them."""
        decisions = tuple(made for made in self.decisions if not made.timed_out)
        is_own = self.insurance and self.insurance.chooser is not Chooser.CLOCK
        return Choices(decisions, self.insurance if is_own else None)


def choices_in(
    played: PlayedRound, move_help: Iterable[HelpAtMove], *, friends_cards: bool = False
) -> Choices:
    """The player's moves and their answer on insurance in a round, with the help that they had.

    `friends_cards` is taken for any choice that `move_help` says nothing of.
    """
    help_at, moment = {one.moment: one for one in move_help}, played.moment
    decisions, insurance = [], None
    for (table, event, after), timed_out in _replay(played):
        had = help_at.get(moment) or HelpAtMove(moment, False, False, friends_cards)
        moment += ends_moment(table, after)
        if not isinstance(event, Moved | InsuranceAnswered) or event.seat != played.seat:
            continue
        view = _viewpoint(played, table, friends_cards=had.friends_cards)
        if isinstance(event, Moved) and (position := view.position):
            shown, chips = Help(had.advice, had.count), view.own.chips
            made = Decision(position, event.move, shown, chips, had.friends_cards, timed_out)
            decisions.append(made)
        elif isinstance(event, InsuranceAnswered) and view.own.can_pay_insurance:
            player = Chooser.ADVISED if had.advice else Chooser.UNAIDED
            insurance = Insurance(view.unseen, event.taken, Chooser.CLOCK if timed_out else player)
    return Choices(tuple(decisions), insurance)


def round_record(
    played: PlayedRound, move_help: Iterable[HelpAtMove], room: Room, now: float
) -> RoundRecord:
    """The player's record of a round, for their history.

    Raises ValueError for a round that breaks the rules. `room` is for the friends' names.
    """
    steps = [step for step, _ in _replay(played)]
    if not steps or not steps[-1].after.dealer or not steps[-1].after.seats[played.seat].hands:
        raise IllegalEventError("the player was dealt no hand")
    end, choices = steps[-1].after, choices_in(played, move_help)
    own, friends = end.seats[played.seat], map(room.member_by_short_key, played.friends)
    return RoundRecord(
        id=played.id,
        time=round(now * 1000),
        mode=Mode.FRIENDS,
        setup=end.setup,
        bet=own.hands[0].bet,
        net=own.winnings + end.decided_for(played.seat),
        unseen=viewpoint_at(steps[0].before, played.seat).unseen,
        decisions=choices.decisions,
        end=layout_at(end, played.seat),
        insurance=choices.insurance,
        seat=played.seat,
        chips=played.chips,
        events=tuple(step.event for step in steps),
        friends=tuple(friend.name for friend in friends if friend),
    )


def _replay(played: PlayedRound) -> Iterator[tuple[Transition, bool]]:
    """Yields each step, and whether it was a timeout."""
    table = _table_before(played)
    for entry in map(entry_for, played.log):
        event = choice_of_the_clock(table, entry.seat) if isinstance(entry, TimedOut) else entry
        if not isinstance(event, Event) or (table.dealer and not table.in_round):
            raise IllegalEventError("that is no part of this round")
        yield Transition(table, event, table := apply(table, event)), isinstance(entry, TimedOut)


def _table_before(played: PlayedRound) -> Table:
    setup = for_a_room(game_in(played.game))
    counts = zip(played.seen, played.seen_by_all, full_shoe(setup.rules.decks), strict=True)
    if not all(by_me <= by_all <= full for by_me, by_all, full in counts):
        raise IllegalEventError("those cards can't have been seen")
    seats = dict.fromkeys(range(SEATS), _RICH_FRIEND)
    seats[played.seat] = Seat(played.chips, played.chips)
    # The cards seen before this round are put down as the dealer's, which every player counts.
    # Every card dealt was shown, so the replay runs out of cards just where the round did.
    table = new_table(setup, seats)
    return table._replace(dealer_shown=played.seen, dealt=sum(played.seen_by_all))


def _viewpoint(played: PlayedRound, table: Table, *, friends_cards: bool) -> Viewpoint:
    view = viewpoint_at(table, played.seat)
    earlier = (NO_CARDS, NO_CARDS) if table.reshuffled else (played.seen_by_all, played.seen)
    counts = zip(*earlier, *(at.shown for at in table.seats), strict=True)
    everyones = tuple(by_all - by_me + sum(this_round) for by_all, by_me, *this_round in counts)
    return view._replace(counted=everyones) if friends_cards else view
