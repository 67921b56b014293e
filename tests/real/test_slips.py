"""A corrected table equals one entered cleanly, in its cards, count, advice, result and records."""

from dataclasses import asdict
from itertools import product
from random import Random

import pytest

from blackjack._core.rules.cards import symbol_of
from blackjack._real.notes.lineup import DealOrder
from blackjack._real.notes.offers import may_insure
from tests.real.tablet import Tablet
from tests.support import RULE_CHOICES, random_rules
from tests.sweeps import swept

CARDS = ["A", "A", *"23456789", "8", "8", "10", "10", "10"]
SEEDS = swept(range(500), range(0, 40, 8))


def in_order(cards):
    """The order of a hand's first two cards means nothing, and can't be told after a removal."""
    return sorted(cards[:2]) + list(cards[2:])


def stored(record):
    hands = [{**hand, "cards": in_order(hand["cards"])} for hand in record["hands"]]
    made = [{**made, "hand": in_order(made["hand"])} for made in record["decisions"]]
    return {
        **record,
        "id": None,
        "time": None,
        "order": None,
        "hands": hands,
        "decisions": made,
        "others": sorted(record["others"]),
    }


def all_that_shows(tablet):
    records = sorted(tablet.records, key=lambda record: int(record["id"].split("-")[1]))
    notes = tablet.notes
    return {
        "hands": [(in_order(hand.values), hand.last_move) for hand in notes.hands],
        "dealer": notes.dealer_values,
        "others": tablet.text("other-spot"),
        "unseen": tablet.screen.state.unseen,
        "count": tablet.text("count"),
        # Only a corrected table can have missed the offer, if its upcard has become an ace.
        "advice": tablet.text("advice").removeprefix(
            "Was insurance taken? Insure " if notes.insurance_reopened else ""
        ),
        "results": tablet.nets,
        "ledger": [
            [(*line[:4], line.score.cost) for line in entry.lines] for entry in tablet.night.entries
        ],
        "next card": tablet.screen.state.next_spot,
        "rounds": list(map(stored, records)),
    }


def any_taps(tablet, random):
    """What a careful player might tap next."""
    notes, state = tablet.notes, tablet.screen.state
    card, luck = random.choice(CARDS), random.random()
    moves = [move for move in state.legal_moves if move != "hit"]
    if may_insure(state) and luck < 0.5:
        return ["insure"]
    if moves and luck < 0.6:
        return ["split" if "split" in moves else random.choice(moves)]
    if len(notes.values) == 1 and len(notes.noted_hands[0].cards) == 1 and luck < 0.3:
        return [symbol_of(notes.values[0])]  # A pair.
    if luck > 0.88 and not state.is_alone:
        return ["other", card, f"aim:{state.spot_in_order}"]
    if luck > 0.92:
        return ["other", card, "me"]
    if luck > 0.88:
        return [random.choice(["dealer", f"aim:{len(notes.noted_hands) - 1}"]), card]
    if luck > 0.86:
        return ["reshuffle"]
    if luck > 0.7 and all(state.settlements):
        return ["next"]
    return [card]


class Game:
    """Two tablets that follow one game. The player at `sloppy` makes a slip at one of its cards."""

    def __init__(self, seed, players):
        self.random = random = Random(seed)
        self.rules = asdict(random_rules(random)) | {"decks": 8}
        self.rules["shuffle_every_hand"] = random.random() < 0.25
        order = f"order:{random.choice(list(DealOrder))}" if players > 1 else ""
        tablets = (
            Tablet(**self.rules).tap("add-player " * (players - 1) + order) for _ in range(3)
        )
        rehearsal, self.clean, self.sloppy = tablets
        self.taps = []
        while len(self.taps) < 18 + 6 * players:
            self.taps += (taps := any_taps(rehearsal, random))
            rehearsal.tap(" ".join(taps))
        self.both(
            random.choice(
                [at for at, tap in enumerate(self.taps[: 12 + 6 * players]) if tap in CARDS]
            )
        )

    def both(self, count):
        taps, self.taps = " ".join(self.taps[:count]), self.taps[count:]
        self.clean.tap(taps)
        self.sloppy.tap(taps)

    def slip(self, tap):
        self.sloppy.tap(tap)
        self.hand, self.card = self.sloppy.notes.number, len(self.sloppy.notes.values) - 1

    def wrong_card(self):
        """Enters a wrong card at `sloppy`, and returns the card that it should have been."""
        right = self.taps.pop(0)
        self.clean.tap(right)
        self.slip(self.random.choice([card for card in CARDS if card != right]))
        return right

    def play_on_unaware(self):
        """Plays on until the player notices, at the latest when a button fails or a hand later."""
        for _ in range(self.random.randrange(8)):
            tap, before = self.taps[0], self.sloppy.notes
            if tap == "reshuffle" and any(map(is_over, (self.clean, self.sloppy))):
                return  # It would be New shoe, which is a second slip.
            if self.sloppy.tap(tap).notes is before:
                return
            if self.clean.tap(tap).notes.number > self.hand + 1 or (
                self.sloppy.notes.number > self.hand + 1
            ):
                self.clean.tap("undo")
                self.sloppy.tap("undo")
                return
            self.taps.pop(0)
            if not self.taps:
                return

    def put_right(self, taps):
        if self.sloppy.notes.number > self.hand:
            self.sloppy.tap("back")
        selected = self.sloppy.notes.selected_spot
        self.sloppy.tap(f"pick:{self.card} {taps}")
        # A correction deselects the card's seat, so a player who did mean it selects it again.
        if isinstance(selected, int) and self.sloppy.notes.selected_spot is None:
            self.sloppy.tap(f"aim:{selected}")

    def check(self):
        self.sloppy.tap("reenter forward")
        self.sloppy = reloaded(self.sloppy)
        assert all_that_shows(self.sloppy) == all_that_shows(self.clean)
        self.both(len(self.taps))
        assert all_that_shows(self.sloppy) == all_that_shows(self.clean)


def is_over(tablet):
    return tablet.screen.state.is_over


def reloaded(tablet):
    tablet.clock.run_until_idle()
    return Tablet(tablet.storage)


def wrong_card(game):
    right = game.wrong_card()
    game.play_on_unaware()
    game.put_right(f"correct {right}")


def wrong_card_wrongly_corrected(game):
    right = game.wrong_card()
    game.play_on_unaware()
    game.put_right(f"correct {game.random.choice(CARDS)} pick:{game.card} correct {right}")


def wrong_card_removed_and_entered_again(game):
    aim, right = game.clean.notes.selected_spot, game.wrong_card()
    spot = game.sloppy.notes.spot_of(game.card)
    game.put_right(f"remove {f'aim:{spot}' if aim is not None else ''} {right}")


def card_tapped_twice(game):
    card = game.taps[0]
    game.both(1)
    game.slip(card)
    game.play_on_unaware()
    game.put_right("remove")


def wrong_rule(game):
    name = game.random.choice(["decks", "hit_soft_17", "blackjack_pays", "peek", "max_hands"])
    unusable = {("decks", 1), ("max_hands", 2 if game.rules["resplit_aces"] else None)}
    wrong = game.random.choice([it for it in RULE_CHOICES[name] if (name, it) not in unusable])
    game.sloppy.tap(f"rule:{name}:{wrong}")
    game.hand = game.sloppy.notes.number
    game.play_on_unaware()
    game.sloppy.tap(f"rule:{name}:{game.rules[name]}")
    if game.sloppy.notes.number > game.hand:
        game.sloppy.tap("back")


WRONG_CARDS = (
    wrong_card,
    wrong_card_wrongly_corrected,
    wrong_card_removed_and_entered_again,
    card_tapped_twice,
)


# With several players, a hand that has been paid keeps its rules, even if they were wrong.
@pytest.mark.parametrize(("slip", "players"), [*product(WRONG_CARDS, (1, 3)), (wrong_rule, 1)])
def test_a_corrected_table_equals_one_entered_cleanly(slip, players):
    for seed in SEEDS:
        print("seed", seed)  # Shown if it fails.
        game = Game(seed, players)
        slip(game)
        game.check()
