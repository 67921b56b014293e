"""The sheet's page of players, with their names and bets."""

from htpy import Element, Node, div, label, li, ol, p, select, small, span
from htpy import option as list_item

from blackjack._real import intents as table_intents
from blackjack._real.notes.lineup import MOST_PLAYERS
from blackjack._real.players import intents
from blackjack._real.players.amounts import Currency, Stakes, plain
from blackjack._real.players.roster import KeepScore, Player, Roster
from blackjack._real.players.sheet import PlayersPage, StakesQuestion
from blackjack._real.screen import RealScreen
from blackjack._real.views.words import whose
from blackjack._shell.fields import complaint, field_id, text_field
from blackjack._shell.html import action, option, segments, true_or_false
from blackjack._shell.names import isolated
from blackjack._shell.notices import notice

_STAKES = {Stakes.NONE: "None", Stakes.CHIPS: "Chips", Stakes.MONEY: "Money"}
_WAYS = {
    KeepScore.EVERY_CARD: "Every card",
    KeepScore.RESULTS: "Results only",
    KeepScore.BUY_INS: "Buy-ins",
}
_WHAT_IS_ENTERED = {
    KeepScore.EVERY_CARD: "You tap each card, and the coach advises.",
    KeepScore.RESULTS: "You tap who won each round.",
    KeepScore.BUY_INS: "You count real chips at the end.",
}


def body(page: PlayersPage, screen: RealScreen) -> Node:
    roster, has_stakes = page.roster, page.roster.stakes is not Stakes.NONE
    by_buy_ins = screen.company.keep_score is KeepScore.BUY_INS
    way = roster.keep_score
    refused = (Stakes.NONE,) if by_buy_ins and has_stakes else ()
    return [
        (len(roster.players) > 1 or by_buy_ins)
        and segments(intents.KEEP_SCORE, "Keep score by", _WHAT_IS_ENTERED[way], _WAYS, way),
        p(".complaint", role="alert")[page.complaint],
        segments(intents.STAKES, "Stakes", None, _STAKES, roster.stakes, refused=refused),
        roster.stakes is Stakes.MONEY and _currency(screen.company.currency),
        div(".roster-head", aria_hidden="true")[
            p["In the order of the deal"], has_stakes and not by_buy_ins and p["Bet"]
        ],
        ol(".roster")[(_player(page, player, screen) for player in roster.players)],
        _when_changes_apply(page, screen),
    ]


def _currency(chosen: Currency) -> Element:
    signs = (list_item(value=str(one), selected=one is chosen)[one or "None"] for one in Currency)
    return label(".picker.currency")[
        span["Currency sign"], select(data_on_input=intents.CURRENCY.name)[signs]
    ]


def buttons(page: PlayersPage, screen: RealScreen) -> Node:
    if page.question:
        return _stakes_question(page.question)
    is_full = len(page.roster.players) >= MOST_PLAYERS
    new_name = field_id(intents.TYPE_NAME.key(page.roster.next_id(screen.company.names)))
    return action("Add player", intents.ADD_PLAYER, live=not is_full, data_focuses=new_name)


def _stakes_question(question: StakesQuestion) -> Node:
    played_for, chosen = question
    may_convert = chosen is not Stakes.NONE
    choice = (
        f"End it first, or convert it to {chosen}, one for one?"
        if may_convert
        else "End it, and play on without stakes?"
    )
    return [
        p(role="alert")[f"Tonight has been played for {played_for}. {choice}"],
        action("Cancel", intents.KEEP_STAKES),
        may_convert and action("Convert", intents.CONVERT_STAKES),
        action("End the night", intents.END_FOR_STAKES, "primary"),
    ]


def _when_changes_apply(page: PlayersPage, screen: RealScreen) -> Node:
    state, coming = screen.state, screen.company.coming
    if not state.notes.is_dealt:
        return None
    if page.bets_differ and not state.is_over:
        use_now = action("Use them now", table_intents.USE_BETS_NOW)
        return notice("The new bets start with the next hand.", use_now, "calm")
    is_the_same = {*coming.players, coming.bank} == {
        *state.notes.lineup.players,
        state.notes.lineup.bank,
    }
    return not is_the_same and notice("The seats change with the next hand.", style="calm")


def _player(page: PlayersPage, player: Player, screen: RealScreen) -> Element:
    roster, fields, is_open = page.roster, page.fields, page.opened == player.id
    name, bet = (intent.key(player.id) for intent in (intents.TYPE_NAME, intents.TYPE_BET))
    has_stakes = roster.stakes is not Stakes.NONE and not screen.company.buy_ins
    place = roster.players.index(player) + 1
    is_bank_now = player.id == screen.state.notes.lineup.bank
    notes = (
        screen.has_cards and len(roster.players) > 1 and player.id == roster.owner and "you",
        player.id == screen.company.coming.bank
        and ("the bank" if is_bank_now else "the bank next"),
        player.sits_out and "sitting out",
        screen.has_cards and not player.is_coached and "no coach",
    )
    amount = plain(player.bet, roster.stakes)
    more, expanded = f"More for {isolated(player.name)}", true_or_false(is_open)
    return li(id=f"player-{player.id}", class_={"out": player.sits_out})[
        div(".roster-row")[
            text_field(
                name, player.name, f"Name of player {place}", fields, autocapitalize="words"
            ),
            has_stakes
            and text_field(bet, amount, f"{whose(player.name)} bet", fields, inputmode="decimal"),
            action("⋯", intents.OPEN_PLAYER(player.id), aria_label=more, aria_expanded=expanded),
        ],
        any(notes) and small[", ".join(note for note in notes if note).capitalize()],
        complaint(name, fields),
        has_stakes and complaint(bet, fields),
        is_open
        and div(".player-choices")[
            _seating(roster, player), screen.has_cards and _coaching(roster, player)
        ],
    ]


def _seating(roster: Roster, player: Player) -> Element:
    at, may_go = player.id, roster.playing != [player]
    return div(".player-buttons")[
        action("Move up", intents.MOVE_UP(at), live=player != roster.players[0]),
        action("Move down", intents.MOVE_DOWN(at), live=player != roster.players[-1]),
        action("Sit in" if player.sits_out else "Sit out", intents.SIT_OUT(at), live=may_go),
        action("Leave", intents.LEAVE(at), live=may_go),
    ]


def _coaching(roster: Roster, player: Player) -> Node:
    return [
        option(
            "checkbox",
            intents.IS_OWNER(player.id),
            "This is my seat",
            "Its hands go into Review.",
            checked=roster.owner == player.id,
        ),
        option(
            "checkbox",
            intents.IS_COACHED(player.id),
            "Coach this player",
            "Otherwise it says nothing on their hands.",
            checked=player.is_coached,
        ),
    ]
