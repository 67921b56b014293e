"""Sets a counter's own plays beside ours, with what each is worth and what the difference costs."""

from typing import NamedTuple

from blackjack._core.counting.counted_game import CountedGame
from blackjack._core.counting.outlook import outlook_of
from blackjack._core.counting.own_indices import PUBLISHED, OwnIndices, key_of
from blackjack._core.counting.plays import Play
from blackjack._core.counting.ramp import Ramp


class ListedPlay(NamedTuple):
    play: Play
    """With the player's index."""
    worth: float
    """What it adds to a round at that index, in the unit of the ramp."""
    our_index: int
    our_worth: float
    is_learnt: bool
    is_in_start: bool
    """Whether it would be learnt if the player had changed nothing."""


class Listing(NamedTuple):
    plays: list[ListedPlay]
    """Every play of the game. A change to one doesn't move it."""
    compared_with: int
    """How many of our best the player's are measured against."""
    cost: float
    """How much less the player's plays win in a round than those."""
    our_win: float


def listing_of(game: CountedGame, ramp: Ramp, own: OwnIndices, number: int) -> Listing:
    ranked = game.ranked(ramp)
    ours = [one.play for one in ranked]
    start = {key_of(play) for play in own.start(ours, number)}
    known = {key_of(play): play for play in game.played_with(own).best_plays(number, ramp).plays}
    published, listed = PUBLISHED if own.is_published else {}, []
    for our, our_worth in sorted(ranked, key=lambda one: key_of(one.play) not in published):
        key = key_of(our)
        play = known.get(key, our._replace(at=published.get(key, our.at)))
        worth = sum(ramp.bet_at(count) * gain for count, gain in game.gains_of(play).means.items())
        listed.append(ListedPlay(play, worth, our.at, our_worth, key in known, key in start))
    our_win, own_win = (
        outlook_of(game.by_count(plays), ramp).win_rate
        for plays in (ours[: len(start)], known.values())
    )
    return Listing(listed, len(start), our_win - own_win, our_win)
