"""A rule of the chart, as a teacher would say it."""

from collections.abc import Callable, Sequence

from blackjack._core.coach.chart_rules import NO_INSURANCE, ChartRule
from blackjack._core.coach.figures import listed
from blackjack._core.odds.chart import UPCARDS
from blackjack._core.rules.cards import ACE
from blackjack._core.rules.ruleset import Move

_HIGHEST_TOTAL = 20
_LOWEST_TOTALS = {"hard": 4, "soft": 12}
_ACE_AFTER_TEN = 11


def a_card(value: int) -> str:
    return {ACE: "an ace", 8: "an 8"}.get(value, f"a {value}")


def rule_text(rule: ChartRule, up: int | None = None) -> str:
    """A rule as a sentence, with no full stop.

    With an upcard that the rule leaves out, it says "only", to show why the move isn't made.
    """
    if rule == NO_INSURANCE:
        return "Never take insurance"
    verb, hands = "stand on" if rule.move is Move.STAND else rule.move, _hands(rule)
    unless = f", unless you {' or '.join(rule.unless)}" if rule.unless else ""
    if not rule.upcards:
        return f"Never {verb} {hands}"
    if rule.upcards == UPCARDS and not unless:
        return f"Always {verb} {hands}"
    return f"{verb.capitalize()} {hands}{_against(rule, up)}{unless}"


def _hands(rule: ChartRule) -> str:
    numbers = rule.numbers
    if rule.kind == "pair":
        pairs = ["aces" if number == ACE else f"{number}s" for number in numbers]
        return listed(pairs, "and" if rule.upcards else "or")
    # Nobody says "hard 13", but a 17 could be either, and is played very differently.
    kind = f"{rule.kind} " if rule.kind == "soft" or numbers[-1] >= 17 else ""
    if len(numbers) > 1 and len(_runs(numbers)) == 1:
        if numbers[-1] == _HIGHEST_TOTAL:
            return f"{kind}{numbers[0]} or more"
        if numbers[0] == _LOWEST_TOTALS[rule.kind] and rule.upcards == UPCARDS:
            return f"{kind}{numbers[-1]} or less"
    return kind + listed(_spans(numbers), "or")


def _against(rule: ChartRule, up: int | None) -> str:
    """The part of a rule's sentence that names its upcards.

    A rule with an "unless" lists its upcards in full, so as not to have two exceptions.
    """
    upcards = rule.upcards
    left_out = [one for one in UPCARDS if one not in upcards]
    if not left_out:
        return ""
    if len(left_out) == 1 and not rule.unless:
        return f", except against {a_card(left_out[0])}"
    only = " only" if up in left_out else ""
    if len(upcards) == 1:
        return f"{only} against {a_card(upcards[0])}"
    numbers = [_ACE_AFTER_TEN if one == ACE else one for one in upcards]
    gaps = [number for number in range(numbers[0], numbers[-1]) if number not in numbers]
    is_one_gap = len(gaps) == 1 and len(numbers) > 3 and not rule.unless
    named = list(range(numbers[0], numbers[-1] + 1)) if is_one_gap else numbers
    is_top_three = named == [9, 10, _ACE_AFTER_TEN]
    cards = "9, 10 or ace" if is_top_three else listed(_spans(named, _upcard_name), "or")
    return f" against {cards}, but not {gaps[0]}" if is_one_gap else f"{only} against {cards}"


def _upcard_name(number: int) -> str:
    return "ace" if number == _ACE_AFTER_TEN else str(number)


def _runs(numbers: Sequence[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    return runs


def _spans(numbers: Sequence[int], name: Callable[[int], str] = str) -> list[str]:
    """Numbers as text, with three or more in a row given by their ends, as in "2 to 6"."""
    spans: list[str] = []
    for run in _runs(numbers):
        spans += [f"{name(run[0])} to {name(run[-1])}"] if len(run) > 2 else map(name, run)
    return spans
