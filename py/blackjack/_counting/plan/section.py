"""The plan's page. The player's own plan is saved as it is edited, and one from a link is not."""

from collections.abc import Mapping
from functools import partial
from typing import Any, NamedTuple

from blackjack._core.counting.forecast import Forecast, forecast_of
from blackjack._core.counting.own_indices import OUR_INDICES, OwnIndices
from blackjack._core.counting.plan import BettingPlan, Goal, plan_in, plan_text
from blackjack._core.counting.suggesting import suggested_ramp
from blackjack._core.counting.systems import System, system_in
from blackjack._core.rules.setup import TableSetup
from blackjack._counting.plan import editing
from blackjack._counting.plan.link import PLAN_ADDRESS, link_to, plan_in_link
from blackjack._counting.plan.own_ramps import (
    count_name,
    forgetting_ramp,
    keeping_ramp,
    with_kept_ramp,
)
from blackjack._play.counter import keep_indices, switch_plan_on
from blackjack._services.games.games import Games
from blackjack._shell.addresses import SOLO_ADDRESS, Destination
from blackjack._shell.fields import Drafts, Field, FieldsIntent, Typed
from blackjack._shell.intents import Handlers, Intent, IntentWith
from blackjack._shell.queries import Query
from blackjack._shell.scheduler import Job, Sleep
from blackjack._shell.settings import Settings
from blackjack._study.section import ADDRESS_DELAY_SECONDS, PICK_GAME, Section

TYPE = FieldsIntent("field")
PICK_PENETRATION = IntentWith("cut", float)
PICK_SYSTEM = IntentWith("system", system_in)
PICK_OTHERS = IntentWith("others", int)
NEVER = "never"
PICK_HANDS = {
    number: IntentWith(f"hands-{number}", lambda text: None if text == NEVER else int(text))
    for number in (2, 3)
}
SUGGEST = IntentWith("suggest", Goal)
SIT_OUT = Intent("sit-out")
ADD_STEP = Intent("add-step")
REMOVE_STEP = IntentWith("remove-step", int)
COMPARE = Intent("compare")
SWAP = Intent("swap")
STOP_COMPARING = Intent("stop-comparing")
ADOPT = Intent("adopt")
PLAY_PLAN = Intent("play-plan")

_PROGRESS_STEP = 0.11


class PlanPageScreen(NamedTuple):
    plan: BettingPlan = BettingPlan()
    games: Games = Games()
    own_tags: System | None = None
    is_own: bool = True
    """False for a plan that came by a link."""
    indices: OwnIndices = OUR_INDICES
    """Those that the figures go by: the player's, or the link's."""
    players_indices: OwnIndices = OUR_INDICES
    forecast: Forecast | None = None
    """While `progress` is under 1, it is the last plan's, or None."""
    progress: float = 0.0
    other: Forecast | None = None
    """The plan to compare with."""
    fields: Mapping[str, Field] = {}
    link: str = ""

    @property
    def is_ready(self) -> bool:
        return self.progress == 1


class PlanPage(Section[PlanPageScreen]):
    screen = PlanPageScreen()
    _drafts: Drafts
    _needs_ramp = False
    _is_in_view = False
    _link_indices: Mapping[str, OwnIndices] = {}
    """A link's indices, under the name of the count that they suit."""
    _last_stored = (Settings(), BettingPlan())
    """The settings as this page last read or wrote them, and the plan that they stood for."""

    def check(self, query: Query) -> None:
        if query:
            plan_in_link(query)

    def visit(self, query: Query) -> None:
        saved = self._settings.value.betting_plan
        plan, indices = plan_in_link(query) if query else (self._stored_plan(), OUR_INDICES)
        is_own = not query or (plan, indices) == (saved, self._players_indices(plan))
        self.screen, self._is_in_view = PlanPageScreen(plan, is_own=is_own), True
        self._link_indices = {count_name(plan): indices}
        self._needs_ramp, self._last_stored = False, (self._settings.value, plan)
        self._edit(plan, suggests=not query and plan != saved)

    def leave(self) -> None:
        """A change to the player's plan is still worked out, since only then is it saved."""
        self._is_in_view = False
        if self.screen.is_ready or not self.screen.is_own:
            super().leave()

    def follow(self) -> None:
        """Takes up another tab's plan, with any change made here that is yet to be saved."""
        settings, (known, before) = self._settings.value, self._last_stored
        if _plan_settings(settings) == _plan_settings(known):
            return self._change()
        if settings.own_indices != known.own_indices:
            self._change(progress=0.0, other=None)
        if not self.screen.is_own:
            self._last_stored = (settings, before)
            return self._worker.start(self._work_out())
        stored = self._stored_plan()
        plan = editing.with_changes(stored, before, self._plan)
        self._last_stored = (self._settings.value, stored)
        return self._edit(plan, suggests=plan != settings.betting_plan)

    def _stored_plan(self) -> BettingPlan:
        """The system and the number of plays can be changed on other pages too."""
        settings = self._settings.value
        saved, system = settings.betting_plan, settings.counting_system
        if saved:
            return self._refitted(saved, saved.game, system)._replace(plays=settings.plays)
        game = self._ports.tables.game(Destination.SOLO).setup
        return editing.first_plan(game, system, settings.plays)

    def _show(self, screen: PlanPageScreen) -> None:
        tags = self._settings.value.own_tags
        super()._show(
            screen._replace(games=self._games.value, own_tags=system_in(tags) if tags else None)
        )

    def _add_handlers(self, handlers: Handlers) -> None:
        on = handlers.on
        on(TYPE, self._type)
        on(PICK_GAME, lambda game: self._change_game(game, self._plan.system))
        on(PICK_SYSTEM, lambda system: self._change_game(self._plan.game, system))
        on(PICK_PENETRATION, self._cut_at)
        on(PICK_OTHERS, lambda others: self._edit(editing.with_others(self._plan, others)))
        for number, intent in PICK_HANDS.items():
            on(intent, partial(self._play_hands_from, number))
        on(SUGGEST, self._suggest)
        on(SIT_OUT, self._switch_sitting_out)
        on(ADD_STEP, lambda: self._edit(editing.with_step_added(self._plan)))
        on(REMOVE_STEP, lambda at: self._edit(editing.without_step(self._plan, at)))
        on(COMPARE, lambda: self._compare_with(plan_text(self._plan)))
        on(STOP_COMPARING, lambda: self._compare_with(""))
        on(SWAP, self._swap)
        on(ADOPT, self._adopt)
        on(PLAY_PLAN, self._play)

    @property
    def _plan(self) -> BettingPlan:
        return self.screen.plan

    def _type(self, typed: Typed) -> None:
        """Reads the field along with any that are still refused, since it may put those right."""
        drafts = self._drafts
        if typed.key != drafts.last_key:
            drafts.fields = {
                k: one for k, one in drafts.fields.items() if one.complaint and k != typed.key
            }
        before = drafts.before_typing(typed.key, self._plan)
        drafts.type(*typed)
        texts = {Typed(key, "").name: one.text for key, one in drafts.fields.items()}
        plan, fields = editing.with_typing(before, texts)
        drafts.fields = {TYPE.key(name): one for name, one in fields.items()}
        self._set(plan, suggests=True, fields=dict(drafts.fields))

    def _change_game(self, game: TableSetup, system: System) -> None:
        refit = self._refitted if self.screen.is_own else editing.for_game
        self._edit(refit(self._plan, game, system))

    def _refitted(self, plan: BettingPlan, game: TableSetup, system: System) -> BettingPlan:
        """A typed ramp that no longer fits is kept for its own system, and to compare with."""
        fitted, settings = editing.for_game(plan, game, system), self._settings.value
        if fitted.goal is not plan.goal:
            self._settings.change(own_ramps=keeping_ramp(settings.own_ramps, plan))
            if plan == settings.betting_plan:
                self._set_compared(settings.compared_plan or settings.plan)
        return with_kept_ramp(fitted, plan, settings.own_ramps)

    def _suggest(self, goal: Goal) -> None:
        if self.screen.is_own and self._plan.goal is Goal.OWN:
            ramps = forgetting_ramp(self._settings.value.own_ramps, self._plan)
            self._settings.change(own_ramps=ramps)
        self._edit(self._plan._replace(goal=goal))

    def _cut_at(self, penetration: float) -> None:
        self._change_game(self._plan.game._replace(penetration=penetration), self._plan.system)

    def _play_hands_from(self, number: int, start: int | None) -> None:
        self._edit(editing.with_hands_from(self._plan, number, start))

    def _switch_sitting_out(self) -> None:
        self._edit(editing.with_sitting_out(self._plan, sits_out=not self._plan.sits_out))

    def _edit(self, plan: BettingPlan, *, suggests: bool = True) -> None:
        self._drafts = Drafts()
        self._set(plan, suggests=suggests, fields={})

    def _set(self, plan: BettingPlan, *, suggests: bool, **changes: Any) -> None:
        """A game that is known already is answered within the tap."""
        self._needs_ramp |= suggests
        self.screen = self.screen._replace(plan=plan, **changes)
        if not self._answer():
            self._change(progress=0.0)
        self._worker.start(self._work_out())

    def _answer(self) -> bool:
        plan, screen = self._plan, self.screen
        if not (
            seated := self._ports.figures.counting.seated(plan.game, plan.system, plan.seating)
        ):
            return False
        if not (game := self._ports.figures.counting.counted(plan.game, plan.system)):
            return False
        indices = players = self._players_indices(plan)
        if not screen.is_own:
            indices = self._link_indices.get(count_name(plan), OUR_INDICES)
        game = game.played_with(indices)
        if self._needs_ramp and plan.goal is not Goal.OWN:
            plan = plan._replace(ramp=suggested_ramp(game, plan, seated))
        self._needs_ramp = False
        if screen.is_own:
            self._save(plan)
        self._change(
            plan=plan,
            indices=indices,
            players_indices=players,
            forecast=forecast_of(plan, game, seated, self._name_of(plan)),
            progress=1.0,
            link=self._ports.site + link_to(plan, indices),
        )
        return True

    def _work_out(self) -> Job[None]:
        counting, plan = self._ports.figures.counting, self._plan
        if not self.screen.is_ready:
            yield from counting.find(plan.game, plan.system, self._show_progress)
            yield from counting.find_seated(plan.game, plan.system, plan.seating)
            self._ports.store.refresh()
            self.follow()
            self._answer()
        settings = self._settings.value
        text = settings.compared_plan if self.screen.is_own else settings.plan
        other, shown = plan_in(text) if text else None, self.screen.other
        if other and not (shown and shown.plan == other):
            seated = yield from counting.find_seated(other.game, other.system, other.seating)
            game = yield from counting.find(other.game, other.system)
            game = game.played_with(self._players_indices(other))
            self._change(other=forecast_of(other, game, seated, self._name_of(other)))
        elif shown and not other:
            self._change(other=None)
        yield Sleep(ADDRESS_DELAY_SECONDS)
        if self._is_in_view:
            link = self.screen.link.removeprefix(self._ports.site)
            self._ports.rename_address(PLAN_ADDRESS if self.screen.is_own else link)

    def _players_indices(self, plan: BettingPlan) -> OwnIndices:
        return self._settings.value.indices_for(plan.system, plan.game.rules.decks)

    def _show_progress(self, share: float) -> None:
        """Redraws only now and then, because drawing takes time from the work."""
        if share - self.screen.progress >= _PROGRESS_STEP:
            self._change(progress=share)

    def _name_of(self, plan: BettingPlan) -> str:
        return self._games.value.nearest_to(plan.game).title

    def _save(self, plan: BettingPlan) -> None:
        system = plan.system
        own_tags = {"own_tags": system.text} if system.is_own else {}
        settings = self._settings.change(
            plan=plan_text(plan), system=system.text, plays=plan.plays, **own_tags
        )
        self._last_stored = (settings, plan)

    def _set_compared(self, text: str) -> None:
        self._last_stored = (self._settings.change(compared_plan=text), self._last_stored[1])

    def _compare_with(self, text: str) -> None:
        if self.screen.is_ready:
            self._set_compared(text)
            self._worker.start(self._work_out())

    def _swap(self) -> None:
        if self.screen.is_ready and (other := self.screen.other):
            self._set_compared(plan_text(self._plan))
            self._edit(other.plan, suggests=False)

    def _adopt(self) -> None:
        """Makes a link's plan the player's, and keeps the old one to compare with.

        It takes the link's indices too, unless that would replace the player's own.
        """
        screen = self.screen
        if screen.is_ready and not screen.is_own:
            if screen.players_indices == OUR_INDICES:
                keep_indices(self._settings, count_name(screen.plan), screen.indices)
            settings = self._settings.value
            self._set_compared(settings.plan or settings.compared_plan)
            self.screen = screen._replace(is_own=True, other=None)
            self._edit(self._plan, suggests=False)

    def _play(self) -> None:
        if self.screen.is_ready and self._plan.fits_the_table:
            self._save(self._plan)
            switch_plan_on(self._settings, self._games)
            self._ports.go_to(SOLO_ADDRESS)


def _plan_settings(settings: Settings) -> object:
    return (
        settings.plan,
        settings.system,
        settings.plays,
        settings.compared_plan,
        settings.own_indices,
    )
