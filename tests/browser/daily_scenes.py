"""The screens of the day's twenty hands."""

from blackjack._daily.links import challenge_link
from blackjack._services.daily import Play
from tests.daily.playing import perfectly, play_out
from tests.desk import Desk

_CHALLENGE = challenge_link("2026-12-30", Play(1, "/s" * 20, looked=1))


def daily_table_screens():
    desk = Desk()
    screens = {"a fresh challenge": desk.visit("#daily?new").shown}
    screens["a friend’s challenge"] = desk.visit(_CHALLENGE).shown
    screens["a move to make"] = desk.tap("deal").shown
    screens["between hands"] = desk.tap("stand").shown
    screens["all twenty played"] = play_out(desk).visit("#daily?day=2026-12-30").shown
    return screens


def daily_result_screens():
    desk = Desk()
    screens = {"no day played": desk.visit("#daily-results").shown}
    screens["a day’s result"] = play_out(desk.visit("#daily?day=2026-12-29"), perfectly).shown
    desk.visit(_CHALLENGE).tap("deal", "stand", "deal", "stand")
    screens["two results side by side"] = play_out(desk, perfectly).shown
    return screens
