"""The public functions that describe a shoe before the deal."""

from collections.abc import Iterable

from blackjack._core.odds.chart import ROWS, UPCARDS, column_or_error
from blackjack._core.odds.dealer import final_totals, hidden_blackjack, played_out
from blackjack._core.odds.round_value import effects_of_removal, round_value
from blackjack._core.odds.shortage import TooFewCardsError, dealer_can_run_out
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import ACE, Counts, symbol_of, without
from blackjack._core.rules.ruleset import HOUSE_RULES, Rules
from blackjack._library.reading import read_shoe

_SECTIONS = {"hard": "hard", "soft": "soft", "pair": "pairs"}


def round_ev(
    *, rules: Rules = HOUSE_RULES, seen: str | None = None, unseen: Iterable[int] | None = None
) -> float:
    """The expected gain of the next round, in initial bets, with best play.

    `seen`, `unseen` and the errors are as for `advise`.
    """
    return finish(round_value(read_shoe(rules, seen, unseen), rules))


def chart(
    *, rules: Rules = HOUSE_RULES, seen: str | None = None, unseen: Iterable[int] | None = None
) -> dict[str, dict[str, dict[str, dict[str, str]]]]:
    """The best first move by total, as `chart()["hard"]["16"]["10"]["best"]`.

    The keys are "hard", "soft" or "pairs"; then the total, or the card of a pair; then the upcard.
    A cell holds "best", and "otherwise" for when doubling and surrender are not allowed. Cells
    that the shoe can't deal are left out. The arguments and errors are as for `round_ev`.
    """
    shoe = read_shoe(rules, seen, unseen)
    columns = {up: finish(column_or_error(up, shoe, rules)) for up in _upcards(shoe)}
    sections: dict[str, dict[str, dict[str, dict[str, str]]]] = {s: {} for s in _SECTIONS.values()}
    for row in ROWS:
        cells = {
            symbol_of(up): {"best": moves[row].best.value, "otherwise": moves[row].otherwise.value}
            for up, moves in columns.items()
            if row in moves
        }
        if cells:
            sections[_SECTIONS[row.kind]][symbol_of(row.number)] = cells
    return sections


def dealer_odds(
    *, rules: Rules = HOUSE_RULES, seen: str | None = None, unseen: Iterable[int] | None = None
) -> dict[str, dict[str, float]]:
    """For each upcard, the chances of "17" to "21", "blackjack" and "bust", after any peek.

    An upcard is left out if the shoe has none, or if the peek is sure to find a blackjack. The
    arguments and errors are as for `round_ev`.
    """
    shoe, odds = read_shoe(rules, seen, unseen), {}
    for up in _upcards(shoe):
        left = without(shoe, [up])
        if dealer_can_run_out(up, up == ACE, left, rules.hit_soft_17):
            raise TooFewCardsError
        if played_out(up, left, rules):
            totals = finish(final_totals(up, left, rules))
            bust, blackjack = 1 - sum(totals.values()), hidden_blackjack(up, left, rules)
            totals[21] -= blackjack
            ends = [*totals.items(), ("blackjack", blackjack), ("bust", bust)]
            # Rounding can leave a certain or impossible ending just out of range.
            odds[symbol_of(up)] = {str(end): min(max(p, 0.0), 1.0) for end, p in ends}
    return odds


def removal_effects(
    *, rules: Rules = HOUSE_RULES, seen: str | None = None, unseen: Iterable[int] | None = None
) -> dict[str, float]:
    """For each card, "A" to "10", what taking one out of the shoe adds to `round_ev`.

    A card is left out if the shoe has none. The arguments and errors are as for `round_ev`.
    """
    effects = finish(effects_of_removal(read_shoe(rules, seen, unseen), rules))
    return {symbol_of(value): effect for value, effect in effects.items()}


def _upcards(shoe: Counts) -> list[int]:
    if not any(shoe):
        raise TooFewCardsError
    return [up for up in UPCARDS if shoe[up - 1]]
