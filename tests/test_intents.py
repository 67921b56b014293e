"""An intent that has no handler is ignored, so a forgotten one would be a dead button."""

import re

from blackjack._shell.intents import Handlers
from blackjack._shell.notices import DISMISS_PAGE_NOTICE
from tests.friends.phone import Phone
from tests.friends.world import World
from tests.study.desk import Desk
from tools.paths import ROOT


def test_every_intent_has_a_handler(monkeypatch):
    handled = {DISMISS_PAGE_NOTICE}  # The router's own, which only a browser can run.
    monkeypatch.setattr(
        Handlers, "on", lambda _, intent, handler: handled.add(getattr(intent, "name", intent))
    )
    Desk()
    Phone(World(), "Ann").open("#")

    source = "".join(path.read_text() for path in (ROOT / "py").rglob("*.py"))
    declared = set(re.findall(r'= Intent(?:With)?\("([^"]+)"', source))
    in_page = re.findall(r'data-(?:intent|on-\w+)="([^"]+)"', (ROOT / "index.html").read_text())
    assert {"deal", "card", "sit-down", "export"} <= declared
    assert declared - handled == set()
    assert "new-game" in in_page
    assert [text for text in in_page if not {text, text.partition(":")[0]} & handled] == []
