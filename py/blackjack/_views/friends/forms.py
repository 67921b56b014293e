"""The two things that a player types: a name and a link."""

from htpy import Element, button, form, input, label, p  # noqa: A004

from blackjack._app.friends.screen import Field


def name_form(name: Field, intent: str, action: str, *, main: bool = False) -> Element:
    submit = button(class_={"primary": main}, data_intent=intent, data_keys=main and "enter")[
        action
    ]
    return _form("name", "Your name", name, submit, autocomplete="nickname")


def link_form(link: Field, title: str) -> Element:
    submit = button(data_intent="open-link")["Join"]
    return _form("paste", title, link, submit, autocomplete="off", inputmode="url")


def _form(intent: str, title: str, field: Field, submit: Element, **hints: str) -> Element:
    """Outside a dialog, method="dialog" lets Enter press the button and then does nothing."""
    field_id = f"{intent}-field"
    return form(".field", method="dialog")[
        label(for_=field_id)[title],
        input(
            id=field_id,
            type="text",
            value=field.text,
            data_on_input=intent,
            spellcheck="false",
            aria_invalid=bool(field.complaint) and "true",
            aria_describedby=f"{intent}-complaint",
            **hints,
        ),
        submit,
        p(".complaint", id=f"{intent}-complaint", aria_live="polite")[field.complaint],
    ]
