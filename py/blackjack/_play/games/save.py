"""The player's games as they are stored. docs/formats.md describes the format."""

from contextlib import suppress
from typing import Any

from blackjack._core.rules.setup_text import game_in, game_text
from blackjack._play.games.games import MOST_GAMES, Games, game_name
from blackjack._shell.ports import Clock, Storage, StorageError
from blackjack._shell.stored_value import StoredValue

GAMES_VERSION = 1


class StoredGames(StoredValue[Games]):
    def __init__(self, storage: Storage, clock: Clock) -> None:
        super().__init__(storage, clock, "games", GAMES_VERSION, Games(), _encode, decode_games)
        self._home_rules_text: str | None = None

    def load_if_changed(self) -> bool:
        """Until any games are saved, the home rules of an earlier release are the player's game."""
        has_changed = super().load_if_changed()
        with suppress(StorageError):
            known = self._home_rules_text
            text = self._storage.get("home-rules") if self._known_text is None else None
            self._home_rules_text = text
            if text not in (None, known):  # This runs before every tap.
                # Imported here, so that nobody else's start-up waits for it.
                from blackjack._play.games.home_rules import games_from_home_rules

                self.value, notice = games_from_home_rules(self._storage, self._clock)
                self.notice = notice or self.notice
        return has_changed


def _encode(games: Games) -> dict[str, Any]:
    own = {game_text(setup): name for setup, name in games.own.items()}
    return {"own": own, "current": game_text(games.current), "real": game_text(games.real)}


def decode_games(fields: dict[str, Any]) -> Games:
    match fields:
        case {"own": dict(own), "current": str(current), "real": str(real)} if (
            len(fields) == 3
            and len(own) <= MOST_GAMES
            and all(isinstance(name, str) for name in own.values())
        ):
            names = {game_in(text): game_name(name) for text, name in own.items()}
            return Games(names, game_in(current), game_in(real))
    raise ValueError("these are not a player's games")
