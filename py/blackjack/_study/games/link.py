"""Writes a game as a link, and reads it back. docs/games.md has the format."""

from urllib.parse import urlencode

from blackjack._core.rules import setup_text
from blackjack._core.rules.setup import TableSetup
from blackjack._shell.addresses import GAME_PREFIX
from blackjack._study.section import Query

PARTS = ("parts", *setup_text.PARTS)


def link_to(setup: TableSetup) -> str:
    """Any start of a game's text is a game too, so the link first says how many parts it has.

    The decks come last, since no number of decks can be cut short and still be one.
    """
    fields = setup_text.written_game(setup)
    fields.pop("decks", None)
    fields["decks"] = str(setup.rules.decks)
    return f"{GAME_PREFIX}{urlencode({'parts': len(fields), **fields}, safe=':')}"


def game_in_link(query: Query) -> TableSetup:
    """Raises ValueError with words for the player."""
    fields = dict(query)
    if (parts := fields.pop("parts", None)) not in (None, str(len(fields))):
        raise ValueError(f"it should have {parts[:5] or 'more'} parts, and it has {len(fields)}")
    return setup_text.read_game(fields)
