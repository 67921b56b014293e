"""Applies edits to notes. An edit is a short string, and docs/formats.md lists them all.

An edit says all that happens, and no rule is consulted. So a change of rules alters nothing that
has been entered, and Undo never alters the rules.
"""

from blackjack._core.rules.cards import NO_CARDS, VALUES
from blackjack._core.rules.ruleset import MOST_HANDS, Move
from blackjack._real.notes.notes import REMOVED, CardId, NotedHand, NotedMove, NotedTap, Notes, Spot

NEW_HAND_EDITS = ("next", "shoe", "next:auto", "shoe:auto")
"""With ":auto", the hand is begun by a card entered after the last hand's end, not by a button."""
LAST_HAND_EDITS = ("back", "reopen")


def apply_edit(notes: Notes, edit: str) -> Notes:
    """Raises ValueError for an edit that is unknown, or that doesn't fit these notes."""
    target, notes = notes.target, notes._replace(selected_card=None, correcting=False)
    match edit.split(":"):
        case ["card", value, spot]:
            return _add_card(notes, _value(value), _spot(notes, spot), target)
        case ["fill", value, hand]:
            return _replace_missing(notes, _value(value), _hand(notes, hand))
        case ["aim", spot]:
            return notes._replace(selected_spot=_spot(notes, spot))
        case ["aim"]:
            return notes._replace(selected_spot=None)
        case ["pick" | "correct" as verb, card]:
            return notes._replace(selected_card=_card(notes, card), correcting=verb == "correct")
        case ["keep"]:
            return notes
        case ["correct", card, value]:
            return _with_value(notes, _card(notes, card), _value(value))
        case ["remove", card]:
            return _remove(notes, _card(notes, card))
        case ["leave"]:
            return notes._replace(spots_confirmed=True)
        case ["restart"]:
            return _emptied(notes)
        case ["insure"]:
            return _with_tap(notes, edit)._replace(insured_at=notes.now)
        case ["reshuffle"] if not notes.values:
            return _emptied(notes)._replace(earlier=NO_CARDS, fresh_shoe=True, selected_spot=target)
        case ["reshuffle"]:
            return _with_tap(notes, edit)._replace(reshuffled=True)
        case ["sweep"]:
            return notes._replace(cards_at_reshuffle=len(notes.values))
        case ["on-table"]:
            return _with_tap(notes, edit)._replace(others_put_back=True)
        case ["back"] if last := notes.previous:
            return last._replace(paused=notes.detached, selected_spot=None, may_be_misplaced=True)
        case ["reopen"] if last := notes.previous:
            return last._replace(selected_spot="other" if notes.selected_spot == "other" else None)
        case ["forward"] if resumed := notes.resumed:
            return resumed._replace(previous=notes.detached)
        case [verb, *auto] if edit in NEW_HAND_EDITS and not notes.paused:
            return _next_hand(notes, fresh_shoe=verb == "shoe", by_card=bool(auto))
        case [move, hand, "advised" | "unaided" as shown]:
            notes = _with_tap(notes, move, target, advised=shown == "advised")
            return _make_move(notes, Move(move), _hand(notes, hand), advised=shown == "advised")
    raise ValueError(f"{edit!r} is no edit")


def read_spot(word: str) -> Spot:
    return "dealer" if word == "dealer" else "other" if word == "other" else int(word)


def _spot(notes: Notes, word: str) -> Spot:
    return _hand(notes, word) if isinstance(spot := read_spot(word), int) else spot


def _hand(notes: Notes, word: str) -> int:
    if int(word) not in range(len(notes.noted_hands)):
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
    if notes.values:
        return Notes(notes.number + 1, earlier, fresh_shoe, by_card, notes.detached)
    # The "Last hand" button skips over a hand that has no cards.
    return Notes(notes.number + 1, earlier, fresh_shoe or notes.fresh_shoe, by_card, notes.previous)


def _emptied(notes: Notes) -> Notes:
    return Notes(notes.number, notes.earlier, notes.fresh_shoe, notes.begun_by_card, notes.previous)


def _add_card(notes: Notes, value: int, spot: Spot, target: Spot | None) -> Notes:
    card, values = len(notes.values), (*notes.values, value)
    if notes.taps and (hit := notes.taps[-1]).what == Move.HIT:  # A hit and its card are one tap.
        notes = notes._replace(taps=(*notes.taps[:-1], hit._replace(what=card)))
    else:
        notes = _with_tap(notes, card, spot if spot == "other" else target)
    if spot == "other":  # Other players' cards come several at a time, so this spot stays selected.
        return notes._replace(values=values, selected_spot=spot, others=(*notes.others, card))
    notes = _forget_unused_missing(notes._replace(values=values, selected_spot=None))
    if spot == "dealer":
        return notes._replace(dealer=(*notes.dealer, card))
    hand = notes.noted_hands[spot]
    cards = (card, *hand.cards) if hand.lacks_split_card else (*hand.cards, card)
    return _with_hands(notes, spot, hand._replace(cards=cards, lacks_split_card=False))


def _replace_missing(notes: Notes, value: int, at: int) -> Notes:
    """The new card takes the removed card's id, so the moves made with that card still count."""
    hand = notes.noted_hands[at]
    if not hand.missing:
        raise ValueError(f"hand {at} lacks no card")
    card, *missing = sorted(hand.missing)
    filled = NotedHand(tuple(sorted((*hand.cards, card))), missing=tuple(missing))
    return _with_hands(_with_value(notes, card, value), at, filled)._replace(selected_spot=None)


def _forget_unused_missing(notes: Notes) -> Notes:
    """If play goes on without a removed card, it was an extra one, unless a move used it."""
    if not any(hand.missing for hand in notes.noted_hands):
        return notes
    used = {card for noted in notes.noted_moves for card in noted.cards}
    hands = (h._replace(missing=tuple(sorted(used & {*h.missing}))) for h in notes.noted_hands)
    return notes._replace(noted_hands=tuple(hands))


def _remove(notes: Notes, card: CardId) -> Notes:
    def rest(cards: tuple[CardId, ...]) -> tuple[CardId, ...]:
        return tuple(other for other in cards if other != card)

    if isinstance(at := notes.spot_of(card), int):
        (cards, lacks_split_card, missing), hand = notes.noted_hands[at], notes.hands[at]
        # The split card must stay first: that tells split aces from a split hand that drew an ace.
        lacks_split_card |= hand.from_split and len(cards) == 2 and cards[0] == card
        if hand._replace(cards=hand.cards[1:]).is_owed_a_card:
            missing = (*missing, card)
        notes = _with_hands(notes, at, NotedHand(rest(cards), lacks_split_card, missing))
    notes = notes._replace(dealer=rest(notes.dealer), others=rest(notes.others))
    return _with_value(notes, card, REMOVED)


def _make_move(notes: Notes, move: Move, at: int, *, advised: bool) -> Notes:
    cards, hands = notes.noted_hands[at].cards, len(notes.noted_hands)
    if len(cards) < 2 or (move is Move.SPLIT and (len(cards) > 2 or hands == MOST_HANDS)):
        raise ValueError(f"hand {at} can't {move}")
    # Playing on with a hand shows that its Stand was a mistake.
    kept = (m for m in notes.noted_moves if m.move is not Move.STAND or not {*m.cards} & {*cards})
    moves = (*kept, NotedMove(move, cards, hands, notes.now, advised))
    notes = _forget_unused_missing(notes._replace(noted_moves=moves, selected_spot=None))
    if move is Move.SPLIT:
        return _with_hands(notes, at, *(NotedHand((card,)) for card in cards))
    return _with_hands(notes, at, notes.noted_hands[at]._replace(lacks_split_card=False))


def _with_value(notes: Notes, card: CardId, value: int) -> Notes:
    values = (*notes.values[:card], value, *notes.values[card + 1 :])
    return notes._replace(values=values, may_be_misplaced=True, spots_confirmed=False)


def _with_tap(
    notes: Notes, what: CardId | str, spot: Spot | None = None, *, advised: bool = False
) -> Notes:
    return notes._replace(taps=(*notes.taps, NotedTap(what, notes.now, spot, advised)))


def _with_hands(notes: Notes, at: int, *new: NotedHand) -> Notes:
    return notes._replace(noted_hands=(*notes.noted_hands[:at], *new, *notes.noted_hands[at + 1 :]))
