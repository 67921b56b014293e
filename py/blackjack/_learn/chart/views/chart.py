"""The basic-strategy chart, with what its overlays and the chosen cell have to say."""

from htpy import Element, Node, b, div, li, p, ul

from blackjack._core.coach.analysis import Analysis
from blackjack._core.coach.count_words import below_index, play_rule
from blackjack._core.coach.figures import plural
from blackjack._core.coach.words import situation
from blackjack._core.odds.chart import ROWS, UPCARDS, cell_of, hands_in
from blackjack._learn.chart.section import CHOOSE_CELL, OVERLAY, ChartScreen, Overlay
from blackjack._learn.chart.views.card import pocket_card
from blackjack._learn.chart.views.grid import changed_cells, grids, letters
from blackjack._play.views.advice import coach_message
from blackjack._play.views.glossary import Explainer
from blackjack._play.views.rules import rules_in_full
from blackjack._play.views.speech import spoken_reason
from blackjack._services.cells import CELL_KEYS
from blackjack._services.mastery.mastery import Status
from blackjack._shell.html import action, switch
from blackjack._study import tabs
from blackjack._study.views.choices import game_picker
from blackjack._study.views.parts import fine_print, intro, link, progress_bar
from blackjack._study.views.quiz import explanation, with_figures
from blackjack._study.views.rule_list import STATUS_NAMES
from blackjack._study.words import amount, cell_name, meaning

_OVERLAYS = {
    Overlay.NONE: "Plain",
    Overlay.SHOE: "This shoe",
    Overlay.LOSSES: "My losses",
    Overlay.MASTERY: "What I know",
    Overlay.COUNT: "Count",
}


def body(screen: ChartScreen) -> Node:
    headline, about = _intro_text(screen)
    return [
        div(".top")[
            intro(headline, Explainer()(about)),
            div(".filters")[
                game_picker("Game", screen.games.names, screen.game),
                switch("Overlay", OVERLAY, _OVERLAYS, screen.overlay),
            ],
        ],
        div[not _is_done(screen) and progress_bar(len(screen.columns) / len(UPCARDS))],
        div(".chart")[
            bool(screen.statuses) and _mastery_legend(),
            _legend(screen),
            grids(screen),
            div(class_=["chosen-cell", "box", "answer", "advice", {"idle": not screen.chosen}])[
                _chosen_cell(screen)
            ],
            pocket_card(screen),
            div(".chart-foot")[
                fine_print(b[screen.game.title], " · ", rules_in_full(screen.rules)),
                link(tabs.CALCULATOR.label, tabs.CALCULATOR.address, "no-print"),
            ],
        ],
    ]


def speech(screen: ChartScreen) -> str:
    if isinstance(screen.analysis, Analysis):
        return f"{screen.analysis.advised.capitalize()}. {spoken_reason(screen.analysis)}"
    return screen.analysis or (_intro_text(screen)[0] if _is_done(screen) else "")


def _is_done(screen: ChartScreen) -> bool:
    return len(screen.columns) == len(UPCARDS)


def _intro_text(screen: ChartScreen) -> tuple[str, str]:
    if screen.overlay is Overlay.SHOE:
        return _about_the_shoe(screen)
    if screen.overlay is Overlay.LOSSES:
        return _about_losses(screen)
    if screen.overlay is Overlay.MASTERY:
        return _about_mastery(screen)
    if screen.overlay is Overlay.COUNT:
        return _about_the_count(screen)
    how = "Find your hand, hard or soft, down the side, and the dealer’s upcard along the top."
    if cards := screen.rules.charlie:
        how += f" It goes by your total alone: close to {cards} cards, hit more than it says."
    if screen.position:
        how = f"Your hand, {situation(screen.position)}, is ringed."
    return "The best move for every hand." if _is_done(screen) else "Working out the chart…", how


def _about_the_shoe(screen: ChartScreen) -> tuple[str, str]:
    if not screen.cards_seen:
        return "The shoe is full, so nothing changes.", "Look again once some cards are out."
    seen = f"{plural(screen.cards_seen, 'card')} seen."
    if len(screen.shoe_columns) < len(UPCARDS):
        return "Working out this shoe…", seen
    if not any(screen.shoe_columns.values()):
        return "Too few cards are left.", f"{seen} The rest could run out in any hand."
    if any(len(column) < len(ROWS) for column in screen.shoe_columns.values()):
        seen += " A dash is a hand that the cards left can’t deal, or could run out in."
    if changes := len(changed_cells(screen)):
        seen += " The usual move is in the corner."
        return f"This shoe changes {plural(changes, 'cell')}.", seen
    return "This shoe changes nothing.", seen


def _about_the_count(screen: ChartScreen) -> tuple[str, str]:
    if not (known := screen.plays):
        return "Working out your count plays…", ""
    system = known.system
    return (
        f"The chart, and {plural(len(known.plays), 'count play')}.",
        f"A corner gives the {system.count_name} of {system.name} at which the move changes.",
    )


def _about_losses(screen: ChartScreen) -> tuple[str, str]:
    if screen.losses is None:
        return "Going over your hands…", ""
    if not screen.losses:
        return "No cell has cost you anything yet.", "Your costliest will be numbered here."
    cell, worst = next(iter(screen.losses.items()))
    lost = amount(worst.lost, "bets").capitalize()
    headline = f"You lose most on {cell_name(cell)}."
    return headline, f"{lost} so far. Your costliest cells are numbered."


def _about_mastery(screen: ChartScreen) -> tuple[str, str]:
    if not screen.statuses:
        return "Going over your hands…", ""
    known = list(screen.statuses.values()).count(Status.KNOWN)
    headline = f"You know {known} of the {len(screen.statuses)} rules."
    return headline, "Lessons, the Strategy drill and play without advice all fill it in."


def _mastery_legend() -> Element:
    names = reversed(STATUS_NAMES.items())
    marks = (li[b(class_=["to-stand", one])["S"], " ", name.capitalize()] for one, name in names)
    return ul(".chart-key.of-mastery", aria_label="Key")[marks]


def _legend(screen: ChartScreen) -> Element:
    by_letters = {
        letters(one): one for column in screen.columns.values() for one in column.values()
    }
    items = (
        li[b(class_=f"to-{moves.best}")[letter], " ", meaning(moves).capitalize()]
        for letter, moves in sorted(by_letters.items(), key=lambda one: "HSDPR".index(one[0][0]))
    )
    return ul(".chart-key", aria_label="Key")[items]


def _chosen_cell(screen: ChartScreen) -> Node:
    cell, analysis = screen.chosen, screen.analysis
    if not cell:
        return coach_message("Tap any cell", "You’ll get its rule, and why.")
    close = action("Close", CHOOSE_CELL(CELL_KEYS[cell]), "close", keys="escape")
    if not isinstance(analysis, Analysis):
        return [close, coach_message(cell_name(cell).capitalize(), analysis or "Working it out…")]
    lost = (screen.losses or {}).get(cell) if screen.overlay is Overlay.LOSSES else None
    return [
        close,
        explanation(analysis),
        (
            p(".chart-note")[f"By the count, {play_rule(play)}. Below that, {below_index(play)}."]
            for play in screen.plays_in(cell)
        ),
        lost
        and p(".chart-note")[
            f"You’ve lost {amount(lost.lost, 'bets')} here, in {plural(lost.made, 'move')}."
        ],
        with_figures(
            fine_print(
                "From the cards that are left" if screen.uses_shoe else "Off a full shoe",
                ", averaged over the two-card hands of this total."
                if hands_in(cell.row)[1:]
                else ".",
                screen.position is not None
                and cell == cell_of(screen.position)
                and " At the table, the coach goes by your own cards.",
            )
        ),
    ]
