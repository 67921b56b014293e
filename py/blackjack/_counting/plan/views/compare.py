"""Two plans side by side."""

from htpy import Element, div, p, td, th, tr

from blackjack._core.counting.forecast import Forecast
from blackjack._core.rules.setup import TableSetup
from blackjack._counting.plan import section
from blackjack._counting.plan.section import PlanPageScreen
from blackjack._counting.plan.views import words
from blackjack._play.views.rules import game_in_brief, penetration_name
from blackjack._shell.html import action
from blackjack._study.views.parts import box, fine_print, tally_table

_SAME, _OTHER_INDICES = "They are the same so far.", "They differ only in their indices."


def comparison(screen: PlanPageScreen, forecast: Forecast) -> Element | None:
    if not (other := screen.other):
        if not screen.is_own:
            return None
        keep = div(".buttons")[action("Keep this one to compare", section.COMPARE)]
        about = p["Keep this plan, change anything, and see the two side by side."]
        return box("Compare", about, keep, style="no-print")
    mine, theirs = _choices(forecast), _choices(other)
    differences = [(name, mine[name], theirs[name]) for name in mine if mine[name] != theirs[name]]
    figures = zip(words.figures(forecast), words.figures(other), strict=True)
    rows = [*differences, *((name, one, two) for (name, one, _), (_, two, _) in figures)]
    buttons = div(".buttons")[
        action("Swap them", section.SWAP), action("Stop comparing", section.STOP_COMPARING)
    ]
    return box(
        "Compare",
        tally_table(
            ("This plan", "The kept one" if screen.is_own else "Your plan"),
            (tr[th(scope="row")[name], td[one], td[two]] for name, one, two in rows),
        ),
        not differences and fine_print(_SAME if forecast.plays == other.plays else _OTHER_INDICES),
        screen.is_own and buttons,
        style="two-plans",
    )


def _choices(forecast: Forecast) -> dict[str, str]:
    plan = forecast.plan
    return {
        "Game": forecast.game_name,
        "Rules": game_in_brief(TableSetup(plan.game.rules)),
        "Penetration": penetration_name(plan.game.penetration),
        "System": plan.system.text.replace(",", " ") if plan.system.is_own else plan.system.name,
        "Count plays": str(plan.plays),
        "Bankroll": f"{plan.bankroll:,}",
        "Other players": str(plan.others),
        "Rounds an hour": f"{plan.rounds:,}",
        "Ramp": words.ramp_in_brief(plan),
    }
