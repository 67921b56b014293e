"""Finds a hand that a rule is about."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from blackjack._core.coach.chart_rules import NO_INSURANCE, ChartRule, RuleBook, RuleUse
from blackjack._core.odds.chart import UPCARDS, Cell, hands_in
from blackjack._core.odds.openings import ALL_OPENINGS
from blackjack._core.odds.position import Position, off_a_full_shoe
from blackjack._core.rules.cards import ACE, TEN, VALUES
from blackjack._core.rules.ruleset import Move, Rules
from blackjack._core.rules.totals import is_ace_and_ten, is_pair, total_of

_THREE_CARDS = 0.2
"""How often a rule for hitting or standing is asked after a hit."""
_STRONGEST_FIRST = (TEN, 9, 8, ACE, 7, 2, 3, 4, 5, 6)
_TYPICAL_TOTAL = 16


class RuleHand(NamedTuple):
    cards: tuple[int, ...]
    """If there are three, the chart hits the first two."""
    up: int
    game: Rules

    @property
    def position(self) -> Position:
        return off_a_full_shoe(*self)


GUIDED_CARDS, GUIDED_UPCARD = (5, 3, TEN), 7
"""Every game's chart hits this hand once, and then stands."""


def hand_for(
    rule: ChartRule,
    book: RuleBook,
    random: Random,
    *,
    just_outside: bool = False,
    cell: Cell | None = None,
) -> RuleHand:
    """A random hand that tests a rule.

    It prefers a hand in `cell`. `just_outside` prefers an upcard next to the rule's own.
    """
    if rule == NO_INSURANCE:
        cards = random.choice([one for one in ALL_OPENINGS if not is_ace_and_ten(one)])
        return RuleHand(cards, ACE, book.game)

    size = 3 if random.random() < _THREE_CARDS and not cell else 2
    points = cell and total_of(hands_in(cell.row)[0])

    def place(hand: RuleHand) -> tuple[float, ...]:
        is_in_cell = cell and hand.up == cell.up and total_of(hand.cards) == points
        is_outside = hand.up not in rule.upcards
        # A lesson on hard totals comes first, and shouldn't open on a soft hand.
        starts_soft = rule.kind == "hard" and total_of(hand.cards[:2]).soft
        unwanted = not is_in_cell, starts_soft, len(hand.cards) != size, is_outside != just_outside
        return *unwanted, random.random()

    return _first_hand(rule, book, place)


def example_of(rule: ChartRule, book: RuleBook) -> RuleHand:
    """A typical hand: two cards, with a middling total, against the rule's clearest upcard."""
    is_bold = rule.move in (Move.STAND, Move.DOUBLE, Move.SPLIT) and rule.upcards
    clearest = _STRONGEST_FIRST[::-1] if is_bold else _STRONGEST_FIRST

    def place(hand: RuleHand) -> tuple[float, ...]:
        away = abs(total_of(hand.cards).points - _TYPICAL_TOTAL)
        return len(hand.cards), hand.up not in rule.upcards, clearest.index(hand.up), away

    return _first_hand(rule, book, place)


def _first_hand(
    rule: ChartRule, book: RuleBook, place: Callable[[RuleHand], tuple[float, ...]]
) -> RuleHand:
    """The first hand that tests a rule, in the order that `place` gives.

    A rule for a pair that is always surrendered can be asked only where that isn't offered.
    """
    upcards = [up for up in UPCARDS if rule.is_tested_by(up)]
    held = [*_two_cards(rule), *_three_cards(rule)]
    games = (book.game, replace(book.game, surrender=False, early_surrender="none"))
    hands = (
        hand
        for game in games
        for hand in sorted(
            (RuleHand(cards, up, game) for cards in held for up in upcards), key=place
        )
    )
    return next(hand for hand in hands if _tests(hand, rule, book))


def _tests(hand: RuleHand, rule: ChartRule, book: RuleBook) -> bool:
    cards, up, game = hand
    if cards[2:] and book.move_at(off_a_full_shoe(cards[:2], up, game)) is not Move.HIT:
        return False
    move = book.move_at(position := hand.position)
    return move is not None and book.judge(position, move) == RuleUse(rule.key, is_right=True)


def _two_cards(rule: ChartRule) -> list[tuple[int, ...]]:
    is_for_pairs = rule.kind == "pair"
    return [hand for row in rule.rows for hand in hands_in(row) if is_pair(hand) == is_for_pairs]


def _three_cards(rule: ChartRule) -> list[tuple[int, ...]]:
    if rule.kind == "pair" or rule.move not in (Move.HIT, Move.STAND):
        return []
    totals = {(number, rule.kind == "soft") for number in rule.numbers}
    starts = (two for two in ALL_OPENINGS if not is_pair(two) and total_of(two).points < 17)
    return [(*two, card) for two in starts for card in VALUES if total_of((*two, card)) in totals]
