"""Every rule that differs from table to table, each declared once.

`TableRule` says what each part of a declaration is for. `Rules` holds a value for each rule, and
its defaults are the house game's. Tags, rows and sentences come in the order declared here.
"""

from typing import TYPE_CHECKING

from blackjack._core.rules.cards import ACE
from blackjack._core.rules.number_words import number_word
from blackjack._core.rules.table_rule import (
    ANY_MOVE,
    INSURE,
    OFF_OR_ON,
    Attempt,
    Requirement,
    Said,
    TableRule,
)
from blackjack._core.rules.totals import total_of

if TYPE_CHECKING:
    from blackjack._core.rules.ruleset import Rules

BLACKJACK_ODDS = {"3:2": (3, 2), "6:5": (6, 5), "1:1": (1, 1), "7:5": (7, 5), "2:1": (2, 1)}
HARD_DOUBLES = {"9-11": (9, 10, 11), "10-11": (10, 11), "9-10": (9, 10)}


def _decks(rules: "Rules") -> str:
    return "One deck" if rules.decks == 1 else f"{rules.decks} decks"


def _doubles_in_brief(rules: "Rules") -> str:
    return "any two cards" if rules.double_on == "any" else rules.double_on.replace("-", "–")


def _doubles_in_full(rules: "Rules") -> str:
    totals = rules.double_on.replace("-", " to ")
    return "any two cards" if rules.double_on == "any" else f"hard {totals}"


def _how_to_double(rules: "Rules") -> str:
    only = "" if rules.double_on == "any" else f", if they make {_doubles_in_full(rules)}"
    return f"On a hand’s first two cards{only}: bet the same again, and take exactly one more card."


def _why_not_this_total(tried: Attempt) -> Said:
    total, allowed = total_of(tried.hand), HARD_DOUBLES.get(tried.rules.double_on)
    if allowed is None or total.points in allowed:
        return None
    totals = _doubles_in_full(tried.rules)
    return f"These rules allow a double only on {totals}, and this is {total}."


def _splitting_twice(rules: "Rules") -> str:
    if rules.max_hands == 2:
        return "No. If a split hand gets another card of the same value, you play it as a total."
    aces = "aces too" if rules.resplit_aces else "but aces only once"
    return f"Yes, until you hold {number_word(rules.max_hands)} hands, {aces}."


def _only_aces_stop_here(tried: Attempt) -> bool:
    """Whether the hand is split aces, in a game that resplits every pair but those."""
    return tried.is_split_ace and tried.rules.max_hands > 2 and not tried.rules.resplit_aces


def _lacks_surrender(rules: "Rules") -> bool:
    return not rules.surrender and rules.early_surrender == "none"


def _what_early_surrender_saves(rules: "Rules") -> Said:
    saves = "That saves half even from a dealer’s blackjack"
    if rules.early_surrender != "not-ace":
        return rules.early_surrender == "any" and f"{saves}."
    return f"{saves}, except under an ace." if rules.surrender else f"{saves}. Not against an ace."


def _charlie(rules: "Rules") -> Said:
    return rules.charlie is not None and f"{rules.charlie}-card Charlie"


def _why_a_charlie_stands(tried: Attempt) -> Said:
    cards = tried.rules.charlie
    if cards is None or len(tried.hand) < cards:
        return None
    return f"A hand of {cards} cards stands by itself."


_DECLARED = (
    TableRule(
        name="decks",
        values=range(1, 9),
        title="Decks",
        labels={decks: str(decks) for decks in range(1, 9)},
        is_common=True,
        phrase=lambda rules: _decks(rules).lower(),
        tag=_decks,
        felt=_decks,
        guide={
            "decks": lambda rules: (
                f"{number_word(rules.decks).capitalize()} deck{'s' * (rules.decks > 1)}"
            )
        },
    ),
    TableRule(
        name="blackjack_pays",
        values=tuple(BLACKJACK_ODDS),
        title="Blackjack pays",
        labels={odds: odds for odds in ("2:1", "3:2", "7:5", "6:5", "1:1")},
        is_common=True,
        changes_chart=False,
        phrase=lambda rules: f"pays {rules.blackjack_pays}",
        tag=lambda rules: f"Blackjack pays {rules.blackjack_pays}",
        felt=lambda rules: f"Blackjack pays {rules.blackjack_pays.replace(':', ' to ')}",
    ),
    TableRule(
        name="hit_soft_17",
        values=OFF_OR_ON,
        title="Dealer on soft 17",
        labels={False: "Stands", True: "Hits"},
        is_common=True,
        phrase={False: "stands on soft 17", True: "hits soft 17"},
        tag={False: "Dealer stands on soft 17", True: "Dealer hits soft 17"},
        felt={False: "Dealer stands on all 17s", True: "Dealer hits soft 17"},
        guide={
            "dealer's draw": {
                False: "The dealer stands on every 17, soft ones too.",
                True: "The dealer hits a soft 17.",
            }
        },
    ),
    TableRule(
        name="double_after_split",  # It shares the tag of "double_on".
        values=OFF_OR_ON,
        title="Double after split",
        is_common=True,
        phrase={False: "no double after split", True: "double after split"},
        felt={False: "No double after split", True: "Double after split"},
        felt_rank=10,
        guide={
            "doubling after a split": {
                False: "Not in this game.",
                True: "Yes, for one more bet, except on split aces.",
            }
        },
        refusals={
            "double": lambda tried: (
                tried.hands > 1
                and not tried.rules.double_after_split
                and "These rules allow no double after a split."
            )
        },
    ),
    TableRule(
        name="double_on",
        values=("any", *HARD_DOUBLES),
        title="Double on",
        labels={"any": "Any", "9-11": "9–11", "9-10": "9–10", "10-11": "10–11"},
        hint="Limits are hard totals",
        is_common=True,
        phrase=lambda rules: (
            f"double on {'any two' if rules.double_on == 'any' else _doubles_in_brief(rules)}"
        ),
        tag=lambda rules: (
            f"Double on {_doubles_in_brief(rules)}, "
            f"{'also' if rules.double_after_split else 'not'} after a split"
        ),
        felt=lambda rules: rules.double_on != "any" and f"Double on {_doubles_in_brief(rules)}",
        felt_rank=20,
        guide={
            "double": _how_to_double,
            "doubles and splits": lambda rules: (
                f"Double on {_doubles_in_full(rules)}, "
                f"{'also' if rules.double_after_split else 'but not'} after a split."
            ),
        },
        refusals={"double": _why_not_this_total},
    ),
    TableRule(
        name="max_hands",
        values=range(2, 5),
        title="Split to",
        labels={2: "2 hands", 3: "3 hands", 4: "4 hands"},
        is_common=True,
        phrase={2: "no resplits", 3: "split to 3", 4: "split to 4"},
        tag={2: "No resplits", 3: "Split to 3 hands", 4: "Split to 4 hands"},
        guide={
            "doubles and splits": {
                2: "Split once.",
                3: "Split to three hands.",
                4: "Split to four hands.",
            },
            "splitting twice": _splitting_twice,
        },
        refusals={
            "split": lambda tried: (
                tried.hands >= tried.rules.max_hands
                and not _only_aces_stop_here(tried)
                and f"These rules allow no more than {tried.rules.max_hands} hands."
            )
        },
    ),
    TableRule(
        name="peek",
        values=OFF_OR_ON,
        title="Hole card",
        labels={True: "Peek", False: "None"},
        hint="With none, blackjack takes doubles and splits",
        phrase={False: "no hole card", True: "dealer peeks"},
        tag={False: "No hole card", True: "Dealer peeks"},
        felt={False: "No hole card"},
        felt_rank=60,
        guide={
            "deal": {
                False: "The dealer gets just one, face up.",
                True: "The dealer gets one up, and one face down: the hole card.",
            },
            "peek": {
                True: "With an ace or a ten-value card up, the dealer peeks. "
                "A blackjack ends the round at once."
            },
            "dealer's turn": {
                False: "The dealer takes a second card and, if you are still in, "
                "draws to 17 or more.",
                True: "The dealer turns the hole card and, if you are still in, "
                "draws to 17 or more.",
            },
            "dealer's blackjack": {
                False: "A dealer’s blackjack takes every bet, doubles and splits too."
            },
        },
    ),
    TableRule(
        name="surrender",
        values=OFF_OR_ON,
        title="Late surrender",
        hint="Half back, unless the dealer has blackjack",
        is_common=True,
        phrase={False: "no late surrender", True: "late surrender"},
        tag=lambda rules: (
            "Late surrender" if rules.surrender else _lacks_surrender(rules) and "No surrender"
        ),
        felt={True: "Surrender"},
        felt_rank=30,
        guide={
            "surrender": lambda rules: (
                rules.surrender
                and rules.early_surrender == "none"
                and "A dealer’s blackjack still takes the whole bet."
            )
        },
        refusals={
            "surrender": lambda tried: (
                _lacks_surrender(tried.rules) and "These rules have no surrender."
            )
        },
    ),
    TableRule(
        name="early_surrender",
        values=("none", "not-ace", "any"),
        title="Early surrender",
        labels={"none": "No", "not-ace": "Not against an ace", "any": "Yes"},
        hint="Half back, even against a blackjack",
        phrase={
            "none": "no early surrender",
            "not-ace": "early surrender except against an ace",
            "any": "early surrender",
        },
        tag={"not-ace": "Early surrender, except against an ace", "any": "Early surrender"},
        felt={"not-ace": "Surrender", "any": "Surrender"},
        felt_rank=30,
        guide={
            "before the peek": lambda rules: (
                rules.peek
                and rules.early_surrender != "none"
                and "Before a peek, you may be asked whether to surrender early or play on."
            ),
            "surrender": _what_early_surrender_saves,
        },
        refusals={
            "surrender": lambda tried: (
                tried.rules.early_surrender == "not-ace"
                and not tried.rules.surrender
                and tried.up == ACE
                and "These rules allow no surrender against an ace."
            )
        },
    ),
    TableRule(
        name="insurance",
        values=OFF_OR_ON,
        title="Insurance",
        hint="And even money",
        is_common=True,
        changes_chart=False,
        phrase={False: "no insurance", True: "insurance"},
        tag={True: "Insurance"},
        felt={True: "Insurance pays 2 to 1"},
        felt_rank=40,
        guide={
            "insurance offer": {True: "With an ace up, the dealer offers you insurance."},
            "insurance": {
                True: "A side bet of half your stake, paid 2 to 1 if the dealer has blackjack."
            },
            "other rule": lambda rules: (
                f"{'Insurance' if rules.insurance else 'No insurance'} and "
                f"{'no surrender' if _lacks_surrender(rules) else 'surrender'}."
            ),
        },
        refusals={
            INSURE: lambda tried: not tried.rules.insurance and "These rules have no insurance."
        },
    ),
    TableRule(
        name="resplit_aces",
        values=OFF_OR_ON,
        title="Resplit aces",
        hint="Needs splits to 3 or 4 hands",
        need=Requirement(
            value=True,
            other_rule="max_hands",
            other_values=(3, 4),
            complaint="resplit_aces needs max_hands of 3 or 4: a resplit makes a third hand",
        ),
        phrase={False: "no resplitting aces", True: "resplitting aces"},
        tag={True: "Resplit aces"},
        refusals={
            "split": lambda tried: (
                _only_aces_stop_here(tried) and "These rules allow aces to be split only once."
            )
        },
    ),
    TableRule(
        name="hit_split_aces",
        values=OFF_OR_ON,
        title="Hit split aces",
        hint="They never double",
        phrase={False: "no hitting split aces", True: "hitting split aces"},
        tag={True: "Hit split aces"},
        guide={
            "split": {False: "Split aces get one card each.", True: "Split aces may hit or stand."}
        },
        refusals={
            "hit": lambda tried: (
                tried.is_split_ace and not tried.rules.hit_split_aces and "Split aces can’t hit."
            ),
            ANY_MOVE: lambda tried: (
                tried.is_split_ace
                and not tried.rules.hit_split_aces
                and "Split aces get one card each, and make no more moves."
            ),
        },
    ),
    TableRule(
        name="charlie",
        values=(None, 5, 6, 7),
        title="Charlie",
        labels={None: "No", 5: "5", 6: "6", 7: "7"},
        hint="So many cards win, if they don’t bust",
        phrase=lambda rules: _charlie(rules) or "no Charlie",
        tag=_charlie,
        felt=_charlie,
        felt_rank=50,
        guide={
            "payout": lambda rules: (
                rules.charlie is not None
                and f"{number_word(rules.charlie).capitalize()} cards that haven’t bust "
                "win 1 to 1, against all but a blackjack."
            )
        },
        refusals={"hit": _why_a_charlie_stands, ANY_MOVE: _why_a_charlie_stands},
    ),
    TableRule(
        name="dealer_wins_ties",
        values=OFF_OR_ON,
        title="Ties",
        labels={False: "Bet back", True: "Dealer wins"},
        phrase={False: "ties push", True: "dealer wins ties"},
        tag={True: "Dealer wins ties"},
        felt={True: "Dealer wins ties"},
        felt_rank=70,
        guide={
            "showdown": {
                False: "The higher hand wins.",
                True: "The higher hand wins, and the dealer wins a tie.",
            },
            "tie": {
                False: "Your bet comes back. Two blackjacks tie.",
                True: "The dealer wins, even when you both have blackjack.",
            },
        },
    ),
)

TABLE_RULES = {rule.name: rule for rule in _DECLARED}
