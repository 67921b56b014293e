"""What is heard as the table changes."""

from typing import Literal

from blackjack._app.screen import SEAT, Screen

Sound = Literal["card", "chips"]


def sounds_between(before: Screen, after: Screen) -> list[Sound]:
    """Chips follow the cards that have landed, so that no sound gives a result away."""
    if not after.settings.sounds or before.loading or after.loading:
        return []
    was, now = before.moving, after.moving
    card_moves = now.dealt > was.dealt or len(now.dealer) > len(was.dealer)
    chips_move = after.table.seats[SEAT].chips != before.table.seats[SEAT].chips
    chip_chosen = after.settings.bet != before.settings.bet
    sounds: dict[Sound, bool] = {
        "card": card_moves,
        "chips": chips_move or chip_chosen or not before.settings.sounds,
    }
    return [sound for sound, is_heard in sounds.items() if is_heard]
