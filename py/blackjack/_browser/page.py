"""The document: HTML goes in, and intents come out."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy

Regions = Callable[[], dict[str, str]]
"""Gives HTML by the id of the element that holds it."""

_KEYS_THAT_PRESS = ("enter", "space")
_TYPING_ON_MILLISECONDS = 2000
"""After a field has gone from under the fingers, letters are not taken for moves."""
_WITHOUT_SCROLLING = js.JSON.parse('{"preventScroll": true}')


class Page:
    def __init__(self) -> None:
        self._html: dict[str, str] = {}
        self._shortcuts = True
        self._has_pointer = self._is_awaited = False
        self._deaf_until = 0.0
        self._morph_options = js.JSON.parse('{"morphStyle": "innerHTML"}')
        self._undrawn: Regions | None = None
        self._on_frame = create_proxy(lambda _time: self.draw())

    def show(self, regions: Regions) -> None:
        """Only the last screen before each frame is drawn, so quick taps don't queue up."""
        if self._undrawn is None:
            js.requestAnimationFrame(self._on_frame)
        self._undrawn = regions

    def draw(self) -> None:
        regions, self._undrawn = self._undrawn, None
        if regions is None:
            return
        focused = js.document.activeElement
        for region, html in regions().items():
            if self._html.get(region) != html:
                js.Idiomorph.morph(js.document.getElementById(region), html, self._morph_options)
                self._html[region] = html
        if focused and not focused.isConnected:  # A button of the coach's or a notice's has gone.
            _in_view().querySelector(".coach, #study-body").focus(_WITHOUT_SCROLLING)
            if focused.matches("input[type=text]"):
                self._deaf_until = js.performance.now() + _TYPING_ON_MILLISECONDS

    def set_table(self, name: str) -> None:
        if js.document.body.dataset.table != name:
            self.draw()
            js.document.body.dataset.table = name
            if dialog := js.document.querySelector("dialog[open]:not(#fault)"):
                dialog.close()  # It was the other table's, left open by the Back button.

    def offer_friends(self, *, is_seated: bool) -> None:
        for link in js.document.querySelectorAll('a[href="#friends"]'):
            link.textContent = "Back to friends" if is_seated else "Play with friends"

    def offer_way_back(self, fragment: str) -> None:
        js.document.getElementById("way-back").href = fragment

    def call_back(self, *, is_awaited: bool) -> None:
        """The friends' clocks run on while the player is in the study."""
        if is_awaited != self._is_awaited:
            self._is_awaited = is_awaited
            js.document.getElementById("awaited").textContent = "Your turn" if is_awaited else ""

    def start_reading(self) -> None:
        """As on a new page: from the top, unless the screen marks a better place."""
        self.draw()
        js.scrollTo(0, 0)
        if place := js.document.querySelector(".study [data-start]"):
            place.focus()
        else:
            js.document.getElementById("study-body").focus(_WITHOUT_SCROLLING)

    def allow_shortcuts(self, allowed: bool) -> None:
        self._shortcuts = allowed
        js.document.body.classList.toggle("no-shortcuts", not allowed)

    def listen(
        self, tap: Callable[[str], None], sync: Callable[[], None], paste: Callable[[str], None]
    ) -> None:
        """One listener per kind of event, for the life of the page."""
        listeners = {
            "pointerdown": lambda event: self._on_pointer(event, tap),
            "click": lambda event: self._on_click(event, tap),
            "keydown": lambda event: self._on_key(event, tap),
            "input": lambda event: _on_input(event.target, tap),
            "paste": lambda event: _on_paste(event, paste),
            "close": lambda event: _on_close(event.target, tap),
            **dict.fromkeys(("hashchange", "pageshow", "storage"), lambda _event: sync()),
        }
        for kind, listener in listeners.items():
            js.addEventListener(kind, create_proxy(listener), kind == "close")  # It doesn't bubble.
        _tell_loader("listening")

    def reveal(self) -> None:
        self.draw()
        _tell_loader("ready")

    def panels_cover_advice(self) -> bool:
        coach = js.getComputedStyle(js.document.querySelector(".coach"))
        return bool(coach.getPropertyValue("--compact"))

    def _on_pointer(self, event: Any, tap: Callable[[str], None]) -> None:
        """A finger that slides, or lands before the last has lifted, never makes a click."""
        if event.button == 0 and (control := event.target.closest("[data-instant]")):
            self._has_pointer = True
            self._press(control, tap)

    def _on_click(self, event: Any, tap: Callable[[str], None]) -> None:
        control = event.target.closest("[data-intent], [data-opens]")
        if not control:
            return
        if event.detail and not control.closest("dialog"):
            # A pointer leaves the focus behind, where it would take Enter from Deal.
            control.blur()
        if event.detail and self._has_pointer and control.hasAttribute("data-instant"):
            return
        self._press(control, tap)

    def _on_key(self, event: Any, tap: Callable[[str], None]) -> None:
        key = getattr(event, "key", "").lower().replace(" ", "space")  # Autofill sends no key.
        # A dialog that has closed keeps the focus until the next frame.
        focused = js.document.body if event.target.closest("dialog:not([open])") else event.target
        if key in _KEYS_THAT_PRESS and focused.closest("a, button"):
            if event.repeat:  # The browser would press the button again and again.
                event.preventDefault()
            return
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        typing = focused.closest("input[type=text], textarea") or event.timeStamp < self._deaf_until
        if key != "escape" and (not self._shortcuts or typing):
            return
        if not key.isalnum() or js.document.querySelector("dialog[open], #how-to-play:target"):
            return
        self.draw()  # What a key does is written on the page.
        if control := _in_view().querySelector(f'[data-keys~="{key}"]'):
            event.preventDefault()
            if not event.repeat:
                self._press(control, tap)

    def _press(self, control: Any, tap: Callable[[str], None]) -> None:
        if control.hasAttribute("data-finishes"):
            control.form.reset()
            control.closest("dialog").close()
        if intent := control.getAttribute("data-intent"):
            tap(intent)
        if name := control.getAttribute("data-focuses"):
            self.draw()
            if sheet := js.document.getElementById(name):
                sheet.focus()
        if name := control.getAttribute("data-opens"):
            self.draw()
            dialog = js.document.getElementById(name)
            dialog.showModal()
            if field := dialog.querySelector(":checked, textarea"):
                field.focus()
                _on_input(field, tap)


def _in_view() -> Any:
    return js.document.querySelector(
        ".study" if js.document.body.dataset.table == "study" else ".app"
    )


def _on_input(field: Any, tap: Callable[[str], None]) -> None:
    if intent := field.getAttribute("data-on-input"):
        tap(f"{intent}:{field.value}")


def _on_paste(event: Any, paste: Callable[[str], None]) -> None:
    if not event.target.closest("input, textarea"):
        paste(event.clipboardData.getData("text"))


def _on_close(dialog: Any, tap: Callable[[str], None]) -> None:
    if dialog.open is False and (intent := dialog.getAttribute("data-on-close")):
        tap(intent)


def _tell_loader(stage: str) -> None:
    js.dispatchEvent(js.Event.new(f"blackjack:{stage}"))
