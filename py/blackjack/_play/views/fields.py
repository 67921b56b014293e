"""Text fields that take effect as they are typed in."""

from collections.abc import Mapping

from htpy import Element, Node, input, p  # noqa: A004

from blackjack._shell.fields import Field


def text_field(
    key: str,
    value: str,
    label: str,
    typed: Mapping[str, Field],
    described_by: str = "",
    **more: str,
) -> Node:
    field = typed.get(key, Field(value))
    return input(
        more,
        id=field_id(key),
        type="text",
        value=field.text,
        data_on_input=key,
        data_selects=True,
        autocomplete="off",
        spellcheck="false",
        aria_label=label,
        aria_invalid=bool(field.complaint) and "true",
        aria_describedby=described_by or f"{field_id(key)}-complaint",
    )


def complaint(key: str, typed: Mapping[str, Field]) -> Element:
    words = typed.get(key, Field()).complaint
    return p(".complaint", id=f"{field_id(key)}-complaint", aria_live="polite")[words]


def field_id(key: str) -> str:
    return key.replace(":", "-")
