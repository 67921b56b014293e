"""Whether a press of Deal that was made while the table loaded still means what it did."""

from blackjack._play.screen import DealtScreen


def is_as_first_drawn(screen: DealtScreen) -> bool:
    """Whether Deal would play the game and the bet that the page showed before it had the saves.

    If not, the player is shown their own table, and nothing is bet that they haven't seen.
    """
    drawn = DealtScreen(loading=True)
    is_plain_bet = not (screen.plan or screen.casino or screen.more_circles)
    is_same = (screen.game, screen.bet) == (drawn.game, drawn.bet)
    return is_plain_bet and is_same and not screen.table.in_round
