"""The document: drawing screens into it, keeping the focus, and playing sounds."""

from collections.abc import Iterable
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy, to_js

from blackjack._play.pages import Regions
from blackjack._play.playback import SLOWNESS, sounds_between
from blackjack._play.screen import DealtScreen
from blackjack._shell.offline import NEEDS_RELOAD, OFFLINE_WORDS
from blackjack._shell.presses import Gate
from blackjack._shell.settings import Settings

_WITHOUT_SCROLLING = to_js({"preventScroll": True})


class Display:
    def __init__(self) -> None:
        self._html: dict[str, str] = {}
        self._settings = Settings()
        self._last_sounded = ("", DealtScreen())
        """The table last in view, and its screen."""
        self._is_awaited = self._shows_seats = False
        self.has_seats = False
        """Whether the felt is to be laid out for several seats."""
        self.gate = Gate()
        self._follows_press = False
        """Whether the screen that waits to be drawn is the result of a press."""
        self._pressed: Any = None
        """The button that was last clicked, which no longer has the focus."""
        self._undrawn: Regions | None = None
        self._on_frame = create_proxy(lambda _time: self.draw())

    def show(self, regions: Regions) -> None:
        """Draws at the next frame, and only the latest screen, so quick taps don't queue up."""
        if self._undrawn is None:
            window.requestAnimationFrame(self._on_frame)
        self._undrawn = regions

    def note_press(self) -> None:
        """Notes that a press has just been handled, so the player expects whatever it changed."""
        self._follows_press = self._undrawn is not None

    def draw(self) -> None:
        regions, self._undrawn = self._undrawn, None
        if regions is None:
            return
        focused, pressed, self._pressed = document.activeElement, self._pressed, None
        follows_press, self._follows_press = self._follows_press, False
        has_focus = bool(focused) and focused.localName != "body"
        held = focused if has_focus else pressed or document.body
        meaning = window.meaningOf(held)
        if self._shows_seats != self.has_seats:
            self._shows_seats = self.has_seats
            document.body.toggleAttribute("data-seats", self.has_seats)
        # Another screen's regions are emptied, or their hidden controls would still take keys.
        screen = dict.fromkeys(self._html, "") | regions()
        changed = {name: html for name, html in screen.items() if self._html.get(name) != html}
        before = set() if follows_press else _meanings_in(changed)
        for region, html in changed.items():
            window.fillRegion(region, html)
            self._html[region] = html
        if follows_press:
            self.gate.note_result_drawn(now())
        else:
            self.gate.note_appeared(_meanings_in(changed) - before, now())
        # Redrawing can remove a control, or turn it into another that may even be hidden.
        if _is_gone(held) or window.meaningOf(held) != meaning:
            self._keep_focus(meaning if has_focus else "")
            if held.matches("input[type=text]"):
                self.gate.note_field_vanished(now())

    def fill(self, regions: dict[str, str]) -> None:
        for region, html in regions.items():
            window.fillRegion(region, html)

    def release(self, control: Any) -> None:
        """Takes the focus off a clicked button, or Enter would press that button and not Deal."""
        control.blur()
        self._pressed = control

    def refuse_focus(self, control: Any) -> None:
        """Takes back the focus that the browser gave a control for a tap that didn't count."""
        if control.matches(":focus-within"):
            self._keep_focus()

    def _keep_focus(self, meaning: str = "") -> None:
        """Gives the focus to the control with this meaning, or else to a place that takes keys."""
        around = document.querySelector("dialog[open]") or in_view()
        same = meaning and window.controlThatMeans(meaning, around)
        if place := same or around.querySelector(".coach, #study-body, .dialog-body"):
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

    @property
    def takes_shortcuts(self) -> bool:
        return self._settings.shortcuts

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


def _meanings_in(regions: Iterable[str]) -> set[str]:
    found = (window.meaningsIn(document.getElementById(region)) for region in regions)
    return set("\n".join(found).split("\n"))


def _is_gone(control: Any) -> bool:
    return not control.isConnected or (control.matches("button") and not control.offsetWidth)


def now() -> float:
    """The time in milliseconds, by the clock that stamps events."""
    return float(window.performance.now())


def in_view() -> Any:
    return document.querySelector(".study" if document.body.dataset.table == "study" else ".app")


def is_watched() -> bool:
    return not (document.hidden or document.querySelector("dialog[open], #how-to-play:target"))


def tell_loader(stage: str) -> None:
    window.dispatchEvent(window.Event.new(f"blackjack:{stage}"))
