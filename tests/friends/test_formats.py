"""Samples of each stored format and of the protocol, which every release must still read."""

import json

import pytest

from blackjack._friends.profile import ROOMS_KEPT
from blackjack._friends.protocol.messages import _SHAPES, decode, encode
from blackjack._friends.protocol.signals import OtherVersion, RelayCodec, RelayKind
from blackjack._friends.protocol.tokens import room_id
from blackjack._friends.screen import Stage
from tests.friends.phone import Phone, deal, party
from tests.friends.world import FakeSigner, World
from tests.support import sample

PROTOCOL = json.loads(sample("protocol-2.json"))
ROOM_KEY = f"room:{PROTOCOL['room_id']}"


def phone_with(**stored):
    phone = Phone(World(), "")
    phone.storage.items.update({"friends": sample("friends-1.json"), **stored})
    return phone.open("#friends")


@pytest.mark.parametrize("version", [1, 2])
def test_a_room_goes_on_with_the_same_hand_and_shoe(version):
    ann = phone_with(**{ROOM_KEY: sample(f"room-{version}.json")})
    assert [(member.name, ann.room.seat_of(member).chips) for member in ann.room.members] == [
        ("Ann", 9800),
        ("Bob", 9000),
    ]
    assert ann.play("hit").seat.hands[0].cards == ("KH", "JC", "2D")


def test_a_round_is_recorded_as_version_3():
    world, (ann, bob) = party(2, lambda c: c[1] == c[4] == 8 and 1 not in c[:16])
    deal(ann, bob.tap("bet:250", "count-friends"))
    ann.play("stand")
    bob.play("split", "double")
    world.run(35)
    (record,) = bob.archive.rounds.values()
    assert {**record, "time": 0} == {**json.loads(sample("round-friends-3.json")), "time": 0}


def test_version_2_of_the_protocol_is_spoken_to_the_letter():
    messages = [decode(text) for text in PROTOCOL["messages"]]
    assert {type(message) for message in messages} == set(_SHAPES.values())
    assert [encode(message) for message in messages] == PROTOCOL["messages"]
    assert room_id(PROTOCOL["secret"]) == PROTOCOL["room_id"]
    codec = RelayCodec(
        PROTOCOL["secret"], json.loads(sample("room-1.json"))["secret"], FakeSigner()
    )
    message = codec.decode(PROTOCOL["call"], lambda _: True)
    assert message.kind is RelayKind.HELLO, "it is decoded only if its signature is good"
    assert codec.encode(message) == PROTOCOL["call"]


def test_a_call_of_protocol_1_is_known_for_one():
    call = json.loads(sample("protocol-1.json"))["call"]
    codec = RelayCodec(PROTOCOL["secret"], "other", FakeSigner())
    assert codec.decode(call, lambda _: True) == OtherVersion(is_newer=False)


@pytest.mark.parametrize(
    ("old", "new"),
    [("bet:0:100", "bet:0:70"), ('"seat": 0', '"seat": 4'), ('"chips": 10000', '"chips": true')],
)
def test_a_spoilt_room_is_kept_aside(old, new):
    spoilt = sample("room-1.json").replace(old, new)
    ann = phone_with(**{ROOM_KEY: spoilt})
    assert (ann.screen.stage, "kept aside" in ann.text("notices")) == (Stage.INVITED, True)
    assert spoilt in ann.storage.items.values()


def test_a_newer_room_is_left_as_it_is():
    newer = '{"version": 3}'
    ann = phone_with(**{ROOM_KEY: newer}).tap("sit-down")
    assert ("newer version" in ann.text("notices"), ann.storage.items[ROOM_KEY]) == (True, newer)


def test_only_the_latest_rooms_are_kept():
    ann = Phone(World(), "Ann")
    keys = []
    for _ in range(ROOMS_KEPT + 2):
        keys.append(ann.host().storage_key)
        ann.tap("leave")
    assert ann.storage.keys_starting("room:") == keys[2:]
