"""Shuffles a shoe that the host can't choose or change unnoticed.

See docs/reference/protocol.md.
"""

from hashlib import sha256

from blackjack._core.dealer.shoe import Shoe, shuffled
from blackjack._friends.protocol.room import Shuffle
from blackjack._friends.protocol.tokens import Key, commitment_to, derived


def guest_seed(secret: str, shuffle: Shuffle) -> str:
    return derived(secret, f"seed {shuffle.commitment}")


def shoe_of(seed: str, shuffle: Shuffle) -> Shoe:
    # The guests' seeds are sorted, so the host gains nothing by choosing their order.
    seeds = [seed, *sorted(seed for _, seed in shuffle.seeds)]
    return shuffled(sha256(bytes.fromhex("".join(seeds))).digest(), shuffle.setup)


def is_honest(shuffle: Shuffle, my_key: Key, my_secret: str) -> bool:
    if not shuffle.revealed or commitment_to(shuffle.revealed) != shuffle.commitment:
        return False
    if dict(shuffle.seeds).get(my_key) not in (None, guest_seed(my_secret, shuffle)):
        return False
    shoe, discards = shoe_of(shuffle.revealed, shuffle), shuffle.discards
    end = len(shoe.cards) + discards
    return all(at < end and shoe.card_at(at, discards) == card for at, card, _ in shuffle.dealt)
