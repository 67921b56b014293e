"""The taps on the sheet's pages for the players and the table."""

from typing import NamedTuple

from blackjack._real.notes.lineup import DealOrder, PlayerId
from blackjack._real.players.amounts import Stakes
from blackjack._real.players.roster import BankPasses
from blackjack._shell.intents import Intent, IntentWith
from blackjack._shell.settings import CoachMode


class Typed(NamedTuple):
    """The text in one player's field."""

    player: PlayerId
    text: str


def read_typed(text: str) -> Typed:
    player, _, rest = text.partition(":")
    return Typed(int(player), rest)


def field_key(intent: IntentWith[Typed], player: PlayerId) -> str:
    """Names a field. With the text after it, this is the field's intent."""
    return f"{intent.name}:{player}"


ADD_PLAYER = Intent("add-player")
TYPE_NAME = IntentWith("player-name", read_typed)
TYPE_BET = IntentWith("player-bet", read_typed)
OPEN_PLAYER = IntentWith("open-player", int)
MOVE_UP = IntentWith("move-up", int)
MOVE_DOWN = IntentWith("move-down", int)
SIT_OUT = IntentWith("sit-out", int)
LEAVE = IntentWith("leaves", int)
IS_OWNER = IntentWith("is-owner", int)
IS_COACHED = IntentWith("is-coached", int)

STAKES = IntentWith("stakes", Stakes)
KEEP_STAKES = Intent("keep-stakes")
CONVERT_STAKES = Intent("convert-stakes")
END_FOR_STAKES = Intent("end-for-stakes")
BANK = IntentWith("bank", int)
BANK_PASSES = IntentWith("bank-passes", BankPasses)
COACH = IntentWith("table-coach", CoachMode)
ORDER = IntentWith("order", DealOrder)
FACE_DOWN = IntentWith("face-down", int)
DOUBLES_FACE_DOWN = Intent("doubles-face-down")
