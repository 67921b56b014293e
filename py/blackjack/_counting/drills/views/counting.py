"""The drills of the running count, the true count and the bet, as HTML."""

from htpy import Element, Node, b, div, li, line, ol, p, progress, rect, span, svg, text

from blackjack._core.coach.betting import BetAdvice
from blackjack._core.coach.count_words import count_text, running_text
from blackjack._core.coach.figures import signed
from blackjack._core.counting.plan import BettingPlan
from blackjack._counting.drills import counting
from blackjack._counting.drills.counting import Tray
from blackjack._counting.drills.number_drills import PACE, BetScreen, CountingScreen, TrayScreen
from blackjack._counting.drills.views.numbers import number_buttons
from blackjack._counting.plan.link import PLAN_ADDRESS
from blackjack._counting.plan.views.words import ramp_in_brief
from blackjack._play.views.pieces import card_name, face_down, face_up
from blackjack._services.games.games import NamedGame
from blackjack._shell.html import switch
from blackjack._study.drills.views.results import MISSED_BEFORE, results_box
from blackjack._study.views.parts import box, fine_print, intro, link
from blackjack._study.views.quiz import next_row, side_by_side
from blackjack._study.views.tags import tag_row
from blackjack._study.words import cards_text

_PACES = {pace: pace.capitalize() for pace in counting.SECONDS_A_CARD}
_TRAY_HEIGHT = 144
_DIVIDE = "Divide the running count by the decks still to come, and round down."


def speech(screen: CountingScreen | TrayScreen | BetScreen) -> str:
    if isinstance(screen, CountingScreen):
        is_showing_card = screen.is_dealing and screen.cards
        return card_name(screen.cards[-1]) if is_showing_card else _run_headline(screen)
    words = _tray_words(screen) if isinstance(screen, TrayScreen) else _bet_words(screen)
    has_question = screen.system.is_balanced if isinstance(screen, TrayScreen) else screen.plan
    if screen.answer is not None or not has_question:
        return " ".join(words)
    tray = screen.tray
    return f"Running count {signed(tray.running)}, with {_decks(tray.decks_gone)} in the tray."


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
    count = running_text(screen.count_after())
    return f"Right: {count}." if screen.answer == screen.count_after() else f"It was {count}."


def run(screen: CountingScreen) -> Node:
    cards, answer = screen.cards, screen.answer
    system, decks = screen.system, screen.game.setup.rules.decks
    start = f"Count with {system.name}, from {running_text(system.start(decks))}."
    about = f"{start} {MISSED_BEFORE}" if screen.is_repeat else start
    answers = counting.answers_after(counting.RUN_LENGTH, system, decks)
    return [
        intro(_run_headline(screen), f"{screen.game.name}. {about}"),
        side_by_side(
            [
                number_buttons(answers, answer, screen.count_after())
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
                box("The tags", tag_row(system)),
                caveat(screen.game),
                results_box(screen.results, "Seconds a card"),
            ],
        ),
    ]


def _card_by_card(screen: CountingScreen) -> Element:
    counts = (
        li[span[cards_text([card])], " ", b[running_text(screen.count_after(dealt))]]
        for dealt, card in enumerate(screen.cards, start=1)
    )
    return box("The count after each card", ol(".run")[counts])


def _division(shown: Tray, screen: TrayScreen) -> str:
    count = count_text(shown.counted_by(screen.system))
    division = f"{signed(shown.running)} ÷ {shown.decks_left:g} = {count}."
    gone = f"{shown.decks_gone:g} of {_decks(shown.decks)} gone leaves {shown.decks_left:g}, and "
    return gone + division.replace(" ", "\N{NO-BREAK SPACE}")


def _tray_words(screen: TrayScreen) -> tuple[str, str]:
    if not screen.system.is_balanced:
        return (
            "There is nothing to divide.",
            f"With {screen.system.name}, you go by the running count.",
        )
    if screen.answer is None:
        about = MISSED_BEFORE if screen.is_repeat else _DIVIDE
        return "What’s the true count?", f"{screen.game.name}. {about}"
    right = screen.tray.counted_by(screen.system).whole
    said = "Right: it rounds down" if screen.answer == right else "It rounds down"
    return f"{said} to {signed(right)}.", _division(screen.tray, screen)


def tray(screen: TrayScreen) -> Node:
    shown, answer = screen.tray, screen.answer
    if not screen.system.is_balanced:
        return [intro(*_tray_words(screen)), div(".buttons")[link("Change system", "#systems")]]
    return [
        intro(*_tray_words(screen)),
        side_by_side(
            _count_and_tray(shown),
            [
                number_buttons(counting.TRUE_COUNTS, answer, shown.counted_by(screen.system).whole),
                next_row(screen.results.score, "Next tray", live=answer is not None),
                fine_print("Down means towards the lower count, so −1.2 becomes −2."),
                caveat(screen.game),
                results_box(screen.results),
            ],
        ),
    ]


def _advice(plan: BettingPlan, shown: Tray) -> BetAdvice:
    return BetAdvice(plan, shown.counted_by(plan.system), purse=plan.table_bets[-1])


def _bet_words(screen: BetScreen) -> tuple[str, str]:
    if not (plan := screen.plan):
        return "You need a plan first.", "It gives you a ramp: the bet for each count."
    if screen.answer is None:
        return "What do you bet?", f"Go by your ramp, and the {plan.system.count_name}."
    advice = _advice(plan, screen.tray)
    is_right = screen.answer == plan.ramp.bet_at(advice.at.whole)
    return f"{'Right' if is_right else 'No'}: {advice.headline.lower()}.", advice.rule()


def bet(screen: BetScreen) -> Node:
    if not (plan := screen.plan):
        return [
            intro(*_bet_words(screen)),
            div(".buttons")[link("Make your plan", PLAN_ADDRESS, "primary")],
        ]
    right = plan.ramp.bet_at(screen.tray.counted_by(plan.system).whole)
    return [
        intro(*_bet_words(screen)),
        side_by_side(
            _count_and_tray(screen.tray),
            [
                number_buttons(
                    plan.ramp.bets, screen.answer, right, lambda n: f"{n:,.0f}" if n else "Sit out"
                ),
                next_row(screen.results.score, "Next bet", live=screen.answer is not None),
                screen.answer is not None and fine_print(f"Your ramp: {ramp_in_brief(plan)}."),
                results_box(screen.results),
            ],
        ),
    ]


def _count_and_tray(shown: Tray) -> Element:
    running = p(".running")["Running count ", b[signed(shown.running)]]
    return div(".strip")[running, _discards(shown)]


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
