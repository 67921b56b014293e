"""What each choice adds to the house edge, or takes from it."""

from dataclasses import asdict

from htpy import Element, small

from blackjack._core.coach.figures import signed
from blackjack._core.rules.ruleset import HOUSE_RULES, Rules
from blackjack._games.sheet import SheetScreen
from blackjack._games.views.words import hourly
from blackjack._services.games.choices import with_rule

_TOO_SMALL = 0.000005


class Effects:
    """The figures under the sheet's choices: how each would change the house edge.

    Until an effect is worked out, that of the same choice in the house game stands in for it.
    """

    def __init__(self, screen: SheetScreen) -> None:
        self._rules, self._edges, self._bet = screen.setup.rules, screen.edges, screen.bet

    def of_tap(self, after: Rules) -> Element | None:
        if after == self._rules:
            return None
        effect, about = self._change_to(after)
        figure = (
            "…" if effect is None else f"{about}{signed(100 * effect, 2)}{'' if about else '%'}"
        )
        return small(class_=["effect", _tone(effect)])[" ", figure]

    def of_rule(self, name: str) -> Element:
        """What the rule's present value costs, against the house game's."""
        usual = getattr(HOUSE_RULES, name)
        back, about = self._change_to(with_rule(self._rules, name, usual) or self._rules)
        if back is None or abs(back) < _TOO_SMALL:
            return small(".effect")
        amount = f"{about}{hourly(back, self._bet)} chips an hour {'more' if back < 0 else 'less'}"
        return small(class_=["effect", _tone(-back)])[f" Costs {amount} than the house game’s"]

    def _change_to(self, after: Rules) -> tuple[float | None, str]:
        """The change in the edge, and a mark if that is only an estimate."""
        if (exact := self._between(self._rules, after)) is not None or after == self._rules:
            return exact, ""
        mine = asdict(self._rules)
        name = next(name for name, value in asdict(after).items() if value != mine[name])
        old, new = (
            with_rule(HOUSE_RULES, name, getattr(one, name)) for one in (self._rules, after)
        )
        return self._between(old, new), "≈\u2009"

    def _between(self, old: Rules | None, new: Rules | None) -> float | None:
        edges = self._edges
        return edges[new] - edges[old] if old and new and {old, new} <= edges.keys() else None


def _tone(effect: float | None) -> str | None:
    if effect is None or abs(effect) < _TOO_SMALL:
        return None
    return "loss" if effect > 0 else "gain"
