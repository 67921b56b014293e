"""Marks the answers of a test shoe.

The player judges the decks by eye. So a bet or a play is right if it is right for the true number
of cards left, or for the most or the fewest that a good judge of the tray could take it for.
"""

from blackjack._core.coach.count_words import running_text, the_count_is
from blackjack._core.coach.figures import chips
from blackjack._core.coach.viewpoint import Viewpoint
from blackjack._core.coach.words import PAST_TENSE, capitalised, move_name, situation
from blackjack._core.counting.plan import BettingPlan
from blackjack._core.counting.plays import CountPlays, count_move
from blackjack._core.counting.systems import Count, System, count_of
from blackjack._core.odds.position import Position
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import DECK, Counts
from blackjack._core.rules.chips import Tenths
from blackjack._core.rules.ruleset import Move
from blackjack._counting.course.course import Mark, Skill
from blackjack._counting.drills.trays import judging_step


def mark_count(view: Viewpoint, system: System, answer: float) -> Mark:
    running = count_of(view.unseen, view.table.rules.decks, system).running
    fault = f"You gave the count as {running_text(answer)}, and it was {running_text(running)}."
    return Mark(Skill.COUNT, "" if answer == running else fault)


def mark_bet(view: Viewpoint, plan: BettingPlan, bet: Tenths) -> Mark:
    counts = _fair_counts(view.unseen, view.table.rules.decks, plan.system)
    right = [plan.bet_at(count) for count in counts]
    did = f"bet {chips(bet)}" if bet else "sat out"
    should = f"bets {chips(right[0])}" if right[0] else "sits out"
    is_right = min(right) <= bet <= max(right)
    return Mark(Skill.BETS, "" if is_right else f"You {did}. {_why(counts)} your ramp {should}.")


def mark_move(position: Position, known: CountPlays, move: Move) -> Mark:
    counts = _fair_counts(position.unseen, position.rules.decks, known.system)
    right, plays = zip(
        *(finish(count_move(position, known, count)) for count in counts), strict=True
    )
    says = f"{_why(counts)} you should" if plays[0] else "The chart says"
    fault = f"You {PAST_TENSE[move]} {situation(position)}. {says} {move_name(right[0])}."
    return Mark(Skill.PLAYS, "" if move in right else fault)


def mark_insurance(view: Viewpoint, known: CountPlays, *, taken: bool) -> Mark:
    counts = _fair_counts(view.unseen, view.table.rules.decks, known.system)
    if taken in map(known.insures_at, counts):
        return Mark(Skill.PLAYS)
    did, right = ("took", "decline") if taken else ("declined", "take")
    by_the_count = f"{_why(counts)} you should {right} it."
    why = by_the_count if known.insurance else "It isn’t one of your plays."
    return Mark(Skill.PLAYS, f"You {did} insurance. {why}")


def _fair_counts(unseen: Counts, decks: int, system: System) -> list[Count]:
    """The exact count comes first."""
    count, error = count_of(unseen, decks, system), int(len(DECK) * judging_step(decks) / 2)
    return [count._replace(cards_left=max(count.cards_left + by, 1)) for by in (0, -error, error)]


def _why(counts: list[Count]) -> str:
    return f"{capitalised(the_count_is(counts[0], 'was'))}, so"
