"""A solo game as it is stored. docs/formats.md describes the format."""

from dataclasses import asdict, dataclass
from typing import Any

from blackjack._core.rules.chips import STARTING_CHIPS, Tenths
from blackjack._core.rules.events import Choice
from blackjack._core.rules.log import read_log, write_log
from blackjack._core.rules.setup_text import GameText, game_in, game_text
from blackjack._play.history.record import Chooser, Help
from blackjack._shell.parsing import parse_strict
from blackjack._solo.game import Game, new_game, play

GAME_VERSION = 2

_MOST_CHIPS: Tenths = 10**12


@dataclass(frozen=True, slots=True)
class _Save:
    seed: str
    chips: Tenths
    bought_in: Tenths
    events: str
    help: list[Help]
    game: GameText = ""
    insurance_advised: bool = False
    """Version 1 lacks this and `game`."""


def encode_game(game: Game) -> dict[str, Any]:
    seat = game.start.seats[game.seat]
    log, shown = write_log(game.events), [decision.help for decision in game.decisions]
    advised = game.insurance is not None and game.insurance.chooser is Chooser.ADVISED
    dealt = game_text(game.table.setup)
    return asdict(_Save(game.seed.hex(), seat.chips, seat.bought_in, log, shown, dealt, advised))


def decode_game(fields: dict[str, Any]) -> Game:
    """Plays the stored choices again, and accepts the save only if the same things happen."""
    save = parse_strict(_Save, fields)
    for amount, least in ((save.chips, 0), (save.bought_in, STARTING_CHIPS)):
        if isinstance(amount, bool) or not least <= amount <= _MOST_CHIPS:
            raise ValueError(f"{amount} is no amount of chips")
    game = new_game(bytes.fromhex(save.seed), save.chips, save.bought_in, game_in(save.game))
    events = read_log(save.events)
    for event in events:
        if isinstance(event, Choice) and not game.shoe_is_spent:
            game = play(game, event, Help(advice=save.insurance_advised, count=False))[-1]
    if game.events != events:
        raise ValueError("the saved events are not what this shoe deals")
    helped = zip(game.decisions, save.help, strict=True)
    return game._replace(decisions=tuple(made._replace(help=shown) for made, shown in helped))
