"""The parts of index.html that the friends' table fills."""

from htpy import Node

from blackjack._app.friends.screen import FriendsScreen, Stage
from blackjack._app.screen import SEAT
from blackjack._app.settings import CoachMode
from blackjack._net.room import Role
from blackjack._views import table as felt
from blackjack._views.advice import advice
from blackjack._views.choices import option
from blackjack._views.controls import bet_row, betting, moves
from blackjack._views.count import count
from blackjack._views.explanation import quiet
from blackjack._views.friends.message import LEAVING, OUTSIDE, SITTING_OUT, at_the_table, message
from blackjack._views.friends.notices import room_notices
from blackjack._views.friends.people import label, on_turn
from blackjack._views.friends.seats import seats
from blackjack._views.friends.sheets import sheet
from blackjack._views.html import as_html
from blackjack._views.settings import settings_form
from blackjack._views.speech import coach_speech, table_speech

_WARNING_SECONDS = 10


def regions(screen: FriendsScreen) -> dict[str, str]:
    own, seen = screen.own, screen.seen
    count_friends = option(
        "checkbox",
        "count-friends",
        "Count friends’ cards too",
        "Otherwise the coach sees only yours and the dealer’s.",
        checked=screen.count_friends,
    )
    return as_html(
        {
            "notices": room_notices(screen),
            "bankroll": felt.bankroll(own.table if seen else None, "Chips"),
            "shoe": seen and felt.shoe(own.moving),
            "dealer": seen and felt.dealer(own.moving, own.table),
            "message": message(screen),
            "seat": seen and seats(seen, own),
            "advice": _advice(screen),
            "count": count(own),
            "controls": _controls(screen),
            "room-sheet": sheet(screen),
            "settings-form": settings_form(own.settings, count_friends),
            "table-speech": _table_speech(screen),
            "coach-speech": coach_speech(own),
        }
    )


def _advice(screen: FriendsScreen) -> Node:
    own = screen.own
    my_turn = screen.stage is Stage.AT_THE_TABLE and own.table.moves_for(SEAT)
    if own.settings.coach is not CoachMode.ADVISE or my_turn:
        return advice(own)
    if own.table.in_round:
        whose = "everyone’s cards" if screen.count_friends else "your cards and the dealer’s"
        return quiet("Watching the cards", f"I count {whose}, and speak up on your turn.")
    return quiet("Your own coach", "I run on this device, and nobody else sees my advice.")


def _controls(screen: FriendsScreen) -> Node:
    own, seen = screen.own, screen.seen
    me = seen.landed.member(seen.me) if seen else None
    seated = screen.stage is Stage.AT_THE_TABLE and me is not None and me.seat is not None
    settled = seated and not own.dealing
    may_bet = settled and not own.table.in_round and not own.table.seats[SEAT].bet
    if seen and seen.only_watches and screen.stage is Stage.AT_THE_TABLE:
        top_row = bet_row(own, "Ask for a seat", f"role:{Role.PLAYING}", purse=0, live=True)
    else:
        top_row = betting(own, "Deal me in", live=may_bet)
    return [top_row, moves(own, live=settled)]


def _table_speech(screen: FriendsScreen) -> str:
    own, seen = screen.own, screen.seen
    if not seen:
        return ". ".join(OUTSIDE[screen.stage])
    if screen.stage is Stage.RECONNECTING:
        return "Reconnecting."
    if screen.stage is Stage.LEAVING:
        return ". ".join(LEAVING)
    player = on_turn(seen.landed)
    if player and player.key != seen.me:
        return f"{label(seen.landed, player)} to play."
    waited_for = player or not own.table.seats[SEAT].bet
    if waited_for and seen.clock is not None and seen.clock <= _WARNING_SECONDS:
        return f"Under {_WARNING_SECONDS} seconds left."
    headlines, _ = at_the_table(seen, own)
    lead = "" if own.dealing else "".join(f"{headline}. " for headline in headlines or [])
    if headlines is None and not own.dealing and (me := seen.landed.member(seen.me)):
        lead = f"{SITTING_OUT}. " if me.role is Role.SITTING_OUT else ""
    return lead + table_speech(own) if player or headlines is None else lead
