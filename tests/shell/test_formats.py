"""Every format in the list: its samples, and what it makes of a later release's values."""

import json
import re

import pytest

from blackjack._app.formats import FORMATS
from blackjack._core.rules.unknown import UnknownValueError
from blackjack._services.games.home_rules import HOME_RULES
from tests.support import TESTS, samples_of
from tools.paths import ROOT

EACH_FORMAT = pytest.mark.parametrize("form", FORMATS, ids=lambda form: form.key)


def test_the_list_has_every_format_and_the_manual_describes_each():
    source = "".join(path.read_text() for path in (ROOT / "py").rglob("*.py"))
    declared = re.findall(r"^[A-Z_]+(?::.*)? = (?:Format\(|[A-Z_]+\._replace\(key=)", source, re.M)
    assert len(declared) == len({form.key for form in FORMATS}) == len(FORMATS)
    manual = (ROOT / "docs/reference/formats.md").read_text()
    for form in FORMATS:
        assert re.search(rf"^\| `{form.key}[^|]*\| {form.version} \|", manual, re.M), form.key


@EACH_FORMAT
def test_the_sample_of_each_version_opens_and_is_written_back_whole(form):
    for version, text in enumerate(samples_of(form), 1):
        assert json.loads(text)["version"] == version
        value = form.read(text)
        if form is not HOME_RULES:  # Nothing writes it.
            assert form.write(form.read(form.write(value))) == form.write(value)
    if form is not HOME_RULES:
        assert json.loads(form.write(value)) == json.loads(text)


@EACH_FORMAT
def test_a_later_version_or_an_unknown_field_means_newer(form):
    fields = json.loads(samples_of(form)[-1])
    for change in ({"version": form.version + 1}, {"later": 1}):
        with pytest.raises(UnknownValueError):
            form.read(json.dumps(fields | change))


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("settings-7", "goal=", "side_bets=yes&goal="),
        ("settings-7", '"system": "', '"system": "later-'),
        ("games-1", '"current": "', '"current": "side_bets=yes&'),
        ("solo-3", '"game": "', '"game": "side_bets=yes&'),
        ("night-1", 'false, "', 'false, "side_bets=yes&'),
        ("practice-3", '"games": {"', '"games": {"side_bets=yes'),
        ("room-4", "game:decks", "game:side_bets=yes&decks"),
        ("test-shoe-1", "goal=", "side_bets=yes&goal="),
    ],
)
def test_an_unknown_rule_means_newer_wherever_it_is_stored(name, old, new):
    text = json.dumps(json.loads((TESTS / "samples" / f"{name}.json").read_text()))
    (form,) = (form for form in FORMATS if form.key.rstrip(":") == name[:-2])
    assert old in text
    with pytest.raises(UnknownValueError):
        form.read(text.replace(old, new, 1))
