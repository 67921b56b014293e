"""The lesson "At the casino", its practice, and what Learn offers after it."""

from tests.desk import Desk
from tests.learn.learner import with_steps_passed, with_the_chart_passed


def casino_screens():
    desk = Desk()
    screens = {"casino lesson": desk.visit("#learn?lesson=casino").shown}
    screens["casino signal"] = desk.visit("#learn?lesson=signals").shown
    for _ in range(4):
        desk.tap(f"signal:{desk.screen.hands[0].signal.move}", "next")
    hand = desk.screen.hands[0]
    wrong = next(one for one in hand.choices if one != hand.signal)
    screens["casino signal, wrong"] = desk.tap(f"signal:{wrong.move}").shown
    while hands := desk.tap("next").screen.hands:
        desk.tap(f"signal:{hands[0].signal.move}")
    screens["casino signals known"] = desk.shown
    screens["after the chart"] = with_the_chart_passed(desk).visit("#learn").shown
    screens["in the counting course"] = with_steps_passed(desk, 2).visit("#learn").shown
    return screens
