"""What a screen reader is told as the round goes on."""

from collections.abc import Iterable

from blackjack._app.screen import SEAT, Graded, RoundValue, Screen
from blackjack._coach.analysis import Analysis
from blackjack._coach.figures import Stake, chips, exact_edge
from blackjack._coach.words import chart_note, chips_note, reason, verdict
from blackjack._rules.cards import Card
from blackjack._rules.hands import Hand
from blackjack._rules.table import Table
from blackjack._views.advice import most_telling
from blackjack._views.pieces import card_name
from blackjack._views.results import (
    dealer_total,
    hand_total,
    out_of_chips,
    shoe_news,
    what_happened,
    what_it_paid,
)


def table_speech(screen: Screen) -> str:
    """Silent while cards fall, so that each tap is answered once."""
    table, seat = screen.table, screen.table.seats[SEAT]
    if screen.dealing or screen.loading:
        return ""
    sentences = [_hand(table, at, hand) for at, hand in enumerate(seat.hands)]
    if table.in_round:
        sentences.append(f"Dealer shows {_cards(table.dealer)}")
        if len(seat.hands) > 1:
            sentences.append(f"Playing hand {table.wait.hand + 1}")
    elif seat.hands:
        dealer = table.dealer_values
        sentences.append(f"Dealer has {_cards(table.dealer)}: {dealer_total(dealer)}")
        sentences += [
            f"{what_happened(hand, hand.result, dealer, table.rules)}, {what_it_paid(hand.result)}"
            for hand in seat.hands
            if hand.result
        ]
        sentences.append(f"Bankroll {chips(seat.chips)}")
    news = filter(None, (shoe_news(table), out_of_chips(table)))
    return " ".join(f"{sentence}." for sentence in (*sentences, *news))


def coach_speech(screen: Screen) -> str:
    if screen.advice:
        return spoken_advice(screen.advice, screen.bet)
    if worth := spoken_worth(screen.next_hand):
        return worth
    if graded := most_telling(screen.graded):
        return spoken_verdict(graded, screen.table.seats[SEAT].hands[0].bet)
    return ""


def spoken_advice(analysis: Analysis, bet: Stake) -> str:
    sentences = (chips_note(analysis), reason(analysis, bet), chart_note(analysis))
    return " ".join(filter(None, (f"Coach says {analysis.best}.", *sentences)))


def spoken_verdict(graded: Graded, bet: Stake) -> str:
    headline, hand = verdict(*graded, bet)
    return f"{headline}. {hand} {chips_note(graded.analysis, is_past=True) or ''}".strip()


def spoken_worth(next_hand: RoundValue | None) -> str:
    if not next_hand or next_hand.value is None:
        return ""
    return f"The next hand is worth {exact_edge(next_hand.value)}."


def _hand(table: Table, at: int, hand: Hand) -> str:
    whose = f"Hand {at + 1} has" if len(table.seats[SEAT].hands) > 1 else "You have"
    total = f": {hand_total(hand)}" if len(hand.cards) > 1 else ""
    return f"{whose} {_cards(hand.cards)}{total}"


def _cards(cards: Iterable[Card]) -> str:
    return ", ".join(map(card_name, cards))
