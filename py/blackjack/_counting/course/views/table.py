"""The test shoe, drawn in the same frame as every other table."""

from htpy import Element, Node, b, div, p, small

from blackjack._core.coach.count_words import running_text
from blackjack._counting.course import course
from blackjack._counting.course.screen import CHANGE_COUNT, TestShoeScreen
from blackjack._counting.course.views.course import SKILL_NAMES
from blackjack._play.intents import DEAL
from blackjack._play.views import felt
from blackjack._play.views.advice import coach_message
from blackjack._play.views.companions import companions_speech, seats
from blackjack._play.views.controls import answers, betting, main_button, moves
from blackjack._play.views.message import plaque, result_lines
from blackjack._play.views.results import shoe_news
from blackjack._play.views.shoe import discard_tray
from blackjack._play.views.speech import table_speech
from blackjack._shell.html import action, as_html
from blackjack._shell.menu import MenuItem, menu


def regions(screen: TestShoeScreen) -> dict[str, str]:
    own, is_shown = screen.own, not screen.own.loading
    is_live, words = is_shown and not own.dealing, _words(screen)
    news = is_shown and screen.marks is None and shoe_news(own.table, own.game_name)
    parts: dict[str, Node] = {
        "menu": menu(MenuItem.LEARN),
        "shoe": is_shown and discard_tray(own.moving.table),
        "dealer": felt.dealer(own.moving.table, own.table),
        "print": is_shown and felt.printed(own.table.rules),
        "message": plaque(result_lines(own.landed), news),
        "seat": seats(own),
        "advice": coach_message(*words),
        "count": bool(screen.rounds)
        and div(".summary.lesson-progress")[
            p[b["Test shoe"], " ", small[f"Round {screen.rounds}"]]
        ],
        "controls": [
            answers(own, live=is_live) or _top_row(screen, live=is_live),
            moves(own, live=is_live),
        ],
        "table-speech": companions_speech(own) + table_speech(own).split(" Bankroll")[0],
        "coach-speech": " ".join(words) if is_live and not own.table.in_round else "",
    }
    return as_html(parts)


def _words(screen: TestShoeScreen) -> tuple[str, str]:
    own = screen.own
    if not screen.has_test:
        return "No test is under way", "Start one from the counting course."
    if not own.plan:
        return "Shuffling…", ""
    if (marks := screen.marks) is not None:
        scores = ((name, *course.score_of(marks, skill)) for skill, name in SKILL_NAMES.items())
        text = " ".join(
            f"{name}: {right} of {asked}.".replace(" ", "\N{NO-BREAK SPACE}")
            for name, right, asked in scores
        )
        return "You have passed" if course.passes(marks) else "Not yet", text
    if screen.guess is not None:
        what = "What’s the running count?" if own.table.dealt else "Where did the count end?"
        return what, f"You say {running_text(screen.guess)}. I’ll tell you at the end."
    if own.table.dealt:
        return "You’re on your own", "Count every card, bet by your ramp, and make your plays."
    start = running_text(own.plan.next_bet.at.running)
    return "A fresh shoe", f"The count starts at {start}. Choose your bet, and deal."


def _top_row(screen: TestShoeScreen, *, live: bool) -> Element:
    own = screen.own
    if not own.plan or screen.marks is not None:
        label = "See the marks" if screen.marks else "Go to the course"
        return div(".betting.offer")[main_button(label, DEAL, live=live or not screen.has_test)]
    if screen.guess is None:
        return betting(own, "Deal", live=live and not own.table.in_round)
    step = own.plan.next_bet.plan.system.step
    return div(".betting.giving-count", role="group", aria_label="Running count")[
        action(
            "−", CHANGE_COUNT(-step), "bet-step", keys="arrowdown arrowleft", aria_label="Lower"
        ),
        b[running_text(screen.guess)],
        action("+", CHANGE_COUNT(step), "bet-step", keys="arrowup arrowright", aria_label="Higher"),
        main_button("Answer", DEAL, live=live),
    ]
