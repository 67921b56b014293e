"""The player's own seat at a friends' table: their bets and moves, and their coach."""

from collections.abc import Callable

from blackjack._app.coaching import Coaching
from blackjack._app.friends.own_view import own_table
from blackjack._app.friends.preferences import Preferences
from blackjack._app.friends.save import Aid
from blackjack._app.friends.screen import Stage
from blackjack._app.friends.sitting import Sitting
from blackjack._app.ports import Clock
from blackjack._app.screen import SEAT, Screen, Situation
from blackjack._app.settings import CoachMode
from blackjack._coach.knowledge import position_of, unseen_by
from blackjack._net.messages import Bet, TopUp
from blackjack._net.room import Room
from blackjack._rules.ruleset import Move
from blackjack._rules.table import Table


class Player:
    def __init__(self, preferences: Preferences, clock: Clock, changed: Callable[[], None]) -> None:
        self._coaching = Coaching(clock, changed)
        self._advised_at: int | None = None
        self._preferences = preferences

    def bet(self, sitting: Sitting) -> bool:
        """Or takes fresh chips. Not while cards fall, which would be before seeing the result."""
        peer, seen = sitting.peer, sitting.seen
        if not peer or not seen or seen.landed is not seen.moving or seen.landed.table.in_round:
            return False
        seat, moment = self._table(seen.landed, seen.me).seats[SEAT], seen.landed.moment
        amount = self._preferences.settings.bet_within(seat.chips)
        peer.ask(TopUp(moment) if seat.is_short else Bet(moment, amount))
        return True

    def move(self, sitting: Sitting, move: Move) -> None:
        """A quick second tap plays on, but never a hand that has not yet been shown."""
        peer, seen = sitting.peer, sitting.seen
        if not peer or not peer.ledger or not seen:
            return
        room, shown = peer.ledger.room, seen.landed
        same_hand = (shown.rounds, *shown.table.wait[1:]) == (room.rounds, *room.table.wait[1:])
        if not same_hand or shown.table.hole_position is None:
            return
        dealt = shown.table.seats[room.table.wait.seat].hands and shown.table.active_hand.cards[1:]
        if dealt and move in self._table(room, seen.me).moves_for(SEAT):
            advised = self._advised_at == room.moment
            count, profile = self._preferences.settings.show_count, self._preferences.profile
            sitting.play(move, Aid(room.moment, advised, count, profile.count_friends))

    def ask_exact_value(self, sitting: Sitting) -> None:
        if seen := sitting.seen:
            self._coaching.ask_exact_value(self._table(seen.landed, seen.me))

    def look_up(self, sitting: Sitting) -> Situation | None:
        """The chart gives the answer away, so the next move counts as advised."""
        if not (seen := sitting.seen):
            return None
        self._advised_at, table = seen.landed.moment, self._table(seen.landed, seen.me)
        return Situation(table.rules, unseen_by(table, SEAT), position_of(table, SEAT))

    def screen(self, sitting: Sitting | None) -> Screen:
        """Also sets the coach to work on what the room now calls for."""
        settings, coaching = self._preferences.settings, self._coaching
        if not sitting or not (seen := sitting.seen) or not sitting.follower:
            coaching.follow(Table(), [], settings.coach)
            return Screen(loading=True, settings=settings, bet=settings.bet)
        table, dealing = self._table(seen.landed, seen.me), seen.landed is not seen.moving
        seat = table.seats[SEAT]
        turns = sitting.follower.turns if seat.hands else []
        made = [(made.position, made.move) for made, _, timed_out in turns if not timed_out]
        coaching.follow(table, made, settings.coach)
        live = sitting.stage is Stage.AT_THE_TABLE and not dealing
        advice = coaching.advice(table) if live and settings.coach is CoachMode.ADVISE else None
        if advice:
            self._advised_at = seen.landed.moment
        playing = table.in_round and seat.hands
        return Screen(
            table=table,
            moving=self._table(seen.moving, seen.me) if dealing else table,
            dealing=dealing,
            settings=settings,
            bet=seat.hands[0].bet if playing else seat.bet or settings.bet_within(seat.chips),
            advice=advice,
            graded=coaching.graded(),
            next_hand=coaching.next_hand(table),
        )

    def _table(self, room: Room, me: str) -> Table:
        return own_table(room, me, friends_cards=self._preferences.profile.count_friends)
