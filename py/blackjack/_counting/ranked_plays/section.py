"""Ranks the count plays of the player's game, and lets them choose their plays and indices."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from blackjack._core.counting.counted_game import CountedGame
from blackjack._core.counting.counter import Counter
from blackjack._core.counting.own_indices import (
    INDICES,
    OUR_INDICES,
    PUBLISHED,
    OwnIndices,
    PlayKey,
    key_of,
)
from blackjack._core.counting.plays import MOST_PLAYS, USUAL_PLAYS
from blackjack._core.counting.ramp import Ramp
from blackjack._core.counting.systems import HI_LO, System
from blackjack._counting.ranked_plays.listing import ListedPlay, Listing, listing_of
from blackjack._play.counter import counter_at, keep_indices
from blackjack._services.games.games import NamedGame
from blackjack._shell.fields import Drafts, Field, FieldsIntent, Typed
from blackjack._shell.intents import Handlers, Intent, IntentWith
from blackjack._shell.numbers import read_whole
from blackjack._shell.queries import Query
from blackjack._shell.scheduler import Job
from blackjack._study.section import Section

TYPE_PLAYS = IntentWith("plays", str)
EDIT = Intent("edit-indices")
STOP_EDITING = Intent("stop-editing")
TYPE_INDEX = FieldsIntent("index")
DROP = IntentWith("drop-play", str)
LEARN = IntentWith("learn-play", str)
USE_PUBLISHED = Intent("published-indices")
USE_OURS = Intent("our-indices")
UNDO = Intent("undo-indices")


class RankedPlaysScreen(NamedTuple):
    game: NamedGame
    system: System
    number: int
    """How many plays the player learns, before they drop or add any."""
    own: OwnIndices = OUR_INDICES
    listing: Listing | None = None
    """None while the plays are being worked out."""
    is_by_plan: bool = False
    """Whether they are ranked for the player's own ramp."""
    fields: Mapping[str, Field] = {}
    is_editing: bool = False
    replaced: tuple[OwnIndices, int] | None = None
    """The indices and the number that a fresh start has just replaced."""


class RankedPlays(Section[RankedPlaysScreen]):
    _drafts: Drafts
    _ranking: tuple[CountedGame, Ramp] | None

    def visit(self, query: Query) -> None:
        game = self._ports.tables.last_game()
        counter = counter_at(self._settings.value, game.setup)
        self._drafts, self._ranking = Drafts(), None
        self._show(RankedPlaysScreen(game, counter.system, counter.plays, counter.indices))
        self._worker.start(self._rank(counter))

    def follow(self) -> None:
        """Takes up another tab's game, system, number or indices."""
        screen, game = self.screen, self._ports.tables.last_game()
        counter = counter_at(self._settings.value, game.setup)
        if (game, counter.system) != (screen.game, screen.system):
            self.visit({})
        elif (counter.indices, counter.plays) != (screen.own, screen.number):
            self._drafts = Drafts()
            self._list(counter.indices, counter.plays)

    def _add_handlers(self, handlers: Handlers) -> None:
        handlers.on(TYPE_PLAYS, self._choose_number)
        handlers.on(EDIT, lambda: self._change(is_editing=True))
        handlers.on(STOP_EDITING, self._stop_editing)
        handlers.on(TYPE_INDEX, self._type_index)
        handlers.on(DROP, self._drop)
        handlers.on(LEARN, self._learn)
        handlers.on(USE_PUBLISHED, self._use_published)
        handlers.on(USE_OURS, self._use_ours)
        handlers.on(UNDO, self._undo)

    def _rank(self, counter: Counter) -> Job[None]:
        self._ranking = yield from self._ports.figures.counting.find_ranking(counter)
        self.screen = self.screen._replace(is_by_plan=self._ranking[1] == counter.ramp)
        self._list(self.screen.own, self.screen.number)

    def _list(self, own: OwnIndices, number: int) -> None:
        listing = listing_of(*self._ranking, own, number) if self._ranking else None
        fields = dict(self._drafts.fields)
        self._change(own=own, number=number, listing=listing, fields=fields, replaced=None)

    def _keep(self, own: OwnIndices, number: int) -> None:
        screen = self.screen
        if (own, number) != (screen.own, screen.number):
            count = screen.system.count_key(screen.game.setup.rules.decks)
            keep_indices(self._settings, count, own)
            self._settings.change(plays=number)
        self._list(own, number)

    def _listed(self, key: PlayKey) -> ListedPlay | None:
        plays = self.screen.listing.plays if self.screen.listing else []
        return next((one for one in plays if key_of(one.play) == key), None)

    def _choose_number(self, text: str) -> None:
        self._drafts, key = Drafts(), TYPE_PLAYS.name
        self._drafts.type(key, text)
        number = self._drafts.read(key, partial(read_whole, allowed=range(MOST_PLAYS + 1)))
        self._keep(self.screen.own, self.screen.number if number is None else number)

    def _type_index(self, typed: Typed) -> None:
        own = self.screen.own

        def with_typed(text: str) -> OwnIndices:
            return own.with_index(typed.name, read_whole(text, INDICES, "3 or −1"))

        if self._listed(typed.name):
            self._keep(self._drafts.as_typed(typed, with_typed, own), self.screen.number)

    def _drop(self, key: PlayKey) -> None:
        if one := self._listed(key):
            own = self.screen.own
            self._set(own.with_index(key, None) if one.is_in_start else own.without(key))

    def _learn(self, key: PlayKey) -> None:
        if (one := self._listed(key)) and not one.is_learnt:
            own = self.screen.own
            self._set(own.without(key) if one.is_in_start else own.with_index(key, one.play.at))

    def _set(self, own: OwnIndices, number: int | None = None) -> None:
        self._drafts = Drafts()
        self._keep(own, self.screen.number if number is None else number)

    def _stop_editing(self) -> None:
        self._drafts = Drafts()
        self._change(is_editing=False, fields={})

    def _use_published(self) -> None:
        if self.screen.system == HI_LO:
            self._start_again(OwnIndices(is_published=True), len(PUBLISHED))

    def _use_ours(self) -> None:
        screen = self.screen
        was_set_for_them = screen.own.is_published and screen.number == len(PUBLISHED)
        self._start_again(OUR_INDICES, USUAL_PLAYS if was_set_for_them else screen.number)

    def _start_again(self, own: OwnIndices, number: int) -> None:
        if (before := (self.screen.own, self.screen.number)) != (own, number):
            self._set(own, number)
            self._change(replaced=before)

    def _undo(self) -> None:
        if replaced := self.screen.replaced:
            self._set(*replaced)
