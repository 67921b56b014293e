"""The plan's page."""

from htpy import Element, Node, b, button, dd, div, dl, dt, p, small

from blackjack._core.coach.count_words import play_name
from blackjack._core.coach.figures import chips, plural, signed
from blackjack._core.counting.forecast import Forecast
from blackjack._core.counting.own_indices import OUR_INDICES
from blackjack._core.rules.setup import LARGEST_BET
from blackjack._counting.plan import section
from blackjack._counting.plan.section import PlanPageScreen
from blackjack._counting.plan.views import form, graphs, words
from blackjack._counting.plan.views.compare import comparison
from blackjack._counting.plan.views.counts import count_table
from blackjack._play.views.rules import rules_in_full, shuffle_in_words
from blackjack._shell.html import action
from blackjack._shell.notices import notice
from blackjack._study.links import COUNTING_ADDRESS
from blackjack._study.views.parts import box, fine_print, intro, link, progress_bar, share_box

_WORKING = ("Working out your plan…", "It’s computed for this game, not simulated.")
_SHARED = "This plan came by a link. Changing it leaves your own as it is."


def body(screen: PlanPageScreen) -> Node:
    forecast = screen.forecast
    return [
        intro(*(words.headline(forecast) if forecast else _WORKING)),
        div(".plan-notices")[not screen.is_own and notice(_on_the_link(screen), style="calm")],
        div(class_=["plan", {"stale": not screen.is_ready}])[
            div(".stack.plan-inputs")[form.game_box(screen), form.ramp_box(screen)],
            div(".stack.plan-results")[forecast and _results(screen, forecast)],
            forecast
            and [graphs.by_count(forecast), count_table(forecast), _ways_to_use_it(screen)],
        ],
        fine_print("Learn this by heart. ", words.NO_DEVICES),
        _foot(screen),
    ]


def speech(screen: PlanPageScreen) -> str:
    return words.headline(screen.forecast)[0] if screen.forecast and screen.is_ready else ""


def _on_the_link(screen: PlanPageScreen) -> str:
    if screen.players_indices in (OUR_INDICES, screen.indices):
        return _SHARED
    return f"{_SHARED} If you make it yours, it will go by your own indices."


def _on_the_indices(screen: PlanPageScreen, forecast: Forecast) -> str:
    whose, plays = (
        "your own" if screen.is_own else "the link’s",
        plural(len(forecast.plays), "play"),
    )
    return f"It goes by {whose} indices, for {plays}. " if screen.indices != OUR_INDICES else ""


def _results(screen: PlanPageScreen, forecast: Forecast) -> Node:
    return [
        _on_paper(forecast),
        box(
            "What it comes to",
            dl(".sum")[
                (
                    div[dt[p[name], small[sentence]], dd[figure]]
                    for name, figure, sentence in words.figures(forecast)
                )
            ],
            (p(".chart-note")[warning] for warning in words.warnings(forecast)),
            fine_print(_on_the_indices(screen, forecast), words.ACCURACY),
            style="outcome",
        ),
        not screen.is_own and box("Its plays", _plays(forecast), style="no-print"),
        comparison(screen, forecast),
        graphs.hours_to_come(forecast),
    ]


def _ways_to_use_it(screen: PlanPageScreen) -> Node:
    buttons = div(".buttons")[
        screen.is_own and link("Train for it", COUNTING_ADDRESS),
        button(type="button", data_prints=True)["Print"],
    ]
    return [share_box(screen.link, "Link to this plan"), buttons]


def _on_paper(forecast: Forecast) -> Element:
    """The plan's settings in words, which stand in for the fields on the printed page."""
    plan = forecast.plan
    table = f"Bets of {plan.minimum:,} to {plan.maximum:,}"
    others = plural(plan.others, "other player") if plan.others else "Played alone"
    return box(
        forecast.game_name,
        p[" · ".join((rules_in_full(plan.game.rules), shuffle_in_words(plan.game), table, others))],
        _plays(forecast),
        p[b[f"By the {plan.system.count_name}: {words.ramp_in_brief(plan)}."]],
        plan.system.is_balanced and fine_print(form.ROUNDING),
        style="print-only",
    )


def _plays(forecast: Forecast) -> Element:
    plays = "; ".join(f"{play_name(play)} from {signed(play.at)}" for play in forecast.plays)
    number = plural(len(forecast.plays), "count play")
    return p[f"{forecast.plan.system.name}, with {number}", plays and f": {plays}", "."]


def _foot(screen: PlanPageScreen) -> Element:
    """The hourly win, the risk and the main button, which stay in view as the plan is changed."""
    forecast, fits = screen.forecast, screen.plan.fits_the_table
    if forecast and screen.is_ready:
        too_large = f"The solo table takes bets up to {chips(LARGEST_BET)}."
        risk = f"Risk of ruin {words.risk(forecast)}"
        result: Node = [
            p[b[words.gain(forecast.hourly_win)], " an hour"],
            small[risk if fits else f"{risk}. {too_large}"],
        ]
    else:
        result = [small["Working it out…"], progress_bar(screen.progress)]
    if screen.is_own:
        way_on = action(
            "Play this plan", section.PLAY_PLAN, "primary", live=screen.is_ready and fits
        )
    else:
        way_on = action("Make it my plan", section.ADOPT, "primary", live=screen.is_ready)
    return div(".sheet-foot")[div(".cost")[result], div(".buttons")[way_on]]
