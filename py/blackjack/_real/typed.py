"""Trying out typed cards, so that the player sees what they would do before adding them."""

from blackjack._core.coach.words import capitalised
from blackjack._core.rules.notation import read_cards
from blackjack._real.notes.taps import RefusalError, Taps
from blackjack._real.screen import Echo


def echo_of(text: str, taps: Taps) -> Echo:
    try:
        values = read_cards(text)
    except ValueError as error:
        reason = str(error)
        return Echo(complaint=f"{capitalised(reason)}.")
    try:
        taps.typed(values, "other")
    except RefusalError as refusal:  # They would be too many anywhere.
        return Echo(values, complaint=str(refusal))
    try:
        return Echo(values, tuple(taps.typed(values)[1]), fit_others=bool(values))
    except RefusalError as refusal:
        return Echo(values, fit_others=True, complaint=f"{refusal} They can go to Other cards.")
