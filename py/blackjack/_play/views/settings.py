"""The settings form."""

from htpy import Element, Node, a, b, div, fieldset, legend

from blackjack._core.coach.basis import Basis
from blackjack._play import intents
from blackjack._play.views.rules import rule_tags
from blackjack._services.games.games import NamedGame
from blackjack._shell.html import cached, option, segments
from blackjack._shell.intents import IntentWith
from blackjack._shell.names import isolated
from blackjack._shell.settings import CoachMode, CountMode, DealPace, Settings

_COACH_MODES = {
    CoachMode.ADVISE: ("Advise first", "The best move, and why."),
    CoachMode.GRADE: ("Comment afterwards", "You choose, then hear the cost."),
    CoachMode.OFF: ("Off", "Just the cards."),
}
_BASES = {
    Basis.CHART: ("The chart", "Best for learning."),
    Basis.COUNT: ("The chart and the count", "With your count plays."),
    Basis.CARDS: ("Every card seen", "The exact best move."),
}
_PACES = {pace: pace.capitalize() for pace in DealPace}

_COUNT_MODES = {CountMode.SHOWN: "Shown", CountMode.ASKED: "Ask me", CountMode.HIDDEN: "Hidden"}


def game_line(name: str, *, is_own_game: bool) -> Element:
    words, address = ("Change game", "#games") if is_own_game else ("About this game", "#game")
    return div(".game-line")[b[isolated(name)], a(".as-button", href=address)[words]]


def system_line(settings: Settings) -> Element:
    change = a(".as-button", href="#systems")["Change system"]
    return div(".game-line")[b[settings.counting_system.name], change]


def mode_options(
    intent: IntentWith[CoachMode], chosen: CoachMode, *, may_advise: bool = True
) -> Element:
    return fieldset[
        legend["When the coach speaks"],
        (
            option("radio", intent(mode), *words, checked=mode is chosen)
            for mode, words in _COACH_MODES.items()
            if may_advise or mode is not CoachMode.ADVISE
        ),
    ]


def basis_options(chosen: Basis) -> Element:
    return fieldset[
        legend["The coach goes by"],
        (
            option("radio", intents.COACH_BASIS(basis), *words, checked=basis is chosen)
            for basis, words in _BASES.items()
        ),
    ]


@cached(4)
def count_options(chosen: CountMode, *, without: CountMode | None = None) -> Element:
    choices = {mode: name for mode, name in _COUNT_MODES.items() if mode is not without}
    hint = "Hide it to count for yourself"
    return segments(intents.COUNT_MODE, "The count", hint, choices, chosen)


@cached(1)
def settings_form(
    settings: Settings,
    game: NamedGame,
    for_count: Node = None,
    for_game: Node = None,
    for_table: Node = None,
    *,
    is_own_game: bool = True,
    is_casino: bool = False,
) -> Node:
    """A part for each topic, three of which take a table's own options. index.html has the tabs."""
    shortcuts = "Single-key shortcuts", "H hits, S stands, and so on."
    about_game = [game_line(game.name, is_own_game=is_own_game), rule_tags(game.setup)]
    return [
        div(".topic.topic-coach")[
            mode_options(intents.COACH_MODE, settings.coach, may_advise=not is_casino),
            basis_options(settings.basis),
        ],
        div(".topic.topic-count")[system_line(settings), for_count],
        div(".topic.topic-game")[div[about_game], for_game],
        div(".topic.topic-table")[
            segments(intents.DEAL_PACE, "Pace of the deal", None, _PACES, settings.pace),
            option("checkbox", intents.SHORTCUTS, *shortcuts, checked=settings.shortcuts),
            for_table,
        ],
    ]
