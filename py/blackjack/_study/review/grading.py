"""Grades one round with the engine, from what the player knew at each decision."""

from contextlib import suppress

from blackjack._core.odds.chart import cell_of, chart_move
from blackjack._core.odds.insurance import insurance_value, ten_chance
from blackjack._core.odds.position import best_move, move_values
from blackjack._core.odds.shortage import NoAnswerError
from blackjack._core.odds.solver import Values
from blackjack._core.odds.work import Work
from blackjack._core.rules.ruleset import Rules
from blackjack._play.history.record import Decision, RoundRecord
from blackjack._study.review.endings import dealer_endings
from blackjack._study.review.expectation import (
    gain_by_cards_left,
    shift_by_cards_seen,
    variance_of_luck,
)
from blackjack._study.review.fairness import trials_of
from blackjack._study.review.grades import (
    MILLION,
    Grade,
    GradedInsurance,
    GradedMove,
    game_of,
    verdict_on,
)


def grade_round(record: RoundRecord, full_shoe_value: float) -> Work[Grade]:
    moves, insurance = [], None
    expected = full_shoe_value + shift_by_cards_seen(record)
    for number, decision in enumerate(record.decisions):
        with suppress(NoAnswerError):
            values = yield from move_values(decision.position)
            moves.append((yield from _grade_move(number, decision, values, record.rules)))
            expected += yield from gain_by_cards_left(decision.position, values)
    if (offer := record.insurance) and any(offer.unseen):
        value = insurance_value(ten_chance(offer.unseen))
        cost = max(-value if offer.taken else value, 0)
        insurance = GradedInsurance(offer.taken, round(cost * MILLION), offer.chooser)
        expected += max(value, 0)  # Off a full shoe it would be declined.
    endings = yield from dealer_endings(record)
    grade = Grade(
        *(record.id, record.time, record.mode, game_of(record.rules), record.bet, record.net),
        expected=round(expected * MILLION),
        variance=0,
        moves=tuple(moves),
        insurance=insurance,
        trials=tuple(trials_of(record, endings)) if endings else (),
        hands=tuple(hand.cards for hand in record.end.hands),
        dealer=record.end.dealer,
        friends=record.friends,
    )
    variance = variance_of_luck(record, endings, expected - grade.lost / MILLION)
    return grade._replace(variance=round(variance * MILLION))


def _grade_move(number: int, decision: Decision, values: Values, rules: Rules) -> Work[GradedMove]:
    """The chart is the table's, though the position's rules allow for a player short of chips."""
    position, move, best = decision.position, decision.move, best_move(values)
    cost = round((values[best] - values[move]) * MILLION)
    by_chart = cost > 0 and (yield from chart_move(position._replace(rules=rules))) is move
    verdict = verdict_on(cost, by_chart=by_chart)
    return GradedMove(number, cell_of(position), move, best, cost, verdict, decision.chooser)
