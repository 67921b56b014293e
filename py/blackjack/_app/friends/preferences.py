"""What a player keeps from one room to the next: name, settings and the way back."""

from contextlib import suppress
from dataclasses import asdict, replace
from functools import partial

from blackjack._app.friends.ports import Device
from blackjack._app.friends.save import PROFILE_VERSION, Profile, room_key
from blackjack._app.ports import StorageError
from blackjack._app.settings import Settings
from blackjack._app.slot import Slot, settings_slot
from blackjack._shapes import strictly

_FIRST_NAMES = (
    *("Badger", "Falcon", "Fox", "Gecko", "Heron", "Ibis", "Jaguar", "Koala"),
    *("Lynx", "Magpie", "Otter", "Panda", "Puffin", "Raven", "Tiger", "Walrus"),
)


class Preferences:
    def __init__(self, device: Device) -> None:
        self._storage, self._clock = ports = device.storage, device.clock
        self._profile_slot = Slot(*ports, "friends", PROFILE_VERSION, partial(strictly, Profile))
        self._settings_slot = settings_slot(*ports)
        self.slots = (self._profile_slot, self._settings_slot)
        self.profile = Profile(_FIRST_NAMES[int(device.random_hex(1), 16) % len(_FIRST_NAMES)])
        self.settings = Settings()

    def load(self) -> None:
        """Catches up with the solo table, and with other tabs."""
        self.settings = self._settings_slot.load_if_changed() or self.settings
        self.profile = self._profile_slot.load_if_changed() or self.profile

    def tap(self, words: list[str]) -> None:
        match words:
            case ["bet", amount]:
                self._change_settings(replace(self.settings, bet=int(amount)))
            case ["coach", _] | ["count" | "shortcuts"]:
                self._change_settings(self.settings.after_tap(words))
            case ["count-friends"]:
                self._change(replace(self.profile, count_friends=not self.profile.count_friends))

    def rename(self, name: str) -> None:
        self._change(replace(self.profile, name=name))

    def remember(self, room_secret: str) -> None:
        known = set(self.profile.rooms)
        self._change(self.profile.after_sitting_down(room_secret, self._clock.now()))
        for forgotten in known - set(self.profile.rooms):
            with suppress(StorageError):
                self._storage.remove(room_key(forgotten))

    def forget_the_way_back(self, room_secret: str) -> None:
        if self.profile.rooms[:1] == [room_secret] and self.profile.sat_down_at:
            self._change(replace(self.profile, sat_down_at=0))

    def _change(self, profile: Profile) -> None:
        self.profile = profile
        self._profile_slot.save(asdict(profile))

    def _change_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._settings_slot.save(asdict(settings))
