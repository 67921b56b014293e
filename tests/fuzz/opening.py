"""Opening a save or a backup as the product does."""

import json
from functools import cache
from hashlib import sha256

from blackjack._friends.views import page as friends_page
from blackjack._real.views import page as real_page
from blackjack._study.counting_course.course import GOALS
from blackjack._study.drills.results import Drill
from blackjack._study.views.page import regions
from tests.friends.phone import Phone
from tests.friends.world import World
from tests.fuzz.mutate import check_page
from tests.real.tablet import Tablet
from tests.study.desk import Desk
from tests.support import FakeStorage, Tab, sample

ROOM_KEY = f"room:{json.loads(sample('protocol-1.json'))['room_id']}"


def solo(storage):
    tab = Tab(storage)
    for intent in ("", "stand", "deal"):
        check_page(tab.tap(intent).html)


def real(storage):
    tablet = Tablet(storage)
    for taps in ("", "undo", "next 10 6 dealer 10"):
        check_page(real_page.regions(tablet.tap(taps).screen))


def home_game(storage):
    tablet = Tablet(storage)
    for taps in (
        "",
        "page:players",
        "page:game",
        "page:deal",
        "page:coach",
        "undo next 10 6 7 dealer 10 page:ledger",
    ):
        check_page(real_page.regions(tablet.play(taps).screen))
    check_page(real_page.regions(tablet.tap("end-night sure export-hands export-results").screen))


def friends(storage):
    phone = Phone(World(), "")
    phone.storage.items |= storage.items
    storage.items = phone.storage.items
    phone.open("#friends")
    for intent in ("sit-down", "hit", "show:players"):
        phone.tap(intent).world.run(0.6)
        check_page(friends_page.regions(phone.screen))


def practice(storage):
    desk = Desk()
    desk.storage.items = storage.items
    check_page(regions(desk.visit("#data").screen))
    check_page(regions(desk.visit("#practice").tap("answer:stand", "next").screen))
    check_page(regions(desk.visit("#practice?drill=counting").screen))


def learning(storage):
    desk = Desk()
    desk.storage.items = storage.items
    check_page(regions(desk.visit("#data").screen))
    check_page(regions(desk.visit("#learn").screen))
    for intent in ("next-step", "play-hands", "stand", "hit", "deal"):
        check_page(regions(desk.tap(intent).screen))
    check_page(regions(desk.visit("#chart").tap("overlay:mastery").screen))


def drills(storage):
    desk = Desk()
    desk.storage.items = storage.items
    desk.clock.time += 3600
    for drill in Drill:
        desk.visit(f"#counting?step={drill}" if drill in GOALS else f"#practice?drill={drill}")
        check_page(regions(desk.tap("next", "answer:stand", "number:1").screen))


def counting(storage):
    desk = Desk()
    desk.storage.items = storage.items
    check_page(regions(desk.visit("#counting").screen))
    check_page(regions(desk.visit("#counting?step=tags").tap("number:1").screen))
    desk.visit("#test-shoe")
    for intent in ("", "stand", "deal"):
        check_page(regions(desk.tap(intent).screen))


SAVES = {
    "solo": ("solo-1.json", solo),
    "settings": ("settings-2.json", solo),
    "games": ("games-1.json", solo),
    "real-table": ("real-table-1.json", real),
    "home-rules": ("home-rules-1.json", real),
    "players": ("players-1.json", home_game),
    "night": ("night-1.json", home_game),
    "friends": ("friends-1.json", friends),
    ROOM_KEY: ("room-1.json", friends),
    "practice": ("practice-1.json", practice),
    "learning": ("learning-1.json", learning),
    "drills": ("drills-1.json", drills),
    "counting": ("counting-1.json", counting),
    "test-shoe": ("test-shoe-1.json", counting),
}


def opens(key, text):
    """Whether it was used. If not it is kept, and what was saved since opens in its turn."""
    _, play = SAVES[key]
    storage = FakeStorage(**{k: sample(n) for k, (n, same) in SAVES.items() if same is play})
    storage.items[key] = text
    play(storage)
    aside = [storage.items[key] for key in storage.items if ":aside:" in key]
    assert aside in ([], [text])
    if not aside:
        play(storage)
        assert not [key for key in storage.items if ":aside:" in key]
    return not aside


@cache
def backup_lines():
    return [json.loads(line) for line in sample("backup-1.jsonl").splitlines()[:-1]]


def sealed(lines):
    text = "".join(f"{line}\n" for line in lines)
    checksum = sha256(text.encode(errors="replace")).hexdigest()
    return text + json.dumps({"sha256": checksum})
