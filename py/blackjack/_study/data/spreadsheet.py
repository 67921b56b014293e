"""The history as CSV, a hand to a row."""

import csv
import re
import time
from io import StringIO

from blackjack._core.coach.words import move_name
from blackjack._core.rules.chips import CHIP
from blackjack._play.history.record import Chooser
from blackjack._study.review.grades import MILLION, Grade, GradedMove, Millionths
from blackjack._study.review.summary import money_of, unit_of
from blackjack._study.review.words import cards_text, cell_name

_BYTE_ORDER_MARK = "\ufeff"
"""Without it, Excel takes UTF-8 for a local code page."""
_COLUMNS = (
    *("time_utc", "table", "your_cards", "dealer_cards", "unit", "bet", "result"),
    *("expected", "mistakes", "luck", "moves", "company", "id", "game"),
)
# Some spreadsheets also split at a semicolon or a tab, which would let a formula begin a cell.
# It matches without a formula too, or a run of breaks would be scanned again from each of them.
_BREAK = re.compile(r"""([;,\t\r\n])[\s"]*([=+\-@]?)""")
_BY_CLOCK = "by the clock"

HEADING = _BYTE_ORDER_MARK + ",".join(_COLUMNS) + "\r\n"


def line(grade: Grade, game_name: str) -> str:
    text = StringIO()
    csv.writer(text).writerow(_row(grade, game_name))
    return text.getvalue()


def _row(grade: Grade, game_name: str) -> list[str]:
    unit = unit_of(grade)
    money = money_of(grade, unit)
    amounts = (money.result, money.expected, -money.lost, money.luck)
    moves = list(map(_move, grade.moves))
    if offer := grade.insurance:
        note = _BY_CLOCK if offer.chooser is Chooser.CLOCK else offer.verdict
        moves.insert(0, f"insurance: {'taken' if offer.taken else 'declined'} ({note})")
    return [
        time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(grade.time // 1000)),
        grade.mode,
        " | ".join(cards_text(cards, "+") for cards in grade.hands),
        cards_text(grade.dealer, "+"),
        unit,
        str(grade.bet // CHIP),
        *("" if grade.net is None else _number(amount) for amount in amounts),
        " | ".join(moves),
        _as_text("with", ", ".join(grade.friends)) if grade.friends else "",
        _as_text("hand", grade.id),
        _as_text("playing", game_name),
    ]


def _move(graded: GradedMove) -> str:
    by_clock = graded.chooser is Chooser.CLOCK
    notes: list[str] = [_BY_CLOCK] if by_clock else [graded.verdict, graded.chooser]
    if graded.cost:
        notes.append(f"{move_name(graded.best)} was best")
    return f"{cell_name(graded.cell)}: {move_name(graded.move)} ({', '.join(notes)})"


def _number(amount: Millionths) -> str:
    return f"{amount / MILLION:.6f}".rstrip("0").rstrip(".")


def _as_text(word: str, text: str) -> str:
    """Puts a word first, so that the text can't be taken for a formula, a date or a number."""
    return word + " " + _BREAK.sub(lambda at: f"{at[1]} '{at[2]}" if at[2] else at[0], text)
