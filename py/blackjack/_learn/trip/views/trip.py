"""The trip's page: its fields, its answer and the picture of its range."""

from math import ceil

from htpy import Element, Node, dd, div, dl, dt, li, line, p, rect, small, text, ul

from blackjack._core.coach.figures import percent, plural
from blackjack._learn.trip import section
from blackjack._learn.trip.answer import Answer
from blackjack._learn.trip.reading import figure
from blackjack._learn.trip.save import CHANCES, Play
from blackjack._learn.trip.section import FEWEST_HANDS, TripScreen
from blackjack._learn.trip.views import costs, visits, words
from blackjack._learn.trip.views.fields import field
from blackjack._shell.html import switch
from blackjack._study.views.choices import game_picker
from blackjack._study.views.graphs import Scale
from blackjack._study.views.parts import box, fine_print, intro

_PLAYS = {Play.PERFECT: "Perfect play", Play.OWN: "My play", Play.PLAN: "My plan"}
_CHANCES: dict[int, str] = {chance: f"{chance}%" for chance in CHANCES}


def body(screen: TripScreen) -> Node:
    answer = screen.answer
    lead = (words.headline(answer), words.summary(answer)) if answer else ("Working it out…",)
    return div(class_=["trip", {"stale": not screen.is_ready}])[
        intro(*lead),
        _form(screen),
        answer
        and [
            answer.bring >= answer.player.unit and [_outcome(answer), _range(answer)],
            costs.payouts(answer),
            costs.side_bets(answer),
            visits.visits_box(screen),
        ],
    ]


def speech(screen: TripScreen) -> str:
    answer = screen.answer
    return screen.news or (words.headline(answer) if answer and screen.is_ready else "")


def _form(screen: TripScreen) -> Element:
    choices = screen.choices

    def number(name: str, title: str, value: str, **more: str) -> Element:
        key = section.TYPE.key(name)
        return field(key, title, value, screen.fields, inputmode="decimal", **more)

    plays = {play: name for play, name in _PLAYS.items() if screen.plan or play is not Play.PLAN}
    bring = figure(choices.bring) if choices.bring else ""
    flat = not screen.uses_plan
    return box(
        "Your trip",
        div(".plan-fields")[
            flat and game_picker("Game", screen.games.names, screen.game),
            flat and number("bet", "Bet", figure(choices.bet)),
            number("hours", "Hours", figure(choices.hours)),
            flat and number("pace", "Hands an hour", f"{choices.pace:,}"),
            number("bring", "Money to bring", bring, placeholder="Work it out"),
        ],
        fine_print("The chance that your money lasts"),
        switch("Chance of lasting", section.CHANCE, _CHANCES, 0 if bring else choices.chance),
        switch(
            "Play", section.PLAY, plays, choices.play if choices.play in plays else Play.PERFECT
        ),
        _about_the_play(screen),
    )


def _about_the_play(screen: TripScreen) -> Node:
    hands, cost = screen.own
    if screen.uses_plan and (plan := screen.plan):
        game = screen.games.nearest_to(plan.game).title
        return fine_print(f"The game, the bets and the pace are those of your plan: {game}.")
    if screen.choices.play is not Play.OWN or not screen.is_ready:
        return None
    if hands < FEWEST_HANDS:
        return fine_print(
            f"It takes {FEWEST_HANDS} hands here to measure your play, and you have played "
            f"{hands}. These figures are for perfect play."
        )
    return fine_print(
        f"Over {plural(hands, 'hand')} here, mistakes have cost you {cost:.2%} of each bet. "
        "If the coach was helping, expect more without it."
    )


def _outcome(answer: Answer) -> Element:
    hourly, _ = answer.player.expects(100)
    lines = (
        (
            "Average win" if answer.mean > 0 else "Average cost",
            words.about(answer.mean),
            f"About {words.about(hourly)} for each hour that you play.",
        ),
        (
            "You lose it all",
            percent(answer.broke),
            f"Your {words.money(answer.bring)} runs out before the time is up.",
        ),
        ("You end ahead", percent(answer.ahead), "You leave with more than you brought."),
    )
    return box(
        "What to expect",
        dl(".sum")[(div[dt[p[name], small[why]], dd[amount]] for name, amount, why in lines)],
        fine_print(words.warning(answer)),
        style="outcome",
    )


def _range(answer: Answer) -> Element:
    shown = [("broke", answer.broke)] if answer.broke >= 0.001 else []
    shows_broke = bool(shown)
    shown += [("good" if bar.low >= 0 else "behind", bar.chance) for bar in answer.bars]
    scale, width = Scale([0, ceil(100 * max(chance for _, chance in shown))]), 1 / len(shown)
    even = sum(style != "good" for style, _ in shown) * width

    def bar(at: int, style: str, chance: float) -> Element:
        top = scale.depth(100 * chance)
        across = {"x": f"{(at + 0.1) * width:.2%}", "width": f"{0.8 * width:.2%}"}
        return rect(across, class_=style, y=f"{top:.1%}", height=f"{1 - top:.1%}")

    ends = [answer.bars[0].low, answer.bars[-1].high] if answer.bars else [0, 0]
    low, high = (words.with_sign(words.rounded(one)) for one in ends)
    under = {"y": "100%", "dy": "1.4em"}
    labels = [
        text(".start", under, x=0)[words.with_sign(-answer.bring) if shows_broke else low],
        line(".zero", x1=f"{even:.1%}", x2=f"{even:.1%}", y2="100%"),
        0.42 < even < 0.58 and text(".under-bar", under, x=f"{even:.1%}")["Even"],
        text(under, x="100%")[high],
    ]
    bars = (bar(at, *one) for at, one in enumerate(shown))
    return box(
        "How trips end",
        scale.graph(words.likely(answer), bars, labels, label=lambda share: f"{share}%"),
        ul(".legend")[
            shows_broke and li(".broke")["All gone"], li(".behind")["Behind"], li(".good")["Ahead"]
        ],
        fine_print(words.likely(answer)),
        style="with-graph",
    )
