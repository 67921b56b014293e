"""The coach's panel at the Real table: the advice or the reason for none, and the count."""

from htpy import Element, Node, b, div, h2, li, p, ul

from blackjack._core.coach.analysis import Analysis
from blackjack._core.coach.figures import exact_edge
from blackjack._core.coach.words import verdict
from blackjack._core.rules.ruleset import Move
from blackjack._play.intents import SHOW_COUNT
from blackjack._play.screen import AnalysedMove, opened_at_table
from blackjack._play.views.advice import coach_message, move_to_discuss
from blackjack._play.views.count import (
    TOO_FEW_CARDS,
    estimated,
    marked_figure,
    next_hand_row,
    shoe_count,
)
from blackjack._play.views.explanation import after_move, before_move
from blackjack._play.views.speech import spoken_advice, spoken_verdict, spoken_worth
from blackjack._real.intents import SHOW_PAGE
from blackjack._real.notes.state import HandState, too_many_seen
from blackjack._real.screen import RealScreen, SheetTab
from blackjack._real.views.asking import ask_button
from blackjack._real.views.offers import offer_line, offer_words
from blackjack._real.views.problems import find_problem
from blackjack._real.views.results import shoe_caveat
from blackjack._real.views.words import hand_name, result_lines, seat_name, seat_result
from blackjack._shell.html import action, cached, template
from blackjack._shell.settings import CoachMode

_FOLLOW_THE_DEAL = "Tap each card as it is dealt. The table shows whose is next."
_ADD_PLAYERS = action("Add players", SHOW_PAGE(SheetTab.PLAYERS), data_opens="home-game")
_message = template(coach_message)


def advice(screen: RealScreen) -> Node:
    if not screen.has_cards:
        return ask_button()
    state, offer = screen.state, offer_line(screen)
    if problem := find_problem(screen):
        headline, text, buttons = problem
        words = [h2(".headline")[headline], p(".why")[text], div(".ways-on")[buttons]]
        return [offer, div(".say.quiet.trouble")[words]]
    if not isinstance(screen.advice, Analysis):
        return [offer, _without_advice(screen)]
    peeked = state.rules.peek and state.blackjack_card and not state.all_moves
    peeked = peeked and not screen.advice.position.before_peek
    footnote = bool(peeked) and p(".footnote.peeked")["Assumes that the peek found no blackjack."]
    opened = opened_at_table(screen.settings, screen.panel)
    name = not state.is_alone and _for_player(hand_name(screen, state.turn or 0))
    return [offer, before_move(screen.advice, None, opened, name), footnote, shoe_caveat(screen)]


def coach_speech(screen: RealScreen) -> str:
    if not screen.has_cards:
        return ""
    sentences = list(offer_words(screen))
    if problem := find_problem(screen):
        sentences.append(f"{problem.headline}. {problem.text}")
    elif isinstance(screen.advice, Analysis):
        name = "" if screen.state.is_alone else f"{hand_name(screen, screen.state.turn or 0)}: "
        sentences.append(name + spoken_advice(screen.advice))
    elif comment := _comment(screen):
        sentences.append(f"{comment[0]}: {spoken_verdict(comment[1], None)}")
    return " ".join(filter(None, [*sentences, spoken_worth(screen.next_hand)]))


def _for_player(name: str) -> Element:
    return p(".for-player.who")[name]


def _comment(screen: RealScreen) -> tuple[str, AnalysedMove] | None:
    """The move for the coach to comment on, with its player's name.

    While others have yet to play, it is one of the latest player's. Then it can be anyone's.
    """
    comments = screen.coaching.comments
    if screen.state.turn is not None:
        moves = [(seat, made) for seat, made in comments if made.move is not Move.PLAY_ON]
        comments = tuple((seat, made) for seat, made in moves if seat == moves[-1][0])
    chosen = move_to_discuss(tuple(made for _, made in comments))
    return next(((seat_name(screen, at), made) for at, made in comments if made is chosen), None)


def _without_advice(screen: RealScreen) -> Node:
    state, comment = screen.state, _comment(screen)
    if not screen.can_undo:
        return _message(
            "For home games only",
            "At a casino table, a device is against the rules, and in some places the law.",
            [p(".why")[_how_to_begin(state)], state.is_alone and div(".add-players")[_ADD_PLAYERS]],
        )
    if state.turn is not None:
        return _on_a_turn(screen, state.turn, comment)
    if comment:
        opened = opened_at_table(screen.settings, screen.panel)
        return after_move(comment[1], None, opened, _for_player(comment[0]))
    if all(state.settlements):
        return _results(screen)
    if not state.dealer or state.is_dealing:
        return _message("Ready when you are", _how_to_begin(state))
    if not isinstance(at := state.spot_in_order, int):
        return _message("The dealer’s turn", "Tap the dealer’s cards as they are shown.")
    if state.is_alone:
        return _message("One more card", "Tap the card that your hand is dealt.")
    name, is_late = hand_name(screen, at), state.turns_up(at) or state.dealer_is_done
    verb = "turned up for" if is_late else "dealt to"
    return _message("One more card", f"Tap the card that is {verb} {name}.")


def _how_to_begin(state: HandState) -> str:
    return "Tap your two cards, then the dealer’s upcard." if state.is_alone else _FOLLOW_THE_DEAL


def _on_a_turn(screen: RealScreen, at: int, comment: tuple[str, AnalysedMove] | None) -> Node:
    state, name = screen.state, hand_name(screen, at)
    mode = screen.coaching.modes[state.seat_of(at)]
    if mode is CoachMode.ADVISE and state.position:
        return _message("Working it out…", "You needn’t wait for me.")
    if comment:  # The rule is left out, since it could pass for advice on the hand in play.
        headline, hand = verdict(*comment[1], None)
        return _message(f"{comment[0]}: {headline}", hand)
    hints = {
        CoachMode.ADVISE: "For advice, tap a card that is face down and enter it.",
        CoachMode.GRADE: "After each move, I’ll say what it cost.",
        CoachMode.OFF: "I’ll say who played best when the night ends.",
    }
    return _message(f"{name} to play", hints[mode])


def _results(screen: RealScreen) -> Node:
    state = screen.state
    if state.is_alone:
        lines = result_lines(screen, 0)
    else:
        lines = [(seat_name(screen, seat), *seat_result(screen, seat)) for seat in state.seats]
    return _result_list([_result_line(*line) for line in lines], by_player=not state.is_alone)


@template
def _result_list(lines: Node, *, by_player: bool) -> Element:
    return div(".say.quiet")[
        h2(".headline")["The result"], ul(class_=["paid", {"by-player": by_player}])[lines]
    ]


@template
def _result_line(text: str, paid: str, style: str) -> Element:
    return li[text, " ", b(class_=style)[paid]]


def count(screen: RealScreen) -> Node:
    if not screen.has_cards:
        return None
    if not screen.shows_count:
        return _hidden_count()
    if not screen.state.notes.has_true_count:
        return div(".summary.count-hidden")[p["No count until the next shoe."]]
    if too_many_seen(unseen := screen.state.unseen):
        return div(".summary.count-hidden")[p["No count: too many cards seen."]]
    decks, system = screen.state.rules.decks, screen.settings.counting_system
    return shoe_count(unseen, decks, system, screen.panel, _next_hand(screen))


@cached(1)
def _hidden_count() -> Element:
    return div(".summary.count-hidden")[
        p["The count is hidden."], action("Show it", SHOW_COUNT, keys="u")
    ]


def _next_hand(screen: RealScreen) -> Element:
    """The row that gives the next hand's value, and offers to work it out exactly."""
    asked = screen.next_hand
    if not asked or asked.progress < 1:
        value = estimated(screen.estimate)
    elif asked.value is None:
        value = TOO_FEW_CARDS
    else:
        value = marked_figure(exact_edge(asked.value), "exact")
    return next_hand_row(value, asked, can_ask=not asked)
