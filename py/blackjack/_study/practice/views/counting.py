"""The Running count and True count drills as HTML."""

from htpy import Element, Node, b, div, li, line, ol, p, progress, rect, span, svg, text

from blackjack._core.coach.figures import signed
from blackjack._play.games.games import NamedGame
from blackjack._play.views.pieces import card_name, face_down, face_up
from blackjack._shell.html import action, switch
from blackjack._shell.notices import notices
from blackjack._study.practice import counting
from blackjack._study.practice.counting import Tray, running_count
from blackjack._study.practice.number_drills import NUMBER, PACE, CountingScreen, TrayScreen
from blackjack._study.practice.views.results import results_box
from blackjack._study.review.words import cards_text
from blackjack._study.views.parts import box, fine_print, intro
from blackjack._study.views.quiz import next_row, side_by_side

MISSED_BEFORE = "You’ve missed this one before."

_PACES = {pace: pace.capitalize() for pace in counting.SECONDS_A_CARD}
_HI_LO_TAGS = "Cards 2 to 6 count +1, 7 to 9 count 0, and tens and aces count −1."
_TRAY_HEIGHT = 144
_DIVIDE = "Divide the running count by the decks still to come."


def speech(screen: CountingScreen | TrayScreen) -> str:
    if isinstance(screen, TrayScreen):
        tray = screen.tray
        asked = f"Running count {signed(tray.running)}, with {_decks(tray.decks_gone)} in the tray."
        return asked if screen.answer is None else _tray_headline(screen)
    is_showing_card = screen.is_dealing and screen.cards
    return card_name(screen.cards[-1]) if is_showing_card else _run_headline(screen)


def caveat(game: NamedGame) -> Node:
    return game.setup.shuffles_every_round and fine_print(
        f"{game.name} is shuffled after every round, so counting gains next to nothing there. "
        "This drill has the same rules, without that shuffle."
    )


def _decks(number: float) -> str:
    return f"{number:g} {'deck' if number == 1 else 'decks'}"


def _run_headline(screen: CountingScreen) -> str:
    if not screen.is_dealt:
        return f"Keep the count through {counting.RUN_LENGTH} cards."
    if screen.answer is None:
        return "What’s the running count?"
    count = running_count(screen.cards)
    return f"Right: {signed(count)}." if screen.answer == count else f"It was {signed(count)}."


def run(screen: CountingScreen) -> Node:
    cards, answer = screen.cards, screen.answer
    about = MISSED_BEFORE if screen.is_repeat else _HI_LO_TAGS
    return [
        intro(_run_headline(screen), f"{screen.game.name}. {about}"),
        notices(screen.notices),
        side_by_side(
            [
                _number_buttons(answer, running_count(cards))
                if screen.is_dealt
                else div(".strip.one-card")[
                    face_up(cards[-1]) if cards else face_down(),
                    progress(value=len(cards), max=counting.RUN_LENGTH, aria_label="Cards dealt"),
                ],
                next_row(screen.results.score, "Again" if cards else "Start", live=screen.can_deal),
            ],
            [
                answer is not None and _card_by_card(screen),
                switch("Pace", PACE, _PACES, screen.pace),
                fine_print(f"A card every {counting.SECONDS_A_CARD[screen.pace]:g} seconds."),
                caveat(screen.game),
                results_box(screen.results, "Seconds a card"),
            ],
        ),
    ]


def _card_by_card(screen: CountingScreen) -> Element:
    counts = (
        li[span[cards_text([card])], " ", b[signed(running_count(screen.cards[:dealt]))]]
        for dealt, card in enumerate(screen.cards, start=1)
    )
    return box("The count after each card", ol(".run")[counts])


def _number_buttons(given: int | None, right: int) -> Element:
    def choice(number: int) -> Element:
        style = {"given": number == given, "right": given is not None and number == right}
        focus = "study-body"  # So that Enter goes on to the next question.
        return action(signed(number), NUMBER(number), style, data_focuses=focus, live=given is None)

    return div(".numbers", role="group", aria_label="Your answer")[map(choice, counting.ANSWERS)]


def _tray_headline(screen: TrayScreen) -> str:
    if screen.answer is None:
        return "What’s the true count?"
    figure = signed(screen.tray.true_count, 1)
    return f"Right: it’s {figure}." if screen.tray.accepts(screen.answer) else f"It’s {figure}."


def tray(screen: TrayScreen) -> Node:
    shown, answer = screen.tray, screen.answer
    right = answer if answer is not None and shown.accepts(answer) else round(shown.true_count)
    division = f"{signed(shown.running)} ÷ {shown.decks_left:g} = {signed(shown.true_count, 1)}."
    explanation = (
        f"{shown.decks_gone:g} of {_decks(shown.decks)} gone leaves {shown.decks_left:g}, and "
        + division.replace(" ", "\N{NO-BREAK SPACE}")
    )
    question = div(".strip")[
        p(".running")["Running count ", b[signed(shown.running)]], _discards(shown)
    ]
    next_tray = next_row(screen.results.score, "Next tray", live=answer is not None)
    about = MISSED_BEFORE if screen.is_repeat else _DIVIDE
    hint = fine_print("Round up or down, as you like.")
    return [
        intro(
            _tray_headline(screen),
            f"{screen.game.name}. {about}" if answer is None else explanation,
        ),
        notices(screen.notices),
        side_by_side(
            question,
            [
                _number_buttons(answer, right),
                next_tray,
                hint,
                caveat(screen.game),
                results_box(screen.results),
            ],
        ),
    ]


def _discards(shown: Tray) -> Element:
    """The tray is marked only at empty, half and full: judging the pile is half of the skill."""
    decks, deck_height = shown.decks, _TRAY_HEIGHT / shown.decks
    floor, pile = 8 + _TRAY_HEIGHT, round(shown.decks_gone * deck_height)
    name = f"A discard tray for {_decks(decks)}, holding {shown.decks_gone:g}"
    return svg(".tray", viewBox=f"0 0 150 {floor + 8}", role="img", aria_label=name)[
        rect(".walls", x=1, y=4, width=88, height=floor - 1, rx=4),
        rect(".discards", x=7, y=floor - pile, width=76, height=pile),
        (line(".edge", x1=7, x2=83, y1=y, y2=y) for y in range(floor - pile + 2, floor, 3)),
        (_mark(mark, floor - round(mark * deck_height)) for mark in (0, decks / 2, decks)),
    ]


def _mark(decks: float, y: int) -> Node:
    return [
        line(".walls", x1=89, x2=95, y1=y, y2=y),
        text(x=99, y=y + 4)[_decks(decks) if decks else "Empty"],
    ]
