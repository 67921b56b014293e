"""The coach's advice before a move, or its verdict after one."""

from htpy import Element, Node, b, button, div, h2, h3, li, p, section, small, span, ul

from blackjack._app.screen import SEAT, Graded, Panel, Screen
from blackjack._app.settings import CoachMode
from blackjack._coach.analysis import Analysis
from blackjack._coach.figures import chips, percent, worth
from blackjack._coach.words import chart_note, reason, situation, verdict
from blackjack._rules.chips import Tenths
from blackjack._rules.ruleset import Move
from blackjack._rules.totals import total_of
from blackjack._views.charts import columns, figures, panel_toggle, signed_bar

_SMALLEST_SCALE = 0.5
"""In bets. Without it, two values close to zero would look far apart."""


def advice(screen: Screen) -> Node:
    table, mode = screen.table, screen.settings.coach
    odds_open = screen.panel is Panel.ODDS
    if screen.advice:
        return _before_move(screen.advice, screen.bet, odds_open)
    if graded := most_telling(screen.graded):
        bet = table.seats[SEAT].hands[0].bet
        if table.in_round:  # The old hand's figures could pass for advice on the one in play.
            return _quiet(*verdict(*graded, bet))
        return _after_move(graded, bet, odds_open)
    if mode is CoachMode.OFF:
        turn_on = button(type="button", data_intent="coach:advise")["Turn it on"]
        return _quiet("The coach is off", "You’re on your own.", turn_on)
    if mode is CoachMode.GRADE:
        return _quiet("You choose first", "After each move, I’ll tell you what it cost.")
    if not table.in_round:
        return _quiet("Ready when you are", "Deal, and I’ll work out your best move, and why.")
    if screen.dealing:
        return _quiet("Watching the cards", "Every card shown changes the odds a little.")
    return _quiet("Working it out…", "You needn’t wait for me.")


def most_telling(graded: tuple[Graded, ...]) -> Graded | None:
    """The latest mistake of the round, so a quick good move can't hide it; else the latest move."""
    mistakes = [made for made in graded if made.analysis.is_mistake(made.move)]
    return (mistakes or graded)[-1] if graded else None


def _quiet(headline: str, text: str, action: Node = None) -> Element:
    return div(".say.quiet")[h2(".headline")[headline], p(".why")[text], action]


def _before_move(analysis: Analysis, bet: Tenths, odds_open: bool) -> Node:
    heading = [
        h2(".headline")[span(".sr-only")["Best move: "], analysis.best.capitalize()],
        p(".situation")[situation(analysis.position)],
    ]
    return _explained(heading, analysis, bet, odds_open, made=None)


def _after_move(graded: Graded, bet: Tenths, odds_open: bool) -> Node:
    analysis, move = graded
    headline, hand = verdict(analysis, move, bet)
    heading = [h2(".headline.verdict")[headline], p(".situation")[hand]]
    return _explained(heading, analysis, bet, odds_open, made=move)


def _explained(
    heading: Node, analysis: Analysis, bet: Tenths, odds_open: bool, made: Move | None
) -> Node:
    note = chart_note(analysis)
    return [
        div(".say")[
            div(".heading")[heading],
            p(".why")[reason(analysis, bet)],
            note and p(".chart-note")[note],
            h3(".values-title")[f"Average result on your bet of {chips(bet)}"],
            _value_bars(analysis, bet, made),
            panel_toggle(Panel.ODDS, is_open=odds_open),
        ],
        odds_open and _odds(analysis),
    ]


def _value_bars(analysis: Analysis, bet: Tenths, made: Move | None) -> Element:
    scale = max(_SMALLEST_SCALE, *map(abs, analysis.values.values()))
    ranked = sorted(analysis.values, key=analysis.cost_of)
    return ul(".values", aria_label="Average result of each move, in chips")[
        (
            li(class_={"best": move is analysis.best, "made": move is made})[
                span(".move")[move.capitalize()],
                " ",
                signed_bar(analysis.values[move] / scale),
                span(".value")[b[worth(analysis.values[move], bet)], " ", small["chips"]],
            ]
            for move in ranked
        )
    ]


def _odds(analysis: Analysis) -> Element:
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
