"""The coach's panel at the Real table: the advice or the reason for none, and the count."""

from typing import NamedTuple

from htpy import Element, Node, a, b, div, h2, li, p, ul

from blackjack._core.coach.analysis import Analysis
from blackjack._core.coach.figures import exact_edge
from blackjack._core.coach.insurance import InsuranceAdvice
from blackjack._core.odds.shortage import CertainBlackjackError, TooFewCardsError
from blackjack._core.rules.cards import VALUES
from blackjack._play.intents import CARRY_ON, INSURE
from blackjack._play.screen import opened_at_table
from blackjack._play.views.advice import coach_message
from blackjack._play.views.count import (
    NOT_WORKED_OUT,
    TOO_FEW_CARDS,
    marked_figure,
    next_hand_row,
    shoe_count,
)
from blackjack._play.views.explanation import before_move
from blackjack._play.views.results import tone
from blackjack._play.views.speech import spoken_advice, spoken_worth
from blackjack._real import intents
from blackjack._real.notes.forbidden import why_a_move_made_is_illegal
from blackjack._real.notes.rearrangement import Rearrangement
from blackjack._real.notes.state import HandState, too_many_seen
from blackjack._real.notes.taps import ForbiddenError, ImpossibleCardError
from blackjack._real.screen import RealScreen
from blackjack._real.views.prompt import paid, result_lines
from blackjack._real.views.spots import cards_to_places, spot_name
from blackjack._shell.html import action, shortcut

_RESHUFFLED = action("Discards were shuffled in", intents.RESHUFFLE)
_NEW_SHOE = action("Start a new shoe", intents.NEW_SHOE)
_DECKS = a(".as-button", href="#game")["Change decks"]
_BLACKJACK = action("It is blackjack", intents.DEALER_BLACKJACK)
_OK = action("OK", CARRY_ON)
_RULES = a(".as-button", href="#game")["Change rules"]
_WHICH_HAND = {-1: " in the last hand", 0: "", 1: " in the next hand"}


class _Problem(NamedTuple):
    headline: str
    text: str
    buttons: tuple[Element, ...]


def advice(screen: RealScreen) -> Node:
    state, insurance = screen.state, _insurance(screen)
    if problem := _problem(screen):
        headline, text, buttons = problem
        words = [h2(".headline")[headline], p(".why")[text], div(".ways-on")[buttons]]
        return [insurance, div(".say.quiet.trouble")[words]]
    if not isinstance(screen.advice, Analysis):
        return [insurance, _between_decisions(screen)]
    peeked = state.rules.peek and state.blackjack_card and not state.notes.moves_made
    peeked = peeked and not screen.advice.position.before_peek
    footnote = bool(peeked) and p(".footnote.peeked")["Assumes that the peek found no blackjack."]
    opened = opened_at_table(screen.settings, screen.panel)
    return [insurance, before_move(screen.advice, None, opened), footnote]


def coach_speech(screen: RealScreen) -> str:
    sentences = list(_insurance_words(screen))
    if problem := _problem(screen):
        sentences.append(f"{problem.headline}. {problem.text}")
    elif isinstance(screen.advice, Analysis):
        sentences.append(spoken_advice(screen.advice))
    return " ".join(filter(None, [*sentences, spoken_worth(screen.next_hand)]))


def _problem(screen: RealScreen) -> _Problem | None:
    state, unseen, refusal = screen.state, screen.state.unseen, screen.refusal
    if isinstance(refusal, ImpossibleCardError):
        return _Problem("That card is one too many", str(refusal), (_RESHUFFLED, _DECKS, _OK))
    if isinstance(refusal, ForbiddenError):
        name = refusal.button
        headline = "That can’t be blackjack" if name == "blackjack" else f"You can’t {name} now"
        return _Problem(headline, str(refusal), (_OK,))
    if refusal:
        return _Problem("That wasn’t entered", str(refusal), (_OK,))
    if too_many_seen(unseen):
        why = ImpossibleCardError(VALUES[unseen.index(min(unseen))], state.rules.decks)
        return _Problem("Too many cards seen", str(why), (_NEW_SHOE, _DECKS))
    if screen.rearrangement:
        return _question(screen.rearrangement)
    if isinstance(screen.advice, CertainBlackjackError):
        text = "Every unseen card would make one. If the peek found nothing, a shuffle was missed."
        return _Problem("The dealer must have blackjack", text, (_BLACKJACK, _RESHUFFLED))
    if isinstance(screen.advice, TooFewCardsError):
        text = "They could run out before this hand is finished, so it has no exact value."
        return _Problem("Too few cards are left", text, (_RESHUFFLED, _NEW_SHOE))
    if state.dealer_has_extra_cards:
        text = "By these rules the dealer stops before the last card. Tap a card to put it right."
        return _Problem("Check the dealer’s cards", text, ())
    if state.player_has_extra_cards:
        text = "Your hand was finished before its last card. Tap a card to put it right."
        return _Problem("Check your cards", text, ())
    if state.turn is None and (why_not := why_a_move_made_is_illegal(state)):
        return _Problem("Check your move", why_not, (_RULES,))
    if not any(unseen):
        return _Problem("No cards are left", "Every card has been seen.", (_RESHUFFLED, _NEW_SHOE))
    return None


def _question(offer: Rearrangement) -> _Problem:
    def answers(yes: str, no: str) -> tuple[Element, ...]:
        return shortcut(yes, intents.MOVE_CARDS, "m"), shortcut(no, intents.LEAVE_CARDS, "escape")

    dropped = " and the ".join(offer.dropped)
    if not offer.moved and not dropped:
        text = "In turn, the Stand would have been for another hand."
        return _Problem("Which hand stood?", text, answers("Move it", "Leave it"))
    if not offer.moved:
        text = "With these cards and rules it isn’t allowed."
        return _Problem(f"Take back the {dropped}?", text, answers("Take it back", "Leave it"))
    places = (spot_name(card.spot) + _WHICH_HAND[card.hand] for card in offer.moved)
    runs = cards_to_places((card.value for card in offer.moved), places)
    text = f"In turn: {runs}{f', with no {dropped}' if dropped else ''}."
    return _Problem("Whose are these cards?", text, answers("Move them", "Leave them"))


def _insurance_words(screen: RealScreen) -> tuple[str, ...]:
    """Insurance needs only the hole card, so it has a value even where the hand has none."""
    unseen = screen.state.unseen
    has_value = any(unseen) and not too_many_seen(unseen) and not screen.refusal
    if not (has_value and screen.state.may_insure):
        return ()
    advice = InsuranceAdvice(unseen, screen.state.rules.decks, screen.settings.basis)
    return advice.in_brief(with_figures=screen.settings.show_figures)


def _insurance(screen: RealScreen) -> Node:
    if not (words := _insurance_words(screen)):
        return None
    verdict, why = words
    return div(".insurance")[p[b[verdict], " ", why], shortcut("Insure", INSURE, "I")]


def _between_decisions(screen: RealScreen) -> Element:
    state = screen.state
    if not screen.can_undo:
        return coach_message(
            "For home games only",
            "At a casino table, a device is against the rules, and in some places the law.",
            p(".why")["Tap your two cards, then the dealer’s upcard."],
        )
    if state.turn is not None:
        return coach_message("Working it out…", "You needn’t wait for me.")
    if lines := result_lines(state):
        return div(".say.quiet")[
            h2(".headline")["The result"],
            ul(".paid")[(li[text, " ", b(class_=tone(net))[paid(net)]] for text, net in lines)],
        ]
    if not state.dealer or (len(state.hands) == 1 and len(state.hands[0].cards) < 2):
        return coach_message("Ready when you are", "Tap your two cards, then the dealer’s upcard.")
    unselected = state.notes._replace(selected_spot=None, selected_card=None)
    if isinstance(HandState(unselected, state.rules).next_spot, int):
        return coach_message("One more card", "Tap the card that your hand is dealt.")
    return coach_message("The dealer’s turn", "Tap the dealer’s cards as they are shown.")


def count(screen: RealScreen) -> Node:
    if too_many_seen(unseen := screen.state.unseen):
        return div(".summary.count-hidden")[p["No count: too many cards seen."]]
    return shoe_count(unseen, screen.state.rules.decks, screen.panel, _next_hand(screen))


def _next_hand(screen: RealScreen) -> Element:
    """The Real table shows no quick estimate, since that holds only for the house rules."""
    asked = screen.next_hand
    if not asked or asked.progress < 1:
        value = NOT_WORKED_OUT
    elif asked.value is None:
        value = TOO_FEW_CARDS
    else:
        value = marked_figure(exact_edge(asked.value), "exact")
    return next_hand_row(value, asked, can_ask=not asked)
