"""A dealt hand, and the signals to choose from."""

from htpy import Element, Node, div, p, span

from blackjack._core.coach.figures import plural
from blackjack._core.coach.words import capitalised, situation
from blackjack._learn.casino.section import AGAIN, GIVE_SIGNAL, PracticeScreen
from blackjack._learn.casino.signals import GESTURES, Dealing, Signal, SignalHand
from blackjack._learn.casino.views.drawings import drawing
from blackjack._shell.html import action
from blackjack._study.links import CASINO_ADDRESS, COURSE_ADDRESS
from blackjack._study.quiz import NEXT
from blackjack._study.views.parts import box, fine_print, intro, link
from blackjack._study.views.quiz import card_strip, side_by_side

_WHERE = {Dealing.FACE_UP: "Your cards are face up.", Dealing.HAND_HELD: "You hold your cards."}
_BEFORE_YOU_GO = box(
    "Before you go",
    p[
        "Print the pocket card, which is under Chart. Most casinos allow a card at the table, but "
        "not a phone."
    ],
    p[
        "To rehearse with no totals and no advice, go to Play, and turn on “Casino conditions” in "
        "Settings."
    ],
    style="narrow",
)


def body(screen: PracticeScreen) -> Node:
    lead = intro(*_words(screen))
    if screen.hands is None:
        return lead
    if not screen.hands:
        ways_on = [link("Finish", COURSE_ADDRESS, "primary"), action("Practise again", AGAIN)]
        return [lead, div(".buttons")[ways_on], _BEFORE_YOU_GO]
    hand, about = screen.hands[0], "an answer" if screen.given else "a question"
    choices = div(".answers.signals", role="group", aria_label="Your signal", data_about=about)[
        (_choice(screen, hand, signal) for signal in hand.choices)
    ]
    return [
        div(".signal-lead")[lead],
        side_by_side(card_strip(hand.question.layout, hand.question.position.rules), choices),
        fine_print(f"{plural(len(screen.hands), 'hand')} to go. A missed one comes back."),
        div(".sheet-foot.buttons")[
            link("The lesson", CASINO_ADDRESS),
            screen.given and action("Next", NEXT, "primary", keys="enter"),
        ],
    ]


def speech(screen: PracticeScreen) -> str:
    return " ".join(_words(screen)) if screen.hands is not None else ""


def _words(screen: PracticeScreen) -> tuple[str, str]:
    if screen.hands is None:
        return "Dealing the hands…", ""
    if not screen.hands:
        misses = plural(screen.misses, "slip") if screen.misses else "no slips"
        return "You know the signals.", f"You gave every one, with {misses}."
    question, signal, _ = screen.hands[0]
    if not screen.given:
        hand = capitalised(situation(question.position))
        return f"How do you {signal.move}?", f"{hand}. {_WHERE[signal.dealing]}"
    how = f"To {signal.move}: {GESTURES[signal].lower()}."
    return "Right." if screen.is_right else f"No: that means {screen.given}.", how


def _choice(screen: PracticeScreen, hand: SignalHand, signal: Signal) -> Element:
    style = {"given": signal.move is screen.given, "right": screen.given and signal == hand.signal}
    label: Node = [drawing(signal), span[GESTURES[signal]]]
    return action(label, GIVE_SIGNAL(signal.move), style, live=not screen.given)
