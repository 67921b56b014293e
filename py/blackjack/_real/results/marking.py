"""What each tap does to a player's mark."""

from blackjack._core.rules.ruleset import MOST_HANDS
from blackjack._real.notes.marks import DealerEnding, Ending, HandMark, Mark
from blackjack._real.results.round import counted_as

_WHOLE_HAND = (Ending.BLACKJACK, Ending.SURRENDERED)
"""These end a player's first two cards, so they go with no double or split."""


def with_ending(ending: Ending, mark: Mark, dealer: DealerEnding, at: int | None) -> Mark:
    """Gives the hand `at` an ending, or every hand if `at` is None, when a repeat takes it back."""
    if dealer is DealerEnding.BLACKJACK and ending in (Ending.WON, Ending.TIE):
        ending = Ending.BLACKJACK  # It is the only hand that doesn't lose.
    chosen = range(len(mark.hands)) if at is None else [at]
    now = {counted_as(mark.hands[one].ending, dealer) for one in chosen}
    if at is None and now == {counted_as(ending, dealer)}:
        # Otherwise the hand is left unmarked, so that "Dealer busts" can still fill it in.
        had_bust = ending is Ending.WON and dealer is DealerEnding.BUSTS
        ending = Ending.LOST if had_bust else Ending.LIKELY
    if ending in _WHOLE_HAND:
        return mark._replace(hands=(HandMark(ending),))
    hands = (h._replace(ending=ending) if n in chosen else h for n, h in enumerate(mark.hands))
    return mark._replace(hands=tuple(hands))


def doubled(mark: Mark, _dealer: DealerEnding, at: int | None) -> Mark:
    hands, at = list(mark.hands), at or 0
    hands[at] = _played_on(hands[at])._replace(is_doubled=not hands[at].is_doubled)
    return mark._replace(hands=tuple(hands))


def split(mark: Mark, _dealer: DealerEnding, _at: int | None) -> Mark:
    """Adds a hand, which starts with the ending of the one before it."""
    hands = tuple(map(_played_on, mark.hands))
    return mark._replace(hands=(*hands, HandMark(hands[-1].ending))[:MOST_HANDS])


def unsplit(mark: Mark, _dealer: DealerEnding, _at: int | None) -> Mark:
    return mark._replace(hands=mark.hands[:1])


def insured(mark: Mark, _dealer: DealerEnding, _at: int | None) -> Mark:
    return mark._replace(is_insured=not mark.is_insured)


def _played_on(hand: HandMark) -> HandMark:
    return HandMark() if hand.ending in _WHOLE_HAND else hand
