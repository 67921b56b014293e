"""What a tap asks for, and who sees to it.

A view writes an intent into a control's `data-intent` attribute, such as "deal" or "bet:250". When
the control is tapped, the `Handlers` of the screen in view read that text, once, and call the
function that was registered for it with a value of the right type. Views and handlers name an
intent by the same constant, so mypy checks that they agree.
"""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, NewType, TypeVar, overload

T = TypeVar("T")

Intent = NewType("Intent", str)
Action = Callable[[], object]


def do_nothing() -> None:
    pass


class IntentWith(Generic[T]):
    """An intent that carries a value. `read` is the opposite of `str` for that value."""

    def __init__(self, name: str, read: Callable[[str], T]) -> None:
        self.name, self.read = name, read

    def __call__(self, value: T) -> Intent:
        return Intent(f"{self.name}:{value}")


class Handlers:
    """The intents that one screen understands. `before` and `after` are run around each."""

    def __init__(self, before: Action = do_nothing, after: Action = do_nothing) -> None:
        self.before, self.after = before, after
        self._plain: dict[Intent, Action] = {}
        self._with_value: dict[IntentWith[Any], Callable[[Any], object]] = {}

    @overload
    def on(self, intent: Intent, handler: Action) -> None: ...
    @overload
    def on(self, intent: IntentWith[T], handler: Callable[[T], object]) -> None: ...
    def on(self, intent: Any, handler: Any) -> None:
        """Replaces any earlier handler of the same intent."""
        (self._plain if isinstance(intent, str) else self._with_value)[intent] = handler

    def parse(self, text: str) -> Action | None:
        """The call that `text` stands for, or None if it is another screen's."""
        for intent, handler in self._with_value.items():
            if text.startswith(f"{intent.name}:") and text not in self._plain:
                return partial(handler, intent.read(text[len(intent.name) + 1 :]))
        return self._plain.get(Intent(text))

    def run(self, text: str) -> None:
        """Ignores an unknown intent, which can come from a screen that has only just gone."""
        if call := self.parse(text):
            self.before()
            call()
            self.after()
