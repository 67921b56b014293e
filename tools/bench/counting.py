"""Plans against the same plans played through the real table, and against simulated bankrolls."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain, islice
from math import sqrt
from typing import Any

import blackjack
from blackjack import Rules
from blackjack._library.counting import read_counter
from blackjack._simulation import rounds_played
from tools.simulation import STANDARD_ERRORS_ALLOWED, Comparison

ROUNDS = 1_000_000
_RAMP = {2: 4, 3: 7, 4: 10, 5: 12}
PLANS: dict[str, dict[str, Any]] = {
    "Six decks, Hi-Lo, 18 plays": {
        "rules": Rules(max_hands=4, insurance=True),
        "penetration": 5 / 6,
        "plays": 18,
        "ramp": _RAMP,
    },
    "Two decks, KO, no plays": {
        "rules": Rules(2, hit_soft_17=True),
        "system": "ko",
        "penetration": 0.65,
        "ramp": {0: 2, 1: 4, 2: 6, 3: 8},
    },
    "Eight decks, surrender, Zen, 30 plays, sitting out": {
        "rules": Rules(8, surrender=True, insurance=True),
        "system": "zen",
        "penetration": 0.85,
        "plays": 30,
        "ramp": {-999: 0, 1: 1, 3: 3, 5: 6, 7: 10},
    },
    "One deck, Halves, 18 plays": {
        "rules": Rules(1, insurance=True),
        "system": "halves",
        "plays": 18,
        "ramp": {1: 2, 2: 3, 3: 4},
    },
    "One deck, three others, 18 plays": {
        "rules": Rules(1, insurance=True),
        "penetration": 0.5,
        "plays": 18,
        "ramp": {1: 2, 2: 3, 3: 4},
        "others": 3,
    },
    "Six decks, one other, up to three hands, 18 plays": {
        "rules": Rules(insurance=True),
        "plays": 18,
        "ramp": _RAMP,
        "others": 1,
        "hands": {1: 2, 4: 3},
    },
}
RUINED_PLAN = (Rules(2, insurance=True), "hi-lo", 0.8, 18, _RAMP)
BANKROLLS = (150, 300)


def measure() -> bool:
    print(f"\n{ROUNDS:,} rounds of each plan, through the real table and dealer", flush=True)
    with ProcessPoolExecutor() as pool:
        plans = pool.map(_against_simulation, PLANS)
        bankrolls = pool.map(partial(ruin, ROUNDS), BANKROLLS)
        comparisons = [one for some in chain(plans, bankrolls) for one in some]
    for name, measured, reference, error in comparisons:
        print(f"  {name:68} {measured:8.4f} ± {error:.4f}   plan {reference:8.4f}")
    print(f"  Target: each within {STANDARD_ERRORS_ALLOWED} standard errors")
    return all(one.agrees for one in comparisons)


def _against_simulation(name: str) -> list[Comparison]:
    planned = blackjack.plan(**PLANS[name])
    played = blackjack.simulate(**PLANS[name], rounds=ROUNDS, seed=1)
    return [
        Comparison(f"{name}: win rate", played.win_rate, planned.win_rate, played.win_rate_error),
        Comparison(
            f"{name}: deviation", played.deviation, planned.deviation, played.deviation_error
        ),
    ]


def ruin(rounds: int, bankroll: int) -> list[Comparison]:
    """Plays one bankroll after another, each until it is lost or doubled.

    A risk of r, over all time, makes the chance of losing it before doubling it r / (1 + r).
    """
    rules, system, penetration, plays, ramp = RUINED_PLAN
    planned = blackjack.plan(
        rules=rules, system=system, penetration=penetration, plays=plays, ramp=ramp
    )
    setup, bets, known = read_counter(*RUINED_PLAN)
    won, were_lost = 0.0, []
    for _, count, result in islice(rounds_played(setup, known, seed=bankroll), rounds):
        won += bets.bet_at(count) * result
        if abs(won) >= bankroll:
            were_lost.append(won < 0)
            won = 0.0
    risk, players = planned.risk_of_ruin(bankroll), len(were_lost)
    chance = risk / (1 + risk)
    name = f"Of {players:,} bankrolls of {bankroll} units, lost before doubled"
    return [
        Comparison(name, sum(were_lost) / players, chance, sqrt(chance * (1 - chance) / players))
    ]
