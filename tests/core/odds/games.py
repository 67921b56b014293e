"""Rules for the engine's tests, and the same rules as the plain enumerator takes them."""

from tools import plain
from tools.variants import CHOICES, random_rules


def any_rules(random):
    """Random rules with eight decks, so that any small shoe can come from them."""
    return random_rules(random, decks=[8])


def plain_game(rules):
    """The rules as a `plain.Game`. It raises TypeError if that lacks a field for one of them."""
    pays, per = map(int, rules.blackjack_pays.split(":"))
    lowest, highest = map(int, rules.double_on.replace("any", "0-20").split("-"))
    early = {"none": (), "not-ace": range(2, 11), "any": range(1, 11)}[rules.early_surrender]
    same = {name: getattr(rules, name) for name in CHOICES if name != "blackjack_pays"}
    different = {"double_on": range(lowest, highest + 1), "early_surrender": tuple(early)}
    return plain.Game(pays=pays / per, **same | different)
