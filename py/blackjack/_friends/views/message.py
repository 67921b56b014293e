"""The message in the middle of the felt: how to join, whose turn it is, or the result."""

from htpy import Element, Node, a, b, div, p

from blackjack._friends import intents
from blackjack._friends.protocol.room import MOST_IN_ROOM, Role
from blackjack._friends.screen import FriendsScreen, ShuffleCheck, Stage, VisibleRoom
from blackjack._friends.views.forms import link_form, name_form
from blackjack._friends.views.seats import clock, host_label, label, on_turn
from blackjack._play.screen import DealtScreen
from blackjack._play.views.felt import headlines as results
from blackjack._play.views.felt import plaque
from blackjack._play.views.results import out_of_chips, shoe_news
from blackjack._shell.html import action

SITTING_OUT = "You’re sitting out"
LEAVING = ("You’ll leave after this round", "Keep this page open: it is dealing for your friends.")
_MY_TURN = "Your turn"

OUTSIDE = {
    Stage.BAD_LINK: ("This link doesn’t lead to a table", ""),
    Stage.INVITED: ("You’re invited to a table", "Play money only, and no account."),
    Stage.CONNECTING: ("Finding the table…", ""),
    Stage.WAITING_FOR_HOST: (
        "Waiting for the host",
        "Their page isn’t open just now. You’ll be seated if they come back.",
    ),
    Stage.NOBODY_THERE: (
        "Nobody is at this table",
        "The game may be over. Ask for a new link, or wait here in case the host comes back.",
    ),
    Stage.ROOM_FULL: (
        "This room is full",
        f"It holds {MOST_IN_ROOM} people. Stay here, and you’ll be let in when one leaves.",
    ),
    Stage.REMOVED: ("The host has removed you from this table", ""),
    Stage.IN_ANOTHER_TAB: ("This table is open in another tab", "Your seat has moved there."),
}

SHUFFLE_CHECKS = {
    ShuffleCheck.VERIFIED: "✓ Shuffle verified",
    ShuffleCheck.VERIFIED_WITHOUT_MY_SEED: "✓ Shuffle verified, though you had no part in it",
    ShuffleCheck.UNCHECKED: "The last shoe was never revealed, so it couldn’t be checked",
    ShuffleCheck.FAILED: "⚠ The last shoe failed its check",
}


def message(screen: FriendsScreen) -> Node:
    if not (visible := screen.visible):
        return _outside(screen)
    if screen.stage is Stage.RECONNECTING:
        return _without_a_host(visible, screen.own)
    if screen.stage is Stage.LEAVING:
        return plaque([_headline(LEAVING[0])], LEAVING[1])
    headlines, news = at_the_table(visible, screen.own)
    lines = results(screen.own.landed) if headlines is None else list(map(_headline, headlines))
    if visible.clock is not None and headlines == [_MY_TURN]:
        lines = [p(".result")[_MY_TURN, " ", b[clock(visible.clock)]]]
    return plaque(lines, *news, not visible.landed.table.in_round and reminder(visible))


def _without_a_host(visible: VisibleRoom, own: DealtScreen) -> Node:
    room, host = visible.landed, host_label(visible.landed)
    if room.host == visible.me:
        return plaque([_headline("Looking for the other players…")])
    if room.has(room.host):
        wait = "If the host is gone for 30 seconds, another player deals."
        return plaque([_headline(f"Reconnecting to {host}…")], wait)
    if own.landed.own.hands:
        return plaque(results(own.landed), f"{host} has left. Another player will deal.")
    return plaque([_headline(f"{host} has left")], "Another player will deal.")


def reminder(visible: VisibleRoom) -> Node:
    """What the table is about to do, or is waiting for this player to do."""
    left = None if visible.clock is None else clock(visible.clock)
    if visible.waits_for_me and visible.landed.table.in_round:
        return b(".reminder")[_MY_TURN, left and [": ", left]]
    if visible.waits_for_me:
        return b(".reminder")["Your bet", [": cards come in ", left] if left else ", please"]
    return left and not visible.landed.table.in_round and ["Cards come in ", left]


def at_the_table(visible: VisibleRoom, own: DealtScreen) -> tuple[list[str] | None, list[str]]:
    """Returns the headlines (None if the player's results replace them) and the smaller lines."""
    room, table = visible.landed, own.table
    me, seat = room.member(visible.me), own.landed.own
    new_shoe_check = not table.dealt and not table.in_round and visible.shuffle_check
    news = [
        f"New shoe. {SHUFFLE_CHECKS[new_shoe_check]}"
        if new_shoe_check
        else shoe_news(table, own.game_name)
    ]
    headlines: list[str] | None = []
    if visible.only_watches:
        headlines, news = ["You’re watching"], ["A seat isn’t kept while you sit out."]
    elif not me or me.seat is None:
        ahead = room.waiting.index(me) if me in room.waiting else 0
        headlines, news = ["The table is full"], [_queue_position(ahead, visible.seat_free_in)]
    elif table.in_round:
        if not seat.hands and me.role is Role.PLAYING:
            news = ["You’ll be dealt in next hand."]
        elif on_turn(room) is me:
            headlines = [_MY_TURN] if len(visible.present) > 1 else []
    elif seat.bet:
        waited_for = [label(room, one) for one in room.yet_to_bet if one.key in visible.present]
        others = waited_for[0] if len(waited_for) == 1 else "the others"
        headlines = [f"Waiting for {others} to bet"]
    elif me.role is Role.SITTING_OUT:
        # A hand that was in play when they stepped away still has its result told.
        headlines = None if seat.hands else [SITTING_OUT]
        news.append(f"{SITTING_OUT}. Bet to play again." if seat.hands else "Bet to play again.")
    else:
        headlines = None if seat.hands else ["Choose a chip, then bet"]
        news.append(out_of_chips(own.landed))
    return headlines, [item for item in news if item]


def _queue_position(ahead: int, minutes: int | None) -> str:
    if ahead:
        return f"You’re number {ahead + 1} for a seat."
    if minutes is None:
        return "The next free seat is yours."
    wait = f"{minutes} minutes" if minutes > 1 else "a minute"
    return f"A seat is yours within {wait}, unless its player comes back."


def _outside(screen: FriendsScreen) -> Element:
    headline, text = OUTSIDE[screen.stage]
    new_room = action("Start a new table", intents.NEW_ROOM, "primary")
    actions: dict[Stage, Node] = {
        Stage.BAD_LINK: link_form(screen.pasted, "Paste the link"),
        Stage.INVITED: name_form(screen.name, intents.SIT_DOWN, "Sit down", main=True),
        Stage.IN_ANOTHER_TAB: action("Play here", intents.PLAY_HERE, "primary"),
        Stage.NOBODY_THERE: new_room,
        Stage.REMOVED: new_room,
    }
    way_out = a(".aside", href="#", data_intent=intents.LEAVE)["Play alone instead"]
    if screen.own_table:
        waiting = screen.own_table_is_waiting and ": it’s waiting for you"
        way_out = a(".aside", href=screen.own_table)["Back to my table", waiting]
    if screen.own_table and screen.stage is Stage.INVITED:
        text = "Sitting down here gives up your seat at the other table."
    return div(".plaque.door")[
        _headline(headline), text and p(".news")[text], actions.get(screen.stage), way_out
    ]


def _headline(text: str) -> Element:
    return p(".result")[text]
