"""The coach beside a real game: its advice, what stands in the way of any, and the count."""

from itertools import groupby
from typing import NamedTuple

from htpy import Element, Node, b, div, h2, li, p, ul

from blackjack._core.coach.analysis import Analysis
from blackjack._core.coach.figures import exact_edge
from blackjack._core.coach.words import floor_note, insurance_advice
from blackjack._core.odds.shortage import CertainBlackjackError, TooFewCardsError
from blackjack._core.rules.cards import VALUES, symbol_of
from blackjack._play.intents import CARRY_ON
from blackjack._play.screen import Panel
from blackjack._play.views.advice import before_move, coach_message
from blackjack._play.views.count import NOT_WORKED_OUT, marked_figure, next_hand_row, shoe_count
from blackjack._play.views.results import tone
from blackjack._play.views.speech import spoken_advice, spoken_worth
from blackjack._real import intents
from blackjack._real.notes import flow
from blackjack._real.notes.forbidden import forbidden_move
from blackjack._real.notes.notes import is_overdrawn
from blackjack._real.notes.reentry import CardPlace, Reentry
from blackjack._real.notes.taps import ForbiddenError, ImpossibleCardError
from blackjack._real.screen import RealScreen
from blackjack._real.views.prompt import paid, result_lines
from blackjack._real.views.spots import spot_name
from blackjack._shell.html import action, shortcut

_RESHUFFLED = action("Discards were shuffled in", intents.RESHUFFLE)
_NEW_SHOE = action("Start a new shoe", intents.NEW_SHOE)
_DECKS = action("Change decks", intents.OPEN_RULES, data_opens="rules")
_BLACKJACK = action("It is blackjack", intents.DEALER_BLACKJACK)
_OK = action("OK", CARRY_ON)
_RULES = action("Change rules", intents.OPEN_RULES, data_opens="rules")
_NOT_NOW = {"blackjack": "That can’t be blackjack"}


class _Trouble(NamedTuple):
    headline: str
    text: str
    ways_on: tuple[Element, ...]


def advice(screen: RealScreen) -> Node:
    if trouble := _trouble(screen):
        headline, text, ways_on = trouble
        words = [h2(".headline")[headline], p(".why")[text], div(".ways-on")[ways_on]]
        return [_insurance(screen), div(".say.quiet.trouble")[words]]
    if not isinstance(screen.advice, Analysis):
        return [_insurance(screen), _between_decisions(screen)]
    peeked = screen.rules.peek and flow.blackjack_card(screen.notes) and not screen.notes.moves_made
    return [
        _insurance(screen),
        before_move(screen.advice, None, screen.panel is Panel.ODDS),
        bool(peeked) and p(".footnote.peeked")["Assumes that the peek found no blackjack."],
    ]


def coach_speech(screen: RealScreen) -> str:
    sentences = list(_insurance_words(screen))
    if trouble := _trouble(screen):
        sentences.append(f"{trouble.headline}. {trouble.text}")
    elif isinstance(screen.advice, Analysis):
        sentences += [spoken_advice(screen.advice, None), floor_note(screen.advice) or ""]
    return " ".join(filter(None, [*sentences, spoken_worth(screen.next_hand)]))


def _trouble(screen: RealScreen) -> _Trouble | None:
    unseen = screen.unseen
    if isinstance(screen.refusal, ImpossibleCardError):
        ways_on = (_RESHUFFLED, _DECKS, _OK)
        return _Trouble("That card is one too many", str(screen.refusal), ways_on)
    if isinstance(screen.refusal, ForbiddenError):
        name = screen.refusal.button
        return _Trouble(_NOT_NOW.get(name, f"You can’t {name} now"), str(screen.refusal), (_OK,))
    if screen.refusal:
        return _Trouble("That wasn’t entered", str(screen.refusal), (_OK,))
    if is_overdrawn(unseen):
        why = ImpossibleCardError(VALUES[unseen.index(min(unseen))], screen.rules.decks)
        return _Trouble("Too many cards seen", str(why), (_NEW_SHOE, _DECKS))
    if screen.reentry:
        return _question(screen.reentry)
    if isinstance(screen.advice, CertainBlackjackError):
        text = "Every unseen card would make one. If the peek found nothing, a shuffle was missed."
        return _Trouble("The dealer must have blackjack", text, (_BLACKJACK, _RESHUFFLED))
    if isinstance(screen.advice, TooFewCardsError):
        text = "They could run out before this hand is finished, so it has no exact value."
        return _Trouble("Too few cards are left", text, (_RESHUFFLED, _NEW_SHOE))
    if flow.dealer_overdrew(screen.notes, screen.rules):
        text = "By these rules the dealer stops before the last card. Tap a card to put it right."
        return _Trouble("Check the dealer’s cards", text, ())
    if flow.has_overdrawn_hand(screen.notes):
        text = "Your hand was finished before its last card. Tap a card to put it right."
        return _Trouble("Check your cards", text, ())
    if flow.turn(screen.notes) is None and (why_not := forbidden_move(screen.notes, screen.rules)):
        return _Trouble("Check your move", why_not, (_RULES,))
    if not any(unseen):
        return _Trouble("No cards are left", "Every card has been seen.", (_RESHUFFLED, _NEW_SHOE))
    return None


def _question(offer: Reentry) -> _Trouble:
    def answers(yes: str, no: str) -> tuple[Element, ...]:
        return shortcut(yes, intents.MOVE_CARDS, "m"), shortcut(no, intents.LEAVE_CARDS, "escape")

    dropped = " and the ".join(offer.dropped)
    if not offer.moved:
        text = "With these cards and rules it isn’t allowed."
        return _Trouble(f"Take back the {dropped}?", text, answers("Take it back", "Leave it"))
    runs = ", ".join(
        f"{' '.join(symbol_of(card.value) for card in run)} to {place}"
        for place, run in groupby(offer.moved, _place_name)
    )
    text = f"In turn: {runs}{f', with no {dropped}' if dropped else ''}."
    return _Trouble("Whose are these cards?", text, answers("Move them", "Leave them"))


def _place_name(place: CardPlace) -> str:
    return (
        spot_name(place.spot) + {-1: " in the last hand", 0: "", 1: " in the next hand"}[place.hand]
    )


def _insurance_words(screen: RealScreen) -> tuple[str, ...]:
    """Insurance needs only the hole card, so it has a value even where the hand has none."""
    has_value = any(screen.unseen) and not is_overdrawn(screen.unseen) and not screen.refusal
    offered = flow.may_insure(screen.notes, screen.rules)
    return insurance_advice(screen.unseen) if has_value and offered else ()


def _insurance(screen: RealScreen) -> Node:
    if not (words := _insurance_words(screen)):
        return None
    verdict, why = words
    return div(".insurance")[p[b[verdict], " ", why], shortcut("Insure", intents.INSURE, "I")]


def _between_decisions(screen: RealScreen) -> Element:
    notes, rules = screen.notes, screen.rules
    if not screen.can_undo:
        return coach_message(
            "For home games only",
            "At a casino table, a device is against the rules, and in some places the law.",
            p(".why")["Tap your two cards, then the dealer’s upcard."],
        )
    if flow.turn(notes) is not None:
        return coach_message("Working it out…", "You needn’t wait for me.")
    if lines := result_lines(notes, rules):
        return div(".say.quiet")[
            h2(".headline")["The result"],
            ul(".paid")[(li[text, " ", b(class_=tone(net))[paid(net)]] for text, net in lines)],
        ]
    if not notes.dealer or (len(notes.piles) == 1 and len(notes.piles[0].cards) < 2):
        return coach_message("Ready when you are", "Tap your two cards, then the dealer’s upcard.")
    if isinstance(flow.next_spot(notes._replace(aim=None, picked=None), rules), int):
        return coach_message("One more card", "Tap the card that your hand is dealt.")
    return coach_message("The dealer’s turn", "Tap the dealer’s cards as they are shown.")


def count(screen: RealScreen) -> Node:
    if is_overdrawn(screen.unseen):
        return div(".summary.count-hidden")[p["No count: too many cards seen."]]
    return shoe_count(screen.unseen, screen.rules.decks, screen.panel, _next_hand(screen))


def _next_hand(screen: RealScreen) -> Element:
    """There is no quick estimate here: its figures hold only for the house rules."""
    asked = screen.next_hand
    if not asked or asked.progress < 1:
        value = NOT_WORKED_OUT
    elif asked.value is None:
        value = p(".mark")["Too few cards are left"]
    else:
        mark = "or more, by resplits" if screen.rules.max_hands > 2 else "exact"
        value = marked_figure(exact_edge(asked.value), mark)
    return next_hand_row(value, asked, can_ask=not asked)
