"""The fields for a name and for an invite link."""

from htpy import Element, button, div, form, input, label  # noqa: A004

from blackjack._friends import intents
from blackjack._shell.fields import Field, complaint, typed_input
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
        typed_input(
            intent,
            field,
            id=field_id,
            spellcheck="false",
            aria_describedby=f"{intent}-complaint",
            **hints,
        ),
        submit,
        complaint(intent, {intent: field}),
    ]
