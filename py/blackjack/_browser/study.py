"""The study in a real browser, on top of web/study.js."""

import json
import re
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from typing import Any

import js
from pyodide.ffi import create_once_callable, create_proxy

from blackjack._browser.files import save_file, where_to_find
from blackjack._browser.link_box import listen_to_link_boxes
from blackjack._browser.other_tabs import OtherTabs
from blackjack._browser.page import Regions
from blackjack._browser.ports import BrowserClock
from blackjack._play.screen import DealtScreen
from blackjack._shell.storage.format import Format
from blackjack._shell.storage.lasting import Lasting
from blackjack._shell.storage.store import Store
from blackjack._study.counting_course.screen import TestShoeScreen
from blackjack._study.data.backup import ChosenFile
from blackjack._study.drills.number_drills import NUMBER
from blackjack._study.figures import Figures
from blackjack._study.learn.screen import LessonTableScreen
from blackjack._study.section import StudyPorts, Tables
from blackjack._study.study import Study
from blackjack._study.views.page import regions

_ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": (0, 1), "ArrowUp": (-1, 0), "ArrowDown": (1, 0)}


def open_study(
    kit: Any,
    store: Store,
    lasting: Lasting,
    tabs: OtherTabs,
    show: Callable[[Regions, DealtScreen | None], None],
    tables: Tables,
    is_seated: Callable[[], bool],
    figures: Figures,
) -> Study:
    """`kit` is the module web/study.js. At a lesson, `show` is given the table too."""
    figures.texts |= json.loads(kit.prebuiltFigures)
    ports = StudyPorts(
        store=store,
        clock=BrowserClock(),
        random=Random(),
        site=js.location.origin + js.location.pathname,
        rename_address=lambda fragment: js.history.replaceState(None, "", fragment),
        save_file=partial(_save_file, kit),
        restart=tabs.restart_all,
        go_to=lambda fragment: js.location.assign(fragment),
        tables=tables,
        figures=figures,
        formats=_formats,
        lasting=lasting,
        ask_other_tabs=tabs.ask_about_seats,
        is_with_friends=lambda: is_seated() or tabs.have_a_seat,
    )

    def show_screen(screen: object) -> None:
        table = screen.own if isinstance(screen, LessonTableScreen | TestShoeScreen) else None
        show(partial(regions, screen, figures_open=study.shows_figures), table)

    study = Study(ports, show_screen)

    def open_file(size: int, read: Any) -> None:
        def read_piece(start: int, end: int, done: Callable[[str | None], None]) -> None:
            read(start, end, create_once_callable(done))

        study.data.open_file(ChosenFile(size, read_piece))

    kit.onFileChosen(create_proxy(open_file))
    listen_to_link_boxes()
    js.addEventListener("keydown", create_proxy(_StudyKeys().on_key))
    return study


def _save_file(kit: Any, name: str, media_type: str, parts: list[str]) -> str:
    save_file(kit, name, media_type, parts)
    return where_to_find(name)


def _formats() -> Sequence[Format[Any]]:
    from blackjack._formats import FORMATS  # It imports every table, which only Data needs.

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
        elif not event.ctrlKey and js.document.querySelector(".numbers"):
            self._typed = self._typed[-5:] + key if re.fullmatch("[-+.0-9]", key) else ""
            _focus_number(self._typed)


def _focus_number(typed: str) -> None:
    """Goes by the longest end of the text that is one of the answers."""
    for start in range(len(typed)):
        if button := js.document.querySelector(f'[data-intent="{NUMBER.name}:{typed[start:]}"]'):
            button.focus()
            return


def _move_within_chart(cell: Any, down: int, across: int) -> None:
    """Moves the focus to a neighbouring cell. For the Tab key, the whole chart is one stop."""
    rows = list(js.document.querySelectorAll(".grid tbody tr"))
    row, column = rows.index(cell.parentElement) + down, cell.cellIndex + across
    if 0 <= row < len(rows) and 1 <= column < rows[row].cells.length:
        rows[row].cells.item(column).querySelector("button").focus()
