"""Writes a plan as a link, and reads it back. docs/reference/links.md has the format."""

from urllib.parse import urlencode

from blackjack._core.counting import plan as plans
from blackjack._core.counting.own_indices import OUR_INDICES, OwnIndices, own_indices_in
from blackjack._core.counting.plan import BettingPlan, read_plan, written_plan
from blackjack._services.games import link as game_link
from blackjack._shell.queries import Query

PLAN_ADDRESS = "#plan"
_INDICES = "indices"
_OWN_PARTS = (*plans.PARTS, _INDICES)
PARTS = (*_OWN_PARTS, *game_link.RULE_PARTS)


def link_to(plan: BettingPlan, indices: OwnIndices = OUR_INDICES) -> str:
    """The address that opens a plan, played with these indices.

    It ends with the game's own link, which shows if it has been cut short.
    """
    game = game_link.link_to(plan.game).partition("?")[2]
    parts = written_plan(plan) | ({_INDICES: indices.text} if indices.text else {})
    return f"{PLAN_ADDRESS}?{urlencode(parts, safe=':,')}&{game}"


def plan_in_link(query: Query) -> tuple[BettingPlan, OwnIndices]:
    """The plan and the indices in a link's query. Raises ValueError with words for the player."""
    game = {name: text for name, text in query.items() if name not in _OWN_PARTS}
    if "parts" not in game:
        raise ValueError("it gives no game")
    return read_plan(query, game_link.game_in_link(game)), own_indices_in(query.get(_INDICES, ""))
