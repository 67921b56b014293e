"""What the friends' table stores. docs/formats.md describes the formats."""

from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from blackjack._friends.protocol.ledger import Ledger, Transcript
from blackjack._friends.protocol.tallies import Tallies, read_tallies, write_tally
from blackjack._friends.protocol.tokens import check_numbers, hexadecimal, room_id
from blackjack._shell.parsing import parse_strict

ROOM_VERSION = 2


@dataclass(frozen=True, slots=True)
class HelpAtMove:
    """What the player had been shown for the move at this moment."""

    moment: int
    advice: bool
    count: bool
    friends_cards: bool


@dataclass(frozen=True, slots=True)
class _RoomSave:
    secret: str
    tab: str
    seated: bool
    weight: int
    ledger: Transcript | None
    aids: list[HelpAtMove]
    carried: list[str] = field(default_factory=list)
    """Version 1 lacks it."""


class RoomSave(NamedTuple):
    secret: str
    """The player's own, from which their key and their seeds are derived."""
    tab: str = ""
    """Makes each tab's save differ from any other's, so an older tab sees that it must stop."""
    seated: bool = False
    weight: int = 0
    ledger: Ledger | None = None
    aids: tuple[HelpAtMove, ...] = ()
    carried: Tallies = ()


def room_key(room_secret: str) -> str:
    return f"room:{room_id(room_secret)}"


def encode_room(save: RoomSave) -> dict[str, Any]:
    ledger = save.ledger.transcript() if save.ledger else None
    aids, carried = list(save.aids), list(map(write_tally, save.carried))
    return asdict(_RoomSave(save.secret, save.tab, save.seated, save.weight, ledger, aids, carried))


def decode_room(fields: dict[str, Any]) -> RoomSave:
    save = parse_strict(_RoomSave, fields)
    check_numbers(save.weight)
    ledger = Ledger(save.ledger) if save.ledger else None
    secret, aids, carried = hexadecimal(save.secret), tuple(save.aids), read_tallies(save.carried)
    return RoomSave(secret, save.tab, save.seated, save.weight, ledger, aids, carried)
