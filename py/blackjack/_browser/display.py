"""The document: drawing screens into it, keeping the focus, and playing sounds."""

from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from blackjack._play.pages import Regions
from blackjack._play.playback import SLOWNESS, sounds_between
from blackjack._play.screen import DealtScreen
from blackjack._shell.offline import NEEDS_RELOAD, OFFLINE_WORDS
from blackjack._shell.settings import Settings

_TYPING_ON_MILLISECONDS = 2000
"""How long letters are not taken as moves, after a text field vanishes while in use."""
_WITHOUT_SCROLLING = to_js({"preventScroll": True})


class Display:
    def __init__(self) -> None:
        self._html: dict[str, str] = {}
        self._settings = Settings()
        self._last_sounded = ("", DealtScreen())
        """The table last in view, and its screen."""
        self._is_awaited = self._shows_seats = self.has_seats = False
        """Whether the felt is laid out for several seats."""
        self._ignore_keys_until = 0.0
        self._pressed: Any = None
        self._morph_options = to_js({"morphStyle": "innerHTML"})
        self._undrawn: Regions | None = None
        self._on_frame = create_proxy(lambda _time: self.draw())

    def show(self, regions: Regions) -> None:
        """Draws at the next frame, and only the latest screen, so quick taps don't queue up."""
        if self._undrawn is None:
            window.requestAnimationFrame(self._on_frame)
        self._undrawn = regions

    def draw(self) -> None:
        regions, self._undrawn = self._undrawn, None
        if regions is None:
            return
        focused, pressed, self._pressed = document.activeElement, self._pressed, None
        intent = pressed and pressed.getAttribute("data-intent")
        if self._shows_seats != self.has_seats:
            self._shows_seats = self.has_seats
            document.body.toggleAttribute("data-seats", self.has_seats)
        # Another screen's regions are emptied, or their hidden controls would still take keys.
        for region, html in (dict.fromkeys(self._html, "") | regions()).items():
            if self._html.get(region) != html:
                self.fill({region: html})
                self._html[region] = html
        # Redrawing can remove a control, or turn it into another that may even be hidden.
        was_replaced = pressed and (
            _is_gone(pressed) or pressed.getAttribute("data-intent") != intent
        )
        if was_replaced or (focused and _is_gone(focused)):
            self._keep_focus()
            if focused and focused.matches("input[type=text]"):
                self._ignore_keys_until = window.performance.now() + _TYPING_ON_MILLISECONDS

    def fill(self, regions: dict[str, str]) -> None:
        for region, html in regions.items():
            window.Idiomorph.morph(document.getElementById(region), html, self._morph_options)

    def release(self, control: Any) -> None:
        """Takes the focus off a clicked button, or Enter would press that button and not Deal."""
        control.blur()
        self._pressed = control

    def _keep_focus(self) -> None:
        """Puts the focus somewhere useful, when the control that had it has gone or is hidden."""
        around = document.querySelector("dialog[open]") or in_view()
        if place := around.querySelector(".coach, #study-body, .dialog-body"):
            place.focus(_WITHOUT_SCROLLING)

    def set_table(self, name: str) -> None:
        if document.body.dataset.table != name:
            self.draw()
            document.body.dataset.table = name
            if dialog := document.querySelector("dialog[open]:not(#fault)"):
                dialog.close()  # It was the other table's, left open by the Back button.
            self._keep_focus()

    def show_your_turn(self, *, is_awaited: bool) -> None:
        """Shows "Your turn" in the menu, because the clocks at a friends' table keep running."""
        if is_awaited != self._is_awaited:
            self._is_awaited = is_awaited
            document.body.classList.toggle("is-awaited", is_awaited)
            document.getElementById("awaited").textContent = "Your turn" if is_awaited else ""

    def show_offline_state(self, state: str) -> None:
        button, text = map(document.getElementById, ("offline-status", "offline-text"))
        button.textContent, text.textContent = OFFLINE_WORDS[state]
        button.dataset.state, button.hidden = state, False
        document.getElementById("offline-reload").hidden = state not in NEEDS_RELOAD

    def scroll_to_start(self) -> None:
        """Scrolls to the top, as on a new page, unless the screen marks a better place to start."""
        self.draw()
        window.scrollTo(0, 0)
        if place := document.querySelector(".study [data-start]"):
            place.focus()
        else:
            document.getElementById("study-body").focus(_WITHOUT_SCROLLING)

    def apply(self, settings: Settings) -> None:
        if settings != self._settings:
            self._settings = settings
            document.body.classList.toggle("no-shortcuts", not settings.shortcuts)
            document.body.style.setProperty("--slowness", str(SLOWNESS[settings.pace]))

    def takes_shortcuts(self, time_stamp: float) -> bool:
        return self._settings.shortcuts and time_stamp >= self._ignore_keys_until

    def play_sounds(self, table: str, screen: DealtScreen) -> None:
        (last_table, before), self._last_sounded = self._last_sounded, (table, screen)
        for sound in sounds_between(before, screen) if table == last_table else ():
            window.playSound(sound)

    def reveal(self) -> None:
        self.draw()
        tell_loader("ready")

    def panels_cover_advice(self) -> bool:
        coach = window.getComputedStyle(document.querySelector(".coach"))
        return bool(coach.getPropertyValue("--compact"))


def _is_gone(control: Any) -> bool:
    return not control.isConnected or (control.matches("button") and not control.offsetWidth)


def in_view() -> Any:
    return document.querySelector(".study" if document.body.dataset.table == "study" else ".app")


def tell_loader(stage: str) -> None:
    window.dispatchEvent(window.Event.new(f"blackjack:{stage}"))
