"""Giving the player a file, on top of web/files.js."""

from pyodide.ffi import create_once_callable
from pyscript import window
from pyscript.ffi import to_js

from blackjack._browser.device import is_installed_apple_app


def save_file(name: str, media_type: str, parts: list[str]) -> str:
    """Gives the player a file, and returns the words that say where to find it."""
    save = create_once_callable(lambda kit: kit.saveFile(name, media_type, to_js(parts)))
    window.withKit("files", save)
    if is_installed_apple_app():
        return f"{name} is kept only once you have saved it to Files, or sent it."
    return f"Look for {name} in your downloads."
