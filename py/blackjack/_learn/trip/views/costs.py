"""What the table's payout and the side bets cost."""

from htpy import Element, Node, p, small, td, th, tr

from blackjack._core.rules.ruleset import blackjack_odds
from blackjack._core.trips.side_bets import SIDE_BETS, blackjack_wins, insurance_edge
from blackjack._learn.trip.answer import Answer
from blackjack._learn.trip.save import Play
from blackjack._learn.trip.views.words import about, hours, money
from blackjack._study.views.parts import box, fine_print, tally_table

_SIDE_BET = 500
_ACE_UP = 1 / 13


def payouts(answer: Answer) -> Node:
    """What 3:2 and 6:5 tables cost a flat bettor. A plan's own page compares them for a counter."""
    player, time = answer.player, answer.choices.hours
    if player.play is Play.PLAN:
        return None
    pays, per = blackjack_odds(player.rules)
    wins = blackjack_wins(player.rules.decks)
    staked = player.unit * player.pace, player.unit * player.rounds_in(time)

    def row(name: str, odds: float) -> Element:
        mean = player.outlook.win_rate + wins * (odds - pays / per)
        costs = (td[about(mean * one), mean > 0 and " won"] for one in staked)
        return tr[
            th(scope="row")[name, name == player.rules.blackjack_pays and small["This game"]], costs
        ]

    more = about(wins * (3 / 2 - 6 / 5) * staked[1])
    return box(
        "Choosing the table",
        p[f"A table that pays 6:5 for a blackjack costs about {more} more than one that pays 3:2."],
        tally_table(("Cost an hour", f"In {hours(time)}"), row("3:2", 3 / 2), row("6:5", 6 / 5)),
        fine_print("That is if your money lasts. The payout is printed on the felt."),
    )


def side_bets(answer: Answer) -> Element:
    player = answer.player
    decks, stake = player.rules.decks, min(_SIDE_BET, player.unit)

    def row(name: str, terms: str, edge: float, a_round: float) -> Element:
        cost = about(edge * a_round * player.pace)
        return tr[th(scope="row")[name, small[terms]], td[f"{edge:.1%}"], td[cost]]

    return box(
        "Side bets",
        tally_table(
            ("House edge", "Cost an hour"),
            [row(bet.name, f"Pays {bet.pays}", bet.edge(decks), stake) for bet in SIDE_BETS],
            row("Insurance", "Pays 2 to 1", insurance_edge(decks), _ACE_UP * player.unit / 2),
        ),
        fine_print(
            f"For a side bet of {money(stake)} on every hand, and for insuring a bet of "
            f"{money(player.unit)} against every ace. These costs are on top of the game’s."
        ),
    )
