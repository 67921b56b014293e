"""The daily table, drawn in the same frame as every other table."""

from htpy import Node, b, div, p, progress, small

from blackjack._core.coach.figures import signed_chips
from blackjack._daily.screen import DailyScreen
from blackjack._daily.views.words import title_of
from blackjack._play.views.advice import coach_message
from blackjack._play.views.speech import has_results, round_speech, table_speech
from blackjack._play.views.table import TableParts, button_row, table_regions
from blackjack._services.daily import HANDS, day_of
from blackjack._shell.menu import MenuItem

_TERMS = (
    "One try, no coach, and your play is scored, not your luck. "
    "The deals are chosen, so that most hold a real decision."
)


def regions(screen: DailyScreen) -> dict[str, str]:
    own, words = screen.own, _words(screen)
    label = "See your result" if screen.is_finished else "Next hand"
    is_between_hands = own.is_at_rest and not own.table.in_round
    parts = TableParts(
        menu_item=MenuItem.PLAY,
        advice=words and coach_message(*words),
        summary=_progress(screen),
        main_row=button_row(label if screen.hands_dealt else "Deal", live=is_between_hands),
        # Each hand has chips of its own, so there is no bankroll to tell of after it.
        table_speech=round_speech(own) if has_results(own) else table_speech(own),
        coach_speech=". ".join(words or ()),
        blank_while_loading=["print"],
    )
    return table_regions(own, parts)


def _words(screen: DailyScreen) -> tuple[str, str] | None:
    if screen.is_finished:
        friend = ", beside your friend" if screen.is_challenged else ""
        return "That’s all twenty", f"See how well you played them{friend}."
    if screen.hands_dealt or screen.own.loading:
        return None
    if screen.is_challenged:
        headline, same = "A friend’s challenge", "Play their twenty hands, then compare."
    elif day_of(screen.name):
        headline, same = "The day’s twenty hands", "Everyone gets the same cards."
    else:
        headline, same = "Challenge a friend", "Play twenty hands, then send them the same cards."
    return headline, f"{same} {_TERMS}"


def _progress(screen: DailyScreen) -> Node:
    if not (dealt := screen.hands_dealt):
        return div(".summary.lesson-progress")[p[b[title_of(screen.name)]]]
    return div(".summary.lesson-progress")[
        p[b[f"Hand {dealt} of {HANDS}"], " ", small[f"· Chips {signed_chips(screen.won)}"]],
        progress(value=dealt, max=HANDS, aria_label="Hands dealt"),
    ]
