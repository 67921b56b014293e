"""The coach's one sentence of why, in a player's terms and without figures.

Each function lists sentences for a move, the most telling first, and gives one only where the
hand's own chances bear out all that it says.
"""

from collections.abc import Iterator

from blackjack._core.coach.analysis import Analysis
from blackjack._core.coach.chart_rules import OPTIONAL_MOVES
from blackjack._core.coach.count_words import side_of, the_count_is
from blackjack._core.coach.rule_words import a_card
from blackjack._core.coach.words import DOING, move_name
from blackjack._core.counting.plays import CountPlays
from blackjack._core.counting.systems import count_of
from blackjack._core.odds.chances import ROUNDING_NOISE
from blackjack._core.odds.insurance import ten_chance
from blackjack._core.odds.solver import SURRENDER_VALUE
from blackjack._core.rules.cards import ACE, TEN
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.totals import Total, total_of

_WEAK = 1 / 3
"""An upcard is weak if the dealer busts at least this often, and strong if less often than 30%."""
_STRONG = 0.3
_NOTICEABLE = 0.0005
"""A chance must differ from the usual one by this much, to be given as the cause of anything."""
_MORE_TENS = {
    *((Move.HIT, move) for move in (Move.STAND, Move.DOUBLE, Move.SURRENDER)),
    *((Move.STAND, move) for move in (Move.DOUBLE, Move.SPLIT)),
    (Move.PLAY_ON, Move.SURRENDER),
}
"""The changes from one move to another that a shoe rich in tens brings about."""


def why(analysis: Analysis, made: Move | None = None) -> str:
    """Why the advised move is right or, if `made` doubled, split or gave up wrongly, why not."""
    if len(analysis.values) == 1:
        return "Split aces take no more cards."
    if analysis.is_exception:
        return f"But {next(_exception(analysis))}."
    return next(_reasons(analysis, made))


def _reasons(analysis: Analysis, made: Move | None) -> Iterator[str]:
    advised = analysis.advised
    for rival in _tempting(analysis) if made in (None, advised) else [made]:
        if rival in OPTIONAL_MOVES and analysis.cost_of(rival) > 0:
            yield from _against(analysis, rival)
    yield from _FOR[advised](analysis)
    if advised is analysis.best:
        result = "wins most" if analysis.values[advised] > 0 else "loses least"
        yield f"Of all your moves, {DOING[advised]} {result} in the long run."
    yield "It’s the best move for this total off a full shoe."


def _tempting(analysis: Analysis) -> Iterator[Move]:
    """A double or a split that the hand invites, though the advice is only to hit or stand."""
    points, soft = _total(analysis)
    if analysis.advised in (Move.HIT, Move.STAND):
        if Move.SPLIT in analysis.values:
            yield Move.SPLIT
        if Move.DOUBLE in analysis.values and not soft and 9 <= points <= 11:
            yield Move.DOUBLE


def _against(analysis: Analysis, rival: Move) -> Iterator[str]:
    values, up = analysis.values, a_card(analysis.position.up)
    kept = values[analysis.advised]
    if rival is Move.SURRENDER:
        yield from _for_playing_on(analysis)
    elif rival is Move.DOUBLE and values[rival] < 0:
        yield f"With just one more card you’re behind against {up}, so don’t double the bet."
    elif rival is Move.DOUBLE and analysis.advised is Move.HIT:
        yield "A double gets just one card, and here it’s worth more to be free to take another."
    elif rival is Move.SPLIT and kept > 0:
        yield f"You’re ahead with {_points(analysis)}, and two new hands would do worse."
    elif rival is Move.SPLIT:
        yield f"Against {up}, a split would only turn one losing hand into two."


def _for_standing(analysis: Analysis) -> Iterator[str]:
    (win, _, lose), hand = analysis.standing, _points(analysis)
    risk, is_short = analysis.bust_chance, _total(analysis).points < 17
    if is_short and risk and analysis.dealer_busts >= _WEAK:
        yield f"{_upcard(analysis)} is weak and often busts, so don’t risk busting first."
    if risk > 0.5 and is_short:
        yield "Most cards would bust you, so your best hope is that the dealer busts."
    if risk > 0.5 and win > lose:
        yield f"Most cards would bust you, and {hand} already wins more often than it loses."
    if risk > 0.5:
        yield f"Most cards would bust you, so {hand} will have to do."
    if analysis.cost_of(Move.HIT) > 0:
        if win > lose:
            yield f"You’re ahead with {hand}, and another card tends to make it worse."
        yield "Another card would hurt this hand more than it would help."


def _for_hitting(analysis: Analysis) -> Iterator[str]:
    position, (points, soft) = analysis.position, _total(analysis)
    (win, _, lose), risk = analysis.standing, analysis.bust_chance
    if len(position.hand) + 1 == position.rules.charlie and risk < 1:
        yield "Any card that doesn’t bust you makes a Charlie."
    if soft and points >= 17 and lose > win:
        up = a_card(position.up)
        yield f"Against {up}, {points} loses more often than it wins, and no card can bust you."
    if soft:
        yield "No card can bust you, as your ace can drop to 1, so try for better."
    if not risk and points < 17:
        yield "No card can bust you, and standing wins only if the dealer busts."
    if analysis.dealer_busts < _STRONG:
        yield f"{_upcard(analysis)} is strong and usually makes 17 or more, so risk a card."
    is_better = analysis.cost_of(Move.STAND) > 0
    if points == 12 and is_better:
        yield "Only a ten can bust 12, and the dealer won’t bust often enough for you to wait."
    if points == 12:
        yield "Only a ten can bust 12, so risk a card."
    if is_better:
        yield "A card may bust you, but standing does worse."


def _for_doubling(analysis: Analysis) -> Iterator[str]:
    points, soft = _total(analysis)
    if analysis.values[Move.DOUBLE] <= 0:
        return
    if not soft and points in (10, 11) and analysis.position.unseen[TEN - 1]:
        yield f"A ten makes {points + 10}, and you’re ahead with just one card, so bet more."
    if analysis.dealer_busts >= _WEAK and not analysis.bust_chance:
        yield f"{_upcard(analysis)} is weak, and one card can’t bust you, so bet more."
    yield "You’re ahead even with just one more card, so bet more."


def _for_splitting(analysis: Analysis) -> Iterator[str]:
    values, card, hand = analysis.values, analysis.position.hand[0], _points(analysis)
    split, whole = values[Move.SPLIT], values[analysis.runner_up]
    if split <= whole:
        return
    if card == ACE:
        yield "Two hands that each start with an ace do better than one soft 12."
    if split <= 0:
        yield f"Your {hand} is a bad hand, and two that each start with {a_card(card)} lose less."
    if whole < 0:
        yield f"A split turns one losing {hand} into two hands that are ahead."
    if analysis.dealer_busts >= _WEAK:
        yield f"{_upcard(analysis)} is weak, so two hands win more than one."
    yield f"Two hands that each start with {a_card(card)} win more than one {hand}."


def _for_surrendering(analysis: Analysis) -> Iterator[str]:
    """Yields the reason to surrender, if surrendering loses exactly half the bet.

    With no hole card, a late surrender can still lose the whole bet.
    """
    values = analysis.values
    if values[analysis.runner_up] < values[Move.SURRENDER] == SURRENDER_VALUE:
        yield "Played out, this hand loses over half its bet on average, so give up just half."


def _for_playing_on(analysis: Analysis) -> Iterator[str]:
    if analysis.values[analysis.advised] > SURRENDER_VALUE:
        yield "Played out, this hand does better on average than giving up half its bet."


_FOR = {
    Move.STAND: _for_standing,
    Move.HIT: _for_hitting,
    Move.DOUBLE: _for_doubling,
    Move.SPLIT: _for_splitting,
    Move.SURRENDER: _for_surrendering,
    Move.PLAY_ON: _for_playing_on,
}


def _exception(analysis: Analysis) -> Iterator[str]:
    position, advised = analysis.position, analysis.advised
    move = move_name(advised)
    if isinstance(analysis.basis, CountPlays) and (play := analysis.play):
        count = count_of(position.unseen, position.rules.decks, analysis.basis.system)
        yield f"{the_count_is(count)}, and {side_of(play.at, count)} you {move}"
    if analysis.cost_of(analysis.chart_move) < ROUNDING_NOISE:
        yield f"with the cards that are left, {DOING[advised]} does just as well"
    charlie = position.rules.charlie
    if charlie and advised is Move.HIT and len(position.hand) >= max(charlie - 2, 3):
        yield f"{charlie} cards win, and you have {len(position.hand)}, so hit"
    is_close = not analysis.is_mistake(analysis.chart_move)
    for cause in _causes(analysis):
        yield (
            f"{cause}, so {DOING[advised]} is a little better"
            if is_close
            else f"{cause}, so {move}"
        )
    yield f"with the cards that are left, {DOING[advised]} does better"


def _causes(analysis: Analysis) -> Iterator[str]:
    """How the unseen cards differ from a full shoe, in the ways that favour the advised move."""
    if not (usual := analysis.usual):
        return
    moves = (analysis.chart_move, analysis.advised)
    wanted = 1 if moves in _MORE_TENS else -1 if moves[::-1] in _MORE_TENS else 0
    more, more_often = ("more", "more") if wanted > 0 else ("fewer", "less")
    if wanted * (analysis.bust_chance - usual.bust_chance) > _NOTICEABLE and Move.HIT in moves:
        yield f"{more} of the cards left would bust you than usual"
    dealer_shift = analysis.dealer_busts - usual.dealer_busts
    if wanted * dealer_shift > _NOTICEABLE and Move.SURRENDER not in moves:
        yield f"the cards left bust the dealer {more_often} often than usual"
    if wanted * (ten_chance(analysis.position.unseen) - usual.ten_chance) > _NOTICEABLE:
        yield f"the cards left are {'richer' if wanted > 0 else 'poorer'} in tens than usual"


def _total(analysis: Analysis) -> Total:
    return total_of(analysis.position.hand)


def _points(analysis: Analysis) -> str:
    total = _total(analysis)
    return str(total if total.soft else total.points)


def _upcard(analysis: Analysis) -> str:
    up = analysis.position.up
    return f"The dealer’s {'ace' if up == ACE else up}"
