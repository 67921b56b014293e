"""Tonight's totals from best to worst, which a tablet keeps beside the felt."""

from htpy import Element, Node, b, h2, li, ol, section, span

from blackjack._real.notes.lineup import HOUSE
from blackjack._real.screen import RealScreen
from blackjack._real.views.words import Paid, running_total
from blackjack._shell.html import cached, template


def standings(screen: RealScreen) -> Node:
    company, coming = screen.company, screen.company.coming
    if not screen.has_seats or company.buy_ins:
        return None
    # Somebody who left and came back has two ids, with one name and one total.
    here = (*coming.players, coming.bank)
    gone = (player for player, won in company.totals.items() if won)
    people = {company.name(one).casefold(): one for one in (*here, *gone, *here)}.values()
    ranked = sorted(people, key=lambda one: (one == HOUSE, -company.totals.get(one, 0)))
    return _list(tuple((company.name(one), running_total(screen, one)) for one in ranked))


@cached(1)
def _list(rows: tuple[tuple[str, Paid], ...]) -> Node:
    return _section([_row(name, total or "–", style) for name, (total, style) in rows])


@template
def _section(rows: Node) -> Element:
    return section(".tonight", aria_label="Standings", tabindex="0")[h2["Tonight"], ol[rows]]


@template
def _row(name: str, total: str, style: str) -> Element:
    return li[span(".who")[name], " ", b(class_=style)[total]]
