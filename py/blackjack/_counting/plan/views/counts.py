"""The frequency, the edge and the bet at each count, as a table that opens on a tap."""

from htpy import Element, div, td, th, tr

from blackjack._core.coach.figures import signed
from blackjack._core.counting.forecast import Forecast
from blackjack._counting.plan.views.words import stake_text
from blackjack._play.views.figures import figures_toggle
from blackjack._study.views.parts import box, fine_print, tally_table
from blackjack._study.views.quiz import with_figures


def count_table(forecast: Forecast) -> Element:
    plan = forecast.plan

    def row(count: int) -> Element:
        return tr[
            th(scope="row")[signed(count)],
            td[f"{forecast.by_count[count].frequency:.1%}"],
            td[f"{signed(100 * forecast.edge_at(count), 2)}%"],
            td[stake_text(plan.ramp.bet_at(count), plan.hands.at(count))],
        ]

    figures = [
        tally_table(("Rounds", "Edge", "Bet"), *map(row, forecast.likely_counts)),
        fine_print("Rarer counts are left out here, but are in the plan’s figures."),
    ]
    toggles = (div(".toggles")[figures_toggle(is_open=one)] for one in (True, False))
    title = f"At each {plan.system.count_name}"
    return box(title, with_figures(*toggles), with_figures(figures), style="at-each-count")
