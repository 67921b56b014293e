"""Invite links. The room's secret is in the fragment, which no server is sent."""

import re
import unicodedata
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

ROOM = "#room="

_LONGEST_PASTE = 2_000
_SECRET = re.compile(r"#room=\s*((?:[0-9a-f]\s*){32})(?!(?<=\S)[0-9a-z])")
_LOOPBACK = re.compile(r"(.+\.)?localhost\.?|127(\.\d+){3}|0\.0\.0\.0|::1")


class Invite(NamedTuple):
    link: str = ""
    qr_rows: tuple[str, ...] = ()
    """The QR code's rows, with a "1" for each dark square."""
    is_local: bool = False
    has_network_link: bool = False


def link_to(site: str, secret: str) -> str:
    return f"{site}{ROOM}{secret}"


def is_local(site: str) -> bool:
    """Whether only this computer can open the site."""
    return bool(_LOOPBACK.fullmatch(urlsplit(site).hostname or ""))


def secret_in(text: str) -> str:
    """Finds the room's secret in a link, even if a chat or an email has wrapped or broken it."""
    if len(text) > _LONGEST_PASTE:
        raise ValueError("That is too long for an invite link.")
    plain = unicodedata.normalize("NFKC", unquote(text)).lower()
    plain = "".join(letter for letter in plain if unicodedata.category(letter) != "Cf")
    secrets = {"".join(found.split()) for found in _SECRET.findall(plain)}
    if len(secrets) > 1:
        raise ValueError("That holds links to different tables. Paste just one.")
    if secrets:
        return secrets.pop()
    if ROOM in plain:
        raise ValueError("This invite link is cut short or damaged. Ask for it again.")
    raise ValueError(f"That isn’t an invite link: it should have “{ROOM}” in it.")
