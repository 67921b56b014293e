"""What a player keeps from one room to the next: name, settings and the way back."""

from contextlib import suppress
from dataclasses import replace

from blackjack._app.friends.ports import Device
from blackjack._app.friends.save import PROFILE_VERSION, Profile, room_key
from blackjack._app.kept import Kept, kept_settings
from blackjack._app.ports import StorageError
from blackjack._app.settings import Settings

_FIRST_NAMES = (
    *("Badger", "Falcon", "Fox", "Gecko", "Heron", "Ibis", "Jaguar", "Koala"),
    *("Lynx", "Magpie", "Otter", "Panda", "Puffin", "Raven", "Tiger", "Walrus"),
)


class Preferences:
    def __init__(self, device: Device) -> None:
        self._storage, self._clock = ports = device.storage, device.clock
        name = _FIRST_NAMES[int(device.random_hex(1), 16) % len(_FIRST_NAMES)]
        self._profile = Kept(*ports, "friends", PROFILE_VERSION, Profile(name))
        self._settings = kept_settings(*ports)
        self.slots = (self._profile.slot, self._settings.slot)

    @property
    def profile(self) -> Profile:
        return self._profile.value

    @property
    def settings(self) -> Settings:
        return self._settings.value

    def load(self) -> None:
        self._settings.load()
        self._profile.load()

    def tap(self, words: list[str]) -> None:
        match words:
            case ["bet" | "coach" | "pace", _] | ["count" | "shortcuts" | "sounds"]:
                self._settings.change(self.settings.after_tap(words))
            case ["count-friends"]:
                self._profile.change(
                    replace(self.profile, count_friends=not self.profile.count_friends)
                )

    def rename(self, name: str) -> None:
        self._profile.change(replace(self.profile, name=name))

    def remember(self, room_secret: str) -> None:
        known = set(self.profile.rooms)
        self._profile.change(self.profile.after_asking_for_a_seat(room_secret))
        for forgotten in known - set(self.profile.rooms):
            with suppress(StorageError):
                self._storage.remove(room_key(forgotten))

    def keep_the_way_back(self, room_secret: str) -> None:
        if self.profile.rooms[:1] == [room_secret] and not self.profile.sat_down_at:
            self._profile.change(replace(self.profile, sat_down_at=int(self._clock.now())))

    def forget_the_way_back(self, room_secret: str) -> None:
        if self.profile.rooms[:1] == [room_secret] and self.profile.sat_down_at:
            self._profile.change(replace(self.profile, sat_down_at=0))
