"""The coach's word on the bet, for a player whose plan is switched on."""

from htpy import Node, div, h2, p, span

from blackjack._play.screen import DealtScreen
from blackjack._shell.settings import CoachMode, CountMode


def bet_words(screen: DealtScreen) -> tuple[str, str] | None:
    """Advice on the next bet, or a verdict on the last. Only a wrong bet shows a hidden count."""
    plan, settings = screen.plan, screen.settings
    if not plan or screen.dealing or screen.loading:
        return None
    if screen.advised_bet is not None:
        advice = plan.next_bet
        reason = f"{advice.rule()} {advice.why}".strip()
        return (
            advice.headline,
            reason if settings.count_mode is CountMode.SHOWN else "Your ramp says so.",
        )
    if settings.coach is not CoachMode.GRADE or not plan.last_bet:
        return None
    advice, bet, hands = plan.last_bet
    is_right = advice.planned.is_met(bet, hands)
    if any(made.analysis.is_mistake(made.move) for made in screen.graded):
        return None
    if screen.graded and (is_right or screen.table.in_round):
        return None
    headline, rule = advice.verdict(bet, hands)
    return (
        headline,
        rule if settings.count_mode is CountMode.SHOWN or not is_right else "It follows your ramp.",
    )


def on_the_bet(screen: DealtScreen, cost: str | None) -> Node:
    if not (words := bet_words(screen)):
        return None
    is_advice = screen.advised_bet is not None
    headline = h2(class_=["headline", {"verdict": not is_advice}])[
        is_advice and span(".sr-only")["Best bet: "], words[0]
    ]
    return div(".say")[
        div(".heading")[headline], cost and p(".move-cost")[cost], p(".why")[words[1]]
    ]
