"""The trip's page. Its choices are saved as they are made."""

from collections.abc import Mapping
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from blackjack._core.coach.figures import MILLION
from blackjack._core.counting.plan import BettingPlan
from blackjack._core.rules.ruleset import Rules
from blackjack._core.rules.setup import HOUSE_GAME
from blackjack._core.rules.setup_text import game_in, game_text
from blackjack._core.trips.results import Results, round_results
from blackjack._learn.trip import reading
from blackjack._learn.trip.answer import Answer, Player, find_answer, find_counter, flat_bettor
from blackjack._learn.trip.save import MOST_VISITS, TRIPS, Choices, Play, Trips, Visit
from blackjack._learn.trip.visits import as_csv
from blackjack._services.games.games import Games, NamedGame
from blackjack._services.grading import queries
from blackjack._services.grading.scope import EVERYTHING
from blackjack._shell.dates import date_at
from blackjack._shell.fields import Drafts, Field, FieldsIntent, Typed
from blackjack._shell.intents import Handlers, Intent, IntentWith
from blackjack._shell.ports import StorageError
from blackjack._shell.queries import Query
from blackjack._shell.scheduler import Job
from blackjack._study.section import PICK_GAME, Section

TYPE = FieldsIntent("trip")
TYPE_VISIT = FieldsIntent("visit")
CHANCE = IntentWith("chance", int)
PLAY = IntentWith("play-as", Play)
OPEN_FORM = Intent("note-visit")
CLOSE_FORM = Intent("cancel-visit")
ADD_VISIT = Intent("add-visit")
REMOVE_VISIT = IntentWith("remove-visit", int)
PUT_BACK = Intent("put-back")
LIST_ALL = Intent("all-visits")
EXPORT = Intent("export-visits")

FEWEST_HANDS = 50
"""With fewer, one mistake would swamp the measure of someone's play."""

_FULL = f"You can keep {MOST_VISITS:,} visits. Save the CSV, and remove some."


class OwnPlay(NamedTuple):
    hands: int = 0
    cost: float = 0.0
    """What mistakes have cost, in bets a hand."""


class TripScreen(NamedTuple):
    trips: Trips = Trips()
    games: Games = Games()
    game: NamedGame = NamedGame("", HOUSE_GAME)
    plan: BettingPlan | None = None
    own: OwnPlay = OwnPlay()
    answer: Answer | None = None
    """Until `is_ready`, it is the last trip's, or None."""
    is_ready: bool = False
    fields: Mapping[str, Field] = {}
    is_noting: bool = False
    lists_all: bool = False
    removed: Visit | None = None
    news: str = ""

    @property
    def choices(self) -> Choices:
        return self.trips.choices

    @property
    def uses_plan(self) -> bool:
        return self.choices.play is Play.PLAN and self.plan is not None


class TripPage(Section[TripScreen]):
    screen = TripScreen()
    _drafts: Drafts
    _results: tuple[Rules, Results] | None = None
    _is_measured = False

    def visit(self, query: Query) -> None:
        self.screen, self._drafts, self._is_measured = TripScreen(), Drafts(), False
        self._refresh(is_new=True)

    def follow(self) -> None:
        if self._ports.store.saved(TRIPS).value.choices != self.screen.choices:
            self._forget_typing(TYPE)
        self._refresh()

    def _add_handlers(self, handlers: Handlers) -> None:
        on = handlers.on
        on(TYPE, self._type)
        on(PICK_GAME, lambda game: self._choose(game=game_text(game)))
        on(CHANCE, self._choose_chance)
        on(PLAY, lambda play: self._choose(play=play))
        on(OPEN_FORM, self._open_form)
        on(CLOSE_FORM, lambda: self._change(is_noting=False))
        on(TYPE_VISIT, self._type_in_form)
        on(ADD_VISIT, self._add_visit)
        on(REMOVE_VISIT, self._remove_visit)
        on(PUT_BACK, self._put_back)
        on(LIST_ALL, lambda: self._change(lists_all=True))
        on(EXPORT, self._export)

    def _refresh(self, *, is_new: bool = False, **changes: Any) -> None:
        """Shows what is stored, and works the trip out again if it has changed."""
        old, games, trips = self.screen, self._games.value, self._ports.store.saved(TRIPS).value
        picked, plan = trips.choices.game, self._settings.value.betting_plan
        game = self._ports.tables.last_game() if picked is None else games.named(game_in(picked))
        if is_new or (trips.choices, game.setup, plan) != (old.choices, old.game.setup, old.plan):
            changes["is_ready"] = False
            self._worker.start(self._work_out())
        fields = dict(self._drafts.fields)
        self._change(trips=trips, games=games, game=game, plan=plan, fields=fields, **changes)

    def _choose(self, **choices: Any) -> None:
        saved = self._ports.store.saved(TRIPS)
        saved.change(choices=saved.value.choices._replace(**choices))
        self._refresh()

    def _choose_chance(self, chance: int) -> None:
        self._drafts.fields.pop(TYPE.key("bring"), None)
        self._drafts.last_key = ""
        self._choose(chance=chance, bring=None)

    def _type(self, typed: Typed) -> None:
        name, now = typed.name, getattr(self.screen.choices, typed.name)
        self._choose(**{name: self._drafts.as_typed(typed, reading.CHOICES[name], now)})

    def _forget_typing(self, intent: FieldsIntent) -> None:
        drafts, prefix = self._drafts, intent.key("")
        drafts.fields = {k: one for k, one in drafts.fields.items() if not k.startswith(prefix)}
        drafts.last_key = ""

    def _work_out(self) -> Job[None]:
        """Perfect play is shown without waiting for the player's hands to be graded."""
        needs_own = self.screen.choices.play is Play.OWN
        if needs_own:
            yield from self._measure_play()
        answer = yield from find_answer((yield from self._find_player()), self.screen.choices)
        self._change(answer=answer, is_ready=True)
        yield from self._measure_play()

    def _find_player(self) -> Job[Player]:
        screen, figures = self.screen, self._ports.figures
        plan = screen.plan if screen.uses_plan else None
        rules = plan.game.rules if plan else screen.game.setup.rules
        if not self._results or self._results[0] != rules:
            yield from figures.find_chart(rules)
            self._results = rules, (yield from round_results(rules, figures.chart(rules)))
        results = self._results[1]
        if plan:
            indices = self._settings.value.indices_for(plan.system, rules.decks)
            return (yield from find_counter(plan, indices, results, figures))
        while (edge := figures.edge(rules)) is None:
            yield from figures.find_edges([rules])
        if screen.choices.play is Play.OWN and screen.own.hands >= FEWEST_HANDS:
            return flat_bettor(Play.OWN, rules, results, edge + screen.own.cost, screen.choices)
        return flat_bettor(Play.PERFECT, rules, results, edge, screen.choices)

    def _measure_play(self) -> Job[None]:
        if not self._is_measured:
            with suppress(StorageError):
                yield from queries.grade_pending(self._read_summary, self._ports.figures)
            self._is_measured = True

    def _read_summary(self, ungraded: int) -> Job[None]:
        if not ungraded:
            summary, _ = yield from queries.summaries_of(EVERYTHING)
            sums = [bucket.bets for bucket in summary.buckets]
            if hands := sum(one.hands for one in sums):
                lost = sum(one.lost - one.missed for one in sums)
                self._change(own=OwnPlay(hands, max(lost, 0) / MILLION / hands))

    def _open_form(self) -> None:
        self._forget_typing(TYPE_VISIT)
        self._drafts.type(TYPE_VISIT.key("day"), date_at(self._ports.clock.now()))
        self._drafts.type(TYPE_VISIT.key("hours"), reading.figure(self.screen.choices.hours))
        is_full = len(self.screen.trips.visits) >= MOST_VISITS
        self._refresh(is_noting=not is_full, removed=None, news=_FULL if is_full else "")

    def _type_in_form(self, typed: Typed) -> None:
        self._drafts.type(*typed)
        self._refresh()

    def _add_visit(self) -> None:
        screen, read, key = self.screen, self._drafts.read, TYPE_VISIT.key
        if not (screen.is_noting and screen.is_ready and screen.answer):
            return
        day = read(key("day"), partial(reading.day, today=date_at(self._ports.clock.now())))
        place, hours = read(key("place"), reading.place), read(key("hours"), reading.hours)
        result = read(key("result"), reading.result)
        if day is None or place is None or hours is None or result is None:
            self._refresh()
        else:
            self._keep(Visit(day, place, hours, result, *screen.answer.player.expects(hours)))

    def _keep(self, visit: Visit) -> None:
        self._ports.store.saved(TRIPS).update(lambda trips: trips.adding(visit))
        self._refresh(is_noting=False, removed=None, news="The visit is noted.")

    def _remove_visit(self, at: int) -> None:
        for visit in self.screen.trips.visits[at : at + 1]:
            self._ports.store.saved(TRIPS).update(partial(Trips.without, visit=visit))
            self._refresh(removed=visit, news="The visit is removed.")

    def _put_back(self) -> None:
        if visit := self.screen.removed:
            self._keep(visit)

    def _export(self) -> None:
        name = f"blackjack-coach-visits-{date_at(self._ports.clock.now())}.csv"
        self._change(news=self._ports.save_file(name, "text/csv", as_csv(self.screen.trips.visits)))
