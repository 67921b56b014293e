"""The two sheets that take the coach's place: the invitation, and the players."""

import re

from htpy import (
    Element,
    Node,
    b,
    bdi,
    button,
    div,
    h2,
    header,
    input,  # noqa: A004
    label,
    li,
    ol,
    p,
    path,
    rect,
    section,
    small,
    span,
    svg,
)

from blackjack._core.coach.figures import chips, signed_chips
from blackjack._friends import intents
from blackjack._friends.protocol.room import Member, Role
from blackjack._friends.screen import FriendsScreen, Invite, Sheet, VisibleRoom
from blackjack._friends.views import seats
from blackjack._friends.views.forms import link_form, name_form
from blackjack._friends.views.message import VERDICTS, reminder
from blackjack._play.views.results import tone
from blackjack._shell.html import action, option


def sheet(screen: FriendsScreen) -> Node:
    if not screen.sheet:
        return None
    inviting = screen.sheet is Sheet.INVITE
    title = "Invite friends" if inviting else "Standings"
    return section(
        ".room-sheet",
        id=f"{screen.sheet}-sheet",
        aria_label=title,
        tabindex="-1",
        data_link_box=True,
    )[
        header[h2[title], action("Close", intents.CLOSE_SHEET, keys="escape")],
        screen.visible and (words := reminder(screen.visible)) and p(".table-news")[words],
        _invitation(screen) if inviting else _players(screen),
    ]


def _invitation(screen: FriendsScreen) -> Node:
    invite = screen.invite
    return div(".sheet-body")[
        div(".sheet-column")[
            div(".field.invite-link")[
                label(for_="invite-link")["Invite link"],
                input(
                    "#invite-link", type="text", value=invite.link, readonly=True, data_link=True
                ),
                button(".primary", type="button", data_copies=True)["Copy"],
                button(type="button", data_shares=True)["Share"],
            ],
            invite.is_local and _local_warning(invite),
        ],
        div(".scan")[
            _qr_code(invite.qr_rows),
            div[
                p["Send the link, or let friends scan it. Anyone who has it can sit down."],
                screen.visible and _company(screen.visible),
                p("#copied", role="status", data_copied=True),
            ],
        ],
        name_form(screen.name, intents.RENAME, "Change"),
        link_form(screen.pasted, "Or join a friend’s table by its link"),
    ]


def _company(visible: VisibleRoom) -> Element | None:
    room = visible.landed
    names = [
        seats.label(room, one) for one in room.members if one.in_room and one.key != visible.me
    ]
    return p(".company")["Here: ", b[", ".join(names)]] if names else None


def _local_warning(invite: Invite) -> Element:
    remedy = "To invite others, open the game at an address that they can reach too."
    return div(".local-link")[
        p[
            b["This link only works on this computer."],
            not invite.has_network_link and f" {remedy}",
        ],
        invite.has_network_link and action("Use a network link", intents.USE_NETWORK_LINK),
    ]


def _qr_code(rows: tuple[str, ...]) -> Element:
    runs = (
        f"M{run.start()} {y}h{len(run[0])}v1H{run.start()}z"
        for y, row in enumerate(rows)
        for run in re.finditer("1+", row)
    )
    return svg(".qr", viewBox=f"0 0 {len(rows)} {len(rows)}", role="img", aria_label="QR code")[
        rect(width="100%", height="100%", fill="#fff"), path(d="".join(runs))
    ]


def _players(screen: FriendsScreen) -> Node:
    visible = screen.visible
    return [
        div(".sheet-body")[
            visible and _standings(visible, screen.removing),
            div(".sheet-column")[
                visible and _clocks(visible),
                visible and visible.verdict and p(".footnote")[VERDICTS[visible.verdict]],
                name_form(screen.name, intents.RENAME, "Change"),
            ],
        ],
        div(".buttons")[visible and _sit_out(visible), action("Leave the table", intents.LEAVE)],
    ]


def _sit_out(visible: VisibleRoom) -> Element | None:
    me = visible.landed.member(visible.me)
    if not me or me.seat is None:
        return None
    if me.role is Role.SITTING_OUT:
        return action("Sit back in", intents.CHANGE_ROLE(Role.PLAYING))
    return action("Sit out", intents.CHANGE_ROLE(Role.SITTING_OUT))


def _standings(visible: VisibleRoom, removing: str) -> Element:
    """By winnings, since a top-up is not one."""
    room = visible.landed
    listed = [one for one in room.members if one.in_room or room.place_of(one).winnings]
    ranked = sorted(listed, key=lambda member: -room.place_of(member).winnings)
    return ol(".standings")[(_standing(visible, member, removing) for member in ranked)]


def _standing(visible: VisibleRoom, member: Member, removing: str) -> Element:
    room = visible.landed
    place, name = room.place_of(member), seats.label(room, member)
    notes = (
        member.key == visible.me and "you",
        member.key == room.dealer and "host",
        seats.absence(visible, member) or (member.seat is None and "waiting for a seat"),
    )
    removable = visible.hosting and member.in_room and member.key != visible.me
    # The id keeps a button with its player while the order changes under a finger.
    return li(id=f"standing-{member.key}")[
        span(".who")[bdi[name], " ", small[", ".join(note for note in notes if note)]],
        " ",
        span(".figures-of")[
            b(class_=tone(place.winnings))[signed_chips(place.winnings)],
            " ",
            small[f"{chips(place.chips + place.staked)} chips"],
        ],
        removable and _remove(member, name, sure=member.key == removing),
    ]


def _remove(member: Member, name: str, *, sure: bool) -> Element:
    """It takes two presses, since the player can't come back."""
    words, intent = "Really remove" if sure else "Remove", intents.REMOVE_PLAYER(member.key)
    return action(words, intent, {"confirm": sure}, aria_label=f"{words} {name}")


def _clocks(visible: VisibleRoom) -> Node:
    on = visible.landed.clocks
    if not visible.hosting:
        state = "20 s to bet, and 30 s to move." if on else "The host has turned the clocks off."
        return p(".footnote")[state]
    hint = "20 s to bet, 30 s to move. A player who has dropped out is always timed."
    return option("checkbox", intents.SWITCH_CLOCKS, "Clocks", hint, checked=on)
