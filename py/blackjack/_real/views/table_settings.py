"""The sheet's page on how the game is run: its rules, the bank, the deal and the coach."""

from htpy import Node, a, b, div, fieldset, legend

from blackjack._play.views.rules import rule_tags
from blackjack._play.views.settings import basis_options, mode_options, system_line
from blackjack._real.notes.lineup import HOUSE, DealOrder
from blackjack._real.players import intents
from blackjack._real.players.roster import BankPasses, Roster
from blackjack._real.screen import RealScreen
from blackjack._shell.html import action, option, segments, true_or_false
from blackjack._shell.names import isolated

_PASSES = {
    BankPasses.NEVER: "Never",
    BankPasses.EACH_HAND: "Each hand",
    BankPasses.EACH_SHOE: "Each shoe",
}
_ORDERS = {
    DealOrder.UPCARD_LAST: ("Upcard last", "Twice round, then the dealer."),
    DealOrder.UPCARD_BETWEEN: ("Upcard between", "Round, the dealer, round again."),
    DealOrder.UPCARD_FIRST: ("Upcard first", "The dealer, then twice round."),
    DealOrder.IN_PAIRS: ("Two at a time", "Two each, then the dealer."),
}
_FACE_DOWN = {0: "Neither", 1: "The first", 2: "Both"}


def game_page(roster: Roster, screen: RealScreen) -> Node:
    """The whole page. The count, the deal and the coach are there only while cards are entered.

    Its link leads to the rules, since a home game's are seldom one of those on offer.
    """
    change = a(".as-button", href="#game")["Change rules"]
    game = fieldset[legend["Game"], div(".game-line")[b[screen.game.title], change]]
    is_several = len(roster.playing) > 1
    count = screen.has_cards and fieldset[legend["Count"], system_line(screen.settings)]
    return [
        div(".topic")[div[game, count], _bank(roster, screen)]
        if is_several
        else div(".topic")[div[game, rule_tags(screen.game.setup)], count],
        is_several and screen.has_cards and _deal(roster),
        screen.has_cards
        and div(".topic")[
            is_several and mode_options(intents.COACH, roster.coach),
            basis_options(screen.settings.basis),
        ],
    ]


def _bank(roster: Roster, screen: RealScreen) -> Node:
    bank = screen.company.coming.bank
    names = {HOUSE: "The house"} | {player.id: isolated(player.name) for player in roster.playing}
    choices = (
        action(name, intents.BANK(player), aria_pressed=true_or_false(player == bank))
        for player, name in names.items()
    )
    return fieldset[
        legend["The bank, who deals the next hand"],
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
    hint = "Entered when they are shown."
    return div(".topic")[
        fieldset[legend["Order of the deal"], orders],
        div[
            segments(intents.FACE_DOWN, "Players’ cards face down", None, _FACE_DOWN, face_down),
            option(
                "checkbox", intents.DOUBLES_FACE_DOWN, "Doubles face down", hint, checked=doubles
            ),
        ],
    ]
