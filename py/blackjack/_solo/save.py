"""A solo game as it is stored. docs/formats.md describes the format."""

from dataclasses import asdict, dataclass
from typing import Any

from blackjack._core.rules.chips import STARTING_CHIPS, Tenths
from blackjack._core.rules.events import BetPlaced, Moved, ToppedUp
from blackjack._core.rules.log import read_log, write_log
from blackjack._core.rules.setup import HOUSE_GAME, TableSetup
from blackjack._play.history.record import Help
from blackjack._shell.parsing import parse_strict
from blackjack._solo.game import Game, new_game, play

GAME_VERSION = 1

_MOST_CHIPS: Tenths = 10**12


@dataclass(frozen=True, slots=True)
class _Save:
    seed: str
    chips: Tenths
    bought_in: Tenths
    events: str
    help: list[Help]


def encode_game(game: Game) -> dict[str, Any]:
    seat = game.start.seats[game.seat]
    log, shown = write_log(game.events), [decision.help for decision in game.decisions]
    return asdict(_Save(game.seed.hex(), seat.chips, seat.bought_in, log, shown))


def decode_game(fields: dict[str, Any], setup: TableSetup = HOUSE_GAME) -> Game:
    """Plays the stored choices again, and accepts the save only if the same things happen."""
    save = parse_strict(_Save, fields)
    for amount, least in ((save.chips, 0), (save.bought_in, STARTING_CHIPS)):
        if isinstance(amount, bool) or not least <= amount <= _MOST_CHIPS:
            raise ValueError(f"{amount} is no amount of chips")
    game = new_game(bytes.fromhex(save.seed), save.chips, save.bought_in, setup)
    events = read_log(save.events)
    for event in events:
        if isinstance(event, BetPlaced | Moved | ToppedUp) and not game.shoe_is_spent:
            game = play(game, event, Help(advice=False, count=False))[-1]
    if game.events != events:
        raise ValueError("the saved events are not what this shoe deals")
    helped = zip(game.decisions, save.help, strict=True)
    return game._replace(decisions=tuple(made._replace(help=shown) for made, shown in helped))
