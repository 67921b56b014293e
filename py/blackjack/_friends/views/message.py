"""The message in the middle of the felt: how to join, whose turn it is, or the result."""

from typing import NamedTuple

from htpy import Element, Node, b, p

from blackjack._core.rules.table import Need
from blackjack._friends.protocol.room import Member, Role
from blackjack._friends.screen import FriendsScreen, ShuffleCheck, Stage, VisibleRoom
from blackjack._friends.views.door import door
from blackjack._friends.views.seats import being_asked, clock, host_label, on_turn
from blackjack._play.screen import DealtScreen
from blackjack._play.views.message import insurance_line, plaque, result_lines
from blackjack._play.views.results import out_of_chips, question, shoe_news

SITTING_OUT = "You’re sitting out"
LEAVING = ("You’ll leave after this round", "Keep this page open: it is dealing for your friends.")
_MY_TURN, _BET = "Your turn", "Choose your bet"

SHUFFLE_CHECKS = {
    ShuffleCheck.VERIFIED: "✓ Shuffle verified",
    ShuffleCheck.VERIFIED_WITHOUT_MY_SEED: "✓ Shuffle verified, though you had no part in it",
    ShuffleCheck.UNCHECKED: "The last shoe was never revealed, so it couldn’t be checked",
    ShuffleCheck.FAILED: "⚠ The last shoe failed its check",
}


class Words(NamedTuple):
    headlines: list[str] | None
    """None if the player's results take their place."""
    news: list[str]


def message(screen: FriendsScreen) -> Node:
    if not (visible := screen.visible):
        return door(screen)
    if screen.stage is Stage.RECONNECTING:
        return _without_a_host(visible, screen.own)
    if screen.stage is Stage.LEAVING:
        return plaque([_headline(LEAVING[0])], LEAVING[1])
    headlines, news = at_the_table(visible, screen.own)
    in_round, left = visible.landed.table.in_round, my_clock(visible)
    if headlines is None:
        lines = result_lines(screen.own.landed)
    elif headlines and in_round and left is not None and not screen.own.dealing:
        lines = [p(".result")[headlines[0], " ", b[clock(left)]]]
    else:
        lines = list(map(_headline, headlines))
    return plaque(
        lines, *news, not in_round and reminder(visible, was_asked=_BET in (headlines or ()))
    )


def my_clock(visible: VisibleRoom) -> int | None:
    """The seconds that this player has left, or None if no clock is running for them.

    With the clocks off, a running clock may be that of a player who is absent.
    """
    others = (one for one in being_asked(visible.landed) if one.key not in visible.present)
    is_anothers = not (visible.landed.clocks and len(visible.present) > 1) and any(others)
    return visible.clock if visible.waits_for_me and not is_anothers else None


def _without_a_host(visible: VisibleRoom, own: DealtScreen) -> Node:
    room, host = visible.landed, host_label(visible.landed)
    if room.host == visible.me:
        return plaque([_headline("Looking for the other players…")])
    if room.has(room.host):
        left = visible.new_host_in
        wait = left and ["Without them, a new host deals in ", clock(left)]
        return plaque([_headline(f"Reconnecting to {host}…")], wait)
    if own.landed.own.hands:
        return plaque(result_lines(own.landed), f"{host} has left. Another player will deal.")
    return plaque([_headline(f"{host} has left")], "Another player will deal.")


def reminder(visible: VisibleRoom, *, was_asked: bool = False) -> Node:
    """What the table is about to do, or is waiting for this player to do.

    `was_asked` is whether the headline above it already asks for a bet.
    """
    left = None if visible.clock is None else clock(visible.clock)
    if visible.waits_for_me and visible.landed.table.in_round:
        return b(".reminder")[_MY_TURN, my_clock(visible) is not None and [": ", left]]
    if visible.waits_for_me and was_asked:
        return b(".reminder")[["Cards come in ", left] if left else "The table is waiting for you"]
    if visible.waits_for_me:
        return b(".reminder")["Your bet", [": cards come in ", left] if left else ", please"]
    return left and not visible.landed.table.in_round and ["Cards come in ", left]


def at_the_table(visible: VisibleRoom, own: DealtScreen) -> Words:
    room, table = visible.landed, own.table
    me, seat = room.member(visible.me), own.landed.own
    news = [insurance_line(own.landed), _shoe_news(visible)]
    headlines: list[str] | None = []
    if visible.only_watches:
        headlines, news = ["You’re watching"], ["A seat isn’t kept while you sit out."]
    elif not me or me.seat is None:
        ahead = room.waiting.index(me) if me in room.waiting else 0
        headlines, news = ["The table is full"], [_queue_position(ahead, visible.seat_free_in)]
    elif table.in_round:
        if not seat.hands and me.role is Role.PLAYING:
            news = ["You’ll be dealt in next hand."]
        elif asked := question(own.landed):
            headlines = [asked]
        elif others := being_asked(room):
            what = "insurance" if table.wait.need is Need.INSURANCE else "surrender"
            news = [
                insurance_line(own.landed),
                f"Waiting for {names_of(others)} on {what}",
            ]
        elif on_turn(room) is me:
            headlines = [_MY_TURN] if len(visible.present) > 1 else []
    elif seat.bet:
        others = [one for one in room.yet_to_bet if one.key in visible.present]
        headlines = [f"Waiting for {names_of(others)} to bet"]
        news = [_shoe_news(visible)]  # The last round's insurance is no longer news.
    elif me.role is Role.SITTING_OUT:
        # A hand that was in play when they stepped away still has its result told.
        headlines = None if seat.hands else [SITTING_OUT]
        news.append(f"{SITTING_OUT}. Bet to play again." if seat.hands else "Bet to play again.")
    else:
        headlines = None if seat.hands else [_BET]
        news.append(out_of_chips(own.landed))
    return Words(headlines, [item for item in news if item])


def names_of(members: list[Member]) -> str:
    """One member's name, or "the others" for several, whose names would not fit."""
    return members[0].label if len(members) == 1 else "the others"


def _shoe_news(visible: VisibleRoom) -> str | None:
    room, table = visible.landed, visible.landed.table
    if room.next_game:
        return f"Next hand: {room.coming_game.title}"
    if table.dealt or table.in_round or not (check := visible.shuffle_check):
        return shoe_news(table, room.game.title)
    if room.last_shuffle and room.last_shuffle.setup != table.setup:
        return f"New shoe: {room.game.title}. {SHUFFLE_CHECKS[check]}"
    return f"{'' if table.setup.shuffles_every_round else 'New shoe. '}{SHUFFLE_CHECKS[check]}"


def _queue_position(ahead: int, minutes: int | None) -> str:
    if ahead:
        return f"You’re number {ahead + 1} for a seat."
    if minutes is None:
        return "The next free seat is yours."
    wait = f"{minutes} minutes" if minutes > 1 else "a minute"
    return f"A seat is yours within {wait}, unless its player comes back."


def _headline(text: str) -> Element:
    return p(".result")[text]
