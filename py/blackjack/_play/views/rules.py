"""A game's rules in words."""

from htpy import Element, li, ul

from blackjack._core.coach.figures import chips
from blackjack._core.rules.ruleset import Rules, has_surrender
from blackjack._core.rules.setup import EVERY_ROUND, HOUSE_GAME, TableSetup

_EARLY_SURRENDER = {"not-ace": "Early surrender, except against an ace", "any": "Early surrender"}


def _decks(rules: Rules) -> str:
    return "One deck" if rules.decks == 1 else f"{rules.decks} decks"


def printed_rules(rules: Rules) -> str:
    soft_17 = "hits" if rules.hit_soft_17 else "stands on"
    return f"{_decks(rules)} · Blackjack pays {rules.blackjack_pays} · Dealer {soft_17} soft 17"


def rules_for_the_felt(rules: Rules) -> list[str]:
    """The decks, and the two rules that a player would most want to know of."""
    most_notable_first = (
        rules.dealer_wins_ties and "Dealer wins ties",
        not rules.peek and "No hole card",
        rules.charlie and f"{rules.charlie}-card Charlie",
        rules.insurance and "Insurance pays 2 to 1",
        has_surrender(rules) and "Surrender",
        rules.double_on != "any" and f"Double on {rules.double_on.replace('-', '–')}",
        "Double after split" if rules.double_after_split else "No double after split",
    )
    return [_decks(rules), *[str(rule) for rule in most_notable_first if rule][:2]]


def rules_in_full(rules: Rules) -> str:
    doubles = "any two cards" if rules.double_on == "any" else rules.double_on.replace("-", "–")
    parts = (
        printed_rules(rules),
        f"Double on {doubles}, {'also' if rules.double_after_split else 'not'} after a split",
        "No resplits" if rules.max_hands == 2 else f"Split to {rules.max_hands} hands",
        "Dealer peeks" if rules.peek else "No hole card",
        "Late surrender" if rules.surrender else not has_surrender(rules) and "No surrender",
        _EARLY_SURRENDER.get(rules.early_surrender),
        rules.insurance and "Insurance",
        rules.resplit_aces and "Resplit aces",
        rules.hit_split_aces and "Hit split aces",
        rules.charlie and f"{rules.charlie}-card Charlie",
        rules.dealer_wins_ties and "Dealer wins ties",
    )
    return " · ".join(str(part) for part in parts if part)


def penetration_name(share: float) -> str:
    return "One round" if share == EVERY_ROUND else f"{share:.0%}"


def shuffle_in_words(setup: TableSetup) -> str:
    if setup.shuffles_every_round:
        return "Shuffled after every round"
    return f"Shuffled once {setup.penetration:.0%} is dealt"


def game_in_full(setup: TableSetup) -> str:
    bets = f"Bets of {chips(setup.bets[0])} to {chips(setup.bets[-1])}"
    return " · ".join((rules_in_full(setup.rules), shuffle_in_words(setup), bets))


def game_in_brief(setup: TableSetup) -> str:
    """Gives only what differs from the house game."""
    house = game_in_full(HOUSE_GAME).split(" · ")
    changes = [part for part in game_in_full(setup).split(" · ") if part not in house]
    return (" · ".join(changes) or printed_rules(setup.rules)).replace(" ·", "\N{NO-BREAK SPACE}·")


def rule_tags(setup: TableSetup) -> Element:
    """The game in full, as a list that is quick to scan."""
    return ul(".rule-tags")[(li[rule] for rule in game_in_full(setup).split(" · "))]
