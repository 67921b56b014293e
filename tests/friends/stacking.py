"""Choosing the cards of a room's first shoe, as only a test that knows every secret can."""

from functools import cache
from itertools import count

from blackjack._core.rules.cards import values_of
from blackjack._friends.protocol.fair_shuffle import guest_seed, shoe_of
from blackjack._friends.protocol.tokens import host_seed
from blackjack._friends.save import ROOM_SAVE, RoomSave


def save_of_newcomer(secret):
    return ROOM_SAVE.write(RoomSave(secret))


def secrets_that_deal(wanted, hosts_save, guests):
    """One for each guest, such that `wanted` holds of the values of the shoe's cards."""
    save = ROOM_SAVE.read(hosts_save)
    shuffle, seed = save.ledger.room.shuffle, host_seed(save.secret, save.ledger.term, 1)
    for attempt in count():
        secrets, cards = _attempt(seed, shuffle, guests, attempt)
        if wanted(cards):
            return secrets
    raise AssertionError


@cache
def _attempt(seed, shuffle, guests, number):
    """Most tests start from the same room, so they can share the thousands of shuffles tried."""
    secrets = tuple(f"{number:060x}{guest:04x}" for guest in range(guests))
    seeds = tuple(("", guest_seed(secret, shuffle)) for secret in secrets)
    return secrets, values_of(shoe_of(seed, shuffle._replace(seeds=seeds)).cards[:40])


def all_get_a_turn(players):
    """No ace, and so no blackjack, among the first cards."""
    return lambda cards: 1 not in cards[: 2 * players + 2]
