"""The changes that notes can undergo, as the words that are stored; see docs/formats.md.

Each word says all that happens, and no rule is consulted. So a change of rules alters nothing that
has been tapped in, and Undo never alters the rules.
"""

from blackjack._core.rules.cards import NO_CARDS, VALUES
from blackjack._core.rules.ruleset import MOST_HANDS, Move
from blackjack._real.notes.notes import REMOVED, CardId, NotedMove, NotedTap, Notes, Pile, Spot

OPENERS = ("next", "shoe", "next:auto", "shoe:auto")
"""The edits that begin a hand: by a button, or by a card after the last hand's end."""
LOOK_BACKS = ("back", "reopen")
"""The edits that need the last hand."""


def edit(notes: Notes, word: str) -> Notes:
    """Raises ValueError for a word that means nothing here."""
    aim, notes = notes.target, notes._replace(picked=None, correcting=False)
    match word.split(":"):
        case ["card", value, spot]:
            return _add_card(notes, _value(value), _spot(notes, spot), aim)
        case ["fill", value, hand]:
            return _fill_gap(notes, _value(value), _hand(notes, hand))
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
        case ["leave"]:
            return notes._replace(left_as_is=True)
        case ["restart"]:
            return _emptied(notes)
        case ["insure"]:
            return _with_entry(notes, word)._replace(insured_at=notes.now)
        case ["reshuffle"] if not notes.values:
            return _emptied(notes)._replace(earlier=NO_CARDS, fresh_shoe=True, aim=notes.aim)
        case ["reshuffle"]:
            return _with_entry(notes, word)._replace(reshuffled=True)
        case ["sweep"]:
            return notes._replace(swept=len(notes.values))
        case ["on-table"]:
            return _with_entry(notes, word)._replace(early_cards_stay=True)
        case ["back"] if notes.previous:
            return notes.previous._replace(waiting=notes.alone, aim=None, mended=True)
        case ["reopen"] if notes.previous:
            return notes.previous._replace(aim="other" if notes.aim == "other" else None)
        case ["forward"] if following := notes.following:
            return following._replace(previous=notes.alone)
        case [opener, *auto] if word in OPENERS and not notes.waiting:
            return _next_hand(notes, fresh_shoe=opener == "shoe", by_card=bool(auto))
        case [move, hand, "advised" | "unaided" as shown]:
            notes = _with_entry(notes, move, aim, advised=shown == "advised")
            return _make_move(notes, Move(move), _hand(notes, hand), advised=shown == "advised")
    raise ValueError(f"{word!r} is no edit")


def read_spot(word: str) -> Spot:
    return "dealer" if word == "dealer" else "other" if word == "other" else int(word)


def _spot(notes: Notes, word: str) -> Spot:
    return _hand(notes, word) if isinstance(spot := read_spot(word), int) else spot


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


def _next_hand(notes: Notes, *, fresh_shoe: bool, by_card: bool) -> Notes:
    earlier = NO_CARDS if fresh_shoe else notes.seen
    hand = Notes(notes.number + 1, earlier, fresh_shoe=fresh_shoe, begun_by_card=by_card)
    if notes.values:
        return hand._replace(previous=notes.alone)
    # A hand with no cards is not one to go back to.
    return hand._replace(previous=notes.previous, fresh_shoe=fresh_shoe or notes.fresh_shoe)


def _emptied(notes: Notes) -> Notes:
    return Notes(
        notes.number,
        notes.earlier,
        fresh_shoe=notes.fresh_shoe,
        begun_by_card=notes.begun_by_card,
        previous=notes.previous,
    )


def _add_card(notes: Notes, value: int, spot: Spot, aim: Spot | None) -> Notes:
    card = len(notes.values)
    if notes.entries and (hit := notes.entries[-1]).what == Move.HIT:  # One tap made them both.
        notes = notes._replace(entries=(*notes.entries[:-1], hit._replace(what=card)))
    else:
        notes = _with_entry(notes, card, spot if spot == "other" else aim)
    # Other players' cards come several at a time, so that aim alone holds.
    notes = notes._replace(values=(*notes.values, value), aim=spot if spot == "other" else None)
    if spot == "other":
        return notes._replace(others=(*notes.others, card))
    notes = _played_on(notes)
    if spot == "dealer":
        return notes._replace(dealer=(*notes.dealer, card))
    pile = notes.piles[spot]
    cards = (card, *pile.cards) if pile.lacks_first else (*pile.cards, card)
    return _with_piles(notes, spot, pile._replace(cards=cards, lacks_first=False))


def _fill_gap(notes: Notes, value: int, at: int) -> Notes:
    """The card takes the removed one's id, and so its part in the moves that were made."""
    pile = notes.piles[at]
    if not pile.gaps:
        raise ValueError(f"hand {at} lacks no card")
    card, *gaps = sorted(pile.gaps)
    filled = Pile(tuple(sorted((*pile.cards, card))), pile.last_move, gaps=tuple(gaps))
    return _with_piles(_with_value(notes, card, value), at, filled)._replace(aim=None)


def _played_on(notes: Notes) -> Notes:
    """A gap that play goes past was left by a card too many, unless a move was made with it."""
    if not any(pile.gaps for pile in notes.piles):
        return notes
    played = {card for choice in notes.choices for card in choice.cards}
    piles = (pile._replace(gaps=tuple(sorted(played & {*pile.gaps}))) for pile in notes.piles)
    return notes._replace(piles=tuple(piles))


def _remove(notes: Notes, card: CardId) -> Notes:
    def rest(cards: tuple[CardId, ...]) -> tuple[CardId, ...]:
        return tuple(other for other in cards if other != card)

    if isinstance(at := notes.spot_of(card), int):
        pile, hand = notes.piles[at], notes.hands[at]
        # Which card came first tells split aces from a split hand that drew one.
        was_split = hand.from_split and len(pile.cards) == 2 and pile.cards[0] == card
        needed = hand._replace(cards=hand.cards[1:]).is_owed_a_card
        gaps = (*pile.gaps, card) if needed else pile.gaps
        pile = Pile(rest(pile.cards), pile.last_move, pile.lacks_first or was_split, gaps)
        notes = _with_piles(notes, at, pile)
    notes = notes._replace(dealer=rest(notes.dealer), others=rest(notes.others))
    return _with_value(notes, card, REMOVED)


def _make_move(notes: Notes, move: Move, at: int, *, advised: bool) -> Notes:
    cards, hands = notes.piles[at].cards, len(notes.piles)
    if len(cards) < 2 or (move is Move.SPLIT and (len(cards) > 2 or hands == MOST_HANDS)):
        raise ValueError(f"hand {at} can't {move}")
    # Playing on with a hand shows that its Stand was a slip.
    kept = (c for c in notes.choices if c.move is not Move.STAND or set(c.cards).isdisjoint(cards))
    choice = NotedMove(move, cards, hands, notes.now, advised)
    notes = _played_on(notes._replace(choices=(*kept, choice), aim=None))
    if move is Move.SPLIT:
        return _with_piles(notes, at, *(Pile((card,)) for card in cards))
    return _with_piles(notes, at, Pile(cards, move, gaps=notes.piles[at].gaps))


def _with_value(notes: Notes, card: CardId, value: int) -> Notes:
    values = (*notes.values[:card], value, *notes.values[card + 1 :])
    return notes._replace(values=values, mended=True, left_as_is=False)


def _with_entry(
    notes: Notes, what: CardId | str, aim: Spot | None = None, *, advised: bool = False
) -> Notes:
    return notes._replace(entries=(*notes.entries, NotedTap(what, notes.now, aim, advised)))


def _with_piles(notes: Notes, at: int, *piles: Pile) -> Notes:
    return notes._replace(piles=(*notes.piles[:at], *piles, *notes.piles[at + 1 :]))
