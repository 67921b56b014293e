"""Every text field: what has been typed into it, what is wrong with that, and how it is drawn."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from htpy import Element, Node, input, p  # noqa: A004

from blackjack._shell.intents import IntentWith

T = TypeVar("T")


class Field(NamedTuple):
    text: str = ""
    complaint: str = ""


class Typed(NamedTuple):
    """The text in one of several fields that share an intent."""

    key: str
    """The field's own intent, such as "player-name:2"."""
    text: str

    @property
    def name(self) -> str:
        """What tells the field from the others, such as "2"."""
        return self.key.partition(":")[2]


class FieldsIntent(IntentWith[Typed]):
    """The intent of several fields, such as one for each player."""

    def __init__(self, name: str) -> None:
        super().__init__(name, self._read)

    def key(self, field_name: object) -> str:
        return f"{self.name}:{field_name}"

    def _read(self, value: str) -> Typed:
        field_name, _, text = value.partition(":")
        return Typed(self.key(field_name), text)


class Drafts:
    """What has been typed into a page's fields. Refused text stays there, with the reason."""

    def __init__(self) -> None:
        self.fields: dict[str, Field] = {}
        self.last_key = ""
        self._before_typing: Any = None

    def __getitem__(self, key: str) -> Field:
        return self.fields.get(key, Field())

    def type(self, key: str, text: str) -> None:
        self.fields[key] = Field(text)

    def refuse(self, key: str, why: str) -> None:
        self.fields[key] = self[key]._replace(complaint=why)

    def read(self, key: str, parse: Callable[[str], T]) -> T | None:
        """A field's value, or None if `parse` raises ValueError, whose words are then shown."""
        try:
            return parse(self[key].text)
        except ValueError as error:
            self.refuse(key, str(error))
            return None

    def before_typing(self, key: str, current: T) -> T:
        """What `current` was before the first key in this field."""
        if key != self.last_key:
            self.last_key, self._before_typing = key, current
        before: T = self._before_typing
        return before

    def as_typed(self, typed: Typed, parse: Callable[[str], T], current: T) -> T:
        """The value of a field that takes effect at each key. Refused text undoes the typing."""
        before = self.before_typing(typed.key, current)
        self.type(*typed)
        value = self.read(typed.key, lambda text: [parse(text)])
        return value[0] if value else before


def typed_input(key: str, field: Field, **attributes: Any) -> Node:
    """A text field, whose every change is a tap of the intent `key` with the text."""
    is_refused = bool(field.complaint) and "true"
    return input(
        type="text", value=field.text, data_on_input=key, aria_invalid=is_refused, **attributes
    )


def text_field(
    key: str,
    value: str,
    label: str,
    typed: Mapping[str, Field],
    described_by: str = "",
    **more: str,
) -> Node:
    """A short field that shows `value` until it is typed in. Typing replaces what it holds."""
    return typed_input(
        key,
        typed.get(key, Field(value)),
        id=field_id(key),
        data_selects=True,
        autocomplete="off",
        spellcheck="false",
        aria_label=label,
        aria_describedby=described_by or f"{field_id(key)}-complaint",
        **more,
    )


def complaint(key: str, typed: Mapping[str, Field]) -> Element:
    words = typed.get(key, Field()).complaint
    return p(".complaint", id=f"{field_id(key)}-complaint", aria_live="polite")[words]


def field_id(key: str) -> str:
    return key.replace(":", "-")
