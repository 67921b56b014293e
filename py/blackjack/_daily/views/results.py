"""A finished set beside a friend's, its mistakes, and the list of past sets."""

from htpy import (
    Element,
    Node,
    a,
    b,
    button,
    details,
    div,
    li,
    ol,
    p,
    span,
    summary,
    td,
    textarea,
    th,
    tr,
    ul,
)

from blackjack._core.coach.figures import chips, gap, signed_chips
from blackjack._core.coach.words import DOING, move_name, situation
from blackjack._daily.screen import Mistake, Result, ResultsScreen, Scored
from blackjack._daily.views.words import outcome, shared_text, title_of, verdict
from blackjack._play.views.pieces import face_up
from blackjack._play.views.speech import spoken_reason
from blackjack._services.daily import HANDS
from blackjack._shell.addresses import DAILY_ADDRESS, NEW_CHALLENGE_ADDRESS
from blackjack._study.calculator_link import input_for, link_to
from blackjack._study.views.parts import box, fine_print, intro, link, tally_table

_SETS_IN_VIEW = 7
_LOOKED = "Looked elsewhere in mid-hand"
_ABOUT = ("Twenty hands a day.", "Everyone gets the same cards, and only the play is scored.")


def body(screen: ResultsScreen) -> Node:
    if screen.is_scoring:
        return intro("Going over your hands…")
    if not (scored := screen.scored):
        return [intro(*_ABOUT), _ways_on(screen), _past(screen)]
    return [
        intro(*verdict(scored)),
        div(".daily-result")[
            div[_figures(scored), _sharing(scored)],
            div[_mistakes(scored.own), _ways_on(screen), _past(screen)],
        ],
        fine_print("These hands count towards mastery, but not towards your luck."),
    ]


def speech(screen: ResultsScreen) -> str:
    return " ".join(verdict(screen.scored)) if screen.scored else ""


def _figures(scored: Scored) -> Element:
    players = {"You": scored.own} | ({"Friend": scored.friend} if scored.friend else {})
    own, perfect, is_alone = scored.own, scored.perfect_won, not scored.friend
    luck = any(one.won > perfect for one in players.values()) and " To do better is luck."
    return box(
        title_of(scored.name),
        not is_alone and _side_by_side(players),
        p[
            is_alone and ["You ", b[outcome(own.won)], ". "],
            ["With the same cards, perfect play ", b[outcome(perfect)], ".", luck],
        ],
        [_marks(name, result, is_named=not is_alone) for name, result in players.items()],
        is_alone and own.looked > 0 and fine_print(f"{_LOOKED}: {own.looked}."),
    )


def _side_by_side(players: dict[str, Result]) -> Element:
    results = players.values()
    rows = {
        "Hands played right": [str(one.right) for one in results],
        "Cost of mistakes": [chips(one.cost) for one in results],
        "Chips won": [signed_chips(one.won) for one in results],
    }
    if any(one.looked for one in results):
        rows[_LOOKED] = [str(one.looked) for one in results]
    return tally_table(
        players, [tr[th(scope="row")[name], (td[one] for one in row)] for name, row in rows.items()]
    )


def _marks(name: str, result: Result, *, is_named: bool) -> Element:
    def mark(number: int, is_wrong: bool) -> Element:
        label = f"Hand {number}: {'a mistake' if is_wrong else 'right'}"
        sign = span(role="img", aria_label=label)["×" if is_wrong else "✓"]
        return li(class_={"wrong": is_wrong})[sign]

    marks = (mark(number, bool(hand.mistakes)) for number, hand in enumerate(result.hands, 1))
    return div(".daily-marks")[is_named and fine_print(name), ol(aria_label=name)[marks]]


def _sharing(scored: Scored) -> Element:
    text = textarea(readonly=True, rows=4, aria_label="Your result and link", data_link=True)
    return box(
        "Send it back" if scored.friend else "Challenge a friend",
        div(".daily-share", data_link_box=True)[
            text[shared_text(scored)],
            div(".buttons")[
                button(".primary", type="button", data_shares=True)["Share"],
                button(type="button", data_copies=True)["Copy"],
            ],
            p(".fine", role="status", data_copied=True),
        ],
    )


def _mistakes(result: Result) -> Node:
    found = [
        _mistake(number, one, result)
        for number, hand in enumerate(result.hands, start=1)
        for one in hand.mistakes
    ]
    return bool(found) and box("Go over your mistakes", found)


def _mistake(number: int, mistake: Mistake, result: Result) -> Element:
    cards, up, analysis, move, cost = mistake
    best = move_name(analysis.best).capitalize()
    return details(".daily-mistake")[
        summary[b[f"Hand {number}"], f": {DOING[move]} with {situation(analysis.position)}"],
        div(".daily-cards")[map(face_up, cards), span["against"], face_up(up)],
        p[b[f"{best} was best"], f", by {gap(cost, result.bet)}. ", spoken_reason(analysis, move)],
        link("See the figures", link_to(input_for(analysis.position))),
    ]


def _ways_on(screen: ResultsScreen) -> Element:
    is_done = any(one.name == screen.today and one.right is not None for one in screen.sets)
    # Beside a result, "Challenge a friend" sends the hands that were just played.
    challenge = "Play twenty new hands" if screen.scored else "Challenge a friend"
    return div(".buttons")[
        not is_done and link("Play today’s hands", DAILY_ADDRESS, "primary"),
        link(challenge, NEW_CHALLENGE_ADDRESS),
    ]


def _past(screen: ResultsScreen) -> Node:
    rows = [
        li[
            a(href=address)[
                span[title_of(name)],
                " ",
                b["To finish" if right is None else f"{right} of {HANDS}"],
            ]
        ]
        for name, address, right in screen.sets
    ]
    latest, earlier = rows[:_SETS_IN_VIEW], rows[_SETS_IN_VIEW:]
    more = bool(earlier) and details[summary["Earlier"], ul(".daily-sets")[earlier]]
    return bool(rows) and box("Days and challenges", ul(".daily-sets")[latest], more)
