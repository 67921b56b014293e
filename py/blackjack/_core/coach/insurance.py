"""The coach on insurance: whether to take it, why, and what a wrong answer cost."""

from typing import NamedTuple

from blackjack._core.coach.basis import Basis, GoesBy
from blackjack._core.coach.chart_rules import NO_INSURANCE
from blackjack._core.coach.count_words import the_count_is
from blackjack._core.coach.figures import Stake, gap, percent, signed, unit, worth
from blackjack._core.coach.judging import judge
from blackjack._core.coach.rule_words import rule_text
from blackjack._core.coach.words import as_rule, capitalised
from blackjack._core.counting.plays import CountPlays
from blackjack._core.counting.systems import Count, count_of
from blackjack._core.odds.insurance import insurance_value, ten_chance
from blackjack._core.rules.cards import Counts


class InsuranceAdvice(NamedTuple):
    unseen: Counts
    decks: int
    basis: GoesBy = Basis.CARDS

    @property
    def value(self) -> float:
        return insurance_value(ten_chance(self.unseen))

    @property
    def takes(self) -> bool:
        if by_count := self._count_and_index:
            return by_count[0].reaches(by_count[1])
        return self.basis is Basis.CARDS and self.value > 0

    @property
    def _count_and_index(self) -> tuple[Count, int] | None:
        """The count and insurance's index, or None if the coach doesn't insure by the count."""
        if not isinstance(self.basis, CountPlays) or not (play := self.basis.insurance):
            return None
        return count_of(self.unseen, self.decks, self.basis.system), play.at

    def cost_of(self, *, taken: bool) -> float:
        """What an answer gives up against the advised one, in bets."""
        return judge(taken, self.takes, {True: self.value, False: 0.0}).cost

    def headline(self, *, is_even_money: bool = False) -> str:
        if is_even_money:
            return "Take even money" if self.takes else "Decline even money"
        return "Take insurance" if self.takes else "No insurance"

    @property
    def rule(self) -> str:
        return as_rule(rule_text(NO_INSURANCE), has_exception=self.takes)

    @property
    def why(self) -> str:
        return f"But {self._cause}." if self.takes else f"{capitalised(self._cause)}."

    @property
    def _cause(self) -> str:
        if (by_count := self._count_and_index) and (self.takes or self.value > 0):
            return f"{the_count_is(by_count[0])}, and you take it from {signed(by_count[1])} up"
        if self.takes:
            return "over a third of the cards left are tens, so it pays"
        if self.value > 0:
            return "it needs over a third of the cards to be tens, and a full shoe has fewer"
        return "it needs over a third of the cards left to be tens, and they aren’t"

    def in_brief(self, *, with_figures: bool) -> tuple[str, str]:
        """The advice and its reason in two sentences, to fit beside the advice on the hand."""
        why = self.figures(None) if with_figures else f"{capitalised(self._cause)}."
        return f"{self.headline()}.", why

    def figures(self, bet: Stake) -> str:
        tens = percent(ten_chance(self.unseen), 1)
        average = f"{worth(self.value, bet)} {unit(bet)}"
        return f"Tens are {tens} of the unseen cards, so it averages {average}."

    def verdict(self, bet: Stake, *, taken: bool) -> str | None:
        """What an answer cost, or None if it cost nothing."""
        if not (cost := self.cost_of(taken=taken)):
            return None
        return f"{'Insuring' if taken else 'Not insuring'} cost {gap(cost, bet)}"
