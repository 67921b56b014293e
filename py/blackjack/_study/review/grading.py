"""Grades one round with the engine, from what the player knew at each decision."""

from contextlib import suppress

from blackjack._core.coach.count import estimate_shift
from blackjack._core.odds.chart import cell_of, chart_move
from blackjack._core.odds.insurance import insurance_value, ten_chance
from blackjack._core.odds.position import best_move, move_values
from blackjack._core.odds.shortage import NoAnswerError
from blackjack._core.odds.work import Work
from blackjack._core.rules.rules_text import playing_rules_text
from blackjack._play.history.record import Decision, RoundRecord
from blackjack._study.review.fairness import trials_of
from blackjack._study.review.grades import MILLION, Grade, GradedInsurance, GradedMove, verdict_on

_MOST_SHIFT = 0.2
"""The most, in bets, that the count may shift a round's value. The estimate is linear, and
so is no guide to the last few cards of a real deck."""


def grade_round(record: RoundRecord, full_shoe_value: float) -> Work[Grade]:
    moves = []
    for number, decision in enumerate(record.decisions):
        with suppress(NoAnswerError):
            moves.append((yield from _grade_move(number, decision)))
    shift = estimate_shift(record.unseen, record.rules.decks) if any(record.unseen) else 0.0
    expected = full_shoe_value + max(-_MOST_SHIFT, min(shift, _MOST_SHIFT))
    return Grade(
        *(record.id, record.time, record.mode, record.bet, record.net),
        expected=round(expected * MILLION),
        moves=tuple(moves),
        insurance=_grade_insurance(record),
        trials=(yield from trials_of(record)),
        hands=tuple(hand.cards for hand in record.end.hands),
        dealer=record.end.dealer,
        friends=record.friends,
    )


def _grade_move(number: int, decision: Decision) -> Work[GradedMove]:
    position, move = decision.position, decision.move
    values = yield from move_values(position)
    best = best_move(values)
    cost = round((values[best] - values[move]) * MILLION)
    by_chart = cost > 0 and (yield from chart_move(position)) is move
    verdict = verdict_on(cost, by_chart=by_chart)
    rules = playing_rules_text(position.rules)
    return GradedMove(number, cell_of(position), move, best, cost, verdict, decision.chooser, rules)


def _grade_insurance(record: RoundRecord) -> GradedInsurance | None:
    if not record.insurance or not any(record.insurance.unseen):
        return None
    unseen, taken, _ = record.insurance
    value = insurance_value(ten_chance(unseen))
    return GradedInsurance(taken, round(max(-value if taken else value, 0) * MILLION))
