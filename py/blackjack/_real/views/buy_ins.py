"""Buy-ins: the players on the felt, and their part of the ledger."""

from htpy import Element, Node, b, div, h2, h3, li, ol, p, small

from blackjack._play.views.results import tone
from blackjack._real.buy_ins import intents
from blackjack._real.buy_ins.accounts import Account
from blackjack._real.buy_ins.movements import Kind, Movement
from blackjack._real.buy_ins.sheet import AMOUNT, BuyInsPage
from blackjack._real.buy_ins.words import KINDS, account_text, why_unsettled
from blackjack._real.intents import SHOW_PAGE
from blackjack._real.night.ledger import Night
from blackjack._real.notes.lineup import HOUSE, PlayerId
from blackjack._real.players.amounts import Stakes, plain
from blackjack._real.screen import Company, SheetTab
from blackjack._shell.fields import complaint, field_id, text_field
from blackjack._shell.html import action

_ALL_PLAYERS = SHOW_PAGE(SheetTab.LEDGER)


def seats(page: BuyInsPage, company: Company) -> Element:
    """A button on the felt for each player, which opens their account."""

    def seat(player: PlayerId) -> Element:
        status = _status(page.accounts.of(player), company)
        words: Node = [b(".who")[company.name(player)], " ", status]
        return action(words, intents.OPEN_ACCOUNT(player), data_opens="home-game")

    return div(".buyers", role="group", aria_label="Buy-ins")[map(seat, page.seated)]


def _status(account: Account, company: Company) -> Element:
    if account.in_play:
        return small[f"in for {company.shown(account.in_play)}"]
    if account.cash_out:
        return small["cashed out ", _won(account, company)]
    return small["buy in"]


def _won(account: Account, company: Company) -> Element:
    return b(class_=tone(account.won))[company.signed(account.won) if account.won else "even"]


def controls(page: BuyInsPage) -> Element:
    label = "Cash out and settle" if page.accounts.by_person else "Buy everyone in"
    return action(label, _ALL_PLAYERS, "primary buy-in-control", data_opens="home-game")


def everyone(page: BuyInsPage, night: Night, company: Company) -> Node:
    """The ledger's buy-in for newcomers, and then a field for each player's chips."""
    has_begun = bool(page.accounts.by_person)
    who = ", ".join(map(company.name, page.newcomers)) if has_begun else "everyone"
    return div(".buy-ins")[
        bool(night.entries)
        and p(".footnote")[
            "The hands so far keep their results. Enter the chips that a player already had when "
            "you changed to buy-ins as a buy-in, so that nothing counts twice."
        ],
        bool(page.newcomers)
        and div(".adjust", id="newcomers")[
            _amount_field(page, company), action(f"Buy {who} in", intents.BUY_IN_ALL, "primary")
        ],
        has_begun
        and [
            div(".roster-head", aria_hidden="true")[p["Player"], p["Chips at the end"]],
            ol(".roster", id="accounts")[(_row(page, company, one) for one in page.players)],
        ],
        div("#balance", role="status", tabindex="-1")[has_begun and _balance(page, night, company)],
        _chip_value(page, company),
    ]


def _row(page: BuyInsPage, company: Company, player: PlayerId) -> Element:
    name, account = company.name(player), page.accounts.of(player)
    bought = f"bought {company.shown(account.bought)}" if account.bought else "no buy-in"
    won = bool(account.cash_out or account.remedy) and [" ", _won(account, company)]
    more = action("⋯", intents.OPEN_ACCOUNT(player), aria_label=f"Buy-ins of {name}")
    return li(id=f"account-{player}")[
        _cash_out_field(page, player, name, [name, won, " ", small[bought]], more)
    ]


def _balance(page: BuyInsPage, night: Night, company: Company) -> Node:
    accounts, why = page.accounts, why_unsettled(night)
    if accounts.still_in:
        return p(".footnote")[f"{why} Type 0 for a player who has no chips left."]
    if not accounts.difference:
        last = night.buy_ins.movements[-1]
        if not last.is_remedy:
            return p(".adjust")["The chips add up."]
        done = "shared out" if last.kind is Kind.SHARE else f"given to {_to(last.player, company)}"
        first_field = field_id(intents.TYPE_CHIPS.key(page.players[0]))
        return div(".adjust")[
            p[f"The difference is {done}, so the night adds up."],
            action("Recount", intents.RECOUNT, data_focuses=first_field),
        ]
    if page.banks == (HOUSE,):
        outcome = "won" if accounts.difference > 0 else "lost"
        hint = f"If the count is right, that is what the house {outcome}."
    else:
        hint = "Count again, the bank’s chips too. Is a rebuy missing?"
    return div(".adjust", data_about=f"difference {accounts.difference}")[
        p[b[why], " ", hint], _to_the_bank(page, company), action("Share it out", intents.SHARE_OUT)
    ]


def _to_the_bank(page: BuyInsPage, company: Company) -> Node:
    if len(page.banks) == 1:
        (bank,) = page.banks
        return action(f"Give it to the bank ({_to(bank, company)})", intents.GIVE_TO_BANK(bank))
    choices = (action(company.name(bank), intents.GIVE_TO_BANK(bank)) for bank in page.banks)
    return [
        p["Give it to the bank, which has passed round. Who takes it?"],
        div(".name-choices", role="group", aria_label="Give it to the bank")[choices],
    ]


def _to(player: PlayerId, company: Company) -> str:
    return "the house" if player == HOUSE else company.name(player)


def _chip_value(page: BuyInsPage, company: Company) -> Node:
    value, key = page.accounts.buy_ins.chip_value, intents.TYPE_CHIP_VALUE.key
    if company.stakes is Stakes.CHIPS and value.is_one_for_one:
        return p(".footnote")["To give the chips a value, choose Money under Players."]
    chips, worth = plain(value.chips, Stakes.CHIPS), plain(value.worth, company.stakes)
    return div("#chip-value")[
        h3["What chips are worth"],
        _field(page, key("chips"), chips, "This many chips"),
        _field(page, key("worth"), worth, "Are worth"),
    ]


def one_player(page: BuyInsPage, night: Night, company: Company, player: PlayerId) -> Node:
    """The page on which a player buys in or cashes out, and their entries are mended."""
    accounts, name = page.accounts, company.name(player)
    account, person = accounts.of(player), accounts.person(player)
    entries = [one for one in night.buy_ins.movements if accounts.person(one.player) == person]
    label = "Buy back in" if account.cash_out else "Rebuy" if account.bought else "Buy in"
    return div(".buy-ins", data_about=f"player {player}")[
        h2[name],
        p(".footnote", role="status")[f"So far: {account_text(account, night) or 'no buy-in'}."],
        div(".adjust")[
            _amount_field(page, company),
            div(".player-buttons")[
                action(label, intents.BUY_IN(player), "primary"),
                account.cash_out and action("Add a missed buy-in", intents.MISSED_BUY_IN(player)),
            ],
        ],
        div(".adjust")[
            _cash_out_field(page, player, name, ["Cash out ", small["The chips that are left"]])
        ],
        bool(entries)
        and [h3["Entries"], ol(".roster")[(_entry(page, night, one) for one in entries)]],
    ]


def _entry(page: BuyInsPage, night: Night, entry: Movement) -> Element:
    what, key = KINDS[entry.kind].capitalize(), intents.TYPE_ENTRY.key(entry.id)
    if entry.is_remedy:
        return li[p[f"{what}: {night.signed(entry.amount)}"]]
    is_chips = entry.kind is Kind.CASH_OUT
    value = plain(entry.amount, Stakes.CHIPS if is_chips else night.stakes)
    remove = action("×", intents.REMOVE_ENTRY(entry.id), aria_label=f"Remove {what} of {value}")
    label = f"{what}, in chips" if is_chips else what
    return li(id=f"entry-{entry.id}")[_field(page, key, value, label, after=remove)]


def buttons(page: BuyInsPage) -> Node:
    return [
        action("Undo", intents.UNDO, live=page.can_undo, data_repeats=True),
        page.opened is not None and action("All players", _ALL_PLAYERS),
    ]


def _amount_field(page: BuyInsPage, company: Company) -> Node:
    value, hint = page.accounts.buy_ins.chip_value, ""
    if not value.is_one_for_one:
        hint = f"{company.shown(value.worth)} buys {plain(value.chips, Stakes.CHIPS)} in chips"
    words: Node = ["Amount ", small[hint]]
    return _field(page, AMOUNT, plain(page.offer, company.stakes), "Amount of the buy-in", words)


def _cash_out_field(
    page: BuyInsPage, player: PlayerId, name: str, words: Node, after: Node = None
) -> Node:
    entry = page.accounts.of(player).cash_out
    value = plain(entry.amount, Stakes.CHIPS) if entry else ""
    return _field(page, intents.TYPE_CHIPS.key(player), value, f"Chips of {name}", words, after)


def _field(
    page: BuyInsPage, key: str, value: str, label: str, words: Node = None, after: Node = None
) -> Node:
    field = text_field(key, value, label, page.fields, inputmode="decimal")
    return [div(".roster-row")[p[words or label], field, after], complaint(key, page.fields)]
