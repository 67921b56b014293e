"""The two sheets that take the coach's place: the invitation, and the players."""

import re

from htpy import Node, b, div, h2, header, li, ol, p, path, rect, section, small, span, svg

from blackjack._core.coach.figures import chips, signed_chips
from blackjack._friends import intents
from blackjack._friends.invite import Invite
from blackjack._friends.protocol.room import Member, Role
from blackjack._friends.protocol.tallies import scores_in
from blackjack._friends.relay_check import Outage
from blackjack._friends.screen import FriendsScreen, Sheet, VisibleRoom
from blackjack._friends.views import seats
from blackjack._friends.views.forms import link_form, link_to_share, name_form
from blackjack._friends.views.message import SHUFFLE_CHECKS, reminder
from blackjack._friends.views.outage import no_link_yet
from blackjack._play.views.ranking import ranking
from blackjack._play.views.results import tone
from blackjack._play.views.rules import rule_tags
from blackjack._play.views.settings import game_line
from blackjack._services.ranking.scores import Ranked, ranked
from blackjack._shell.html import action, option

_MEASURED_AGAINST = (
    "It covers the hands in this room, against the chart. Who had advice stays private."
)
_TIME_LIMITS = "20 s to bet, 30 s to choose."
_HOW_TO_INVITE = "Send the link, or let friends scan it. Anyone who has it can sit down."
_COME_BACK = "After sending it, come back here: friends can join only while this page is open."


def sheet(screen: FriendsScreen) -> Node:
    if not screen.sheet:
        return None
    inviting = screen.sheet is Sheet.INVITE
    title = screen.sheet.capitalize()
    sheet_id = f"{screen.sheet}-sheet"
    return section(".room-sheet", id=sheet_id, aria_label=title, tabindex="-1", data_link_box=True)[
        header[
            h2[title],
            _way_to(Sheet.PLAYERS if inviting else Sheet.INVITE),
            action("Close", intents.CLOSE_SHEET, keys="escape"),
        ],
        screen.visible and (words := reminder(screen.visible)) and p(".table-news")[words],
        _invitation(screen) if inviting else _players(screen),
    ]


def _way_to(other: Sheet) -> Node:
    """A button that opens the other sheet, since the felt may have no room for its own."""
    intent = intents.SHOW_SHEET(other)
    return action(other.capitalize(), intent, data_focuses=f"{other}-sheet")


def _invitation(screen: FriendsScreen) -> Node:
    return div(".sheet-body")[
        _link_and_code(screen) if screen.invite.link else no_link_yet(screen.outage),
        screen.outage is not Outage.ABSENT
        and [
            name_form(screen.name, intents.RENAME, "Change"),
            link_form(screen.pasted, "Or join a friend’s table by its link"),
        ],
    ]


def _link_and_code(screen: FriendsScreen) -> Node:
    invite = screen.invite
    return [
        div(".sheet-column")[
            link_to_share(invite.link), invite.is_local and _local_warning(invite)
        ],
        div(".scan")[
            _qr_code(invite.qr_rows),
            div[
                p[_HOW_TO_INVITE],
                screen.visible and _company(screen.visible),
                p("#copied", role="status", data_copied=True),
            ],
        ],
    ]


def _company(visible: VisibleRoom) -> Node:
    room = visible.landed
    others = (one for one in room.members if one.in_room and one.key != visible.me)
    names = [one.label for one in others]
    return p(".company")[["Here: ", b[", ".join(names)]] if names else b[_COME_BACK]]


def _local_warning(invite: Invite) -> Node:
    remedy = " To invite others, open the game at an address that they can reach too."
    return div(".local-link")[
        p[b["This link only works on this computer."], not invite.has_network_link and remedy],
        invite.has_network_link and action("Use a network link", intents.USE_NETWORK_LINK),
    ]


def _qr_code(rows: tuple[str, ...]) -> Node:
    runs = (
        f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
        for y, row in enumerate(rows)
        for run in re.finditer("1+", row)
    )
    return svg(".qr", viewBox=f"0 0 {len(rows)} {len(rows)}", role="img", aria_label="QR code")[
        rect(width="100%", height="100%", fill="#fff"), path(d="".join(runs))
    ]


def _players(screen: FriendsScreen) -> Node:
    leave = action("Leave the table", intents.LEAVE)
    if not (visible := screen.visible):
        return div(".buttons")[leave]
    column = div(".sheet-column")[
        _ranking(visible),
        _game(visible),
        _clocks(visible),
        visible.shuffle_check and p(".footnote")[SHUFFLE_CHECKS[visible.shuffle_check]],
    ]
    return [
        div(".sheet-body")[_standings(visible, screen.removing), column],
        div(".buttons")[_sit_out(visible), leave],
    ]


def _ranking(visible: VisibleRoom) -> Node:
    room = visible.landed
    scores = sorted(scores_in(room.tallies).items(), key=lambda pair: pair[0])
    members = ((room.member_by_short_key(key), score) for key, score in scores)
    players = ranked(Ranked(one.label, score) for one, score in members if one)
    return bool(players) and ranking(players, _MEASURED_AGAINST)


def _game(visible: VisibleRoom) -> Node:
    room = visible.landed
    game = room.coming_game
    return div(".room-game", role="group", aria_label="Game")[
        game_line(game.name, is_own_game=visible.hosting),
        room.next_game
        and p(".footnote")[b[f"From the next hand. This one is “{room.game.title}”."]],
        rule_tags(game.setup),
    ]


def _sit_out(visible: VisibleRoom) -> Node:
    me = visible.landed.member(visible.me)
    if not me or me.seat is None:
        return None
    if me.role is Role.SITTING_OUT:
        return action("Sit back in", intents.CHANGE_ROLE(Role.PLAYING))
    return action("Sit out", intents.CHANGE_ROLE(Role.SITTING_OUT))


def _standings(visible: VisibleRoom, removing: str) -> Node:
    """The list of players, ranked by winnings rather than chips so that top-ups don't count."""
    room = visible.landed
    listed = [one for one in room.members if one.in_room or room.seat_of(one).winnings]
    listed.sort(key=lambda member: -room.seat_of(member).winnings)
    return ol(".standings")[(_standing(visible, member, removing) for member in listed)]


def _standing(visible: VisibleRoom, member: Member, removing: str) -> Node:
    room = visible.landed
    holdings, name = room.seat_of(member), member.label
    notes = (
        member.key == visible.me and "you",
        member.key == room.host and "host",
        seats.absence(visible, member) or (member.seat is None and "waiting for a seat"),
    )
    removable = visible.hosting and member.in_room and member.key != visible.me
    # The id keeps a button with its player while the order changes under a finger.
    return li(id=f"standing-{member.key}")[
        span(".who")[name, " ", small[", ".join(note for note in notes if note)]],
        " ",
        span(".figures-of")[
            b(class_=tone(holdings.winnings))[signed_chips(holdings.winnings)],
            " ",
            small[f"{chips(holdings.chips + holdings.staked)} chips"],
        ],
        removable and _remove(member, name, sure=member.key == removing),
    ]


def _remove(member: Member, name: str, *, sure: bool) -> Node:
    """The button that removes a player. It takes two presses, since they can't come back."""
    words, intent = "Really remove" if sure else "Remove", intents.REMOVE_PLAYER(member.key)
    return action(words, intent, {"confirm": sure}, aria_label=f"{words} {name}")


def _clocks(visible: VisibleRoom) -> Node:
    on = visible.landed.clocks
    if not visible.hosting:
        return p(".footnote")[_TIME_LIMITS if on else "The host has turned the clocks off."]
    hint = f"{_TIME_LIMITS} A player who has dropped out is always timed."
    return option("checkbox", intents.SWITCH_CLOCKS, "Clocks", hint, checked=on)
