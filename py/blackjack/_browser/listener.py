"""Taps and keys, as the intents that controls name in their `data-` attributes."""

from collections.abc import Callable
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from blackjack._browser.display import Display, in_view, tell_loader

_KEYS_THAT_PRESS = ("enter", "space")


class Listener:
    def __init__(self, display: Display, tap: Callable[[str], None]) -> None:
        self._display, self._tap = display, tap
        self._has_pointer = False

    def listen(self, sync: Callable[[], None], paste: Callable[[str], None]) -> None:
        """Adds one listener for each kind of event, for the life of the page."""
        listeners: dict[str, Callable[[Any], None]] = {
            "pointerdown": self._on_pointer,
            "click": self._on_click,
            "keydown": self._on_key,
            "input": lambda event: _on_input(event.target, self._tap),
            "focusin": lambda event: _on_focus(event.target),
            "paste": lambda event: _on_paste(event, paste),
            "blackjack:offline": lambda event: self._display.show_offline_state(event.detail),
            **dict.fromkeys(("hashchange", "pageshow", "storage"), lambda _event: sync()),
        }
        for kind, listener in listeners.items():
            window.addEventListener(kind, create_proxy(listener))
        tell_loader("listening")

    def _on_pointer(self, event: Any) -> None:
        """Presses a keypad key on touch, since a sliding or overlapping finger makes no click."""
        if event.button == 0 and (control := event.target.closest("[data-instant]")):
            self._has_pointer = True
            self._press(control)

    def _on_click(self, event: Any) -> None:
        control = event.target.closest("[data-intent], [data-opens]")
        if not control:
            return
        if event.detail and not control.closest("dialog"):
            self._display.release(control)
        if event.detail and self._has_pointer and control.hasAttribute("data-instant"):
            return
        self._press(control)

    def _on_key(self, event: Any) -> None:
        key = getattr(event, "key", "").lower().replace(" ", "space")  # Autofill sends no key.
        # A dialog that has closed keeps the focus until the next frame.
        focused = document.body if event.target.closest("dialog:not([open])") else event.target
        if key in _KEYS_THAT_PRESS and focused.closest("a, button"):
            if event.repeat:  # The browser would press the button again and again.
                event.preventDefault()
            return
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        typing = focused.closest("input[type=text], textarea")
        if key != "escape" and (typing or not self._display.takes_shortcuts(event.timeStamp)):
            return
        if not key.isalnum() or document.querySelector("dialog[open], #how-to-play:target"):
            return
        self._display.draw()  # What a key does is written on the page.
        if control := in_view().querySelector(f'[data-keys~="{key}"]'):
            event.preventDefault()
            if not event.repeat:
                self._press(control)

    def _press(self, control: Any) -> None:
        if control.matches("[aria-disabled]:not([data-says-why])"):
            return
        if control.hasAttribute("data-finishes"):
            control.form.reset()
            control.closest("dialog").close()
        if intent := control.getAttribute("data-intent"):
            self._tap(intent)
        if name := control.getAttribute("data-focuses"):
            self._display.draw()
            if sheet := document.getElementById(name):
                sheet.focus()
        if name := control.getAttribute("data-opens"):
            self._display.draw()
            dialog = document.getElementById(name)
            dialog.showModal()
            field = dialog.querySelector(":checked, textarea")
            if field and not dialog.hasAttribute("data-starts-at-top"):
                field.focus()
                _on_input(field, self._tap)


def _on_input(field: Any, tap: Callable[[str], None]) -> None:
    if intent := field.getAttribute("data-on-input"):
        tap(f"{intent}:{field.value}")


def _on_focus(field: Any) -> None:
    """Selects a short text, so that typing replaces it. The window can get the focus too."""
    if getattr(field, "localName", "") == "input" and field.hasAttribute("data-selects"):
        field.select()


def _on_paste(event: Any, paste: Callable[[str], None]) -> None:
    if not event.target.closest("input, textarea"):
        paste(event.clipboardData.getData("text"))
