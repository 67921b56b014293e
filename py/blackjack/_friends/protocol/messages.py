"""The messages that peers send over a link. None names its sender, because the link does."""

import json
from dataclasses import asdict, dataclass
from enum import StrEnum

from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.ruleset import Move
from blackjack._friends.protocol.ledger import Transcript
from blackjack._friends.protocol.room import Role
from blackjack._friends.protocol.tokens import Key, check_numbers
from blackjack._shell import codec


@dataclass(frozen=True, slots=True)
class Status:
    """The heartbeat that every peer sends to every other."""

    leader: Key
    """The peer that the sender takes to be the host, or "" for nobody."""
    reign: str
    """The term's id."""
    end: int
    weight: int
    backed: bool
    """Whether a guest hears its host and agrees with it, or whether a host has such a guest."""
    present: list[Key]
    clock: int | None
    """The milliseconds left on the clock. Only a host fills in the last three fields."""
    seat_free_in: int | None = None
    """The seconds until an unused seat goes to the first player who is waiting."""


@dataclass(frozen=True, slots=True)
class Entries:
    """The ledger's entries from number `first` on. `reign` is the term's id."""

    reign: str
    first: int
    log: str
    checksum: int


class Refusal(StrEnum):
    ROOM_FULL = "room-full"
    REMOVED = "removed"


@dataclass(frozen=True, slots=True)
class Refused:
    why: Refusal


@dataclass(frozen=True, slots=True)
class Join:
    name: str


@dataclass(frozen=True, slots=True)
class ChangeRole:
    role: Role


@dataclass(frozen=True, slots=True)
class AddSeed:
    commitment: str
    seed: str


@dataclass(frozen=True, slots=True)
class AddTally:
    tally: str


@dataclass(frozen=True, slots=True)
class TopUp:
    moment: int


@dataclass(frozen=True, slots=True)
class Bet:
    moment: int
    amount: Tenths


@dataclass(frozen=True, slots=True)
class MakeMove:
    moment: int
    move: Move


@dataclass(frozen=True, slots=True)
class Insure:
    moment: int
    taken: bool


AtAMoment = TopUp | Bet | MakeMove | Insure
Request = Join | ChangeRole | AddSeed | AddTally | AtAMoment
Message = Status | Entries | Transcript | Refused | Request

_SHAPES: dict[str, type[Message]] = {
    "status": Status,
    "entries": Entries,
    "transcript": Transcript,
    "refused": Refused,
    "join": Join,
    "role": ChangeRole,
    "seed": AddSeed,
    "tally": AddTally,
    "top-up": TopUp,
    "bet": Bet,
    "play": MakeMove,
    "insure": Insure,
}
_KINDS = {shape: kind for kind, shape in _SHAPES.items()}


def encode(message: Message) -> str:
    return json.dumps({"kind": _KINDS[type(message)], **asdict(message)}, separators=(",", ":"))


def decode(text: str) -> Message | None:
    try:
        fields = dict(json.loads(text))
        shape = _SHAPES[fields.pop("kind")]
        check_numbers(*(number for number in fields.values() if type(number) is int))
        return codec.decode(shape, fields)
    except (KeyError, *codec.UNREADABLE):
        return None
