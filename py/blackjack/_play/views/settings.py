"""The settings form."""

from htpy import Element, Node, a, b, bdi, div, fieldset, legend

from blackjack._core.coach.basis import Basis
from blackjack._play import intents
from blackjack._shell.html import cached, option, segments
from blackjack._shell.intents import Intent
from blackjack._shell.settings import CoachMode, DealPace, Settings

_COACH_MODES = {
    CoachMode.ADVISE: ("Advise me first", "The best move, and why."),
    CoachMode.GRADE: ("Let me choose", "Then tell me what it cost."),
    CoachMode.OFF: ("Off", "Just the cards."),
}
_BASES = {
    Basis.CHART: ("The chart", "The same move every time. Best for learning."),
    Basis.COUNT: ("The chart and the count", "And the plays that the count changes."),
    Basis.CARDS: ("Every card seen", "The exact best move."),
}
_PACES = {pace: pace.capitalize() for pace in DealPace}


_SWITCHES = {
    intents.SHOW_COUNT: ("Show the count", "Turn it off to count for yourself."),
    intents.SOUNDS: ("Sounds", "Cards and chips, quietly."),
    intents.SHORTCUTS: ("Single-key shortcuts", "H hits, S stands, and so on."),
}


def game_line(name: str, *, is_own_game: bool) -> Element:
    words, address = ("Change game", "#games") if is_own_game else ("About this game", "#game")
    return div(".game-line")[b[bdi[name]], a(".as-button", href=address)[words]]


def system_line(settings: Settings) -> Element:
    change = a(".as-button", href="#systems")["Change system"]
    return div(".game-line")[b[settings.counting_system.name], change]


def basis_options(chosen: Basis) -> Element:
    return fieldset[
        legend["The coach goes by"],
        (
            option("radio", intents.COACH_BASIS(basis), *words, checked=basis is chosen)
            for basis, words in _BASES.items()
        ),
    ]


@cached(1)
def settings_form(
    settings: Settings,
    game_name: str,
    more: Node = None,
    *,
    is_own_game: bool = True,
) -> Node:
    """`more` is the table's own option for the count. A guest's game is the host's to change."""

    def checkbox(intent: Intent, checked: bool) -> Node:
        return option("checkbox", intent, *_SWITCHES[intent], checked=checked)

    modes = (
        option("radio", intents.COACH_MODE(mode), *words, checked=mode is settings.coach)
        for mode, words in _COACH_MODES.items()
    )
    return [
        fieldset[legend["Game"], game_line(game_name, is_own_game=is_own_game)],
        fieldset[legend["Coach"], modes],
        basis_options(settings.basis),
        fieldset[
            legend["Count"],
            system_line(settings),
            checkbox(intents.SHOW_COUNT, settings.show_count),
            more,
        ],
        fieldset[
            legend["Table"],
            segments(intents.DEAL_PACE, "Pace of the deal", None, _PACES, settings.pace),
            checkbox(intents.SOUNDS, settings.sounds),
            checkbox(intents.SHORTCUTS, settings.shortcuts),
        ],
    ]
