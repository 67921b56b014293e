"""Times the built engine beside the plain method, in the page."""

import json
from collections.abc import Callable
from time import perf_counter

from blackjack import round_ev
from blackjack._core.odds.position import Position, move_values
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import full_shoe, without
from blackjack._core.rules.ruleset import HOUSE_RULES, Move
from tools.plain import Enumerator

HANDS = {"10,6 v 10": ((10, 6), 10), "7,5 v 4": ((7, 5), 4), "A,A v 2": ((1, 1), 2)}


def timed(calculate: Callable[[], float]) -> tuple[float, float]:
    start = perf_counter()
    value = calculate()
    return perf_counter() - start, value


def time_hitting(hand: tuple[int, ...], up: int) -> dict[str, float]:
    shoe = without(full_shoe(HOUSE_RULES.decks), (*hand, up))
    position = Position(hand, up, shoe, (Move.HIT,), HOUSE_RULES)
    plain, expected = timed(lambda: Enumerator(up).hit(hand, shoe))
    # Only the first run lists the dealer's hands for this upcard. No run keeps any values.
    runs = [timed(lambda: finish(move_values(position))[Move.HIT]) for _ in range(6)]
    return {
        "plain": plain,
        "first": runs[0][0],
        "later": sorted(seconds for seconds, _ in runs[1:])[2],
        "error": abs(runs[0][1] - expected),
    }


def main(_given: str, done: Callable[[str], None]) -> None:
    hitting = {name: time_hitting(hand, up) for name, (hand, up) in HANDS.items()}
    done(json.dumps({"hitting": hitting, "round": timed(round_ev)[0]}))
