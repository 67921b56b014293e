"""The coach's advice before a move, or its verdict after one."""

from htpy import Node

from blackjack._core.coach.words import chips_note, verdict
from blackjack._play import intents
from blackjack._play.screen import AnalysedMove, DealtScreen, Panel
from blackjack._play.views.explanation import after_move, before_move, note, quiet
from blackjack._shell.settings import CoachMode
from blackjack._shell.views.controls import action


def advice(screen: DealtScreen) -> Node:
    table, mode = screen.table, screen.settings.coach
    odds_open = screen.panel is Panel.ODDS
    if screen.advice:
        return before_move(screen.advice, screen.bet, odds_open)
    if graded := most_telling(screen.graded):
        bet = screen.landed.own.hands[0].bet
        if table.in_round:  # The old hand's figures could pass for advice on the one in play.
            return quiet(*verdict(*graded, bet), note(chips_note(graded.analysis, is_past=True)))
        return after_move(graded, bet, odds_open)
    if mode is CoachMode.OFF:
        turn_on = action("Turn it on", intents.COACH_MODE(CoachMode.ADVISE))
        return quiet("The coach is off", "You’re on your own.", turn_on)
    if mode is CoachMode.GRADE:
        return quiet("You choose first", "After each move, I’ll tell you what it cost.")
    if not table.in_round:
        return quiet("Ready when you are", "Deal, and I’ll work out your best move, and why.")
    if screen.dealing:
        return quiet("Watching the cards", "Every card shown changes the odds a little.")
    return quiet("Working it out…", "You needn’t wait for me.")


def most_telling(graded: tuple[AnalysedMove, ...]) -> AnalysedMove | None:
    """The latest mistake of the round, so a quick good move can't hide it; else the latest move."""
    mistakes = [made for made in graded if made.analysis.is_mistake(made.move)]
    return (mistakes or graded)[-1] if graded else None
