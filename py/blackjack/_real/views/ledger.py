"""The sheet's ledger: the totals so far, each hand, and the past nights."""

from htpy import Element, Node, b, div, h2, h3, li, ol, p, small, span, ul

from blackjack._play.views.results import tone
from blackjack._real.intents import SHOW_PAGE
from blackjack._real.night import intents
from blackjack._real.night.ledger import Entry, Line
from blackjack._real.night.report import day_of, hands_in, note_on
from blackjack._real.night.sheet import LedgerPage
from blackjack._real.players.amounts import Stakes, plain
from blackjack._real.screen import RealScreen, SheetTab
from blackjack._real.views import buy_ins
from blackjack._real.views.summary import question, who_played_best, winnings
from blackjack._real.views.words import whose
from blackjack._shell.fields import complaint, text_field
from blackjack._shell.html import action, true_or_false
from blackjack._shell.notices import notice


def body(page: LedgerPage, screen: RealScreen) -> Node:
    night, company = page.report.night, screen.company
    bought = company.buy_ins
    if bought and bought.opened is not None:
        return buy_ins.one_player(bought, night, company, bought.opened)
    accounts = bought and buy_ins.everyone(bought, night, company)
    if not night.is_empty:
        intro = f"Since {day_of(night.began)}: {hands_in(night)}."
    elif bought:
        intro = "The real chips keep the score. Give what each player pays for theirs."
    else:
        intro = "Add players, or choose stakes, and each hand will be written down here."
    # The accounts show what each player has won, unless there are hands to add to that.
    has_winnings = bool(night.entries) if bought else not night.is_empty
    return [
        _complaint(page),
        h2["Tonight"],
        p(".footnote")[intro],
        accounts,
        has_winnings and [bought and h3["Winnings"], winnings(page.report)],
        bool(night.entries) and _hands(page, screen),
        _past_nights(page),
    ]


def _hands(page: LedgerPage, screen: RealScreen) -> Node:
    entries = list(enumerate(page.report.night.entries, 1))[::-1]
    return [
        h3["Hands"],
        ol(".ledger")[(_hand(page, screen, *one) for one in entries[: page.hands_listed])],
        len(entries) > page.hands_listed
        and action("Earlier hands", intents.MORE_HANDS, "full-width"),
        page.shows_ranking and who_played_best(page.report),
    ]


def buttons(page: LedgerPage, screen: RealScreen) -> Node:
    if page.question:
        is_in_play = screen.state.notes.is_dealt and not all(screen.state.settlements)
        warning = "A hand is still in play, and would be left unfinished. " * is_in_play
        if screen.results and screen.state.notes.is_marked:
            warning = "The last round’s results aren’t confirmed, and wouldn’t count. "
        return question(f"{warning}Settle up, and clear the table?", "End the night")
    bought, may_end = screen.company.buy_ins, not page.report.night.is_empty
    # A refusal leads to its reason and the remedies, which may be out of view.
    reason = "balance" if bought and not bought.accounts.is_settled else None
    return [
        page.is_refused and p(".complaint", role="alert")["The night can’t end until it adds up."],
        bought and buy_ins.buttons(bought),
        may_end
        and not (bought and bought.opened is not None)
        and action("End the night", intents.END_NIGHT, data_focuses=reason),
    ]


def open_night(screen: RealScreen) -> Node:
    if (began := screen.company.open_since) is None:
        return None
    ledger = action("Ledger", SHOW_PAGE(SheetTab.LEDGER), data_opens="home-game")
    return notice(
        f"The night of {day_of(began)} is still open. New hands will be added to it.",
        ledger,
        "calm",
    )


def _complaint(page: LedgerPage) -> Node:
    return div(role="alert")[page.complaint and notice(page.complaint)]


def _hand(page: LedgerPage, screen: RealScreen, number: int, entry: Entry) -> Element:
    is_open, name = entry.id == page.opened, screen.company.name
    stakes, signed = page.report.night.stakes, page.report.night.signed
    results = [(name(line.player), line.won(stakes), _has_result(line)) for line in entry.lines]
    results.append((name(entry.bank), -sum(won for _, won, _ in results), True))
    words: Node = [
        span(".hand-number")[f"Hand {number}", " ", small[note_on(entry)]],
        " ",
        span(".hand-results")[
            (
                [
                    span[who, " ", b(class_=tone(won))[signed(won) if known else "–"]],
                    " ",
                ]
                for who, won, known in results
            )
        ],
    ]
    return li(id=f"hand-{number}", class_={"void": entry.is_void})[
        action(words, intents.OPEN_HAND(entry.id), aria_expanded=true_or_false(is_open)),
        is_open
        and div(".adjust")[
            stakes is not Stakes.NONE
            and not entry.is_void
            and [_result_field(page, line, name(line.player)) for line in entry.lines],
            action("Count this hand" if entry.is_void else "Void this hand", intents.VOID),
        ],
    ]


def _has_result(line: Line) -> bool:
    return line.result is not None or line.adjusted is not None


def _result_field(page: LedgerPage, line: Line, name: str) -> Element:
    stakes, key = page.report.night.stakes, intents.TYPE_RESULT.key(line.player)
    as_dealt = page.report.night.signed(line.as_dealt(stakes))
    dealt = "no result" if line.result is None else f"{as_dealt} as dealt"
    value = plain(line.won(stakes), stakes) if _has_result(line) else ""
    return div[
        div(".roster-row")[
            p[name, " ", small[dealt]],
            text_field(key, value, f"{whose(name)} result", page.fields),
        ],
        complaint(key, page.fields),
    ]


def _past_nights(page: LedgerPage) -> Node:
    nights = (
        li[action(day_of(began), intents.OPEN_NIGHT(key), "full-width")]
        for began, key in page.past_nights[: page.nights_listed]
    )
    return bool(page.past_nights) and [
        h3["Past nights"],
        ul(".past-nights")[nights],
        len(page.past_nights) > page.nights_listed
        and action("Earlier nights", intents.MORE_NIGHTS, "full-width"),
    ]
