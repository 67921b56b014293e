"""A counter's settings: the plan and the plays that apply to a game, and the plan's table."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from blackjack._core.coach.basis import Basis
from blackjack._core.counting.counter import Counter
from blackjack._core.counting.own_indices import OwnIndices
from blackjack._core.counting.plan import BettingPlan
from blackjack._core.rules.chips import CHIP
from blackjack._core.rules.setup import LARGEST_BET, TableSetup
from blackjack._services.games.games import LONGEST_NAME, Games
from blackjack._shell.names import shortened
from blackjack._shell.settings import Settings
from blackjack._shell.storage.saved import Saved

_ROOM_FOR_NAME = LONGEST_NAME - len(" 75% 2")


def own_plan(settings: Settings) -> BettingPlan | None:
    """The player's plan, if it is for their system. A ramp suits no other."""
    plan = settings.betting_plan
    is_for_system = plan and plan.system == settings.counting_system
    return plan._replace(plays=settings.plays) if plan and is_for_system else None


def plan_for(settings: Settings, game: TableSetup) -> BettingPlan | None:
    return plan if (plan := own_plan(settings)) and plan.game == game else None


def counter_at(settings: Settings, game: TableSetup) -> Counter:
    ramp = plan.ramp if (plan := plan_for(settings, game)) else None
    system = settings.counting_system
    indices = settings.indices_for(system, game.rules.decks)
    return Counter(game.rules, game.penetration, system, settings.plays, ramp, indices=indices)


def others_at(settings: Settings, plan: BettingPlan | None) -> int:
    """How many others the solo table seats: the plan's other players, or else the companions."""
    return plan.others if plan and plan.others else settings.companions


@lru_cache(4)
def table_for(
    game: TableSetup, plan: BettingPlan | None, companions: int, *, is_casino: bool = False
) -> TableSetup:
    """The game with its companions and a plan's bets. A ramp that sits out needs a companion.

    A casino takes any bet between its limits.
    """
    if not plan:
        table = game._replace(seats=1 + companions)
        return table.with_limits(game.bets[0], game.bets[-1]) if is_casino else table
    table = game._replace(seats=1 + max(companions, 0 in plan.ramp.bets), bets=plan.table_bets)
    most = min(plan.maximum * CHIP, LARGEST_BET)
    return table.with_limits(table.bets[0], most) if is_casino else table


def is_table_for(plan: BettingPlan, table: TableSetup) -> bool:
    """Whether the table is the plan's, with any companions, under casino conditions or not."""
    others = table.seats - 1
    return any(table == table_for(plan.game, plan, others, is_casino=one) for one in (False, True))


def keep_indices(settings: Saved[Settings], count: str, indices: OwnIndices) -> None:
    """Stores the player's indices for a count, which `System.count_key` names."""
    kept = dict(settings.value.own_indices) | {count: indices.text}
    settings.change(own_indices=tuple((name, text) for name, text in kept.items() if text))


def switch_plan_on(settings: Saved[Settings], games: Saved[Games]) -> None:
    """Switches the plan on: solo takes its table and bankroll, and the coach its system."""
    if not (plan := settings.value.betting_plan) or not plan.fits_the_table:
        return
    games.update(lambda kept: _with_game(kept, plan.game)._replace(current=plan.game))
    knows_plays = replace(settings.value, system=plan.system.text).knows_plays
    basis = Basis.COUNT if knows_plays else Basis.CHART
    settings.change(
        uses_plan=True,
        system=plan.system.text,
        basis=basis,
        shows_tray=True,
        plan_starts=settings.value.plan_starts + 1,
    )


def _with_game(kept: Games, game: TableSetup) -> Games:
    if game not in kept.names:
        name = f"{shortened(kept.nearest_to(game).name, _ROOM_FOR_NAME)} {game.penetration:.0%}"
        with suppress(ValueError):  # With the list full, the game is played without a name.
            return kept.keeping(game, kept.unused_name(name), edited=None)
    return kept
