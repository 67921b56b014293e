"""Reads each sentence of why as a list of claims, and checks every one against the engine."""

import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from blackjack._core.coach.analysis import analyse
from blackjack._core.coach.basis import Basis
from blackjack._core.coach.insurance import InsuranceAdvice
from blackjack._core.coach.why import why
from blackjack._core.coach.words import DOING, move_name
from blackjack._core.odds.chart import chart_move
from blackjack._core.odds.dealer import final_totals
from blackjack._core.odds.position import bust_chance, move_values, off_a_full_shoe
from blackjack._core.odds.shortage import NoAnswerError
from blackjack._core.odds.work import finish
from blackjack._core.rules.cards import VALUES, full_shoe, without
from blackjack._core.rules.ruleset import HOUSE_RULES, Move
from blackjack._core.rules.totals import total_of
from tests.core.coach.positions import bases, random_position
from tests.sweeps import swept_from_start

_HI_LO = {1: -1, 10: -1, **dict.fromkeys(range(2, 7), 1)}


class Facts:
    """Worked out afresh, with nothing taken from the coach's analysis but its move."""

    def __init__(self, position, advised):
        self.position, self.advised = position, advised
        self.hand, self.up, self.unseen, _, self.rules, _, before_peek, _ = position
        self.points, self.is_soft = total_of(self.hand)
        self.value = finish(move_values(position))
        self.mine = self.value[advised]
        rules = replace(self.rules, peek=False) if before_peek else self.rules
        self.dealer_busts = 1 - sum(finish(final_totals(self.up, self.unseen, rules)).values())
        self.risk = bust_chance(position)
        self.tens = self.unseen[9] / sum(self.unseen)

    @property
    def usual(self):
        shoe = without(full_shoe(self.rules.decks), [self.up])
        return Facts(self.position._replace(unseen=shoe), self.advised)

    @property
    def unsplit(self):
        return max(value for move, value in self.value.items() if move is not Move.SPLIT)

    def beats(self, move):
        return self.mine > self.value[move]

    def shows(self, card):
        return self.up == number(card)


def number(card):
    return 1 if card == "ace" else int(card)


def is_true_count(text, unseen, decks):
    """To the nearest tenth, and never past a whole count that it hasn't reached."""
    seen = (full - left for full, left in zip(full_shoe(decks), unseen, strict=True))
    running = sum(_HI_LO.get(value, 0) * n for value, n in zip(VALUES, seen, strict=True))
    exact = 52 * running / sum(unseen)
    return abs(signed(text) - exact) < 0.0501 and signed(text) // 1 == exact // 1


def signed(text):
    return float(text.replace("−", "-"))


def shifted(way, now, usual):
    return now > usual if way in ("more", "richer") else now < usual


def count_calls_for_it(f, count, side, index):
    is_on_that_side = (signed(count) >= signed(index)) == (side == "from")
    return is_true_count(count, f.unseen, f.rules.decks) and is_on_that_side


_CARD, _HAND = r"an? (\d+|ace)", r"(?:soft )?(\d+)"
CLAIMS = {
    r"The dealer’s (\w+) is weak(?: and often busts)?": lambda f, up: (
        f.shows(up) and f.dealer_busts >= 1 / 3
    ),
    r"The dealer’s (\w+) is strong and usually makes 17 or more": lambda f, up: (
        f.shows(up) and f.dealer_busts < 0.3
    ),
    "don’t risk busting first": lambda f: f.advised is Move.STAND and f.risk > 0,
    "Most cards would bust you": lambda f: f.risk > 0.5,
    "your best hope is that the dealer busts": lambda f: f.advised is Move.STAND and f.points < 17,
    rf"{_HAND} already wins more often than it loses": lambda f, n: (
        f.points == int(n) and f.value[Move.STAND] > 0
    ),
    rf"{_HAND} will have to do": lambda f, n: f.points == int(n) and f.advised is Move.STAND,
    rf"You’re ahead with {_HAND}": lambda f, n: f.points == int(n) and f.mine > 0,
    "another card tends to make it worse": lambda f: f.beats(Move.HIT),
    "Another card would hurt this hand more than it would help": lambda f: f.beats(Move.HIT),
    "Any card that doesn’t bust you makes a Charlie": lambda f: len(f.hand) + 1 == f.rules.charlie,
    rf"Against {_CARD}, (\d+) loses more often than it wins": lambda f, up, n: (
        f.shows(up) and f.points == int(n) and f.value[Move.STAND] < 0
    ),
    "(?:[Nn]o card can|one card can’t) bust you": lambda f: not any(f.unseen[21 - sum(f.hand) :]),
    "as your ace can drop to 1": lambda f: f.is_soft,
    "try for better|risk a card": lambda f: f.advised is Move.HIT,
    "standing wins only if the dealer busts": lambda f: f.points < 17,
    "Only a ten can bust 12": lambda f: sum(f.hand) == 12,
    "the dealer won’t bust often enough for you to wait": lambda f: f.beats(Move.STAND),
    "A card may bust you, but standing does worse": lambda f: f.risk > 0 and f.beats(Move.STAND),
    r"A ten makes (\d+)": lambda f, n: total_of((*f.hand, 10)).points == int(n) and f.tens > 0,
    "[Yy]ou’re ahead (?:even )?with just one (?:more )?card": lambda f: f.value[Move.DOUBLE] > 0,
    "bet more": lambda f: f.advised is Move.DOUBLE and f.mine > 0,
    rf"With just one more card you’re behind against {_CARD}": lambda f, up: (
        f.shows(up) and f.value[Move.DOUBLE] < 0
    ),
    "don’t double the bet": lambda f: f.beats(Move.DOUBLE),
    "A double gets just one card, and here it’s worth more to be free to take another": lambda f: (
        f.value[Move.HIT] > f.value[Move.DOUBLE]
    ),
    "two new hands would do worse": lambda f: f.beats(Move.SPLIT),
    rf"Against {_CARD}, a split would only turn one losing hand into two": lambda f, up: (
        f.shows(up) and f.value[Move.SPLIT] < f.mine <= 0
    ),
    "Two hands that each start with an ace do better than one soft 12": lambda f: (
        f.hand == (1, 1) and f.value[Move.SPLIT] > f.unsplit
    ),
    r"Your (\d+) is a bad hand": lambda f, n: f.points == int(n) and f.unsplit < 0,
    rf"two that each start with {_CARD} lose less": lambda f, card: (
        f.hand[0] == number(card) and f.unsplit < f.value[Move.SPLIT] <= 0
    ),
    r"A split turns one losing (\d+) into two hands that are ahead": lambda f, n: (
        f.points == int(n) and f.unsplit < 0 < f.value[Move.SPLIT]
    ),
    "two hands win more than one": lambda f: 0 <= f.unsplit < f.value[Move.SPLIT],
    rf"Two hands that each start with {_CARD} win more than one (\d+)": lambda f, card, n: (
        (f.points, f.hand[0]) == (int(n), number(card)) and 0 <= f.unsplit < f.value[Move.SPLIT]
    ),
    "Played out, this hand loses over half its bet on average, so give up just half": lambda f: all(
        value < -0.5 for move, value in f.value.items() if move is not Move.SURRENDER
    ),
    "Played out, this hand does better on average than giving up half its bet": lambda f: (
        f.mine > -0.5
    ),
    r"Of all your moves, ([a-z ]+) (wins most|loses least) in the long run": lambda f, doing, how: (
        doing == DOING[f.advised]
        and f.mine >= max(f.value.values()) - 1e-9
        and (f.mine > 0) == (how == "wins most")
    ),
    "It’s the best move for this total off a full shoe": lambda f: (
        finish(chart_move(f.position)) is f.advised
    ),
    r"the true count is (\S+), and (from|below) (\S+)(?: up)? you ([a-z ]+)": lambda f, *count: (
        count_calls_for_it(f, *count[:3]) and count[3] == move_name(f.advised)
    ),
    r"(\d) cards win, and you have (\d)": lambda f, most, held: (
        (f.rules.charlie, len(f.hand)) == (int(most), int(held))
    ),
    "(more|fewer) of the cards left would bust you than usual": lambda f, way: shifted(
        way, f.risk, f.usual.risk
    ),
    "the cards left bust the dealer (more|less) often than usual": lambda f, way: shifted(
        way, f.dealer_busts, f.usual.dealer_busts
    ),
    "the cards left are (richer|poorer) in tens than usual": lambda f, way: shifted(
        way, f.tens, f.usual.tens
    ),
    r"with the cards that are left, ([a-z ]+) does (better|just as well)": lambda f, doing, how: (
        doing == DOING[f.advised]
        and (how == "better") == (f.mine > f.value[finish(chart_move(f.position))] + 1e-13)
    ),
    r"so (stand|hit|double|split|surrender|play on)(?=\.)": lambda f, move: (
        move == move_name(f.advised) and f.mine >= max(f.value.values()) - 1e-9
    ),
    r"so ([a-z ]+) is a little better": lambda f, doing: (
        doing == DOING[f.advised] and 0 < f.mine - f.value[finish(chart_move(f.position))] < 0.01
    ),
    "Split aces take no more cards": lambda f: list(f.value) == [Move.STAND],
}


def false_claims(sentence, facts):
    """Words that are no known claim are given too, so that a new sentence can't go unchecked."""
    false, rest = [], sentence
    for pattern, holds in CLAIMS.items():
        if said := re.search(pattern, rest):
            rest = rest.replace(said[0], "")
            false += [] if holds(facts, *said.groups()) else [said[0]]
    return false + [word for word in re.findall(r"\w+", rest) if word not in ("But", "and", "so")]


@cache
def sentences_for(seed):
    random, said = Random(seed), []
    for _ in range(60):
        position = random_position(random)
        try:
            analysis = finish(analyse(position, basis=random.choice(bases())))
        except NoAnswerError:
            continue
        facts = Facts(position, analysis.advised)
        said += [
            (text, facts) for text in {why(analysis, made) for made in (None, *position.moves)}
        ]
    return said


@pytest.mark.parametrize("seed", swept_from_start(range(300), 8))
def test_every_sentence_of_why_is_true_of_its_position(seed):
    assert len(sentences_for(seed)) >= 50
    for sentence, facts in sentences_for(seed):
        assert not false_claims(sentence, facts), (sentence, facts.position)
        assert re.findall(r"\.(?!\d)|%", sentence) == ["."]


def test_the_checker_finds_what_is_false_and_what_it_cannot_read():
    facts = Facts(off_a_full_shoe((10, 6), 10, HOUSE_RULES), Move.HIT)
    weak = "The dealer’s 10 is weak and often busts, so don’t risk busting first."
    assert len(false_claims(weak, facts)) == 2
    assert false_claims("Most cards would bust you, so pray.", facts) == ["pray"]


@pytest.mark.parametrize("number", range(3))
def test_every_sentence_on_insurance_is_true(number):
    random, answers, basis = Random(1), set(), bases()[number]
    for _ in range(500):
        position = random_position(random)
        unseen, decks = position.unseen, position.rules.decks
        advice, is_rich = InsuranceAdvice(unseen, decks, basis), 3 * unseen[9] > sum(unseen)
        answers.add(advice.takes)
        if said := re.search(r"count is (\S+), and you take it from (\S+) up", advice.why):
            assert is_true_count(said[1], unseen, decks)
            assert advice.takes == (signed(said[1]) >= signed(said[2]))
        elif "a full shoe has fewer" in advice.why:
            assert basis is Basis.CHART
        else:
            assert is_rich == advice.takes == ("so it pays" in advice.why)
            assert is_rich != ("they aren’t" in advice.why)
    assert answers == ({False} if basis is Basis.CHART else {False, True})
