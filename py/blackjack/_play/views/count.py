"""The count, the unseen cards and the worth of the next hand."""

from htpy import Element, Node, b, div, h2, p, section, span

from blackjack._core.coach.count_words import count_text, running_text
from blackjack._core.coach.figures import chips, exact_edge, signed, worth
from blackjack._core.counting.systems import System, count_of
from blackjack._core.rules.cards import VALUES, Counts, full_shoe, symbol_of
from blackjack._play import intents
from blackjack._play.screen import DealtScreen, Panel, RoundValue
from blackjack._play.views.figures import columns, figures, panel_toggle
from blackjack._shell.html import action, cached, true_or_false

TOO_FEW_CARDS = p(".worth-note")["Too few cards are left"]
_MEANING = "Low cards raise the count, and high ones lower it. A high count favours you."
_TRUE_MEANING = " The true count is the count per deck left."


def count(screen: DealtScreen) -> Node:
    """The count as one line, and the panel that explains it when the line is tapped."""
    if not screen.settings.show_count:
        return div(".summary")[action(span["Show count"], intents.SHOW_COUNT, "count-button")]
    unseen, decks, last_shoe = screen.landed.unseen, screen.table.rules.decks, screen.last_shoe
    system, is_open = screen.settings.counting_system, screen.panel is Panel.SHOE
    is_blank = _is_blank(unseen, decks, system) and not (last_shoe or is_open)
    line = action(
        _count_line(unseen, decks, system, last_shoe),
        intents.PANEL(Panel.SHOE),
        "count-button",
        keys="u",
        aria_expanded=true_or_false(is_open),
    )
    return [
        div(class_=["summary", {"blank": is_blank}])[line],
        section(class_=["panel", "shoe-panel", {"closed": not is_open}], aria_label="Shoe")[
            p(".count-meaning")[_MEANING, system.is_balanced and _TRUE_MEANING],
            _after_a_shuffle(last_shoe, decks, system)
            if last_shoe
            else count_figures(unseen, decks, system),
            h2["Unseen cards"],
            _unseen_cards(unseen, decks),
            _next_hand(screen),
        ],
    ]


def _count_line(unseen: Counts, decks: int, system: System, last_shoe: Counts | None) -> Node:
    count = count_of(last_shoe or unseen, decks, system)
    running: Node = [
        span["Last shoe" if last_shoe else "Count"],
        " ",
        b[running_text(count.running)],
    ]
    has_true = system.is_balanced and count.cards_left > 0 and not last_shoe
    return [running, has_true and [" · True ", b[count_text(count)]]]


def _is_blank(unseen: Counts, decks: int, system: System) -> bool:
    """Whether there is nothing to count yet, so that a newcomer sees no figures."""
    return unseen == full_shoe(decks) and not system.start(decks)


def shoe_count(
    unseen: Counts, decks: int, system: System, panel: Panel | None, next_hand: Element
) -> Node:
    """The Real table's count, as figures, and its panel of the unseen cards."""
    is_open = panel is Panel.SHOE
    is_blank = _is_blank(unseen, decks, system) and not is_open
    summary = count_figures(unseen, decks, system)
    return [
        div(class_=["summary", {"blank": is_blank}])[
            summary, panel_toggle(Panel.SHOE, is_open=is_open)
        ],
        section(class_=["panel", "shoe-panel", {"closed": not is_open}], aria_label="Shoe")[
            h2["Unseen cards"], _unseen_cards(unseen, decks), next_hand
        ],
    ]


@cached(1)
def count_figures(unseen: Counts, decks: int, system: System) -> Element:
    count = count_of(unseen, decks, system)
    true_count = ("True count", count_text(count) if count.cards_left else "–")
    return figures(
        ("Running count", running_text(count.running)),
        *([true_count] if system.is_balanced else []),
        ("Decks left", f"{count.decks_left:.1f}"),
    )


def _after_a_shuffle(last_shoe: Counts, decks: int, system: System) -> Element:
    """Also shows the last shoe's count, so that a player who kept it can check theirs."""
    return figures(
        ("Last shoe", running_text(count_of(last_shoe, decks, system).running)),
        ("Running count", running_text(system.start(decks))),
        ("Decks left", f"{decks:.1f}"),
    )


@cached(1)
def _unseen_cards(unseen: Counts, decks: int) -> Element:
    """A column for each value. Its height is the share of that value's cards still unseen."""
    return columns(
        "Unseen cards by rank",
        (
            (symbol_of(value), str(left), left / full, None)
            for value, left, full in zip(VALUES, unseen, full_shoe(decks), strict=True)
        ),
    )


def _next_hand(screen: DealtScreen) -> Element:
    table, asked = screen.table, screen.next_hand
    value: Node = estimated(screen.estimate)
    if asked and asked.value is not None:
        in_chips = f"{worth(asked.value, screen.bet)} chips on a bet of {chips(screen.bet)}"
        value = [marked_figure(exact_edge(asked.value), "exact"), p(".in-chips")[in_chips]]
    elif asked and asked.progress == 1:
        value = TOO_FEW_CARDS
    can_ask = not (table.in_round or screen.dealing or screen.loading or asked)
    return next_hand_row(value, asked, can_ask=can_ask)


def estimated(value: float | None) -> Element:
    if value is None:
        return p(".worth-note")["Not worked out yet"]
    return marked_figure(f"≈ {signed(100 * value, 1)}%", "estimate")


def marked_figure(figure: str, mark: str) -> Element:
    return p[b[figure], " ", span(".worth-note")[mark]]


def next_hand_row(value: Node, asked: RoundValue | None, *, can_ask: bool) -> Element:
    label = f"Working… {asked.progress:.0%}" if asked and asked.progress < 1 else "Exact value"
    ask = action(label, intents.EXACT_VALUE, keys="e", live=can_ask)
    return div(".next-hand")[div[h2["Next hand is worth"], value], ask]
