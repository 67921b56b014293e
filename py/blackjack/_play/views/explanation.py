"""A move with its reason, its values and its odds, as the coach shows it at any table."""

from htpy import Element, Node, b, div, h2, h3, li, p, section, small, span, ul

from blackjack._core.coach.analysis import Analysis
from blackjack._core.coach.figures import Stake, chips, percent, unit, worth
from blackjack._core.coach.words import (
    chart_note,
    chips_note,
    floor_note,
    reason,
    situation,
    verdict,
)
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.totals import total_of
from blackjack._play.screen import AnalysedMove, Panel
from blackjack._play.views.figures import columns, figures, panel_toggle, signed_bar

_SMALLEST_SCALE = 0.5
"""In bets. Without it, two values close to zero would look far apart."""


def quiet(headline: str, text: str, button: Node = None) -> Element:
    return div(".say.quiet")[h2(".headline")[headline], p(".why")[text], button]


def note(text: str | None) -> Element | None:
    return p(".chart-note")[text] if text else None


def before_move(analysis: Analysis, bet: Stake, odds_open: bool | None) -> Node:
    heading = [
        h2(".headline")[span(".sr-only")["Best move: "], analysis.best.capitalize()],
        p(".situation")[situation(analysis.position)],
    ]
    return _explained(heading, analysis, bet, odds_open, made=None)


def after_move(graded: AnalysedMove, bet: Stake, odds_open: bool | None) -> Node:
    analysis, move = graded
    headline, hand = verdict(analysis, move, bet)
    heading = [h2(".headline.verdict")[headline], p(".situation")[hand]]
    return _explained(heading, analysis, bet, odds_open, made=move)


def _explained(
    heading: Node, analysis: Analysis, bet: Stake, odds_open: bool | None, made: Move | None
) -> Node:
    """With None for `odds_open`, there are neither odds nor a button for them."""
    floor = floor_note(analysis)
    on_stake = ", in bets" if bet is None else f" on your bet of {chips(bet)}"
    return [
        div(".say")[
            div(".heading")[heading],
            note(chips_note(analysis, is_past=made is not None)),
            p(".why")[reason(analysis, bet, made)],
            note(chart_note(analysis)),
            h3(".values-title")[f"Average result{on_stake}"],
            value_bars(analysis, bet, made),
            floor and p(".footnote")[floor],
            odds_open is not None and panel_toggle(Panel.ODDS, is_open=odds_open),
        ],
        odds_open and odds(analysis),
    ]


def value_bars(analysis: Analysis, bet: Stake, made: Move | None) -> Element:
    scale = max(_SMALLEST_SCALE, *map(abs, analysis.values.values()))
    ranked = sorted(analysis.values, key=analysis.cost_of)
    return ul(".values", aria_label=f"Average result of each move, in {unit(bet)}")[
        (
            li(class_={"best": move is analysis.best, "made": move is made})[
                span(".move")[move.capitalize()],
                " ",
                signed_bar(analysis.values[move] / scale),
                span(".value")[
                    move is Move.SPLIT and analysis.position.split_is_floor and "≥ ",
                    b[worth(analysis.values[move], bet)],
                    " ",
                    small[unit(bet)],
                ],
            ]
            for move in ranked
        )
    ]


def odds(analysis: Analysis) -> Element:
    win, tie, lose = (percent(chance, 1) for chance in analysis.standing)
    points = total_of(analysis.position.hand).points
    endings = [
        (str(total), chance, "beaten" if total < points else None)
        for total, chance in analysis.dealer_totals.items()
    ]
    endings.append(("Bust", analysis.dealer_busts, "beaten"))
    tallest = max(chance for _, chance, _ in endings)
    return section(".panel.odds", aria_label="Odds")[
        figures(
            ("Bust if you hit", percent(analysis.bust_chance, 1)),
            ("Win if you stand", win),
            ("Tie", tie),
            ("Lose", lose),
        ),
        h3["Where the dealer ends"],
        columns(
            "The dealer’s final totals",
            (
                (label, percent(chance, 1).replace("under ", "<"), chance / tallest, style)
                for label, chance, style in endings
            ),
        ),
    ]
