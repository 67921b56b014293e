"""Keeps track of which game a player has been shown, so that they are told of any other."""

from typing import NamedTuple

from blackjack._core.rules.events import BetPlaced
from blackjack._core.rules.setup import TableSetup
from blackjack._friends.protocol.entries import Committed, GameChosen
from blackjack._friends.protocol.ledger import LedgerStep
from blackjack._friends.protocol.room import Room
from blackjack._friends.protocol.tokens import Key


class NewGame(NamedTuple):
    setup: TableSetup
    returned_a_bet: bool = False


class GameNews:
    def __init__(self, me: Key, known: TableSetup) -> None:
        self._me, self._known = me, known
        self._own_choice: TableSetup | None = None
        self.unread: NewGame | None = None

    def follow_step(self, step: LedgerStep) -> None:
        me = step.before.member(self._me)
        match step.entry:
            case GameChosen(game):
                self._own_choice = game.setup if step.after.host == self._me else None
                self.look_at(step.after)
            case Committed():
                self.look_at(step.after, had_bet=bool(me and step.before.seat_of(me).bet))
            case BetPlaced(seat) if me and seat == me.seat:
                self.unread = None

    def look_at(self, room: Room, *, had_bet: bool = False) -> None:
        setup = room.game.setup
        if self._known not in (setup, room.coming_game.setup):  # The door shows the coming one.
            is_news = setup != self._own_choice
            self.unread = NewGame(setup, had_bet) if is_news else None
            self._known, self._own_choice = setup, None
