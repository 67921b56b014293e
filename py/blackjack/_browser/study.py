"""The study in a real browser, on top of web/study.js."""

import json
import re
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

from pyodide.ffi import create_once_callable
from pyscript import document, window
from pyscript.ffi import create_proxy

from blackjack._browser.files import save_file
from blackjack._browser.kits import Shared
from blackjack._browser.link_box import listen_to_link_boxes
from blackjack._shell.files import ChosenFile
from blackjack._shell.storage.format import Format
from blackjack._study.quiz import NUMBER
from blackjack._study.section import StudyPorts

_ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}


def study_ports(kit: Any, shared: Shared) -> StudyPorts:
    """`kit` is the module web/study.js."""
    figures, tabs = shared.services.figures, shared.tabs
    figures.texts |= json.loads(kit.prebuiltFigures)
    listen_to_link_boxes()
    window.addEventListener("keydown", create_proxy(_StudyKeys().on_key))
    return StudyPorts(
        table=shared.table,
        random=Random(),
        site=window.location.origin + window.location.pathname,
        rename_address=lambda fragment: window.history.replaceState(None, "", fragment),
        save_file=save_file,
        on_file_chosen=partial(_on_file_chosen, kit),
        restart=tabs.restart_all,
        go_to=lambda fragment: window.location.assign(fragment),
        tables=shared.tables,
        figures=figures,
        formats=_formats,
        lasting=shared.lasting,
        ask_other_tabs=tabs.ask_about_seats,
        is_with_friends=lambda: shared.tables.has_seat or tabs.have_a_seat,
    )


def _on_file_chosen(kit: Any, use: Callable[[ChosenFile], None]) -> None:
    def open_file(size: int, read: Any) -> None:
        def read_piece(start: int, end: int, done: Callable[[str | None], None]) -> None:
            read(start, end, create_once_callable(done))

        use(ChosenFile(size, read_piece))

    kit.onFileChosen(create_proxy(open_file))


def _formats() -> Sequence[Format[Any]]:
    from blackjack._app.formats import FORMATS

    return FORMATS


class _StudyKeys:
    """Keys that move the focus. Enter then presses the button that has it."""

    _typed = ""

    def on_key(self, event: Any) -> None:
        key = getattr(event, "key", "")  # Autofill sends no key.
        if event.altKey or event.metaKey:
            return
        if key in _ARROWS and (cell := event.target.closest(".chart td")):
            event.preventDefault()
            _move_within_chart(cell, *_ARROWS[key])
        elif not event.ctrlKey and document.querySelector(".numbers"):
            self._typed = self._typed[-5:] + key if re.fullmatch("[-+.0-9]", key) else ""
            _focus_number(self._typed)


def _focus_number(typed: str) -> None:
    """Goes by the longest end of the text that is one of the answers."""
    for start in range(len(typed)):
        if button := document.querySelector(f'[data-intent="{NUMBER.name}:{typed[start:]}"]'):
            button.focus()
            return


def _move_within_chart(cell: Any, down: int, across: int) -> None:
    """Moves the focus to a neighbouring cell. For the Tab key, the whole chart is one stop."""
    rows = list(document.querySelectorAll(".grid tbody tr"))
    row, column = rows.index(cell.parentElement) + down, cell.cellIndex + across
    if 0 <= row < len(rows) and 1 <= column < rows[row].cells.length:
        rows[row].cells.item(column).querySelector("button").focus()
