"""Records of solo rounds, dealt from cards written as text."""

from itertools import count

from blackjack._core.rules.cards import DECK
from blackjack._core.rules.events import BetPlaced
from blackjack._core.rules.log import event_for
from blackjack._core.rules.setup import TableSetup
from blackjack._play.solo_game.game import new_game, play, round_record
from blackjack._services.history.record import Help
from blackjack._services.history.writing import write_record
from tests.support import FakeClock, seed

_seeds = count(10**6)


def recorded(rules, ranks, choices="", bet=100, chips=10**6):
    """`ranks` come in this order: player, upcard, player, any hole card, and then the draws."""
    game = new_game(seed(next(_seeds)), chips, setup=TableSetup(rules, bets=(bet,)))
    cards = tuple(rank + DECK[13 * (at % 4)][1] for at, rank in enumerate(ranks.split()))
    game = game._replace(shoe=game.shoe._replace(cards=cards))
    for event in (BetPlaced(0, bet), *(event_for(f"{word}:0") for word in choices.split())):
        game = play(game, event, Help(advice=False, count=False))[-1]
    assert not game.table.in_round
    return write_record(round_record(game, FakeClock().now()))


def four_hands(rules, bet=100):
    """Eights split three times against a 6, with every hand doubled and won."""
    ranks = "8 6 8 T  8 8 3 9  2 T  3 7  2 A  K"
    return recorded(rules, ranks, "split split split double double double double", bet)
