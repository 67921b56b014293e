"""Trying out typed cards, so that the player sees what they would do before adding them."""

from contextlib import suppress

from blackjack._app.real.screen import Echo
from blackjack._rules.notation import read_cards
from blackjack._tracker.taps import RefusalError, Taps


def echo_of(text: str, taps: Taps) -> Echo:
    try:
        values = read_cards(text)
    except ValueError as error:
        reason = str(error)
        return Echo(complaint=f"{reason[0].upper()}{reason[1:]}.")
    echo = Echo(values)
    with suppress(RefusalError):
        echo = echo._replace(fit_others=bool(taps.typed(values, "other")[1]))
    try:
        return echo._replace(spots=tuple(taps.typed(values)[1]))
    except RefusalError as refusal:
        return echo._replace(complaint=str(refusal))
