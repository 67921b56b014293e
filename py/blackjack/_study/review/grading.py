"""Going over a round with the engine, from what the player knew at each point."""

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
from blackjack._study.review.grades import WHOLE, Grade, GradedInsurance, GradedMove, verdict_on

_MOST_SHIFT = 0.2
"""In bets. A straight line is no guide to the last few cards of a real deck."""


def grade_round(played: RoundRecord, full_shoe_value: float) -> Work[Grade]:
    moves = []
    for number, made in enumerate(played.decisions):
        with suppress(NoAnswerError):
            moves.append((yield from _grade_move(number, made)))
    shift = estimate_shift(played.unseen, played.rules.decks) if any(played.unseen) else 0.0
    expected = full_shoe_value + max(-_MOST_SHIFT, min(shift, _MOST_SHIFT))
    return Grade(
        *(played.id, played.time, played.mode, played.bet, played.net),
        expected=round(expected * WHOLE),
        moves=tuple(moves),
        insurance=_grade_insurance(played),
        trials=(yield from trials_of(played)),
        hands=tuple(hand.cards for hand in played.end.hands),
        dealer=played.end.dealer,
        friends=played.friends,
    )


def _grade_move(number: int, made: Decision) -> Work[GradedMove]:
    position, move = made.position, made.move
    values = yield from move_values(position)
    best = best_move(values)
    cost = round((values[best] - values[move]) * WHOLE)
    by_chart = cost > 0 and (yield from chart_move(position)) is move
    verdict = verdict_on(cost, by_chart=by_chart)
    rules = playing_rules_text(position.rules)
    return GradedMove(number, cell_of(position), move, best, cost, verdict, made.chooser, rules)


def _grade_insurance(played: RoundRecord) -> GradedInsurance | None:
    if not played.insurance or not any(played.insurance.unseen):
        return None
    unseen, taken = played.insurance
    value = insurance_value(ten_chance(unseen))
    return GradedInsurance(taken, round(max(-value if taken else value, 0) * WHOLE))
