"""The save of one room. docs/formats.md describes the format."""

from dataclasses import asdict, dataclass, field
from typing import Any, NamedTuple

from blackjack._friends.protocol.ledger import Ledger, Transcript
from blackjack._friends.protocol.tallies import Tallies, read_tallies, write_tally
from blackjack._friends.protocol.tokens import check_numbers, hexadecimal, room_id
from blackjack._play.ranking.scores import Score
from blackjack._shell.parsing import parse_strict
from blackjack._shell.ports import Clock, Storage
from blackjack._shell.stored_value import StoredValue
from blackjack._shell.tuples import read_as

ROOM_VERSION = 4

Scores = tuple[tuple[str, Score], ...]
"""Each player's short key and score, with whoever played most recently last."""


@dataclass(frozen=True, slots=True)
class HelpAtMove:
    """What the player had been shown for the move or the answer at this moment."""

    moment: int
    advice: bool
    count: bool
    friends_cards: bool


@dataclass(frozen=True, slots=True)
class _RoomSave:
    """A `RoomSave` as it is stored. `aids` is its `move_help`."""

    secret: str
    tab: str
    seated: bool
    weight: int
    ledger: Transcript | None
    aids: list[HelpAtMove]
    carried: list[str] = field(default_factory=list)
    """Version 1 of the save lacks this field."""
    scores: list[Any] = field(default_factory=list)
    """Versions up to 3 lack this field."""


class RoomSave(NamedTuple):
    secret: str
    """The player's own secret, from which their key and their seeds are derived."""
    tab: str = ""
    """A random id that makes each tab's save differ, so an older tab sees that it must stop."""
    seated: bool = False
    weight: int = 0
    ledger: Ledger | None = None
    move_help: tuple[HelpAtMove, ...] = ()
    carried: Tallies = ()
    scores: Scores = ()


def room_key(room_secret: str) -> str:
    return f"room:{room_id(room_secret)}"


def encode_room(save: RoomSave) -> dict[str, Any]:
    ledger = save.ledger.transcript() if save.ledger else None
    stored = (save.weight, ledger, list(save.move_help), list(map(write_tally, save.carried)))
    return asdict(_RoomSave(save.secret, save.tab, save.seated, *stored, list(save.scores)))


def decode_room(fields: dict[str, Any]) -> RoomSave:
    save = parse_strict(_RoomSave, fields)
    check_numbers(save.weight)
    ledger = Ledger(save.ledger) if save.ledger else None
    parsed = (save.weight, ledger, tuple(save.aids), read_tallies(save.carried))
    scores = read_as(Scores, save.scores)
    for _, score in scores:
        score.check()
    return RoomSave(hexadecimal(save.secret), save.tab, save.seated, *parsed, scores)


def room_save(storage: Storage, clock: Clock, room_secret: str) -> StoredValue[RoomSave]:
    key = room_key(room_secret)
    return StoredValue(storage, clock, key, ROOM_VERSION, RoomSave(""), encode_room, decode_room)
