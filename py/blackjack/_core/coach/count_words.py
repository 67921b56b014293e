"""Counts and index plays, as a player reads them."""

from blackjack._core.coach.figures import signed
from blackjack._core.counting.plays import InsurancePlay, Play
from blackjack._core.counting.systems import Count
from blackjack._core.rules.cards import ACE, TEN, symbol_of
from blackjack._core.rules.ruleset import Move


def running_text(running: float) -> str:
    """A running count with its sign, and with a decimal only if it ends in a half."""
    return signed(running, 1 if running % 1 else 0)


def count_text(count: Count) -> str:
    """The count that bets and plays go by, before it is rounded down."""
    if not count.system.is_balanced:
        return running_text(count.running)
    if round(count.exact, 1) < count.whole + 1:
        return signed(count.exact, 1)
    return signed(min(count.exact, count.whole + 0.99), 2)  # As +3.0, 2.97 would seem to reach 3.


def the_count_is(count: Count, verb: str = "is") -> str:
    return f"the {count.system.count_name} {verb} {count_text(count)}"


def side_of(index: int, count: Count) -> str:
    return f"from {signed(index)} up" if count.reaches(index) else f"below {signed(index)}"


def play_name(play: Play) -> str:
    """What is done from the index up, such as "stand on 16 v 10"."""
    if isinstance(play, InsurancePlay):
        return "take insurance"
    (kind, number), up = play.cell
    pair = {ACE: "aces", TEN: "tens"}.get(number, f"{number}s")
    hand = {"pair": pair, "soft": f"soft {number}", "hard": str(number)}[kind]
    return f"{'stand on' if play.move is Move.STAND else play.move} {hand} v {symbol_of(up)}"


def below_index(play: Play) -> str:
    return "decline" if isinstance(play, InsurancePlay) else play.otherwise


def play_rule(play: Play) -> str:
    return f"{play_name(play)} from {signed(play.at)} up"
