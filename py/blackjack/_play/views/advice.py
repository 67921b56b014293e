"""The coach's advice before a move or its verdict after one, with the reason and the figures."""

from htpy import Element, Node, a, b, div, h2, h3, li, p, section, small, span, ul

from blackjack._core.coach import words
from blackjack._core.coach.analysis import Analysis
from blackjack._core.coach.figures import Stake, chips, percent, unit, worth
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.totals import total_of
from blackjack._play import intents
from blackjack._play.screen import AnalysedMove, DealtScreen, Panel
from blackjack._play.views.figures import columns, figures, panel_toggle, signed_bar
from blackjack._play.views.results import insurance_name
from blackjack._shell.html import action
from blackjack._shell.settings import CoachMode

_BEFORE_PEEK = "Before the peek, so the dealer may yet have blackjack."
_SMALLEST_SCALE = 0.5
"""The least that a full bar stands for, in bets. Values near zero would look far apart."""


def advice(screen: DealtScreen) -> Node:
    table, mode = screen.table, screen.settings.coach
    odds_open = screen.panel is Panel.ODDS
    if screen.advice:
        return before_move(screen.advice, screen.bet, odds_open)
    if said := advice_without_figures(screen):
        return div(".say")[h2(".headline")[said[0]], p(".why")[said[1]]]
    if insured := insurance_to_discuss(screen):
        return coach_message(insured, "It pays only if over a third of the unseen cards are tens.")
    if graded := move_to_discuss(screen.graded):
        bet = screen.landed.own.hands[0].bet
        if table.in_round:  # The old hand's figures could pass for advice on the one in play.
            return coach_message(
                *words.verdict(*graded, bet), note(words.chips_note(graded.analysis, is_past=True))
            )
        return after_move(graded, bet, odds_open)
    if mode is CoachMode.OFF:
        turn_on = action("Turn it on", intents.COACH_MODE(CoachMode.ADVISE))
        return coach_message("The coach is off", "You’re on your own.", turn_on)
    if mode is CoachMode.GRADE:
        return coach_message("You choose first", "After each move, I’ll tell you what it cost.")
    if not table.in_round:
        game = a(".change-game", href="#games")[f"{screen.game_name} · Change"]
        return coach_message(
            "Ready when you are", "Deal, and I’ll work out your best move, and why.", game
        )
    if screen.dealing:
        return coach_message("Watching the cards", "Every card shown changes the odds a little.")
    return coach_message("Working it out…", "You needn’t wait for me.")


def advice_without_figures(screen: DealtScreen) -> tuple[str, str] | None:
    """A headline and a reason: for insurance, or for a hand that has no exact answer."""
    view = screen.landed
    if screen.chart_move:
        why = "That’s by the chart. The cards could run out in this hand, so nothing is exact."
        return words.move_name(screen.chart_move).capitalize(), why
    if (
        screen.settings.coach is CoachMode.ADVISE
        and view.is_offered_insurance
        and not screen.dealing
    ):
        headline, why = words.insurance_advice(view.unseen, insurance_name(view), screen.bet)
        short = "" if view.own.can_pay_insurance else " You can’t pay for it."
        return headline.rstrip("."), why + short
    return None


def insurance_to_discuss(screen: DealtScreen) -> str | None:
    """What a wrong choice on insurance cost, until a later mistake takes its place."""
    answer, hands = screen.insured, screen.landed.own.hands
    if not answer or not hands or any(one.is_mistake(move) for one, move in screen.graded):
        return None
    return words.insurance_verdict(answer.unseen, answer.taken, hands[0].bet)


def move_to_discuss(graded: tuple[AnalysedMove, ...]) -> AnalysedMove | None:
    """The round's latest mistake, so that a quick good move can't hide it, or its latest move."""
    mistakes = [made for made in graded if made.analysis.is_mistake(made.move)]
    return (mistakes or graded)[-1] if graded else None


def coach_message(headline: str, text: str, button: Node = None) -> Element:
    return div(".say.quiet")[h2(".headline")[headline], p(".why")[text], button]


def note(text: str | None) -> Element | None:
    return p(".chart-note")[text] if text else None


def before_move(analysis: Analysis, bet: Stake, odds_open: bool | None) -> Node:
    heading = [
        h2(".headline")[
            span(".sr-only")["Best move: "], words.move_name(analysis.best).capitalize()
        ],
        p(".situation")[words.situation(analysis.position)],
    ]
    return _explained(heading, analysis, bet, odds_open, made=None)


def after_move(graded: AnalysedMove, bet: Stake, odds_open: bool | None) -> Node:
    analysis, move = graded
    headline, hand = words.verdict(analysis, move, bet)
    heading = [h2(".headline.verdict")[headline], p(".situation")[hand]]
    return _explained(heading, analysis, bet, odds_open, made=move)


def _explained(
    heading: Node, analysis: Analysis, bet: Stake, odds_open: bool | None, made: Move | None
) -> Node:
    """If `odds_open` is None, there is neither an odds panel nor a button for it."""
    on_stake = ", in bets" if bet is None else f" on your bet of {chips(bet)}"
    return [
        div(".say")[
            div(".heading")[heading],
            note(words.chips_note(analysis, is_past=made is not None)),
            p(".why")[words.reason(analysis, bet, made)],
            note(words.chart_note(analysis)),
            h3(".values-title")[f"Average result{on_stake}"],
            value_bars(analysis, bet, made),
            analysis.position.before_peek and p(".footnote")[_BEFORE_PEEK],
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
                span(".move")[words.move_name(move).capitalize()],
                " ",
                signed_bar(analysis.values[move] / scale),
                span(".value")[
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
