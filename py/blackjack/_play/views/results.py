"""Totals and results in words."""

from collections.abc import Sequence

from blackjack._core.coach.figures import chips, signed_chips
from blackjack._core.coach.viewpoint import Viewpoint
from blackjack._core.rules.chips import STARTING_CHIPS, Tenths
from blackjack._core.rules.hands import Hand, Outcome, Result
from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.table import Table
from blackjack._core.rules.totals import Total, is_ace_and_ten, total_of

_DECKS = ("one", "two", "three", "four", "five", "six", "seven", "eight")
_WHAT_HAPPENED = {
    Outcome.BLACKJACK: "Blackjack pays {pays}",
    Outcome.DEALER_BUST: "Dealer busts",
    Outcome.WIN: "You win, {mine} to {theirs}",
    Outcome.TIE: "Tie at {mine}",
    Outcome.BOTH_BLACKJACK: "Tie: two blackjacks",
    Outcome.SURRENDERED: "You surrender",
    Outcome.LOSS: "Dealer wins, {theirs} to {mine}",
    Outcome.BUST: "You bust with {mine}",
    Outcome.DEALER_BLACKJACK: "Dealer has blackjack",
}


def what_happened(hand: Hand, result: Result, dealer: Sequence[int], rules: Rules) -> str:
    if result.outcome is Outcome.BUST and total_of(dealer).bust:
        return "You bust first"  # Which is why the dealer's bust doesn't save the bet.
    return _WHAT_HAPPENED[result.outcome].format(
        mine=hand.total.points, theirs=total_of(dealer).points, pays=rules.blackjack_pays
    )


def what_it_paid(result: Result) -> str:
    return signed_chips(result.net) if result.net else "bet returned"


def hand_total(hand: Hand) -> str:
    return "blackjack" if hand.is_blackjack else _total(hand.total)


def dealer_total(values: Sequence[int]) -> str:
    if len(values) == 1:
        return f"shows {'an ace' if total_of(values).soft else values[0]}"
    return "blackjack" if is_ace_and_ten(values) else _total(total_of(values))


def shoe_news(table: Table) -> str | None:
    if table.cut_is_out:
        return "The cut card is out: last hand of this shoe"
    if not table.dealt and not table.in_round:
        return f"Freshly shuffled: a new {_DECKS[table.rules.decks - 1]}-deck shoe"
    return None


def out_of_chips(view: Viewpoint) -> str | None:
    seat = view.own
    if view.table.in_round or seat.bet or not view.is_short:
        return None
    left = f"{chips(seat.chips)} is too little to bet" if seat.chips else "You’re out of chips"
    return f"{left}: take a fresh {chips(STARTING_CHIPS)}"


def tone(net: Tenths) -> str:
    return "won" if net > 0 else "lost" if net < 0 else "even"


def _total(total: Total) -> str:
    if total.bust:
        return f"bust {total.points}"
    return "21" if total.points == 21 else str(total)
