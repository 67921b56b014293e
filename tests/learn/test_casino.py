"""The lesson "At the casino", and the pocket card as a picture."""

import json

import pytest

from blackjack._core.rules.cards import values_of
from blackjack._learn.casino.signals import GESTURES, SURRENDER
from blackjack._learn.casino.views.drawings import drawing
from blackjack._services.mastery.save import LEARNING
from tests.desk import Desk
from tests.support import GAMES, offered_book, sample

PRACTICE = "#learn?lesson=signals"


def give_right_signals(desk):
    while hands := desk.screen.hands:
        desk.tap(f"signal:{hands[0].signal.move}", "next")
    return desk


def test_the_course_leads_to_the_lesson_which_draws_every_signal_differently():
    desk = Desk().visit("#learn")
    assert 'href="#learn?lesson=casino"' in desk.html
    html = desk.visit("#learn?lesson=casino").html
    assert f'href="{PRACTICE}"' in html
    assert all(drawing(signal) in html and words in html for signal, words in GESTURES.items())
    assert drawing(SURRENDER) in html
    assert len(set(map(drawing, [*GESTURES, SURRENDER]))) == 9


@pytest.mark.parametrize("name", GAMES)
def test_every_signal_is_asked_on_a_hand_whose_move_by_the_chart_it_is(name):
    hands = Desk().choose_game(GAMES[name]).visit(PRACTICE).screen.hands
    assert sorted(hand.signal for hand in hands) == sorted(GESTURES)
    for (position, layout, _), signal, choices in hands:
        assert offered_book(GAMES[name].rules).move_at(position) is signal.move
        assert values_of(layout.hands[0].cards) == position.hand
        assert sorted(choices) == sorted(one for one in GESTURES if one.dealing is signal.dealing)


def test_a_wrong_signal_is_explained_and_comes_back_before_the_lesson_counts():
    desk = Desk().visit(PRACTICE)
    first = desk.screen.hands[0]
    wrong = next(one.move for one in first.choices if one != first.signal)
    assert desk.tap("next", "signal:surrender").screen.hands[0] == first
    desk.tap(f"signal:{wrong}", f"signal:{first.signal.move}")
    assert f"No: that means {wrong}. To {first.signal.move}:" in desk.text
    for _ in range(7):
        desk.tap(f"signal:{desk.tap('next').screen.hands[0].signal.move}")
    assert desk.tap("next").screen.hands == (first,)
    assert not desk.store.saved(LEARNING).value.knows_signals
    assert "with 1 slip." in give_right_signals(desk).text
    assert desk.reload().visit("#learn").screen.knows_signals


def test_the_lesson_leaves_a_released_learners_progress_as_it_was():
    desk = Desk()
    desk.storage.items["learning"] = sample("learning-1.json")
    before = desk.reload().store.saved(LEARNING).value
    assert before.mastery.memories
    give_right_signals(desk.visit(PRACTICE))
    assert desk.reload().store.saved(LEARNING).value == before._replace(knows_signals=True)
    assert json.loads(desk.storage.items["learning"])["version"] == 1


def test_the_saved_card_has_the_words_of_the_card_on_the_page():
    desk = Desk().choose_game(GAMES["8 decks"]).visit("#chart").tap("overlay:count")
    saved = desk.tap("save-card").files["png"]
    card = desk.html.partition("pocket-card")[2].partition("</section>")[0]
    assert saved.count("text:") == card.count("<li") > len(desk.screen.book.rules)
    assert "text:Surrender 15 against a 10." in saved
    assert "Look for blackjack-card.png" in desk.text
