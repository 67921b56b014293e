"""Gives tallies to a stored ledger that was begun under protocol 1, which kept none.

Such a ledger's snapshot has no tallies. Its log may have the word `upgrade`, from which point it
kept them. Whatever was won before that word, or in the whole log if it has none, must go into one
tally for each player, under a host that stands for protocol 1. Every page of the room does this by
itself, from however much of the ledger it has, and no round may count twice when they meet.

Replaying a log now tallies every round under the ledger's host, so the old log can't be kept as it
is. A guest doesn't need it: the guest keeps a snapshot, and the host sends the shoe again. The host
does need it, to deal on. So its tallies start from minus what the old rounds will add to them.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce

from blackjack._core.rules.chips import STARTING_CHIPS
from blackjack._friends.protocol.advance import advance
from blackjack._friends.protocol.entries import Committed, Entry, RoleChanged, entry_for, word_for
from blackjack._friends.protocol.ledger import Transcript, room_at, snapshot_of
from blackjack._friends.protocol.room import Member, Role, Room
from blackjack._friends.protocol.seating import with_member
from blackjack._friends.protocol.tallies import Tally, short_key, write_tally
from blackjack._friends.protocol.tokens import commitment_to, host_seed

_PROTOCOL_1 = "0" * 16
"""This stands in for the host of all that a room played before it kept tallies."""
_UPGRADE = "upgrade"


def with_tallies(old: Transcript, secret: str) -> Transcript:
    """The ledger to store in place of `old`, for the player whose secret this is.

    Raises ValueError if `old` breaks the rules.
    """
    words = old.log.split()
    upgraded_at = words.index(_UPGRADE) if _UPGRADE in words else len(words)
    before, since = words[:upgraded_at], words[upgraded_at + 1 :]
    upgraded = _replayed(room_at(old.opening, old.reign), before)
    totals = tuple(_total_of(upgraded, member) for member in upgraded.members)
    room = _replayed(upgraded._replace(tallies=totals), since)
    if not _is_dealing(room, secret):
        return _without_its_shoe(room)
    offsets = (Tally(one.host, one.player, won=-one.won) for one in upgraded.tallies)
    return replace(
        old,
        opening=replace(old.opening, tallies=list(map(write_tally, (*totals, *offsets)))),
        # A guest whose ledger ends before this number is sent the whole of the new one.
        first=old.first + len(words) + 1,
        log=" ".join(before + since),
    )


def _replayed(room: Room, words: Iterable[str]) -> Room:
    return reduce(advance, map(entry_for, words), room)


def _total_of(room: Room, member: Member) -> Tally:
    """All that a member has won and topped up. The further a room got, the higher the version."""
    own = room.seat_of(member)
    return Tally(
        host=_PROTOCOL_1,
        player=short_key(member.key),
        version=room.moment,
        won=own.winnings + room.decided_for(member),
        topped_up=max(own.bought_in - STARTING_CHIPS, 0),
    )


def _is_dealing(room: Room, secret: str) -> bool:
    """Whether the room's shoe was shuffled from this player's secret."""
    own_commitment = commitment_to(host_seed(secret, room.term, room.shoes))
    return room.shuffle is not None and room.shuffle.commitment == own_commitment


def _without_its_shoe(room: Room) -> Transcript:
    """A ledger that starts where the room stands, numbered from 0 so that a host replaces it."""
    host, shuffle = room.member(room.host), room.shuffle or room.last_shuffle
    if not host or host.in_room or not shuffle:
        return Transcript(room.term, snapshot_of(room))
    # A snapshot's host must be in the room, and can leave only during a shoe.
    opening = snapshot_of(with_member(room, replace(host, role=Role.PLAYING)))
    leaving: list[Entry] = [Committed(shuffle.commitment), RoleChanged(host.key, Role.LEFT)]
    return Transcript(room.term, opening, log=" ".join(map(word_for, leaving)))
