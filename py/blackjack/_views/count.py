"""The count, the unseen cards and the worth of the next hand."""

from htpy import Element, Node, b, button, div, h3, p, section, span

from blackjack._app.screen import SEAT, CountCheck, Panel, RoundValue, Screen
from blackjack._coach.count import count_of, estimate_round_value
from blackjack._coach.figures import chips, exact_edge, signed, worth
from blackjack._coach.knowledge import unseen_by
from blackjack._rules.cards import VALUES, Counts, full_shoe, symbol_of
from blackjack._views.charts import columns, figures, panel_toggle
from blackjack._views.html import cached


def count(screen: Screen) -> Node:
    if screen.count_check:
        return _count_quiz(screen, screen.count_check)
    if not screen.settings.show_count:
        return div(".summary.count-hidden")[
            p["The count is hidden."], button(type="button", data_intent="count")["Show it"]
        ]
    unseen, decks = unseen_by(screen.table, SEAT), screen.table.rules.decks
    return shoe_count(unseen, decks, screen.panel, _next_hand(screen, unseen), screen.last_shoe)


def shoe_count(
    unseen: Counts,
    decks: int,
    panel: Panel | None,
    next_hand: Element,
    last_shoe: Counts | None = None,
) -> Node:
    is_open = panel is Panel.SHOE
    summary = _after_a_shuffle(last_shoe, decks) if last_shoe else count_figures(unseen, decks)
    return [
        div(".summary")[summary, panel_toggle(Panel.SHOE, is_open=is_open)],
        section(class_=["panel", "shoe-panel", {"closed": not is_open}], aria_label="Shoe")[
            h3["Unseen cards"], _unseen_cards(unseen, decks), next_hand
        ],
    ]


@cached(1)
def count_figures(unseen: Counts, decks: int) -> Element:
    hi_lo = count_of(unseen, decks)
    return figures(
        ("Running count", signed(hi_lo.running)),
        ("True count", "–" if hi_lo.true is None else signed(hi_lo.true, 1)),
        ("Decks left", f"{hi_lo.decks_left:.1f}"),
    )


def _after_a_shuffle(last_shoe: Counts, decks: int) -> Element:
    """Somebody who keeps the count needs the time to check theirs."""
    last = signed(count_of(last_shoe, decks).running)
    return figures(("Last shoe", last), ("Running count", "0"), ("Decks left", f"{decks:.1f}"))


def _count_quiz(screen: Screen, check: CountCheck) -> Element:
    table, shoe_ended = screen.table, screen.last_shoe is not None
    if table.in_round or screen.dealing or not (table.dealt or shoe_ended):
        words = "I’ll ask after the hand." if table.dealt else "A fresh shoe starts at 0."
        return div(".summary.count-hidden")[p[f"Keep the count. {words}"]]
    if check.is_checked:
        said = "Right" if check.running == check.guess else f"Not {signed(check.guess)}"
        what = "the shoe ended at" if shoe_ended else "the count is"
        return div(".summary", role="status")[p[f"{said}: {what} ", b[signed(check.running)], "."]]
    return div(".summary.count-quiz", role="status")[
        p["The last shoe’s count?" if shoe_ended else "What’s the count?"],
        button(type="button", data_intent="guess:-1", data_keys="arrowdown", aria_label="Lower")[
            "−"
        ],
        b[signed(check.guess)],
        button(type="button", data_intent="guess:1", data_keys="arrowup", aria_label="Higher")["+"],
        button(type="button", data_intent="guess:check", data_keys="c")["Check"],
    ]


@cached(1)
def _unseen_cards(unseen: Counts, decks: int) -> Element:
    """Each column is drawn against that value's number in a full shoe."""
    return columns(
        "Unseen cards by rank",
        (
            (symbol_of(value), str(left), left / full, None)
            for value, left, full in zip(VALUES, unseen, full_shoe(decks), strict=True)
        ),
    )


def _next_hand(screen: Screen, unseen: Counts) -> Element:
    table, asked = screen.table, screen.next_hand
    exact = asked.value if asked else None
    if table.cut_is_out:
        unseen = full_shoe(table.rules.decks)
    value = estimate_round_value(unseen) if exact is None else exact
    figure = f"≈ {signed(100 * value, 1)}%" if exact is None else exact_edge(exact)
    can_ask = not (table.in_round or screen.dealing or screen.loading or asked)
    in_chips = f"{worth(value, screen.bet)} chips on a bet of {chips(screen.bet)}"
    return next_hand_row(
        [
            p[b[figure], " ", span(".mark")["estimate" if exact is None else "exact"]],
            exact is not None and p(".in-chips")[in_chips],
        ],
        asked,
        can_ask=can_ask,
    )


def next_hand_row(value: Node, asked: RoundValue | None, *, can_ask: bool) -> Element:
    action = f"Working… {asked.progress:.0%}" if asked and asked.progress < 1 else "Exact value"
    return div(".next-hand")[
        div[h3["Next hand is worth"], value],
        button(
            type="button", data_intent="exact", data_keys="e", aria_disabled=not can_ask and "true"
        )[action],
    ]
