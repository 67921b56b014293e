"""Names for sets of rules. A round records its rules, but not the name of its game."""

from dataclasses import asdict

from blackjack._core.rules.ruleset import Rules
from blackjack._services.games.games import Games

_EARLY_SURRENDER = {
    "none": "no early surrender",
    "not-ace": "early surrender except against an ace",
    "any": "early surrender",
}


def name_of_rules(rules: Rules, games: Games) -> str:
    """The games that have these rules, or else how they differ from the game most like them."""
    if names := games.names_for(rules):
        return " / ".join(names)
    own = _phrases(rules)
    changes = {
        name: [phrase for phrase in own if phrase not in theirs]
        for setup, name in games.names.items()
        for theirs in [_phrases(setup.rules)]
    }
    nearest = min(changes, key=lambda name: len(changes[name]))
    return f"Like {nearest}, but {', '.join(changes[nearest])}"


def _phrases(rules: Rules) -> list[str]:
    """One for each rule, and a different one for each of its values."""

    def allows(allowed: object, what: str) -> str:
        return what if allowed else f"no {what}"

    doubles = "any two" if rules.double_on == "any" else rules.double_on.replace("-", "–")
    phrases = {
        "decks": "one deck" if rules.decks == 1 else f"{rules.decks} decks",
        "hit_soft_17": "hits soft 17" if rules.hit_soft_17 else "stands on soft 17",
        "double_after_split": allows(rules.double_after_split, "double after split"),
        "surrender": allows(rules.surrender, "late surrender"),
        "blackjack_pays": f"pays {rules.blackjack_pays}",
        "double_on": f"double on {doubles}",
        "peek": "dealer peeks" if rules.peek else "no hole card",
        "max_hands": "no resplits" if rules.max_hands == 2 else f"split to {rules.max_hands}",
        "insurance": allows(rules.insurance, "insurance"),
        "resplit_aces": allows(rules.resplit_aces, "resplitting aces"),
        "hit_split_aces": allows(rules.hit_split_aces, "hitting split aces"),
        "early_surrender": _EARLY_SURRENDER[rules.early_surrender],
        "charlie": f"{rules.charlie}-card Charlie" if rules.charlie else "no Charlie",
        "dealer_wins_ties": "dealer wins ties" if rules.dealer_wins_ties else "ties push",
    }
    return [phrases[name] for name in asdict(rules)]
