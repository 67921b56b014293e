"""The lesson table, drawn in the same frame as every other table."""

from htpy import Element, Node, b, div, h2, p, progress, small

from blackjack._core.coach.analysis import Analysis
from blackjack._core.coach.words import capitalised, move_name, situation
from blackjack._learn.course.screen import Answer, LessonTableScreen
from blackjack._learn.course.views.words import title_of
from blackjack._play.screen import DealtScreen, Opened
from blackjack._play.views.advice import coach_message
from blackjack._play.views.explanation import before_move, explained, on_insurance
from blackjack._play.views.glossary import Explainer
from blackjack._play.views.results import insures_a_blackjack, question
from blackjack._play.views.speech import spoken_advice, spoken_reason, table_speech
from blackjack._play.views.table import TableParts, button_row, table_regions
from blackjack._services.mastery.exercise import Kind
from blackjack._shell.menu import MenuItem

_GUIDED_HAND = (
    (
        "Get closer to 21 than the dealer",
        "But go over 21 and you bust. Picture cards count 10, and an ace 1 or 11. "
        "Tap Deal, for two cards from the shoe.",
    ),
    (
        "You have 8: tap Hit",
        "To hit is to take a card, and none can bust a hard 8. The dealer’s upcard is a 7, and the "
        "other stays hidden until you have finished.",
    ),
    (
        "Now you have 18: tap Stand",
        "To stand is to stop. Most cards would bust you now. The dealer goes next, and must draw "
        "to 17 or more.",
    ),
    (
        "Your 18 beats 17",
        "You win as much as you bet. A tie, or push, returns your bet. An ace with a ten is a "
        "blackjack, which beats any other 21.",
    ),
)


def regions(screen: LessonTableScreen) -> dict[str, str]:
    own = screen.own
    heading, text = _words(screen)
    parts = TableParts(
        menu_item=MenuItem.LEARN,
        advice=_explanation(screen) or coach_message(heading, Explainer()(text)),
        summary=_progress(screen),
        main_row=_go_on(screen),
        table_speech=table_speech(own) if own.landed.own.hands else "",
        coach_speech=_speech(screen) if own.is_at_rest else "",
        blank_while_loading=["print"],
    )
    return table_regions(own, parts)


def _is_guided(screen: LessonTableScreen) -> bool:
    return screen.exercise is not None and screen.exercise.kind is Kind.GUIDED_HAND


def _words(screen: LessonTableScreen) -> tuple[str, str]:
    """What the coach says while it has no move to explain."""
    own = screen.own
    if own.loading:
        return "Shuffling…", ""
    if not screen.exercise:
        return "No lesson is under way", "The course has the next one."
    if _is_guided(screen):
        headline, text = _GUIDED_HAND[_guided_stage(own)]
        is_wrong = screen.answer and not screen.answer.is_right and own.landed.moves
        return headline, f"Not that one. {text}" if is_wrong else text
    praise = "Right. " if screen.was_right else ""
    if own.dealing:
        return praise.strip() or "Dealing…", ""
    position = own.landed.position
    hand = f"You have {situation(position)}." if position else "The dealer’s upcard is an ace."
    return praise + (question(own.landed) or "Your move?"), hand


def _guided_stage(own: DealtScreen) -> int:
    """The place in the guided hand's script, which moves on as the cards land."""
    hands = own.landed.own.hands
    if hands and not own.table.in_round:
        return 3
    return max(len(hands[0].cards) - 1, 0) if hands else 0


def _headline(answer: Answer) -> str:
    about = answer.about
    move = move_name(about.advised) if isinstance(about, Analysis) else "no insurance"
    return f"Right: {move}" if answer.is_right else f"The chart says {move}"


def _explanation(screen: LessonTableScreen) -> Node:
    own, answer = screen.own, screen.answer
    opened = Opened(own.settings.show_figures)
    if _is_guided(screen):
        return None
    if answer and isinstance(about := answer.about, Analysis):
        headline = h2(class_=["headline", "verdict", {"wrong": not answer.is_right}])[
            _headline(answer)
        ]
        hand = capitalised(situation(about.position))
        return explained(headline, hand, about, own.bet, opened, answer.move)
    if answer and not isinstance(answer.about, Analysis):
        return on_insurance(_headline(answer), answer.about, own.bet, opened)
    if offered := own.insurance_advice:
        advised = offered.headline(is_even_money=insures_a_blackjack(own.landed))
        return on_insurance(advised, offered, own.bet, opened)
    return own.advice and before_move(own.advice, own.bet, opened)


def _speech(screen: LessonTableScreen) -> str:
    own, answer = screen.own, screen.answer
    if answer and not _is_guided(screen):
        about = answer.about
        reason = spoken_reason(about, answer.move) if isinstance(about, Analysis) else about.why
        return f"{_headline(answer)}. {reason}"
    if offered := own.insurance_advice:
        return f"{offered.headline()}. {offered.why}"
    if own.advice and not _is_guided(screen):
        return spoken_advice(own.advice)
    return " ".join(_words(screen))


def _progress(screen: LessonTableScreen) -> Node:
    exercise, course = screen.exercise, screen.course
    if not exercise or not course or _is_guided(screen):
        return None
    hands = exercise.hands + len(exercise.to_ask)
    return div(".summary.lesson-progress")[
        p[b[title_of(exercise, course)], " ", small[f"Hand {screen.hand_number} of {hands}"]],
        progress(value=exercise.hands, max=hands, aria_label="Hands played"),
    ]


def _go_on(screen: LessonTableScreen) -> Element:
    own, exercise = screen.own, screen.exercise
    is_between_hands = own.is_at_rest and not own.table.in_round
    if not exercise:
        label = "Go to the course"
    elif exercise.ended and is_between_hands:
        label = "Finish"
    else:
        label = "Deal" if _is_guided(screen) else "Next hand"
    return button_row(label, live=is_between_hands)
