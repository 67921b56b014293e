"""The drills of single cards, pairs and a whole deck, as HTML."""

from htpy import Node, div, p, progress

from blackjack._core.coach.count_words import running_text
from blackjack._core.rules.cards import values_of
from blackjack._counting.drills import counting
from blackjack._counting.drills.card_drills import DECK_SECONDS, DeckScreen, TagScreen
from blackjack._counting.drills.views.numbers import number_buttons
from blackjack._play.views.pieces import card_name, face_down, face_up
from blackjack._study.drills.views.results import results_box
from blackjack._study.views.parts import box, intro
from blackjack._study.views.quiz import next_row, side_by_side
from blackjack._study.views.tags import tag_row


def speech(screen: TagScreen | DeckScreen) -> str:
    if isinstance(screen, TagScreen):
        cards = "" if screen.wrong_answer is not None else ", ".join(map(card_name, screen.cards))
        return f"{' '.join(_tag_words(screen))} {cards}"
    turned = screen.cards[screen.shown - 2 : screen.shown]
    return ", ".join(map(card_name, turned)) or " ".join(_deck_words(screen))


def _tag_words(screen: TagScreen) -> tuple[str, str]:
    is_pair, right = bool(screen.cards[1:]), running_text(screen.right_answer)
    if screen.wrong_answer is not None:
        tags = (running_text(screen.system.tally([value])) for value in values_of(screen.cards))
        why = f"{' and '.join(tags)} make {right}." if is_pair else "Check it, and go on."
        return f"No: it’s {right}.", why
    question = "What do these add?" if is_pair else "What’s its tag?"
    about = "Read the two as one." if is_pair else "Tap what it adds."
    return question, "Right. And now?" if screen.was_right else f"{screen.system.name}. {about}"


def tags(screen: TagScreen) -> Node:
    return [
        intro(*_tag_words(screen)),
        side_by_side(
            [
                div(".strip.flash")[div[map(face_up, screen.cards)]],
                number_buttons(screen.answers, screen.wrong_answer, screen.right_answer),
                next_row(screen.results.score, "Go on", live=screen.wrong_answer is not None),
            ],
            [box("The tags", tag_row(screen.system)), results_box(screen.results)],
        ),
    ]


def _deck_words(screen: DeckScreen) -> tuple[str, str]:
    took = f"That took {int(screen.seconds)} seconds"
    if not screen.is_dealt:
        start = running_text(screen.system.start(decks=1))
        how = f"Start at {start}, and tap for each two. A few cards are held back."
        return f"Count a deck in {DECK_SECONDS} seconds.", how
    if screen.answer is None:
        return "What’s the running count?", f"{took}."
    right = running_text(screen.right_answer)
    if screen.answer != screen.right_answer:
        return f"It was {right}.", f"{took}. Get it right first, and the speed will come."
    is_slow = int(screen.seconds) > DECK_SECONDS
    return f"Right: {right}.", f"{took}. Try for {DECK_SECONDS}." if is_slow else f"{took}."


def deck(screen: DeckScreen) -> Node:
    cards, is_over = screen.cards, screen.answer is not None
    turned = list(map(face_up, cards[screen.shown - 2 : screen.shown]))
    answers = counting.answers_after(len(cards), screen.system, decks=1)
    label = "Again" if is_over else "Next two" if cards else "Start"
    return [
        intro(*_deck_words(screen)),
        side_by_side(
            [
                div(".deck-place")[
                    number_buttons(answers, screen.answer, screen.right_answer)
                    if screen.is_dealt
                    else div(".strip.flash")[
                        div[turned or [face_down(), face_down()]],
                        progress(
                            value=screen.shown, max=len(cards) or 1, aria_label="Cards turned"
                        ),
                        p(role="timer")[f"{int(screen.seconds)} s"],
                    ]
                ],
                next_row(screen.results.score, label, live=is_over or not screen.is_dealt),
            ],
            results_box(screen.results, "Seconds a card"),
        ),
    ]
