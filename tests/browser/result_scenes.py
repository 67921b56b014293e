"""The screens of a night that is kept by results only, and of one by buy-ins."""

_BUY_INS = "add-player add-player keep-score:buy-ins currency:CHF buy-in-all cash-out:3:900"


def result_screens(tablet):
    """The table, for a tablet with seven players and money."""
    marks = "mark-won:1 mark-won:2 mark-double:2 mark-tie:3 mark-blackjack:4 mark-surrender:5"
    screens = {"seven results": tablet.play(f"keep-score:results {marks}").screen}
    screens["one player’s results"] = tablet.play("mark-more:3").screen
    screens["four split hands"] = tablet.play("mark-split:3 " * 3 + "mark-won:3").screen
    five = "confirm-results leaves:6 leaves:7 mark-dealer:busts mark-won:3"
    screens["five results"] = tablet.play(five).screen
    screens["buy-ins"] = tablet.play(f"confirm-results {_BUY_INS}").screen
    return screens
