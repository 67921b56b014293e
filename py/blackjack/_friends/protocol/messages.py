"""What peers say over a link. None names its sender: the link says who that is."""

import json
from dataclasses import asdict, dataclass
from enum import StrEnum

from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.ruleset import Move
from blackjack._friends.protocol.ledger import Transcript
from blackjack._friends.protocol.room import Role
from blackjack._friends.protocol.tokens import Key, check_numbers
from blackjack._shell.parsing import UNREADABLE, parse_strict


@dataclass(frozen=True, slots=True)
class Status:
    """The heartbeat, from everyone to everyone."""

    leader: Key
    """Whom the sender takes for the dealer: itself, another, or nobody if this is empty."""
    reign: str
    end: int
    weight: int
    backed: bool
    """From a guest: it hears its dealer and agrees. From a dealer: it has such a guest."""
    present: list[Key]
    clock: int | None
    """Milliseconds left. Like `present`, only a dealer's means anything."""
    seat_free_in: int | None = None
    """Seconds until a seat that nobody is using goes to the first who waits. Also a dealer's."""


@dataclass(frozen=True, slots=True)
class Entries:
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


Request = Join | ChangeRole | AddSeed | AddTally | TopUp | Bet | MakeMove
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
}
_KINDS = {shape: kind for kind, shape in _SHAPES.items()}


def encode(message: Message) -> str:
    return json.dumps({"kind": _KINDS[type(message)], **asdict(message)}, separators=(",", ":"))


def decode(text: str) -> Message | None:
    try:
        fields = dict(json.loads(text))
        shape = _SHAPES[fields.pop("kind")]
        check_numbers(*_numbers_in(fields))
        return parse_strict(shape, fields)
    except (KeyError, *UNREADABLE):
        return None


def _numbers_in(fields: dict[str, object]) -> list[int]:
    """dacite takes `true` for a number."""
    return [value for name, value in fields.items() if isinstance(value, int) and name != "backed"]
