"""The fields for a name and for an invite link."""

from htpy import Element, button, div, form, input, label, p  # noqa: A004

from blackjack._friends import intents
from blackjack._shell.fields import Field
from blackjack._shell.intents import Intent


def name_form(name: Field, intent: Intent, text: str, *, main: bool = False) -> Element:
    submit = button(class_={"primary": main}, data_intent=intent, data_keys=main and "enter")[text]
    return _form(intents.TYPE_NAME.name, "Your name", name, submit, autocomplete="nickname")


def link_form(link: Field, title: str) -> Element:
    submit = button(data_intent=intents.OPEN_LINK)["Join"]
    return _form(intents.TYPE_LINK.name, title, link, submit, autocomplete="off", inputmode="url")


def link_to_share(link: str) -> Element:
    return div(".field.invite-link")[
        label(for_="invite-link")["Invite link"],
        input("#invite-link", type="text", value=link, readonly=True, data_link=True),
        button(".primary", type="button", data_copies=True)["Copy"],
        button(type="button", data_shares=True)["Share"],
    ]


def _form(intent: str, title: str, field: Field, submit: Element, **hints: str) -> Element:
    """A labelled text field, with its button and any complaint.

    Outside a dialog, method="dialog" lets Enter press the button and then does nothing.
    """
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
