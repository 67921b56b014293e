"""The coach's sentences. Each claim in them is a figure of the hand in question."""

from blackjack._core.coach.analysis import Analysis
from blackjack._core.coach.figures import Stake, gap, percent, unit, worth
from blackjack._core.odds.insurance import insurance_value, ten_chance
from blackjack._core.odds.position import Position
from blackjack._core.rules.cards import ACE, Counts
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.totals import total_of

_DOING = {
    Move.STAND: "standing",
    Move.HIT: "hitting",
    Move.DOUBLE: "doubling",
    Move.SPLIT: "splitting",
    Move.SURRENDER: "surrendering",
    Move.PLAY_ON: "playing on",
}


def move_name(move: Move) -> str:
    return move.replace("-", " ")


def capitalised(text: str) -> str:
    """Raises the first letter only. `str.capitalize` would lower a card's K or A further on."""
    return text[0].upper() + text[1:]


def situation(position: Position) -> str:
    """Names a hand, like "soft 18 against a 9". It says "a pair" only if that can be split."""
    if Move.SPLIT in position.moves:
        hand = "a pair of aces" if position.hand[0] == ACE else f"a pair of {position.hand[0]}s"
    else:
        hand = str(total_of(position.hand))
    return f"{hand} against {_a_card(position.up)}"


def reason(analysis: Analysis, bet: Stake, made: Move | None = None) -> str:
    """Why the best move beats the one that was made or, failing that, the runner-up."""
    if len(analysis.values) == 1:
        return "Split aces take no more cards."
    best = analysis.best
    rival = made if made and made is not best else analysis.runner_up
    if not analysis.is_mistake(rival):
        margin = gap(analysis.cost_of(rival), bet)
        return f"It’s a near-tie: {_DOING[best]} and {_DOING[rival]} are {margin} apart."
    if best is Move.SPLIT:
        return _why_split(analysis, rival, bet)
    if best is Move.DOUBLE and rival is not made:
        return _why_double(analysis)
    by_value = best in (Move.DOUBLE, Move.SURRENDER, Move.PLAY_ON) or made is Move.SURRENDER
    if by_value or rival in (Move.DOUBLE, Move.SPLIT):
        return _why_not_rival(analysis, rival, bet)
    return _why_hit(analysis) if best is Move.HIT else _why_stand(analysis)


def chart_note(analysis: Analysis) -> str | None:
    if analysis.chart_move in (analysis.best, analysis.unaffordable):
        return None
    says, position = move_name(analysis.chart_move), analysis.position
    if position.rules.charlie and len(position.hand) > 2 and analysis.best is Move.HIT:
        return f"The chart says {says}, but it ignores that {position.rules.charlie} cards win."
    return f"The chart says {says}; the cards seen change that."


def chips_note(analysis: Analysis, *, is_past: bool = False) -> str | None:
    if not (move := analysis.unaffordable):
        return None
    would_be, cannot = ("would have been", "couldn’t") if is_past else ("would be", "can’t")
    what = "for it"
    if move in analysis.values:
        may_double = analysis.position.rules.double_after_split
        what = "to split again" if may_double else "to double after it"
    return f"{_DOING[move].capitalize()} {would_be} best, but you {cannot} pay {what}."


def insurance_advice(unseen: Counts, name: str = "insurance", bet: Stake = None) -> tuple[str, str]:
    """Two sentences: whether to take insurance, and why."""
    chance = ten_chance(unseen)
    value = insurance_value(chance)
    take = value > 0
    return (
        f"Take {name}." if take else "No insurance." if name == "insurance" else f"Decline {name}.",
        f"Tens are {percent(chance, 1)} of the unseen cards, {'' if take else 'not '}over a third, "
        f"so it averages {worth(value, bet)} {unit(bet)}.",
    )


def insurance_verdict(unseen: Counts, taken: bool, bet: Stake) -> str | None:
    """What a choice on insurance cost, or None if it was right."""
    value = insurance_value(ten_chance(unseen))
    if (cost := -value if taken else value) <= 0:
        return None
    return f"{'Insuring' if taken else 'Not insuring'} cost {gap(cost, bet)}"


def verdict(analysis: Analysis, move: Move, bet: Stake) -> tuple[str, str]:
    """A headline that says what the move cost, and a sentence about the hand it was made on."""
    doing, cost = _DOING[move].capitalize(), analysis.cost_of(move)
    hand = f"You had {situation(analysis.position)}."
    best = "the best move left" if analysis.unaffordable else "best"
    if move is analysis.best:
        return f"{doing} was {best}", hand
    headline = (
        f"{doing} cost {gap(cost, bet)}" if analysis.is_mistake(move) else f"{doing} was fine"
    )
    return headline, f"{hand} {move_name(analysis.best).capitalize()} was {best}."


def _why_stand(analysis: Analysis) -> str:
    win, tie, _ = map(percent, analysis.standing)
    if total_of(analysis.position.hand).points < 17:
        standing = f"The dealer busts {win} of the time"
    else:
        standing = f"Standing wins {win} of the time and ties {tie}"
    if analysis.bust_chance:
        risk = percent(analysis.bust_chance)
        return f"{standing}, so a card isn’t worth its {risk} risk of busting you."
    return f"{standing}, and on average another card only makes that worse."


def _why_hit(analysis: Analysis) -> str:
    lose, position = percent(analysis.standing[2]), analysis.position
    if len(position.hand) + 1 == position.rules.charlie:
        safe = percent(1 - analysis.bust_chance)
        return f"One more card makes a Charlie {safe} of the time, and standing loses {lose}."
    if analysis.bust_chance:
        risk = percent(analysis.bust_chance)
        return f"Standing loses {lose} of the time, so a card is worth its {risk} risk of a bust."
    return f"The next card can’t bust you, and standing loses {lose} of the time."


def _why_double(analysis: Analysis) -> str:
    margin = percent(analysis.values[Move.DOUBLE] / 2)
    return f"With just one more card your edge is {margin}, so it pays to have twice the bet out."


def _why_split(analysis: Analysis, rival: Move, bet: Stake) -> str:
    values = analysis.values
    return (
        f"Two hands that each start with {_a_card(analysis.position.hand[0])} average "
        f"{worth(values[Move.SPLIT], bet)} {unit(bet)} together, "
        f"against {worth(values[rival], bet)} for {_DOING[rival]}."
    )


def _why_not_rival(analysis: Analysis, rival: Move, bet: Stake) -> str:
    best, values = analysis.best, analysis.values
    catch = {Move.DOUBLE: ", with one card only,", Move.SPLIT: ", with a second bet out,"}
    return (
        f"{_DOING[best].capitalize()} averages {worth(values[best], bet)} {unit(bet)}, while "
        f"{_DOING[rival]}{catch.get(rival, '')} averages {worth(values[rival], bet)}."
    )


def _a_card(value: int) -> str:
    return {ACE: "an ace", 8: "an 8"}.get(value, f"a {value}")
