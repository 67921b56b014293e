"""Giving the player a file, on top of web/files.js."""

from typing import Any

from pyscript.ffi import to_js

from blackjack._browser.device import is_installed_apple_app


def save_file(kit: Any, name: str, media_type: str, parts: list[str]) -> None:
    kit.saveFile(name, media_type, to_js(parts))


def where_to_find(name: str) -> str:
    if is_installed_apple_app():
        return f"{name} is kept only once you have saved it to Files, or sent it."
    return f"Look for {name} in your downloads."
