"""Rules for the engine's tests, and the same rules as the plain enumerator takes them."""

from blackjack import Rules
from tools import plain
from tools.variants import CHOICES


def any_rules(random):
    """With eight decks, so that any small shoe can come from them."""
    chosen = {name: random.choice(values) for name, values in CHOICES.items()}
    chosen["resplit_aces"] &= chosen["max_hands"] > 2
    return Rules(decks=8, **chosen)


def plain_game(rules):
    pays, per = map(int, rules.blackjack_pays.split(":"))
    lowest, highest = map(int, rules.double_on.replace("any", "0-20").split("-"))
    early = {"none": (), "not-ace": range(2, 11), "any": range(1, 11)}[rules.early_surrender]
    same = {name: getattr(rules, name) for name in plain.Game._fields if name != "pays"}
    different = {"double_on": range(lowest, highest + 1), "early_surrender": tuple(early)}
    return plain.Game(pays=pays / per, **same | different)
