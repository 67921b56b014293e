"""Remembers the ramp that the player typed for each count, while they try another system."""

from contextlib import suppress

from blackjack._core.counting.plan import BettingPlan, Goal, ramp_in, ramp_text

OwnRamps = tuple[tuple[str, str], ...]
"""Each ramp's text, after the name of the count that it suits."""


def count_name(plan: BettingPlan) -> str:
    """The name of the count that a plan goes by. A ramp suits any plan with the same one."""
    return plan.system.count_key(plan.game.rules.decks)


def forgetting_ramp(ramps: OwnRamps, plan: BettingPlan) -> OwnRamps:
    return tuple(one for one in ramps if one[0] != count_name(plan))


def keeping_ramp(ramps: OwnRamps, plan: BettingPlan) -> OwnRamps:
    return (*forgetting_ramp(ramps, plan), (count_name(plan), ramp_text(plan.ramp)))


def with_kept_ramp(plan: BettingPlan, before: BettingPlan, ramps: OwnRamps) -> BettingPlan:
    """Gives a plan that has changed its count the ramp typed for that, if the table takes it."""
    if count_name(plan) != count_name(before) and (text := dict(ramps).get(count_name(plan))):
        with suppress(ValueError):
            (own := plan._replace(goal=Goal.OWN, ramp=ramp_in(text))).check()
            return own
    return plan
