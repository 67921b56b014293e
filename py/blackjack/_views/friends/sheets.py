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

from blackjack._app.friends.screen import FriendsScreen, Invite, Seen, Sheet
from blackjack._coach.figures import chips, signed_chips
from blackjack._net.room import Member, Role
from blackjack._views.choices import option
from blackjack._views.friends import people
from blackjack._views.friends.forms import link_form, name_form
from blackjack._views.friends.message import VERDICTS, reminder
from blackjack._views.results import tone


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
        header[h2[title], button(type="button", data_intent="show:", data_keys="escape")["Close"]],
        screen.seen and (words := reminder(screen.seen)) and p(".table-news")[words],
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
                screen.seen and _company(screen.seen),
                p("#copied", role="status", data_copied=True),
            ],
        ],
        name_form(screen.name, "rename", "Change"),
        link_form(screen.pasted, "Or join a friend’s table by its link"),
    ]


def _company(seen: Seen) -> Element | None:
    room = seen.landed
    names = [people.label(room, one) for one in room.members if one.in_room and one.key != seen.me]
    return p(".company")["Here: ", b[", ".join(names)]] if names else None


def _local_warning(invite: Invite) -> Element:
    remedy = "To invite others, open the game at an address that they can reach too."
    return div(".local-link")[
        p[
            b["This link only works on this computer."],
            not invite.has_network_link and f" {remedy}",
        ],
        invite.has_network_link
        and button(type="button", data_intent="network-link")["Use a network link"],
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
    seen = screen.seen
    return [
        div(".sheet-body")[
            seen and _standings(seen, screen.removing),
            div(".sheet-column")[
                seen and _clocks(seen),
                seen and seen.verdict and p(".footnote")[VERDICTS[seen.verdict]],
                name_form(screen.name, "rename", "Change"),
            ],
        ],
        div(".buttons")[
            seen and _sit_out(seen),
            button(type="button", data_intent="leave")["Leave the table"],
        ],
    ]


def _sit_out(seen: Seen) -> Element | None:
    me = seen.landed.member(seen.me)
    if not me or me.seat is None:
        return None
    if me.role is Role.SITTING_OUT:
        return button(type="button", data_intent=f"role:{Role.PLAYING}")["Sit back in"]
    return button(type="button", data_intent=f"role:{Role.SITTING_OUT}")["Sit out"]


def _standings(seen: Seen, removing: str) -> Element:
    """By winnings, since a top-up is not one."""
    room = seen.landed
    listed = [one for one in room.members if one.in_room or room.place_of(one).winnings]
    ranked = sorted(listed, key=lambda member: -room.place_of(member).winnings)
    return ol(".standings")[(_standing(seen, member, removing) for member in ranked)]


def _standing(seen: Seen, member: Member, removing: str) -> Element:
    room = seen.landed
    place, name = room.place_of(member), people.label(room, member)
    notes = (
        member.key == seen.me and "you",
        member.key == room.dealer and "host",
        people.absence(seen, member) or (member.seat is None and "waiting for a seat"),
    )
    removable = seen.hosting and member.in_room and member.key != seen.me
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
    words = "Really remove" if sure else "Remove"
    return button(
        class_={"confirm": sure},
        type="button",
        data_intent=f"remove:{member.key}",
        aria_label=f"{words} {name}",
    )[words]


def _clocks(seen: Seen) -> Node:
    on = seen.landed.clocks
    if not seen.hosting:
        state = "20 s to bet, and 30 s to move." if on else "The host has turned the clocks off."
        return p(".footnote")[state]
    hint = "20 s to bet, 30 s to move. A player who has dropped out is always timed."
    return option("checkbox", "clocks", "Clocks", hint, checked=on)
