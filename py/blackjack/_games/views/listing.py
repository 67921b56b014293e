"""The list of games."""

from htpy import Element, Node, b, div, h3, li, p, span, ul

from blackjack._core.rules.setup import TableSetup
from blackjack._core.rules.setup_text import game_text
from blackjack._games.listing import USE_GAME, ListScreen
from blackjack._games.using import Use
from blackjack._games.views.words import edge_figure, edge_name
from blackjack._play.views.rules import game_in_brief
from blackjack._services.games.link import link_to, link_to_edit
from blackjack._shell.html import action
from blackjack._shell.intents import Intent
from blackjack._shell.names import isolated
from blackjack._study.views.parts import fine_print, intro, link

_HEADLINES = {
    Use.SOLO: "You’re playing {}.",
    Use.REAL_TABLE: "The Real table is set for {}.",
    Use.ROOM: "Your room is playing {}.",
}
_HOW = "Pick another, or set up the table that you’re getting ready for."
_FOR_A_GUEST = "Only the host can change it. These games are for playing alone, which sits you out."
_BUTTONS = {Use.SOLO: "Play", Use.REAL_TABLE: "Use", Use.ROOM: "Deal"}


def body(screen: ListScreen) -> Node:
    return [
        div(".top")[
            intro(speech(screen), _FOR_A_GUEST if screen.hosts_choice else _HOW),
            link("Set up a game", link_to(screen.in_use.setup)),
        ],
        ul(".game-list")[(_card(screen, *named) for named in screen.games.names.items())],
        fine_print(
            "Each game lists how it differs from the house game. Its edge is exact, for best play "
            "off a full shoe. The well-known games take their "
            "rules from blackjack-player.org, Nitrobetting and Michael Shackleford’s Wizard of "
            "Odds, and the 6:5 shoe from the Vegas Advantage survey. Casinos differ, so check "
            "the table."
        ),
    ]


def speech(screen: ListScreen) -> str:
    if screen.hosts_choice:
        return f"Your host has picked “{screen.hosts_choice.title}”."
    return _HEADLINES[screen.use].format(f"“{screen.in_use.title}”")


def _card(screen: ListScreen, setup: TableSetup, name: str) -> Element:
    edge, verb = screen.edges.get(setup), _BUTTONS[screen.use]
    is_in_use = setup == screen.in_use.setup
    use = Intent(f"{USE_GAME.name}:{game_text(setup)}")
    figure = (
        "Working out its edge…" if edge is None else [edge_name(edge), " ", b[edge_figure(edge)]]
    )
    to_rules = link_to_edit(setup, setup, name) if setup in screen.games.own else link_to(setup)
    return li(".box", aria_current=is_in_use and "true")[
        div(".game-title")[
            h3[isolated(name)],
            is_in_use and span(".tag")["Your solo game" if screen.hosts_choice else "In use"],
            p[figure],
        ],
        fine_print(game_in_brief(setup)),
        div(".buttons")[
            action([verb, span(".sr-only")[f" {isolated(name)}"]], use, is_in_use and "primary"),
            link(["Rules", span(".sr-only")[f" of {isolated(name)}"]], to_rules),
        ],
    ]
