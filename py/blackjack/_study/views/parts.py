"""The pieces of HTML that the study's screens share. Their styles are in web/styles/study.css."""

from collections.abc import Iterable

from htpy import (
    Element,
    Node,
    a,
    button,
    div,
    h2,
    h3,
    header,
    input,  # noqa: A004
    p,
    progress,
    section,
    table,
    tbody,
    td,
    th,
    thead,
    tr,
)


def intro(headline: Node, *sentences: Node) -> Element:
    """The headline and sentences that every screen opens with."""
    return header(".lead")[h2[headline], (p[text] for text in sentences if text)]


def box(title: str, *content: Node, style: str | None = None) -> Element:
    return section(class_=["box", style], aria_label=title)[h3[title], content]


def tally_table(columns: Iterable[str], *rows: Node) -> Element:
    """A table of figures, whose first column holds the rows' names."""
    return table(".tally")[thead[tr[td, (th(scope="col")[name] for name in columns)]], tbody[rows]]


def link(label: Node, address: str, style: str | None = None) -> Element:
    return a(class_=["as-button", style], href=address)[label]


def fine_print(*text: Node) -> Element:
    return p(".fine")[text]


def progress_bar(share: float) -> Element:
    return progress(value=f"{share:.2f}", aria_label="Progress")


def share_box(address: str, name: str) -> Element:
    return div(".box.share", data_link_box=True)[
        input(type="text", readonly=True, value=address, aria_label=name, data_link=True),
        button(type="button", data_copies=True)["Copy link"],
        p(".fine", role="status", data_copied=True),
    ]
