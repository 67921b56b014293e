"""What each tap does to the buy-ins and cash-outs."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from blackjack._real.buy_ins import intents
from blackjack._real.buy_ins.accounts import Accounts
from blackjack._real.buy_ins.movements import BuyIns, Kind, Movement
from blackjack._real.night.ledger import Night
from blackjack._real.night.totals import accounts_of
from blackjack._real.notes.lineup import HOUSE, Amount, PlayerId
from blackjack._real.players.amounts import Stakes, read_amount
from blackjack._real.players.roster import BankPasses, KeepScore, Roster
from blackjack._shell.fields import Drafts, Field, Typed
from blackjack._shell.intents import Handlers
from blackjack._shell.ports import Clock
from blackjack._shell.storage.saved import Saved

AMOUNT = intents.TYPE_AMOUNT.key("next")
"""The key of the field for the next buy-in."""

_MOST_UNDOS = 20

_FIRST_OFFER: Amount = 20_00


class BuyInsPage(NamedTuple):
    accounts: Accounts
    players: tuple[PlayerId, ...]
    """Those at the table, and then those who have bought in and left."""
    seated: tuple[PlayerId, ...]
    newcomers: tuple[PlayerId, ...]
    """Those who are playing, and have yet to buy in."""
    banks: tuple[PlayerId, ...]
    """Who may be given a difference. A bank that passes could have been anybody."""
    opened: PlayerId | None
    offer: Amount
    """The amount of the next buy-in, until another is typed."""
    fields: Mapping[str, Field]
    can_undo: bool


def way_of(roster: Roster, night: Night) -> KeepScore:
    """How the score is kept. A table of one enters every card, unless it is left with buy-ins."""
    has_buy_ins = roster.keep_score is KeepScore.BUY_INS and night.buy_ins.movements
    return roster.keep_score if len(roster.players) > 1 or has_buy_ins else KeepScore.EVERY_CARD


class BuyInsSheet:
    def __init__(
        self, night: Saved[Night], roster: Saved[Roster], clock: Clock, to: Handlers
    ) -> None:
        self._night, self._roster, self._clock = night, roster, clock
        self.is_stale = False
        """Whether another tab has changed the night since this one last showed it."""
        self.reset()
        to.on(intents.TYPE_AMOUNT, self._type_amount)
        to.on(intents.BUY_IN, lambda player: self._buy([player]))
        to.on(intents.MISSED_BUY_IN, lambda player: self._buy([player], was_missed=True))
        to.on(intents.BUY_IN_ALL, lambda: self._buy(self._newcomers))
        to.on(intents.TYPE_CHIPS, partial(self._type, self._with_cash_out))
        to.on(intents.TYPE_ENTRY, partial(self._type, _with_entry))
        to.on(intents.TYPE_CHIP_VALUE, partial(self._type, _with_chip_value))
        to.on(intents.REMOVE_ENTRY, self._remove)
        to.on(intents.RECOUNT, lambda: self._change(self._buy_ins.without_last_remedy()))
        to.on(intents.GIVE_TO_BANK, self._give_to_bank)
        to.on(intents.SHARE_OUT, lambda: self._change(self._accounts.shared_out()))
        to.on(intents.UNDO, self._undo)

    def reset(self) -> None:
        self.opened: PlayerId | None = None
        self.drafts = Drafts()

    @property
    def page(self) -> BuyInsPage | None:
        if not self._is_in_use:
            return None
        players = self._players
        return BuyInsPage(
            self._accounts,
            players,
            tuple(self._roster.value.names),
            tuple(self._newcomers),
            self._banks,
            self.opened if self.opened in players else None,
            self._offer,
            dict(self.drafts.fields),
            bool(self._night.value.earlier_buy_ins),
        )

    @property
    def _is_in_use(self) -> bool:
        return way_of(self._roster.value, self._night.value) is KeepScore.BUY_INS

    @property
    def _buy_ins(self) -> BuyIns:
        return self._night.value.buy_ins

    @property
    def _accounts(self) -> Accounts:
        return accounts_of(self._night.value)

    @property
    def _players(self) -> tuple[PlayerId, ...]:
        accounts, here = self._accounts, self._roster.value.names
        known = {HOUSE, *map(accounts.person, here)}
        return (*here, *(player for player in accounts.by_person if player not in known))

    @property
    def _newcomers(self) -> list[PlayerId]:
        accounts, playing = self._accounts, self._roster.value.playing
        return [one.id for one in playing if accounts.person(one.id) not in accounts.by_person]

    @property
    def _banks(self) -> tuple[PlayerId, ...]:
        roster = self._roster.value
        is_fixed = roster.bank == HOUSE or roster.bank_passes is BankPasses.NEVER
        return (roster.bank,) if is_fixed else self._players

    @property
    def _offer(self) -> Amount:
        """The opened player's last buy-in, or else anybody's."""
        bought = [one for one in self._buy_ins.movements if one.kind is Kind.BUY_IN]
        bought = [one for one in bought if one.player == self.opened] or bought
        return bought[-1].amount if bought else _FIRST_OFFER

    def _type_amount(self, typed: Typed) -> None:
        self.drafts.type(AMOUNT, typed.text)
        if typed.text.strip():
            self.drafts.read(AMOUNT, _more_than_nothing)

    def _buy(self, players: list[PlayerId], *, was_missed: bool = False) -> None:
        typed, new = self.drafts.fields.get(AMOUNT), self._buy_ins
        try:
            amount = _more_than_nothing(typed.text) if typed else self._offer
            for player in filter(self._players.__contains__, players):
                before = self._accounts.of(player).cash_out if was_missed else None
                new = new.plus(Kind.BUY_IN, player, amount, before)
        except ValueError as error:
            self.drafts.refuse(AMOUNT, str(error))
        else:
            self._change(new)

    def _with_cash_out(self, old: BuyIns, typed: Typed) -> BuyIns:
        """An empty field means that the player is still playing."""
        if (player := int(typed.name)) not in self._players:
            return old
        entry = accounts_of(self._night.value._replace(buy_ins=old)).of(player).cash_out
        if not typed.text.strip():
            return old.without(entry) if entry else old
        chips = _chips(typed.text)
        return old.with_amount(entry, chips) if entry else old.plus(Kind.CASH_OUT, player, chips)

    def _type(self, edit: Callable[[BuyIns, Typed], BuyIns], typed: Typed) -> None:
        """Takes a field's text at each key. All the typing in one field is one step for Undo."""
        before = self.drafts.before_typing(typed.key, self._buy_ins)
        self._step(before, self.drafts.as_typed(typed, lambda _: edit(before, typed), before))
        # Another field may show the same entry, and should follow it.
        others = self.drafts.fields.items()
        self.drafts.fields = {
            key: field for key, field in others if key in (typed.key, AMOUNT) or field.complaint
        }

    def _remove(self, its_id: int) -> None:
        if entry := _entered(self._buy_ins, its_id):
            self._change(self._buy_ins.without(entry))

    def _give_to_bank(self, bank: PlayerId) -> None:
        if bank in self._banks:
            self._change(self._accounts.given_to(bank))

    def _undo(self) -> None:
        if (earlier := self._night.value.earlier_buy_ins) and not self.is_stale:
            self.drafts = Drafts()
            self._save(earlier[-1], earlier[:-1])

    def _change(self, new: BuyIns) -> None:
        self.drafts = Drafts()
        self._step(self._buy_ins, new)

    def _step(self, before: BuyIns, new: BuyIns) -> None:
        """Saves a change as one step for Undo, in place of any that also began from `before`."""
        earlier = self._night.value.earlier_buy_ins
        if earlier and earlier[-1] == before:
            earlier = earlier[:-1]
        self._save(new, earlier if new == before else (*earlier, before)[-_MOST_UNDOS:])

    def _save(self, new: BuyIns, earlier: tuple[BuyIns, ...]) -> None:
        night, roster, now = self._night.value, self._roster.value, int(self._clock.now())
        if new == night.buy_ins or not self._is_in_use:
            return
        if night.stakes is Stakes.NONE:
            night = night._replace(in_money=roster.stakes is not Stakes.CHIPS)
        self._night.replace(
            night._replace(
                began=now if night.is_empty else night.began,
                last_played=now,
                names=tuple((dict(night.names) | roster.names).items()),
                buy_ins=new,
                earlier_buy_ins=earlier,
            )
        )
        if roster.stakes is Stakes.NONE and new.movements:
            self._roster.change(stakes=self._night.value.stakes)


def _entered(buy_ins: BuyIns, its_id: int) -> Movement | None:
    entry = buy_ins.movement(its_id)
    return entry if entry and not entry.is_remedy else None


def _with_entry(old: BuyIns, typed: Typed) -> BuyIns:
    if not (entry := _entered(old, int(typed.name))):
        return old
    read = _more_than_nothing if entry.kind is Kind.BUY_IN else _chips
    return old.with_amount(entry, read(typed.text))


def _with_chip_value(old: BuyIns, typed: Typed) -> BuyIns:
    value, amount = old.chip_value, _more_than_nothing(typed.text)
    new = value._replace(chips=amount) if typed.name == "chips" else value._replace(worth=amount)
    return old.with_chip_value(new)


def _more_than_nothing(text: str) -> Amount:
    if (amount := read_amount(text)) <= 0:
        raise ValueError("It must be more than 0.")
    return amount


def _chips(text: str) -> Amount:
    if (amount := read_amount(text)) < 0:
        raise ValueError("Type the chips that are left, or 0 if there are none.")
    return amount
