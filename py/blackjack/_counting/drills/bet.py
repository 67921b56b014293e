"""The drill of the bet: what the player's own ramp bets, given a count and a discard tray."""

from math import floor
from typing import NamedTuple

from htpy import Node

from blackjack._core.coach.betting import BetAdvice
from blackjack._core.counting.plan import BettingPlan
from blackjack._counting.course.step import CountingStep
from blackjack._counting.drills.trays import Tray, random_decks_gone
from blackjack._counting.drills.views.tray import count_and_tray, tray_speech
from blackjack._counting.plan.link import PLAN_ADDRESS
from blackjack._counting.plan.views.words import ramp_in_brief, stake_text
from blackjack._play.counter import own_plan
from blackjack._study.drills.drill import Drill, DrillContext, DrillScreen, Marking, NoQuestion
from blackjack._study.drills.views.answers import next_row, number_buttons
from blackjack._study.drills.views.results import results_box
from blackjack._study.views.parts import fine_print, intro, link
from blackjack._study.views.quiz import side_by_side


class Stake(NamedTuple):
    bet: float
    """On each hand, or 0 to sit out."""
    hands: int


class TrayToBetOn(NamedTuple):
    game_name: str
    plan: BettingPlan
    tray: Tray

    @property
    def stakes(self) -> list[Stake]:
        """All that the plan ever bets, smallest first. An answer is a place in this list."""
        return sorted({_stake_at(self.plan, count) for count in _counts_to_ask(self.plan)})

    @property
    def right_answer(self) -> int:
        count = self.tray.counted_by(self.plan.system).whole
        return self.stakes.index(_stake_at(self.plan, count))


def _stake_at(plan: BettingPlan, count: int) -> Stake:
    bet = plan.ramp.bet_at(count)
    return Stake(bet, plan.hands.at(count) if bet else 1)


def _counts_to_ask(plan: BettingPlan) -> list[int]:
    """Each count at which the bet or the number of hands changes, and one below them all."""
    starts = sorted({*(step.start for step in plan.ramp.steps), *plan.hands.steps}) or [0]
    return [starts[0] - 1, *starts]


def _ask(context: DrillContext[TrayToBetOn]) -> TrayToBetOn | NoQuestion:
    """Picks a tray whose count is on the ramp, or just off either end."""
    if not (plan := own_plan(context.settings)):
        return NoQuestion(
            "You need a plan first.",
            "It gives you a ramp: the bet for each count.",
            link("Make your plan", PLAN_ADDRESS, "primary"),
        )
    random = context.ports.random
    decks, gone = plan.game.rules.decks, random_decks_gone(random, plan.game)
    count = random.choice(_counts_to_ask(plan)) + random.random()
    running = floor(count * (decks - gone) if plan.system.is_balanced else count)
    return TrayToBetOn(context.game.name, plan, Tray(running, gone, decks))


def _judge(
    _context: DrillContext[TrayToBetOn], question: TrayToBetOn, answer: float
) -> Marking[TrayToBetOn]:
    return Marking(answer == question.right_answer)


def _words(screen: DrillScreen[TrayToBetOn, float]) -> tuple[str, str]:
    game_name, plan, tray = screen.question
    if not screen.is_judged:
        return (
            "What do you bet?",
            f"{game_name}. Go by your ramp, and the {plan.system.count_name}.",
        )
    purse = plan.hands.most * plan.table_bets[-1]
    advice = BetAdvice(plan, tray.counted_by(plan.system), purse)
    is_right = screen.answer == screen.question.right_answer
    return f"{'Right' if is_right else 'No'}: {advice.headline.lower()}.", advice.rule()


def _speech(screen: DrillScreen[TrayToBetOn, float]) -> str:
    return " ".join(_words(screen)) if screen.is_judged else tray_speech(screen.question.tray)


def _draw(screen: DrillScreen[TrayToBetOn, float]) -> Node:
    _, plan, tray = question = screen.question
    labels: dict[float, str] = {
        place: stake_text(*one) for place, one in enumerate(question.stakes)
    }
    return [
        intro(*_words(screen)),
        side_by_side(
            count_and_tray(tray),
            [
                number_buttons(labels, screen.answer, question.right_answer, labels.__getitem__),
                next_row(screen.results, "Next bet", live=screen.is_judged),
                screen.is_judged and fine_print(f"Your ramp: {ramp_in_brief(plan)}."),
                results_box(screen.results),
            ],
        ),
    ]


DRILL = Drill[TrayToBetOn, float](
    name="bet",
    step=CountingStep(
        title="The bet",
        about="Most of a counter’s win comes from betting more when the count is high. Your plan’s "
        "ramp says how much.",
        goal=8,
        needs_plan=True,
    ),
    ask=_ask,
    judge=_judge,
    draw=_draw,
    speech=_speech,
)
