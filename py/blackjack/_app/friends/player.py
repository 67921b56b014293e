"""The player's own seat at a friends' table: their bets and moves, and their coach."""

from collections.abc import Callable

from blackjack._app.coaching import Coaching
from blackjack._app.friends.own_view import last_shoe_of, own_table
from blackjack._app.friends.preferences import Preferences
from blackjack._app.friends.save import Aid
from blackjack._app.friends.screen import Seen, Stage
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
        """Or takes fresh chips."""
        peer, seen = sitting.peer, _at_rest(sitting)
        if not peer or not seen or seen.landed.table.in_round:
            return False
        seat, moment = self._table(seen.landed, seen.me).seats[SEAT], seen.landed.moment
        amount = self._preferences.settings.bet_within(seat.chips)
        peer.ask(TopUp(moment) if seat.is_short else Bet(moment, amount))
        return True

    def move(self, sitting: Sitting, move: Move) -> None:
        seen = _at_rest(sitting)
        if seen and move in self._table(seen.landed, seen.me).moves_for(SEAT):
            moment, preferences = seen.landed.moment, self._preferences
            count, friends = preferences.settings.show_count, preferences.profile.count_friends
            sitting.play(move, Aid(moment, self._advised_at == moment, count, friends))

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
        counts_friends = self._preferences.profile.count_friends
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
            last_shoe=last_shoe_of(seen.landed, seen.me, friends_cards=counts_friends),
        )

    def _table(self, room: Room, me: str) -> Table:
        return own_table(room, me, friends_cards=self._preferences.profile.count_friends)


def _at_rest(sitting: Sitting) -> Seen | None:
    """None while cards fall, when a tap would act on cards that the player has not seen."""
    seen = sitting.seen if sitting.stage is Stage.AT_THE_TABLE else None
    return seen if seen and seen.landed is seen.moving else None
