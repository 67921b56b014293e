"""What each tap does on the sheet's pages for the players and the table."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

from blackjack._real.buy_ins.movements import BuyIns
from blackjack._real.buy_ins.words import why_unsettled
from blackjack._real.night.book import NightBook
from blackjack._real.notes.lineup import HOUSE, MOST_PLAYERS, Lineup, PlayerId
from blackjack._real.notes.taps import Taps
from blackjack._real.players import intents
from blackjack._real.players.amounts import Stakes, read_bet
from blackjack._real.players.roster import KeepScore, Player, Roster, player_name
from blackjack._shell.fields import Drafts, Field, Typed
from blackjack._shell.intents import Handlers, IntentWith
from blackjack._shell.storage.saved import Saved


class StakesQuestion(NamedTuple):
    """Asks the host what to do, when they choose other stakes than the night was played for."""

    played_for: Stakes
    chosen: Stakes


class PlayersPage(NamedTuple):
    roster: Roster
    opened: PlayerId | None
    """The player whose further choices are shown."""
    fields: Mapping[str, Field]
    bets_differ: bool
    """Whether the hand on the table was dealt for other bets than the players have now."""
    question: StakesQuestion | None
    complaint: str
    """Why the way of keeping score can't be changed now."""


class PlayersSheet:
    def __init__(
        self, save: Saved[Roster], book: NightBook, taps: Callable[[], Taps], to: Handlers
    ) -> None:
        self._save, self._book, self._taps = save, book, taps
        self._has_changed = save.watch()
        self.reset()
        to.on(intents.ADD_PLAYER, self._add)
        to.on(intents.TYPE_NAME, self._type_name)
        to.on(intents.TYPE_BET, self._type_bet)
        to.on(intents.OPEN_PLAYER, self._open)
        for intent, handler in self._for_one_player.items():
            to.on(intent, partial(self._if_here, handler))
        to.on(intents.KEEP_SCORE, self._keep_score_by)
        to.on(intents.STAKES, self._set_stakes)
        to.on(intents.CURRENCY, lambda sign: book.save.change(currency=sign))
        to.on(intents.KEEP_STAKES, self.reset)
        to.on(intents.CONVERT_STAKES, self._convert_stakes)
        to.on(intents.BANK, self.choose_bank)
        to.on(intents.BANK_PASSES, lambda passes: self._set(bank_passes=passes))
        to.on(intents.COACH, lambda mode: self._set(coach=mode))
        to.on(intents.ORDER, lambda order: self._deal(order=order))
        to.on(intents.FACE_DOWN, lambda cards: self._deal(face_down=cards))
        to.on(intents.DOUBLES_FACE_DOWN, self._switch_doubles)

    def reset(self) -> None:
        self._drafts, self._complaint = Drafts(), ""
        self._opened: PlayerId | None = None
        self.asked_stakes: Stakes | None = None
        """The stakes that wait for an answer about the night so far."""

    def _keep_score_by(self, way: KeepScore) -> None:
        roster = self._roster._replace(keep_score=way)
        if way is KeepScore.BUY_INS and roster.stakes is Stakes.NONE:
            roster = roster._replace(stakes=Stakes.MONEY)
        self._complaint = self._why_not(way)
        if not self._complaint:
            self._change(roster)

    def _why_not(self, way: KeepScore) -> str:
        """Why this way can't be chosen now: both the chips and the ledger would count a hand."""
        if way is not KeepScore.BUY_INS:
            why = why_unsettled(self._book.night)
            return why and f"Settle the buy-ins first, so that no hand counts twice. {why}"
        state = self._taps().seated.state
        is_in_play = state.notes.paused or (state.notes.is_dealt and not all(state.settlements))
        if way is not self._roster.keep_score and is_in_play:
            return "Finish the hand on the table first, or undo it, so that it counts only once."
        return ""

    def catch_up(self) -> None:
        """Has the fields show what another tab has saved, in place of what was typed here."""
        if self._has_changed():
            self._drafts = Drafts()

    @property
    def page(self) -> PlayersPage:
        bets_differ = self.with_present_bets != self._taps().seated.notes.lineup
        fields = dict(self._drafts.fields)
        question, complaint = self._question, self._complaint
        return PlayersPage(self._roster, self._opened, fields, bets_differ, question, complaint)

    @property
    def _question(self) -> StakesQuestion | None:
        played_for, chosen = self._book.night.stakes, self.asked_stakes
        if chosen is None or played_for in (Stakes.NONE, chosen):
            return None
        return StakesQuestion(played_for, chosen)

    @property
    def with_present_bets(self) -> Lineup:
        """The players of the hand on the table, with the bets that they have now."""
        bets, lineup = self._roster.bets, self._taps().seated.notes.lineup
        seats = (seat._replace(bet=bets.get(seat.player, seat.bet)) for seat in lineup.seats)
        return lineup._replace(seats=tuple(seats))

    @property
    def _roster(self) -> Roster:
        return self._save.value

    @property
    def _for_one_player(self) -> dict[IntentWith[int], Callable[[Player], None]]:
        return {
            intents.MOVE_UP: partial(self._move, -1),
            intents.MOVE_DOWN: partial(self._move, 1),
            intents.SIT_OUT: self._switch_sitting_out,
            intents.LEAVE: self._leave,
            intents.IS_OWNER: self._switch_owner,
            intents.IS_COACHED: lambda one: self._edit(one, is_coached=not one.is_coached),
        }

    def _if_here(self, handler: Callable[[Player], None], player_id: PlayerId) -> None:
        """Calls `handler` with a player, if they are still at the table.

        A second tap, or another tab, may name a player who has just left.
        """
        if player := self._roster.player(player_id):
            handler(player)

    def _change(self, roster: Roster) -> None:
        """Saves a changed roster, unless it would leave nobody playing."""
        if roster.playing and roster != self._roster:
            self._save.replace(roster)
            self._book.note_names(roster.names)

    def _set(self, **changes: Any) -> None:
        self._change(self._roster._replace(**changes))

    def _edit(self, player: Player, **changes: Any) -> None:
        self._change(self._roster.with_player(player.id, **changes))

    def _deal(self, **changes: Any) -> None:
        self._set(dealing=self._roster.dealing._replace(**changes))

    def _add(self) -> None:
        if len(self._roster.players) < MOST_PLAYERS:
            self._opened = None
            self._change(self._roster.with_newcomer(dict(self._book.night.names)))

    def _open(self, player_id: PlayerId) -> None:
        self._opened = None if player_id == self._opened else player_id

    def _type_name(self, typed: Typed) -> None:
        if not (player := self._roster.player(int(typed.name))):
            return
        # The ledger takes all who share a name for one person, who left and came back.
        namesakes = self._book.namesakes(player.name)
        own_ids = namesakes if player.id in namesakes else []
        name = self._drafts.as_typed(
            typed, partial(self._unused_name, player, own_ids), player.name
        )
        self._book.note_names(dict.fromkeys(own_ids, name))
        self._edit(player, name=name)

    def _unused_name(self, player: Player, own_ids: list[PlayerId], text: str) -> str:
        name, others = player_name(text), (p for p in self._roster.players if p is not player)
        if any(other.name.casefold() == name.casefold() for other in others):
            raise ValueError("Another player has that name.")
        if own_ids and set(self._book.namesakes(name)) - set(own_ids):
            raise ValueError("Somebody who played earlier tonight has that name.")
        if name.casefold() in ("dealer", "the house"):
            raise ValueError("That is the bank’s name. To make them the bank, see Game.")
        return name

    def _type_bet(self, typed: Typed) -> None:
        if player := self._roster.player(int(typed.name)):
            read = partial(read_bet, stakes=self._roster.stakes)
            self._edit(player, bet=self._drafts.as_typed(typed, read, player.bet))

    def _move(self, places: int, player: Player) -> None:
        players = list(self._roster.players)
        at = players.index(player)
        players.insert(max(at + places, 0), players.pop(at))
        self._set(players=tuple(players))

    def _switch_sitting_out(self, player: Player) -> None:
        self._edit(player, sits_out=not player.sits_out)

    def _switch_owner(self, player: Player) -> None:
        self._set(owner=HOUSE if self._roster.owner == player.id else player.id)

    def _switch_doubles(self) -> None:
        self._deal(doubles_face_down=not self._roster.dealing.doubles_face_down)

    def _leave(self, player: Player) -> None:
        roster, notes = self._roster, self._taps().notes
        at = roster.players.index(player)
        others = (*roster.players[:at], *roster.players[at + 1 :])
        if all(other.sits_out for other in others):
            return
        bank = others[at % len(others)].id if roster.bank == player.id else roster.bank
        self._book.note_names(roster.names)  # The ledger keeps the name of a player who leaves.
        self._set(players=others, bank=bank)
        lineups = [hand.lineup for hand in (notes, notes.paused) if hand and hand.is_dealt]
        is_in_a_hand = any(player.id in (one.bank, *one.players) for one in lineups)
        if not is_in_a_hand and not self._book.night.has_player(player.id):
            self._book.forget_name(player.id)

    def _set_stakes(self, stakes: Stakes) -> None:
        self._drafts, self.asked_stakes = Drafts(), stakes
        if not self._question or stakes is self._roster.stakes:
            self.asked_stakes = None
            self._set(stakes=stakes)
            if stakes is Stakes.CHIPS and not self._book.night.buy_ins.movements:
                # A chip is then worth a chip.
                self._book.save.change(buy_ins=BuyIns(), earlier_buy_ins=())

    def _convert_stakes(self) -> None:
        """Counts the night so far in the new unit, one for one."""
        if (question := self._question) and question.chosen is not Stakes.NONE:
            self._book.save.change(in_money=question.chosen is Stakes.MONEY)
            self._set_stakes(question.chosen)

    def choose_bank(self, bank: PlayerId) -> None:
        last = self._taps().coming_hand.previous
        if bank == HOUSE or self._roster.player(bank):
            self._set(bank=bank, bank_chosen_after=last.number if last else -1)
