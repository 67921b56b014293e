"""The sheet's page on how the game is run: the bank, the coach and the deal."""

from htpy import Node, a, b, bdi, div, fieldset, legend

from blackjack._play.views.settings import basis_options, system_line
from blackjack._real.notes.lineup import HOUSE, DealOrder
from blackjack._real.players import intents
from blackjack._real.players.roster import BankPasses, Roster
from blackjack._real.screen import RealScreen
from blackjack._shell.html import action, option, segments, true_or_false
from blackjack._shell.settings import CoachMode

_PASSES = {
    BankPasses.NEVER: "Never",
    BankPasses.EACH_HAND: "Each hand",
    BankPasses.EACH_SHOE: "Each shoe",
}
_COACH_MODES = {
    CoachMode.ADVISE: ("Advise first", "Each player’s best move, in turn."),
    CoachMode.GRADE: ("Comment afterwards", "What each move cost."),
    CoachMode.OFF: ("Stay silent", "Until the night ends."),
}
_ORDERS = {
    DealOrder.UPCARD_LAST: ("Upcard last", "Twice round the table, then the dealer."),
    DealOrder.UPCARD_BETWEEN: ("Upcard between", "Once round, the dealer, then round again."),
    DealOrder.UPCARD_FIRST: ("Upcard first", "The dealer, then twice round the table."),
    DealOrder.IN_PAIRS: ("Two at a time", "Both of each player’s cards, then the dealer."),
}
_FACE_DOWN = {0: "Neither", 1: "The first", 2: "Both"}


def body(roster: Roster, screen: RealScreen) -> Node:
    game = div(".game-line")[
        b[bdi[screen.game.name]], a(".as-button", href="#game")["Change rules"]
    ]
    modes = (
        option("radio", intents.COACH(mode), *words, checked=mode is roster.coach)
        for mode, words in _COACH_MODES.items()
    )
    return [
        fieldset[legend["Game"], game],
        len(roster.playing) > 1
        and [_bank(roster, screen), fieldset[legend["The coach"], modes], _deal(roster)],
        basis_options(screen.settings.basis),
        fieldset[legend["Count"], system_line(screen.settings)],
    ]


def _bank(roster: Roster, screen: RealScreen) -> Node:
    bank = screen.company.coming.bank
    names = {HOUSE: "The house"} | {player.id: player.name for player in roster.playing}
    choices = (
        action(bdi[name], intents.BANK(player), aria_pressed=true_or_false(player == bank))
        for player, name in names.items()
    )
    return fieldset[
        legend["The bank for the next hand"],
        div(".name-choices")[choices],
        bank != HOUSE
        and segments(intents.BANK_PASSES, "Passes", None, _PASSES, roster.bank_passes),
    ]


def _deal(roster: Roster) -> Node:
    order, face_down, doubles = roster.dealing
    orders = (
        option("radio", intents.ORDER(one), *words, checked=one is order)
        for one, words in _ORDERS.items()
    )
    hint = "They are entered when they are shown."
    return fieldset[
        legend["The deal"],
        orders,
        segments(intents.FACE_DOWN, "Players’ cards face down", None, _FACE_DOWN, face_down),
        option("checkbox", intents.DOUBLES_FACE_DOWN, "Doubles face down", hint, checked=doubles),
    ]
