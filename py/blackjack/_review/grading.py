"""Going over a round with the engine, from what the player knew at each point."""

from contextlib import suppress

from blackjack._coach.count import estimate_shift
from blackjack._odds.chart import cell_of, chart_move
from blackjack._odds.insurance import insurance_value, ten_chance
from blackjack._odds.position import best_move, move_values
from blackjack._odds.shortage import NoAnswerError
from blackjack._odds.work import Work
from blackjack._review.fairness import trials_of
from blackjack._review.grades import WHOLE, Grade, GradedInsurance, GradedMove, verdict_on
from blackjack._review.rounds import Round, Turn
from blackjack._rules.rules_text import playing_rules_text

_MOST_SHIFT = 0.2
"""In bets. A straight line is no guide to the last few cards of a real deck."""


def grade_round(played: Round, full_shoe_value: float) -> Work[Grade]:
    moves = []
    for number, turn in enumerate(played.turns):
        with suppress(NoAnswerError):
            moves.append((yield from _grade_move(number, turn)))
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


def _grade_move(number: int, turn: Turn) -> Work[GradedMove]:
    position, _, move, chooser = turn
    values = yield from move_values(position)
    best = best_move(values)
    cost = round((values[best] - values[move]) * WHOLE)
    by_chart = cost > 0 and (yield from chart_move(position)) is move
    verdict = verdict_on(cost, by_chart=by_chart)
    rules = playing_rules_text(position.rules)
    return GradedMove(number, cell_of(position), move, best, cost, verdict, chooser, rules)


def _grade_insurance(played: Round) -> GradedInsurance | None:
    if not played.insurance or not any(played.insurance[0]):
        return None
    unseen, taken = played.insurance
    value = insurance_value(ten_chance(unseen))
    return GradedInsurance(taken, round(max(-value if taken else value, 0) * WHOLE))
