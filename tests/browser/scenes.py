"""Every screen at its fullest, as the real views draw it, without starting Python in a browser."""

import json
import re
from dataclasses import replace
from html import unescape
from typing import NamedTuple
from unittest.mock import patch

from blackjack import Rules
from blackjack._core.coach.analysis import Usual
from blackjack._core.coach.viewpoint import viewpoint_at
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.setup import EVERY_ROUND, TableSetup
from blackjack._core.rules.setup_text import game_text
from blackjack._counting.drills.drill_list import STEPS
from blackjack._friends.game_news import NewGame
from blackjack._friends.invite import Invite
from blackjack._friends.protocol import dealer
from blackjack._friends.protocol.tallies import Tally, short_key
from blackjack._friends.protocol.trouble import Trouble
from blackjack._friends.relay_check import Outage
from blackjack._friends.screen import NoGame, Sheet, Stage
from blackjack._friends.views import page as friends_page
from blackjack._friends.views.door import OUTSIDE
from blackjack._play.screen import DealtScreen, Panel
from blackjack._play.solo_game import game as solo_game
from blackjack._real.views import page as real_page
from blackjack._services.games.games import NamedGame
from blackjack._services.grading.grades import game_of
from blackjack._services.ranking.scores import Score
from blackjack._services.ranking.scoring import Mistake
from blackjack._shell.frame import drawn
from blackjack._shell.notices import Notice
from blackjack._solo import views as solo_page
from blackjack._solo.screen import CountCheck, SoloScreen
from tests.browser.asking_scenes import asking_screens
from tests.browser.buy_in_scenes import buy_in_screens
from tests.browser.casino_scenes import casino_screens
from tests.browser.circle_scenes import circle_screens
from tests.browser.conditions_scenes import conditions_screens
from tests.browser.daily_scenes import daily_result_screens, daily_table_screens
from tests.browser.result_scenes import result_screens
from tests.browser.trip_scenes import trip_screens
from tests.counting.pupil import Pupil
from tests.desk import Desk
from tests.friends.phone import Phone, deal, party, stacked_party
from tests.learn.learner import Learner
from tests.real.tablet import Tablet
from tests.review.rounds import four_hands, recorded
from tests.support import (
    EIGHTS_V_6,
    GAMES,
    LONG_SPLIT,
    SIXTEEN_V_10,
    SOFT_18_V_9,
    played,
    sample,
    stacked,
    tab_on,
)
from tools.build.figures import prebuilt_figures


class Scene(NamedTuple):
    table: str
    regions: dict[str, str]
    dialog: str | None = None
    fragment: str = ""


def _with_and_without_a_notice(table, page, screens, noticed=None):
    """The notice is the frame's longest, unless `noticed` gives the screen one of its own."""

    def with_a_notice(screen):
        regions = page.regions(noticed(screen) if noticed else screen)
        framed = f"{drawn(Notice.NEWER_SAVE)}{regions.get('notices', '')}"
        return regions if noticed else regions | {"notices": framed}

    return {
        **{name: Scene(table, page.regions(screen)) for name, screen in screens.items()},
        **{
            f"{name}, with a notice": Scene(table, with_a_notice(screen))
            for name, screen in screens.items()
        },
    }


def _as_an_exception(screen):
    """With the longest of the causes."""
    advice = screen.advice._replace(advised=Move.STAND, usual=Usual(1, 0, 1))
    return screen._replace(advice=advice._replace(values={**advice.values, Move.STAND: -0.53}))


def solo():
    tab = tab_on(LONG_SPLIT)
    long_hands = played("2 2 3 2  2 2 2 2 2 3  2 2 2 3 4", "hit hit hit hit hit hit stand")
    advised = tab_on(SIXTEEN_V_10).play("deal").screen
    screens = {
        "betting": tab.screen,
        "advice": tab.play("deal").screen,
        "odds": tab.screen._replace(panel=Panel.ODDS),
        "shoe": tab.screen._replace(panel=Panel.SHOE),
        "long split": tab.play("split hit hit hit hit hit hit").screen,
        "two results and a verdict": tab.play("coach:grade hit hit hit hit").screen,
        "soft hand": tab_on(SOFT_18_V_9).play("deal").screen,
        "two doubles": tab_on(EIGHTS_V_6).play("deal split double stand").screen,
        "out of chips": tab_on(SIXTEEN_V_10, 100).play("coach:off count deal hit").screen,
        "a move against the advice": tab_on(EIGHTS_V_6).play("deal hit").screen,
        "hint on offer": tab_on(EIGHTS_V_6).play("coach:off deal").screen,
        "exception": _as_an_exception(advised),
        "figures": tab_on(EIGHTS_V_6).play("figures deal").screen,
        "an exception's figures": _as_an_exception(
            tab_on(SIXTEEN_V_10).play("figures deal").screen
        ),
        "long hands": DealtScreen(*[viewpoint_at(long_hands, 0)] * 2),
    }
    shown = {name: SoloScreen(own) for name, own in screens.items()}
    shown["count quiz"] = SoloScreen(tab.screen, CountCheck())
    quiet = tab_on(SIXTEEN_V_10).play("coach:off deal stand").screen
    offer = Scene("solo", solo_page.regions(SoloScreen(quiet), offers_daily=True))
    return _with_and_without_a_notice("solo", solo_page, shown) | {"the day’s offer": offer}


def solo_games():
    """A game with every control, and the screens that only such games have."""
    rules = Rules(8, surrender=True, max_hands=4, insurance=True, early_surrender="any")
    setup = TableSetup(rules, bets=(500, 1000, 2000, 5000))

    def dealt(ranks, taps=""):
        with patch.object(solo_game, "shuffled", return_value=stacked(ranks)):
            return tab_on(0, 100_000, setup).play(f"bet:5000 {taps}").shown[-1]

    eights, four = "8 A 8 9  8 8 3 T  2 2 2 2 2 T  A  T", "deal insure play-on split split split"
    screens = {
        "betting": dealt(""),
        "asked to insure": dealt(eights, "deal"),
        "asked to insure, with figures": dealt(eights, "figures deal"),
        "asked to take even money": dealt("A A K 9", "deal"),
        "asked to surrender": dealt(eights, "deal insure"),
        "three hands": dealt(eights, "deal insure play-on split split"),
        "four hands": dealt(eights, f"{four} double hit hit hit hit"),
        "four results": dealt(eights, f"coach:grade {four} double hit hit hit hit hit stand stand"),
        "surrendered": dealt(eights, "deal insure surrender")._replace(
            next_game="Saturday at Wolfgang’s"
        ),
    }
    return _with_and_without_a_notice("solo", solo_page, screens)


def circles():
    return _with_and_without_a_notice("solo", solo_page, circle_screens())


def games():
    desk = Desk(prebuilt=json.loads(prebuilt_figures()))
    screens = {"list": desk.visit("#games").shown, "house game": desk.visit("#game").shown}
    screens["compared"] = desk.tap(f"game:{game_text(GAMES['Single deck 6:5'])}").shown
    desk.table = "#real-table"
    desk.visit("#game")
    steps = {"changed": "rule:charlie:5", "kept": f"name:{'W' * 24} keep", "refused": "name: keep"}
    for name, intents in steps.items():
        for intent in intents.split():
            desk.study.handlers.run(intent)
        screens[name] = desk.shown
    screens["list with a long name"] = desk.visit("#games").shown
    return {name: Scene("study", screen.regions()) for name, screen in screens.items()}


# Everyone splits, and the first and third seats draw to eight cards.
_SHOE = "2 8 2 9 2  2 8 2 9 3  2 2 2 2 2 2 3  T K  3 T  K  3 3 3 2 2 2 3  3 4  2 T  K  2 2 3 4 2"
_MOVES = (
    "split hit hit hit hit hit hit stand hit",
    "split double stand",
    "split hit hit hit hit hit hit stand hit stand",
    "split double stand",
)


def _crowded_room():
    """Four seated and two waiting: the screens before, in and after a round."""
    world, seated = party(4)
    waiting = [Phone(world, name).join(seated[0]) for name in ("Eve", "Flo")]
    world.run_until(lambda: all(phone.is_at_table for phone in waiting), within=10)
    for phone in seated:
        phone.play("name:Wolfgang Amadeus", "rename", "bet:1000", "coach:advise", "show:")
    screens = {"betting": seated[0].screen}
    deal(*seated)
    screens["dealt"] = seated[0].screen
    for seat, phone in enumerate(seated):
        *moves, last = _MOVES[seat].split()
        screens[f"seat {seat} to play"] = phone.play(*moves).screen
        phone.play(last)
    seated[1].play("deal")
    assert max(len(hand.cards) for hand in seated[0].seat.hands) == 8
    assert len(seated[0].room.table.dealer) == 7
    screens |= {f"seat {seat} paid": phone.screen for seat, phone in enumerate(seated)}
    for phone in waiting:
        screens[f"{phone.me.name} waiting"] = _with_visible(phone.screen, seat_free_in=5)
    screens["watching"] = waiting[1].play("role:sitting-out").screen
    return screens


def _with_visible(screen, **changes):
    return screen._replace(visible=screen.visible._replace(**changes))


def _ranked(screen):
    score = Score(19, 30, 0, 10**6, 10**12, 400_000, Mistake("stand", "double", (1, 2, 2, 3), 1))
    room = screen.visible.landed
    tallies = tuple(Tally("0" * 16, short_key(one.key), score=score) for one in room.members)
    visible = screen.visible._replace(landed=room._replace(tallies=tallies))
    return screen._replace(sheet=Sheet.PLAYERS, visible=visible)


def friends():
    shoe = stacked(_SHOE)
    with patch.object(dealer, "shoe_of", lambda *_: shoe):
        screens = _crowded_room()
    # The coach gets no time to work in that world, so it borrows advice.
    advice = tab_on(LONG_SPLIT).play("deal").screen.advice
    screens["dealt"] = screens["dealt"]._replace(own=screens["dealt"].own._replace(advice=advice))
    host = screens["seat 0 to play"]
    invite = Invite(host.invite.link, ("10", "01"), is_local=True, has_network_link=True)
    screens |= {
        "reconnecting": host._replace(stage=Stage.RECONNECTING),
        "reconnecting guest": _with_visible(screens["seat 1 to play"], new_host_in=26)._replace(
            stage=Stage.RECONNECTING
        ),
        "leaving": host._replace(stage=Stage.LEAVING),
        "door of another table": host._replace(stage=Stage.INVITED, visible=None, own_table="#"),
        "players sheet": host._replace(sheet=Sheet.PLAYERS),
        "players sheet, ranked": _ranked(host),
        "players sheet, and another notice": host._replace(
            sheet=Sheet.PLAYERS, new_host=True, was_interrupted=True
        ),
        "invite sheet": host._replace(sheet=Sheet.INVITE, invite=invite),
        **{
            f"invite sheet, {outage.name}": host._replace(
                sheet=Sheet.INVITE, invite=Invite(), outage=outage
            )
            for outage in (Outage.WAKING, Outage.ABSENT)
        },
        **{f"door {stage.name}": host._replace(stage=stage, visible=None) for stage in OUTSIDE},
    }
    return _with_and_without_a_notice("friends", friends_page, screens, _relay_busy)


def _relay_busy(screen):
    return screen._replace(troubles=(Trouble.RELAY_BUSY,))


# Against an ace, the first two seats split to four hands, and the last has a blackjack.
_RESPLITS = "8 9 T A A  8 9 6 K 6  8 8 3 T  2 2 2 2 T  T  A  9 9 2 T  T  A  7  4"
_EVERY_RULE = TableSetup(
    Rules(8, True, False, True, "3:2", "any", True, 4, True, True, True, "any", 7, True),
    bets=(250, 500, 1000, 2000),
)


def friends_games():
    """A game with every control and the longest description, and a change to another."""
    game = _EVERY_RULE._replace(rules=replace(_EVERY_RULE.rules, double_after_split=True))
    with stacked_party(4, _RESPLITS, game) as (world, seated):
        ann, bob, cy, di = seated
        for phone in seated:
            phone.play("name:Wolfgang Amadeus", "rename", "bet:1000", "coach:advise", "show:")
        screens = {"betting": ann.screen}
        deal(*seated)
        screens["asked to insure"] = ann.screen
        ann.play("insure"), bob.play("no-insurance"), cy.play("insure")
        screens |= {"waiting for an answer": ann.screen, "asked to take even money": di.screen}
        di.play("insure"), cy.play("surrender"), bob.play("play-on")
        screens["asked to surrender"] = ann.screen
        ann.play("play-on", "split", "split", "split", "double", "hit", "hit", "hit")
        screens |= {"four hands": ann.screen, "a friend’s four hands": bob.screen}
        ann.app.change_game(GAMES["Single deck 6:5"])
        ann.play("hit", "stand", "stand")
        bob.play("split", "split", "split", "double", "stand", "stand")
        screens |= {"eight hands": bob.screen, "friends’ eight hands": cy.screen}
        screens["players sheet"] = ann.screen._replace(sheet=Sheet.PLAYERS)
        bob.tap("stand")
        world.run_until(lambda: ann.screen.own.landed.own.hands[0].result, within=5)
        for name, phone in (("four results", ann), ("results of friends", cy)):
            screens[name] = phone.screen._replace(cheated=False)  # The shoe was stacked.
    assert [len(phone.screen.own.landed.own.hands) for phone in seated] == [4, 4, 1, 1]
    door = screens["betting"]._replace(stage=Stage.INVITED, visible=None)
    games = {"short": GAMES["Shoe 3:2"], "long": _EVERY_RULE}
    for length, setup in games.items():
        named = NamedGame("Saturday at Wolfgang’s", setup)
        screens[f"door with {length} rules"] = door._replace(game_at_the_door=named)
    screens |= {f"door {why.name}": door._replace(game_at_the_door=why) for why in NoGame}
    scenes = _with_and_without_a_notice("friends", friends_page, screens, _relay_busy)
    told = screens["betting"]._replace(new_game=NewGame(game))
    return scenes | {"notice of a new game": Scene("friends", friends_page.regions(told))}


def _home_game():
    return Tablet(decks=1, max_hands=4, surrender=True, insurance=True)


def real():
    tablet = _home_game()
    screens = {
        "empty": tablet.play().screen,
        "no advice yet": tablet.tap("8 8 A").screen,
        "insurance": tablet.play().screen,
        "odds": tablet.screen._replace(panel=Panel.ODDS),
        "shoe": tablet.screen._replace(panel=Panel.SHOE),
        "four hands": tablet.play("insure other 5 5 6 6 7 7 9 9 split 8 split 8 split 3").screen,
        "one card too many": tablet.play("8").screen,
        "card picked": tablet.play("carry-on pick:0").screen,
        "four results": tablet.play("keep 10 10 stand 10 stand 10 stand 9").screen,
        "house rules, eight cards": Tablet().play("A A 2 A A 2 2 2 2").screen,
        "house rules, seven dealer cards": Tablet().play("10 9 2 stand 2 2 2 3 3 4").screen,
        "whose cards": _home_game().play("10 2 7 10 2 3 9 4 back pick:3 correct 2").screen,
        "late insurance": _home_game().play("10 2 2 2 3 pick:2 correct A").screen,
        "extra card": _home_game().play("10 4 5 stand 10 2 pick:2 remove").screen,
        "forbidden move": _home_game().play("10 2 A 3 surrender").screen,
        "last hand on offer": _home_game().play("10 9 6 stand 4 7 2 8").screen,
        "back at the last hand": _home_game().play("10 9 6 stand 4 7 2 8 back").screen,
        "discards shuffled in": _home_game().play("other 2 3 4 5 me 10 6 10 reshuffle").screen,
    }
    return _with_and_without_a_notice("real", real_page, screens)


NAMES = ("Ann", "Bob", "Wilhelmina-Marie", "Dee", "Eli", "Fay", "Gus")


def _seven(*settings):
    tablet = Tablet(max_hands=4, surrender=True, insurance=True, early_surrender="not-ace")
    tablet.seat(*NAMES).play("stakes:money " + " ".join(settings))
    return tablet.type_in("player-bet:2", "1,250").type_in("player-bet:4", "0.25")


def real_seats():
    tablet, deal = _seven(), "8 10 A 5 2 9 10 8 6 10 6 2 9 2"
    rest = "stand double 9 2 2 A A 3 stand stand 10"
    screens = {
        "empty": tablet.play().screen,
        "dealing": tablet.play("8 10 A 5 2 9 10 8 6").screen,
        "insurance": tablet.play("10 6 2 9 2 A").screen,
        "two hands": tablet.play("insured:1 insured:2 split 8").screen,
        "four hands": tablet.play("split 8 split 3").screen,
        "card picked": tablet.play("pick:0").screen,
        "seven cards": tablet.play(f"keep double 10 10 stand 10 stand 10 stand {rest}").screen,
        "results": tablet.play("2 3 A").screen,
        "next hand": tablet.play(f"{deal} 10").screen,
        "odds": tablet.screen._replace(panel=Panel.ODDS),
        "whose cards": _seven().play(f"8 {deal} 7 pick:0 remove").screen,
        "comment": _seven("table-coach:grade").play(f"{deal} 7 stand").screen,
        "last comment": _seven("table-coach:grade").play(f"{deal} A insure dealer 5").screen,
        "silent": _seven("table-coach:off").play(f"{deal} 7").screen,
        "face down": _seven("face-down:1 bank:3").play("8 10 5 2 9 10 7 3").screen,
        "house rules, five": Tablet().seat(*NAMES[:5]).play("10 5 A 9 10 9 6 7 6 8 6").screen,
        "house rules, an ace": Tablet().seat("Ann", "Bob").play("10 5 6 6 A").screen,
        "changing a bet": _seven().play("open-bet:3").screen,
        "house rules, two": Tablet().seat("Ann", "Bob").play("10 5 6 6 9").screen,
        "house rules, four": Tablet().seat(*NAMES[:4]).play("8 5 6 6 8 2 3 4 9 split 3").screen,
        "house rules, one with stakes": Tablet().play("stakes:chips 10 9 7 stand 10").screen,
    }
    tablet.play("shoe").clock.time += 7 * 24 * 3600
    open_night = Scene("real", real_page.regions(tablet.play("carry-on").screen))
    scenes = _with_and_without_a_notice("real", real_page, screens)
    return scenes | {"a week later": open_night}


def real_results():
    screens = result_screens(_seven())
    return {name: Scene("real", real_page.regions(one)) for name, one in screens.items()}


def real_sheets():
    tablet, deal = _seven(), "10 10 10 10 10 10 10 9 8 7 6 5 3 A"
    tablet.play(f"{deal} 7 {'stand ' * 6} 10 " * 2 + f"shoe {deal} A")
    offers = {"insurance": tablet.play("insured:1").screen}
    offers["early surrender"] = _seven().play(f"{deal} 10 surrendered:3").screen
    hand = f"open-hand:{tablet.night.entries[0].id}"
    sheets = {
        "one player": Tablet().play("page:players").screen,
        "players": tablet.play("page:players").screen,
        "a player": tablet.play("open-player:2 sit-out:3").type_in("player-bet:1", "x").screen,
        "new bets": tablet.type_in("player-bet:1", "5").screen,
        "settings: game": tablet.play("bank:2 page:game").screen,
        "no hands": Tablet().play("page:ledger").screen,
        "ledger": tablet.play("page:ledger").screen,
        "a hand": tablet.play(hand).type_in("hand-result:1", "-3").screen,
        "ending": tablet.play("end-night").screen,
        "summary": tablet.play("sure").screen,
        "past nights": tablet.play("page:ledger").screen,
        **buy_in_screens(_seven()),
    }
    return {
        **{name: Scene("real", real_page.regions(one), "offers") for name, one in offers.items()},
        **{name: Scene("real", real_page.regions(it), "home-game") for name, it in sheets.items()},
    }


def asking():
    return {name: Scene("real", *parts) for name, parts in asking_screens().items()}


def dialogs():
    table = tab_on(LONG_SPLIT).html
    home = real_page.regions(_home_game().type("A 7 9 " * 30).screen)
    long_text = "A sentence that goes on for some time. " * 8
    return {
        "settings": Scene("solo", table, "settings"),
        "offline": Scene("solo", table | {"offline-text": long_text}, "offline"),
        "fault": Scene("solo", table | {"fault-details": long_text}, "fault"),
        "typing": Scene("real", home, "typing"),
        "more": Scene("real", home, "more"),
        "guide": Scene("solo", table, fragment="how-to-play"),
    }


def study():
    desk = Desk(SIXTEEN_V_10).with_history(40)
    screens = {
        "no hands": Desk().visit("#review").shown,
        "review": desk.visit("#review").shown,
    }
    links = re.findall(r'href="(#review\?hand=[^"]+)"', unescape(desk.html))
    screens |= {
        "replay": desk.visit(next(link for link in links if "&" not in link)).shown,
        "retry": desk.visit(next(link for link in links if "&" in link)).tap("answer:hit").shown,
        "chart": desk.visit("#chart").shown,
        "chart cell": desk.tap(re.findall(r'data-intent="(cell:[^"]+)"', desk.html)[50]).shown,
        "calculator": desk.visit("#calculator").tap("hand:8 8", "up:10", "show-rules").shown,
        "strategy": desk.visit("#practice").tap("answer:hit").shown,
        "data": desk.visit("#data").shown,
        "erase": desk.tap("erase").shown,
    }
    for link in re.findall(r'href="(#practice\?drill=[^"]+)"', desk.visit("#practice").html):
        screens[link] = desk.visit(link).shown
        screens[f"{link} answered"] = desk.tap("next", "answer:stand", "number:1").shown
    screens |= (
        _review_and_drills_in_other_games() | _review_of_wrong_bets() | daily_result_screens()
    )
    screens |= trip_screens()
    scenes = {name: Scene("study", one.regions()) for name, one in screens.items()}
    for name in ("replay", "chart cell", "calculator", "#practice?drill=indices answered"):
        regions = screens[name].regions(figures_open=True)
        scenes[f"{name}, with figures"] = Scene("study", regions)
    return scenes


def learn():
    desk = Desk().choose_game(GAMES["8 decks"])
    learner, screens = Learner(desk), {"a new course": desk.visit("#learn").shown}
    for _ in range(3):
        learner.take_step()
    desk.clock.time += 4 * 24 * 3600
    learner.take_step().desk.visit("#learn?lesson=pairs-1").tap("play-hands")
    screens |= {
        "the course": learner.play_hand().desk.visit("#learn").shown,
        "what I know": desk.visit("#chart").tap("overlay:mastery").shown,
    }
    for name in ("hard-1", "pairs-1", "soft-1", "insurance-1", "none"):
        screens[f"lesson {name}"] = desk.visit(f"#learn?lesson={name}").shown
    desk.visit("#practice?drill=true-count")
    for _ in range(70):
        desk.clock.time += 12
        desk.tap("number:1", "next")
    screens["a drill's results"] = desk.shown
    screens |= casino_screens()
    return {name: Scene("study", screen.regions()) for name, screen in screens.items()}


def lesson_table():
    desk = Desk().choose_game(GAMES["8 decks"]).visit("#learn")
    learner, screens = Learner(desk), {"guided": desk.tap("next-step").shown}
    screens |= {f"guided, {tap}": desk.tap(tap).shown for tap in ("deal", "hit", "stand")}
    for name in ("hard-1", "pairs-1", "soft-2", "insurance-1"):
        lesson = "asked to insure" if name == "insurance-1" else name
        screens[lesson] = desk.visit(f"#learn?lesson={name}").tap("play-hands").shown
        _, right, others = learner.question()
        screens[f"{lesson}, wrong"] = desk.tap(others[0]).shown
        screens[f"{lesson}, with figures"] = desk.tap("figures").shown
        screens[f"{lesson}, put right"] = desk.tap("figures", right).shown
        screens[f"{lesson}, over"] = learner.play_hand().desk.shown
    return {name: Scene("lesson", screen.regions()) for name, screen in screens.items()}


def daily_table():
    return {name: Scene("lesson", one.regions()) for name, one in daily_table_screens().items()}


_PLAN_STEPS = ("cut:0.8", "sit-out", "field:spread:20", "field:bankroll:1,250,000")


def casino_conditions():
    return _with_and_without_a_notice("solo", solo_page, conditions_screens())


def solo_counting():
    """A plan with the longest ramp, at a full table."""

    def dealt(ranks, taps="", companions=3):
        with patch.object(solo_game, "shuffled", return_value=stacked(ranks)):
            desk = Desk().choose_game(GAMES["8 decks"]).visit("#plan")
            desk.tap(*_PLAN_STEPS, "play-plan").play(f"companions:{companions} {taps}")
        return desk.at_solo

    long_hands = "2 8 2 2 9  3 8 2 2 T  2 2 2 2 4  3 T  2 2 2 2 2  2 2 2 3 4  2 3 3 3 2 A T  3 T"
    rich = "2 3 4 5 6 5 4 3 T 5 T T T T T"
    screens = {
        "betting": dealt(""),
        "advice": dealt(rich, "deal"),
        "a high count": dealt("5 5 5 5 6 6 6 6 6 5 4 4 4 4 6", "deal double"),
        "asked to insure": dealt("9 9 9 9 A T T T T 7", "deal"),
        "long hands": dealt(long_hands, "deal split hit hit hit hit"),
        "sitting out": dealt(rich, "bet:0"),
        "sat out": dealt(rich, "bet:0 deal"),
        "a wrong bet": dealt(rich, "coach:grade bet:2000 deal"),
        "count quiz": dealt(rich, "count-mode:asked deal stand"),
        "one companion": dealt(rich, "deal", companions=1),
        "two companions": dealt(rich, "deal", companions=2),
    }
    return _with_and_without_a_notice("solo", solo_page, screens)


def counting():
    desk = Desk()
    screens = {"course": desk.visit("#counting").shown}
    screens["no plan"] = desk.visit("#counting?step=bet").shown
    desk.study.visit("#plan")
    screens |= {"working": desk.shown, "plan": desk.rest().shown}
    screens["compared"] = desk.tap("compare", "system:zen", *_PLAN_STEPS).shown
    screens["refused"] = desk.tap("field:bet-1:5", "field:rounds:lots").shown
    screens["shared"] = desk.visit(
        desk.screen.link.partition("/blackjack/")[2].replace("=18", "=9")
    ).shown
    single = f"game:{game_text(GAMES['Single deck 6:5'])}"
    screens["unbeatable"] = desk.visit("#plan").tap("suggest:spread", single, "cut:0.0").shown
    screens["ko"] = desk.tap("game:", "system:ko", "stop-comparing").shown
    screens["systems"] = desk.visit("#systems").tap("system:halves", "field:0:19").shown
    screens["chart"] = desk.visit("#plan").visit("#chart").tap("overlay:count").shown
    screens["plays"] = desk.visit("#practice?drill=indices&rules").shown
    screens["plan's plays"] = desk.visit("#counting?plays").shown
    own = Desk().visit("#counting?plays").tap("edit-indices", "published-indices")
    own.tap("index:stand-hard-16-v-10:-12", "drop-play:stand-hard-12-v-3")
    screens["own indices"] = own.tap("index:stand-hard-15-v-10:x").shown
    link = own.visit("#plan").tap("others:5", "hands-2:1", "hands-3:4", *_PLAN_STEPS).screen.link
    screens["several hands"] = own.tap("figures").shown
    screens["bet on several hands"] = own.visit("#counting?step=bet").shown
    other = link.partition("/blackjack/")[2].replace("10:-12", "10:1")
    screens["shared indices"] = own.visit(other).shown
    for step in STEPS:
        screens[step] = desk.visit(f"#counting?step={step}").shown
        screens[f"{step} answered"] = desk.tap(*["next"] * 25, "number:3", "answer:hit").shown
    Pupil(desk.visit("#counting").tap("start-test")).play_test(careless=True)
    screens["marks"] = desk.visit("#counting").shown
    return {name: Scene("study", screen.regions()) for name, screen in screens.items()}


def shoe_test():
    desk = Desk().visit("#plan").tap(*_PLAN_STEPS).visit("#counting").tap("start-test")
    pupil, screens = Pupil(desk), {"fresh": desk.shown}
    while desk.screen.marks is None:
        asked = desk.screen.guess is not None or desk.screen.own.landed.is_offered_insurance
        screens[
            "asked" if asked else "playing" if desk.screen.own.table.in_round else "betting"
        ] = desk.shown
        pupil.answer()
    screens["asked for nothing more"] = desk.shown
    return {name: Scene("lesson", screen.regions()) for name, screen in screens.items()}


def _review_of_wrong_bets():
    rounds = json.loads(sample("graded-rounds-5.json"))["rounds"]
    sat_out = sample("round-4-sat-out.json")
    desk = Desk().with_rounds(*rounds.values(), sat_out)
    return {
        "review of wrong bets": desk.visit("#review").tap("period:all-time").shown,
        "replay of a wrong bet": desk.visit(f"#review?hand={min(rounds)}").shown,
        "replay of sitting out": desk.visit(f"#review?hand={json.loads(sat_out)['id']}").shown,
    }


def _review_and_drills_in_other_games():
    rules = Rules(1, surrender=True, max_hands=4, insurance=True, early_surrender="any")
    unnamed = Rules(1, double_on="9-10", peek=False, charlie=5, dealer_wins_ties=True)
    split, early = four_hands(rules, bet=10_000), recorded(rules, "T A 6 9", "insure play-on stand")
    desk = Desk().choose_game(TableSetup(rules, penetration=EVERY_ROUND)).with_history(3)
    desk.with_rounds(split, early, recorded(unnamed, "2 T 3 4 4 2 A", "hit hit hit"))
    split_at, early_at = (f"#review?hand={json.loads(one)['id']}" for one in (split, early))
    return {
        "review of three games": desk.visit("#review").tap("order:latest").shown,
        "review of an unnamed game": desk.tap(f"game:{game_of(unnamed)}").shown,
        "replay of four hands": desk.visit(split_at).tap("step:6").shown,
        "replay of insurance": desk.visit(early_at).shown,
        "retry of early surrender": desk.visit(f"{early_at}&try=1").tap("answer:play-on").shown,
        "retry of insurance": desk.visit(f"{early_at}&try=insurance").tap("insure").shown,
        "strategy with surrender": desk.visit("#practice").tap("answer:hit").shown,
        "tray of one deck": desk.visit("#practice?drill=true-count").shown,
        "count plays of another game": desk.visit("#practice?drill=indices&rules").shown,
    }
