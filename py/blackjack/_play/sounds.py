"""What is heard as the table changes."""

from typing import Literal

from blackjack._play.screen import DealtScreen

Sound = Literal["card", "chips"]


def sounds_between(before: DealtScreen, after: DealtScreen) -> list[Sound]:
    """Chips follow the cards that have landed, so that no sound gives a result away."""
    if not after.settings.sounds or before.loading or after.loading:
        return []
    was, now = before.moving.table, after.moving.table
    card_moves = now.dealt > was.dealt or len(now.dealer) > len(was.dealer)
    chips_move = after.landed.own.chips != before.landed.own.chips
    chip_chosen = after.settings.bet != before.settings.bet
    sounds: dict[Sound, bool] = {
        "card": card_moves,
        "chips": chips_move or chip_chosen or not before.settings.sounds,
    }
    return [sound for sound, is_heard in sounds.items() if is_heard]
