import json

import pytest

import blackjack
from blackjack._core.odds.chart import UPCARDS, Cell, Row
from blackjack._core.rules.notation import read_cards
from blackjack._core.rules.setup import TableSetup
from blackjack._learn.chart.views.grid import changed_cells, letters
from blackjack._services.figures import figures
from tests.desk import Desk
from tests.support import EIGHTS_V_6, TESTS

CHARTS = json.loads((TESTS / "reference" / "charts.json").read_text())


@pytest.mark.parametrize(("query", "name"), [("", "house"), ("?rules=home", "six_deck_h17")])
def test_the_chart_is_the_published_one(query, name):
    columns = Desk().enter("rule:hit_soft_17:True").visit(f"#chart{query}").screen.columns
    for kind, section in (("hard", "hard"), ("soft", "soft"), ("pair", "pairs")):
        for label, codes in CHARTS[name][section].items():
            row = Row(kind, *(read_cards(label) if kind == "pair" else [int(label)]))
            if row != Row("soft", 21) != Row("hard", 21) != row:
                shown = [letters(columns[up][row]) for up in UPCARDS]
                assert shown == [code.replace("Dh", "D") for code in codes], row


def test_the_hand_in_play_is_marked_and_its_cell_gives_values_and_a_reason():
    desk = Desk(EIGHTS_V_6).play("deal").visit("#chart")
    assert 'aria-label="P; 8,8 v 6: split; your hand"' in desk.html
    analysis = desk.tap("cell:pair:8:6").screen.analysis
    assert analysis.values == pytest.approx(blackjack.advise("8 8", "6").ev)
    assert "Best move: Split" in desk.text


def test_the_overlays_show_this_shoe_and_this_players_losses():
    desk = Desk().enter("other 5 5 5 5 4 4 4 4 me 10 6 dealer 7 stand")
    desk.table = "#real-table"
    changes = changed_cells(desk.visit("#chart").tap("overlay:shoe").screen)
    assert changes[Cell(Row("hard", 16), 10)].best == "stand"
    assert Cell(Row("hard", 16), 7) not in changes
    assert "hard 16 v 10: stand; usually hit" in desk.html
    assert "You lose most on hard 16 v 7." in desk.tap("overlay:losses").text


def test_hands_that_the_shoe_cannot_deal_have_no_move():
    desk = Desk().enter("rule:decks:1 other A A A A").visit("#chart?rules=home")
    assert "soft 18 v 9: hit" in desk.html
    assert "soft 18 v 9: no move" in desk.tap("overlay:shoe").html
    assert "hard 16 v 9: hit" in desk.html


def test_it_follows_the_game_of_the_table_that_the_player_came_from():
    early = TableSetup(blackjack.Rules(decks=1, early_surrender="any"))
    desk = Desk().choose_game(early, "real").visit("#chart")
    assert "My game · One deck" in desk.text
    assert "hard 5 v A: surrender, or else hit" in desk.html
    desk.study.handlers.run("game:")
    assert (desk.screen.game.name, desk.fragment) == ("House game", "#chart?rules=house")


def test_a_chart_is_worked_out_once_with_a_progress_bar_and_then_remembered(monkeypatch):
    desk = Desk()
    desk.study.visit("#chart?decks=1")
    assert "<progress" in desk.html
    columns = desk.rest().screen.columns
    monkeypatch.delattr(figures, "column_values")
    assert desk.reload().visit("#chart?decks=1").screen.columns == columns
    assert (len(columns), "<progress" in desk.html) == (10, False)
