"""The notices about the connection, a new host or game, a failed shuffle and merged winnings."""

from htpy import Node, a

from blackjack._core.coach.figures import signed_chips
from blackjack._friends import intents
from blackjack._friends.protocol.trouble import Trouble
from blackjack._friends.relay_check import Outage
from blackjack._friends.screen import FriendsScreen, News, Sheet, Stage, VisibleRoom
from blackjack._friends.views.outage import OUTAGES
from blackjack._friends.views.seats import host_label
from blackjack._play.views.rules import game_in_brief
from blackjack._shell.html import action
from blackjack._shell.notices import notice

_TROUBLES = {
    Trouble.RELAY_BUSY: (
        "The relay has too many connections for this room or from your network. "
        "Close spare tabs, or wait: this page keeps trying."
    ),
    Trouble.OUTDATED: "A friend has a newer version of the game: reload to update.",
    Trouble.FRIEND_OUTDATED: "A friend has an older version: they must reload to update.",
    Trouble.DISPUTED: "The host sent something that breaks the rules, and it was ignored.",
}
_CHEATED = "Warning: the last shoe was not the one that the host committed to. A card was changed."


def room_notices(screen: FriendsScreen) -> Node:
    visible, playing = screen.visible, screen.stage is Stage.AT_THE_TABLE
    return [
        screen.cheated and notice(_CHEATED, action("OK", intents.DISMISS_NEWS(News.CHEATING))),
        (_trouble(screen, trouble) for trouble in screen.troubles[:1]),
        visible and playing and _news(screen, visible),
    ]


def _trouble(screen: FriendsScreen, trouble: Trouble) -> Node:
    text, style = _TROUBLES.get(trouble, ""), ""
    if trouble is Trouble.NO_RELAY:
        sheet_says_it = screen.sheet is Sheet.INVITE and not screen.invite.link
        if sheet_says_it or screen.outage is Outage.UNKNOWN:
            return None
        text = " ".join(OUTAGES[screen.outage])
        style = "calm" if screen.outage is Outage.WAKING else ""
    if screen.stage is not Stage.AT_THE_TABLE:
        return notice(text, None, style)
    return notice(f"{text} Play goes on.", action("OK", intents.DISMISS_TROUBLE(trouble)), style)


def _news(screen: FriendsScreen, visible: VisibleRoom) -> Node:
    """One notice for all that has changed at the table."""
    game = _new_game(screen, visible)
    parts = (screen.new_host and _new_host(screen, visible), game, _merge(screen, visible))
    text = " ".join(part for part in parts if part)
    rules = a(".as-button", href="#game")["Rules"] if game else None
    ok = action("OK", intents.DISMISS_NEWS(News.TABLE))
    return notice(text, [rules, ok], "calm") if text else None


def _new_host(screen: FriendsScreen, visible: VisibleRoom) -> str:
    who = "You are" if visible.hosting else f"{host_label(visible.landed)} is"
    text = f"{who} the host now."
    if screen.was_interrupted:
        text += " A hand that the last host doesn’t finish is refunded."
    return text


def _new_game(screen: FriendsScreen, visible: VisibleRoom) -> str:
    game, news = visible.landed.game, screen.new_game
    if not news or news.setup != game.setup:  # The old game's last cards are still falling.
        return ""
    if news.returned_a_bet:
        return f"The game is now “{game.title}”, so your bet was returned."
    return f"The game is “{game.title}”: {game_in_brief(game.setup)}."


def _merge(screen: FriendsScreen, visible: VisibleRoom) -> str:
    changes = ", ".join(
        f"{member.label} {signed_chips(won)}"
        for key, won in screen.merged_winnings
        if won and (member := visible.landed.member(key))
    )
    return changes and f"Rounds played while you were apart now count here too: {changes}."
