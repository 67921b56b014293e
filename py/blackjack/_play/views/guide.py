"""The parts of "How to play" that depend on the game. The rest is in web/how-to-play.html."""

from collections.abc import Iterable

from htpy import Node, a, b, dd, dl, dt, h2, h3, kbd, li, ol, p, span, ul

from blackjack._core.coach.estimate import FULL_SHOE_VALUE
from blackjack._core.coach.figures import chips, listed
from blackjack._core.rules.chips import STARTING_CHIPS, Tenths
from blackjack._core.rules.ruleset import (
    HOUSE_RULES,
    Rules,
    blackjack_odds,
    has_even_money,
    has_surrender,
)
from blackjack._core.rules.setup import HOUSE_GAME, TableSetup
from blackjack._play.views.results import number_word
from blackjack._services.games.games import NamedGame
from blackjack._shell.html import as_html

_SHARES = {0.5: "half", 0.75: "three quarters"}

_Term = tuple[Node, str]


def regions(game: NamedGame) -> dict[str, str]:
    """HTML by the id of the element that holds it."""
    setup, rules = game.setup, game.setup.rules
    title = "The house rules" if setup == HOUSE_GAME else f"The rules of “{game.name}”"
    return as_html(
        {
            "guide-game": [
                span["Your game: ", b[game.name]],
                a(".as-button", href="#games")["Change game"],
            ],
            "guide-round": ol[_items(_round(rules))],
            "guide-moves": _moves(rules),
            "guide-pays": _terms(_payouts(rules, setup.bets[1])),
            "guide-rules": [h2[title], ul[_items(_rules(setup))]],
            "guide-edge": _edge(rules),
            "guide-decks": _decks(setup),
            "guide-splits": _questions(rules),
        }
    )


def _items(sentences: Iterable[object]) -> Node:
    return [li[str(sentence)] for sentence in sentences if sentence]


def _terms(terms: Iterable[_Term]) -> Node:
    return dl[([dt[term], " ", dd[meaning], " "] for term, meaning in terms)]


def _round(rules: Rules) -> list[object]:
    dealer_gets = "one up, and one face down: the hole card" if rules.peek else "just one, face up"
    ties = ", and the dealer wins a tie" if rules.dealer_wins_ties else ""
    second = "turns the hole card" if rules.peek else "takes a second card"
    return [
        "Choose a chip and press Deal.",
        f"You get two cards face up. The dealer gets {dealer_gets}.",
        rules.insurance and "With an ace up, the dealer offers you insurance. N declines it.",
        rules.peek
        and rules.early_surrender != "none"
        and "Before a peek, you may be asked whether to surrender early or play on.",
        rules.peek
        and "With an ace or a ten-value card up, the dealer peeks. "
        "A blackjack ends the round at once.",
        "You play your hand. Over 21 is a bust, and loses on the spot. "
        "At 21 you stand automatically.",
        f"The dealer {second} and, if you are still in, draws to 17 or more.",
        not rules.peek and "A dealer’s blackjack takes every bet, doubles and splits too.",
        f"The higher hand wins{ties}. If the dealer busts, you win.",
    ]


def _moves(rules: Rules) -> Node:
    only = "" if rules.double_on == "any" else f", if they make {_double_totals(rules)}"
    aces = "may hit or stand" if rules.hit_split_aces else "get one card each"
    moves: list[_Term] = [
        (["Hit ", kbd["H"]], "Take a card, as often as you like."),
        (["Stand ", kbd["S"]], "Keep what you have."),
        (
            ["Double ", kbd["D"]],
            f"On a hand’s first two cards{only}: "
            "bet the same again, and take exactly one more card.",
        ),
        (
            ["Split ", kbd["P"]],
            "With two cards of equal value, a king and a queen included: bet the same again, and "
            f"play each as a hand of its own. Split aces {aces}.",
        ),
    ]
    if has_surrender(rules):
        what = "Give up your first two cards, and get half your bet back."
        moves.append((["Surrender ", kbd["R"]], f"{what} {_surrender(rules)}"))
    return [h2[f"Your {number_word(len(moves))} moves"], _terms(moves)]


def _surrender(rules: Rules) -> str:
    early = "That saves half even from a dealer’s blackjack"
    if rules.early_surrender == "any":
        return f"{early}."
    if rules.early_surrender == "not-ace":
        return (
            f"{early}, except under an ace." if rules.surrender else f"{early}. Not against an ace."
        )
    return "A dealer’s blackjack still takes the whole bet."


def _payouts(rules: Rules, bet: Tenths) -> Iterable[_Term]:
    pays, per = blackjack_odds(rules)
    yield "A win", f"1 to 1: a bet of {chips(bet)} wins {chips(bet)}."
    yield (
        "Blackjack",
        f"{pays} to {per}: a bet of {chips(bet)} wins {chips(bet * pays // per)}. "
        "After a split, an ace and a ten are an ordinary 21.",
    )
    if rules.dealer_wins_ties:
        yield "A tie", "The dealer wins, even when you both have blackjack."
    else:
        yield "A tie", "Your bet comes back. Two blackjacks tie."
    if rules.charlie:
        cards = number_word(rules.charlie).capitalize()
        yield "Charlie", f"{cards} cards that haven’t bust win 1 to 1, against all but a blackjack."
    if rules.insurance:
        sure = has_even_money(rules)
        even_money = " Insuring your own blackjack is called even money: you win 1 to 1 either way."
        yield (
            ["Insurance ", kbd["I"]],
            "A side bet of half your stake, paid 2 to 1 if the dealer has blackjack."
            + even_money * sure,
        )


def _rules(setup: TableSetup) -> list[object]:
    rules, bets = setup.rules, [*map(chips, setup.bets)]
    share = _SHARES.get(setup.penetration, f"{setup.penetration:.0%}")
    when = f"between rounds once {share} of the cards are dealt"
    when = "after every round" if setup.shuffles_every_round else when
    doubles = "any two cards" if rules.double_on == "any" else _double_totals(rules)
    splits = "once" if rules.max_hands == 2 else f"to {number_word(rules.max_hands)} hands"
    insurance = "Insurance" if rules.insurance else "No insurance"
    return [
        f"{_decks_in(rules)}, shuffled {when}.",
        f"Bets of {listed(bets, 'or')}. You start with {chips(STARTING_CHIPS)}, "
        f"and can take a fresh {chips(STARTING_CHIPS)} if you run out.",
        "The dealer hits a soft 17."
        if rules.hit_soft_17
        else "The dealer stands on every 17, soft ones too.",
        f"Double on {doubles}, {'also' if rules.double_after_split else 'but not'} after a split. "
        f"Split {splits}.",
        f"{insurance} and {'' if has_surrender(rules) else 'no '}surrender.",
    ]


def _edge(rules: Rules) -> str:
    pays, per = blackjack_odds(rules)
    bonus = f", and {pays} to {per} for a blackjack, one of the few rules in your favour"
    cost = "This game’s house edge is under “Change game”, above."
    if rules == HOUSE_RULES:
        cost = (
            f"With best play a fresh shoe costs you about {-100 * FULL_SHOE_VALUE:.2f} chips in "
            "every 100 that you bet."
        )
    return f"Against that you have your choices{bonus * (pays > per)}. {cost}"


def _decks(setup: TableSetup) -> str:
    if setup.shuffles_every_round:
        return "This game is shuffled after every round, so only the cards on the table count."
    if setup.rules.decks <= 2:
        return f"With {_decks_in(setup.rules).lower()}, the effect is strong."
    return f"{_decks_in(setup.rules)} blunt the effect, but it is still there."


def _questions(rules: Rules) -> Node:
    twice = "No. If a split hand gets another card of the same value, you play it as a total."
    if rules.max_hands > 2:
        aces = "aces too" if rules.resplit_aces else "but aces only once"
        twice = f"Yes, until you hold {number_word(rules.max_hands)} hands, {aces}."
    double = "Yes, for one more bet, except on split aces."
    return [
        h3["Can I split twice?"],
        p[twice],
        h3["Can I double after a split?"],
        p[double if rules.double_after_split else "Not in this game."],
    ]


def _decks_in(rules: Rules) -> str:
    return f"{number_word(rules.decks).capitalize()} deck{'s' * (rules.decks > 1)}"


def _double_totals(rules: Rules) -> str:
    return f"hard {rules.double_on.replace('-', ' to ')}"
