"""The changes that notes can undergo, as the words that are stored; see docs/formats.md.

Each word says all that happens, and no rule is consulted. So a change of rules alters nothing that
has been tapped in, and Undo never alters the rules.
"""

from blackjack._rules.cards import VALUES
from blackjack._rules.ruleset import MOST_HANDS, Move
from blackjack._tracker.notes import REMOVED, CardId, Choice, Notes, Pile, Spot

OPENERS = ("next", "shoe")
"""The edits that begin a hand."""


def edit(notes: Notes, word: str) -> Notes:
    """Raises ValueError for a word that means nothing here."""
    notes = notes._replace(picked=None, correcting=False)
    match word.split(":"):
        case ["card", value, spot]:
            return _add_card(notes, _value(value), _spot(notes, spot))
        case ["aim", spot]:
            return notes._replace(aim=_spot(notes, spot))
        case ["aim"]:
            return notes._replace(aim=None)
        case ["pick", card]:
            return notes._replace(picked=_card(notes, card))
        case ["correct", card]:
            return notes._replace(picked=_card(notes, card), correcting=True)
        case ["keep"]:
            return notes
        case ["correct", card, value]:
            return _with_value(notes, _card(notes, card), _value(value))
        case ["remove", card]:
            return _remove(notes, _card(notes, card))
        case ["insure"]:
            return notes._replace(insured_at=notes.now)
        case ["reshuffle"] if not notes.values:
            return Notes(notes.number, aim=notes.aim)
        case ["reshuffle"]:
            return notes._replace(reshuffled=True)
        case ["next"]:
            return Notes(notes.number + 1, notes.seen)
        case ["shoe"]:
            return Notes(notes.number + 1)
        case [move, hand, "advised" | "unaided" as shown]:
            return _make_move(notes, Move(move), _hand(notes, hand), advised=shown == "advised")
    raise ValueError(f"{word!r} is no edit")


def _spot(notes: Notes, word: str) -> Spot:
    return "dealer" if word == "dealer" else "other" if word == "other" else _hand(notes, word)


def _hand(notes: Notes, word: str) -> int:
    if int(word) not in range(len(notes.piles)):
        raise ValueError(f"there is no hand {word}")
    return int(word)


def _card(notes: Notes, word: str) -> CardId:
    if int(word) not in range(len(notes.values)) or notes.values[int(word)] == REMOVED:
        raise ValueError(f"there is no card {word}")
    return int(word)


def _value(word: str) -> int:
    if int(word) not in VALUES:
        raise ValueError(f"no card is worth {word}")
    return int(word)


def _add_card(notes: Notes, value: int, spot: Spot) -> Notes:
    card = len(notes.values)
    # Other players' cards come several at a time, so that aim alone holds.
    notes = notes._replace(values=(*notes.values, value), aim=spot if spot == "other" else None)
    if spot == "other":
        return notes._replace(others=(*notes.others, card))
    if spot == "dealer":
        return notes._replace(dealer=(*notes.dealer, card))
    pile = notes.piles[spot]
    cards = (card, *pile.cards) if pile.lacks_first else (*pile.cards, card)
    return _with_piles(notes, spot, Pile(cards, pile.last_move))


def _remove(notes: Notes, card: CardId) -> Notes:
    def rest(cards: tuple[CardId, ...]) -> tuple[CardId, ...]:
        return tuple(other for other in cards if other != card)

    def without_it(pile: Pile) -> Pile:
        # Which card came first tells split aces from a split hand that drew one.
        was_split = len(notes.piles) > 1 and len(pile.cards) == 2 and pile.cards[0] == card
        return Pile(rest(pile.cards), pile.last_move, pile.lacks_first or was_split)

    piles = tuple(map(without_it, notes.piles))
    notes = notes._replace(piles=piles, dealer=rest(notes.dealer), others=rest(notes.others))
    return _with_value(notes, card, REMOVED)


def _make_move(notes: Notes, move: Move, at: int, *, advised: bool) -> Notes:
    cards, hands = notes.piles[at].cards, len(notes.piles)
    if len(cards) < 2 or (move is Move.SPLIT and (len(cards) > 2 or hands == MOST_HANDS)):
        raise ValueError(f"hand {at} can't {move}")
    # Playing on with a hand shows that its Stand was a slip.
    kept = (c for c in notes.choices if c.move is not Move.STAND or set(c.cards).isdisjoint(cards))
    choice = Choice(move, cards, hands, notes.now, advised)
    notes = notes._replace(choices=(*kept, choice), aim=None)
    if move is Move.SPLIT:
        return _with_piles(notes, at, *(Pile((card,)) for card in cards))
    return _with_piles(notes, at, Pile(cards, move))


def _with_value(notes: Notes, card: CardId, value: int) -> Notes:
    return notes._replace(values=(*notes.values[:card], value, *notes.values[card + 1 :]))


def _with_piles(notes: Notes, at: int, *piles: Pile) -> Notes:
    return notes._replace(piles=(*notes.piles[:at], *piles, *notes.piles[at + 1 :]))
