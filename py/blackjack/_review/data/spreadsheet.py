"""The history as CSV, a round to a row."""

import time
from collections.abc import Callable
from functools import cache

from blackjack._core.coach.betting import ramp_does
from blackjack._core.coach.figures import MILLION, Millionths
from blackjack._core.coach.words import move_name
from blackjack._core.odds.work import Work
from blackjack._core.rules.chips import CHIP
from blackjack._services.figures.figures import Figures
from blackjack._services.games.games import Games
from blackjack._services.games.names import name_of_rules
from blackjack._services.grading import queries
from blackjack._services.grading.grades import Grade, GradedMove, read_grade, rules_of
from blackjack._services.grading.index import GRADES, each_page
from blackjack._services.grading.money import money_of, unit_of
from blackjack._services.grading.scope import EVERYTHING
from blackjack._services.history.record import Chooser
from blackjack._shell.database import REVIEW
from blackjack._shell.scheduler import Job
from blackjack._shell.spreadsheet import as_text, heading, row
from blackjack._study.words import cards_text, cell_name

_COLUMNS = (
    "time_utc",
    "table",
    "your_cards",
    "dealer_cards",
    "unit",
    "bet",
    "result",
    "expected",
    "mistakes",
    "luck",
    "moves",
    "company",
    "id",
    "game",
    "planned_bet",
    "wrong_bet",
)
_BY_CLOCK = "by the clock"

HEADING = heading(_COLUMNS)


def every_hand(games: Games, figures: Figures, grading: Callable[[int], None]) -> Job[list[str]]:
    """The file's text, in parts. `grading` is told how many hands must first be graded."""
    lines: list[tuple[int, str]] = []
    name_of = cache(lambda game: name_of_rules(rules_of(game), games))

    def add_rows(page: list[list[str]]) -> Work[None]:
        for _, text in page:
            grade = queries.parse_or_raise(read_grade, text)
            lines.append((grade.place, line(grade, name_of(grade.game))))
            yield

    def report(ungraded: int) -> Job[None]:
        lines.clear()
        yield from queries.summaries_of(EVERYTHING)  # Raises if the index must be rebuilt.
        if ungraded:
            grading(ungraded)
        else:
            yield from each_page(REVIEW, GRADES, add_rows)

    yield from queries.grade_pending(report, figures)
    return [HEADING, "".join(text for _, text in sorted(lines))]


def line(grade: Grade, game_name: str) -> str:
    return row(_row(grade, game_name))


def _row(grade: Grade, game_name: str) -> list[str]:
    unit = unit_of(grade)
    money = money_of(grade, unit)
    amounts = (money.result, money.of_the_game, -money.lost, money.luck)
    moves = list(map(_move, grade.moves))
    if offer := grade.insurance:
        note = _BY_CLOCK if offer.chooser is Chooser.CLOCK else offer.verdict
        moves.insert(0, f"insurance: {'taken' if offer.taken else 'declined'} ({note})")
    if bet := grade.wrong_bet:
        did = f"bet {grade.bet // CHIP}" if grade.bet else "sat out"
        moves.insert(0, f"{did} (wrong bet, the ramp {ramp_does(bet.planned, bet.hands)})")
    return [
        time.strftime("%Y-%m-%d %H:%M:%S", time.gmtime(grade.time // 1000)),
        grade.mode,
        " | ".join(cards_text(cards, "+") for cards in grade.hands),
        cards_text(grade.dealer, "+"),
        unit,
        str(grade.bet // CHIP),
        *("" if grade.net is None else _number(amount) for amount in amounts),
        " | ".join(moves),
        as_text("with", ", ".join(grade.friends)) if grade.friends else "",
        as_text("hand", grade.id),
        as_text("playing", game_name),
        str(grade.on_plan.planned // CHIP) if grade.on_plan else "",
        "" if grade.net is None else _number(-money.bets_cost),
    ]


def _move(graded: GradedMove) -> str:
    by_clock = graded.chooser is Chooser.CLOCK
    notes: list[str] = [_BY_CLOCK] if by_clock else [graded.verdict, graded.chooser]
    if graded.cost:
        notes.append(f"{move_name(graded.best)} was best")
    return f"{cell_name(graded.cell)}: {move_name(graded.move)} ({', '.join(notes)})"


def _number(amount: Millionths) -> str:
    return f"{amount / MILLION:.6f}".rstrip("0").rstrip(".")
