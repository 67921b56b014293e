"""The style sheets keep to their tokens, named conditions and layers, and to quick selectors."""

import re
from collections import defaultdict

import pytest

from tools.build.styles import joined_styles, with_conditions_written_out
from tools.paths import ROOT

SHEETS = {
    path.name: re.sub(r"/\*.*?\*/", "", path.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path in sorted(ROOT.glob("web/styles/*.css"))
}

_DECLARATION = re.compile(r"^ +([\w-]+):\s([^;{}]+);", re.MULTILINE)
_RAW_COLOUR = re.compile(r"#[0-9a-f]{3,8}\b|\b(?:rgba?|hsla?|hwb|(?:ok)?l(?:ab|ch)|color)\(", re.I)
_PAINTED = re.compile(r"(?:.+-)?color|fill|stroke|background|outline|.+-shadow|border(?:-\w+)?")
_NOT_COLOURS = {
    *("none", "inherit", "transparent", "currentcolor", "solid", "dashed", "double", "inset"),
    *("padding-box", "border-box", "no-repeat", "left", "center", "collapse"),
    *("at", "from", "ellipse", "closest-side", "in", "srgb"),
}
_ANY_ELEMENT_AFTER_HAS = re.compile(r":has\([^{\n]*\) (?:[>+~] )?(?:\*|:(?!is\())")
"""With such a rule, Chromium restyles all that is inside any element that a `:has()` tests."""


def declarations():
    """Returns the sheet, property and value of each declaration outside the tokens."""
    return [
        (sheet, name, value)
        for sheet, text in SHEETS.items()
        if sheet != "tokens.css"
        for name, value in _DECLARATION.findall(text)
    ]


def has_raw_colour(name, value):
    words = re.findall(r"(?<![\w.-])[a-z][a-z-]*(?![\w(-])", re.sub(r'".*?"', "", value))
    return bool(_RAW_COLOUR.search(value) or (_PAINTED.fullmatch(name) and {*words} - _NOT_COLOURS))


def has_raw_font_size(name, value):
    """A size may also be 1em, or follow the room that it has, as `5cqw` and `5cqw + 4px` do."""
    if name == "font":
        value = value.partition(" / ")[0]
    value = re.sub(r"[\d.]+(?:cq[wh]|v[wh]) \+ [\d.]+(?:px|rem)|(?<![\d.])1em", "", value)
    return name in {"font", "font-size"} and bool(re.search(r"\d(?:px|r?em|pt|%)", value))


def has_raw_radius(name, value):
    return name.endswith("radius") and bool(re.search(r"\d(?:px|rem)", value))


@pytest.mark.parametrize(
    ("is_raw", "name", "raw", "allowed"),
    [
        (has_raw_colour, "--clay", "#123", "var(--chip-5)"),
        (has_raw_colour, "box-shadow", "0 0 2px rgb(0 0 0)", "inset 0 0 2px var(--shadow)"),
        (has_raw_colour, "border", "1px solid red", "1px solid transparent"),
        (has_raw_font_size, "font-size", "min(1.1em, 5cqw)", "min(1em, 5cqw + 4px)"),
        (has_raw_font_size, "font", "600 1rem / 1.2 serif", "600 var(--text-16) / 14px serif"),
        (has_raw_radius, "border-radius", "7px", "50%"),
    ],
)
def test_colours_font_sizes_and_radii_are_tokens(is_raw, name, raw, allowed):
    assert is_raw(name, raw)
    assert not is_raw(name, allowed)
    assert declarations()
    assert [found for found in declarations() if is_raw(*found[1:])] == []


def is_too_new_for_safari(name, value):
    """Safari 16.4 is the oldest that runs Pyodide, and it drops these declarations."""
    return (name == "text-decoration" and " " in value) or value.startswith("safe ")


def test_no_declaration_is_one_that_an_older_safari_drops():
    assert is_too_new_for_safari("text-decoration", "underline dotted")
    assert [found for found in declarations() if is_too_new_for_safari(*found[1:])] == []


def test_every_token_and_named_condition_is_used():
    names = re.findall(r"(--[\w-]+):", SHEETS["tokens.css"])
    names += re.findall(r"@custom-media (--[\w-]+)", SHEETS["conditions.css"])
    used = re.findall(r"\((--[\w-]+)", "".join(SHEETS.values()))
    assert names
    assert set(names) - set(used) == set()


def test_every_variable_without_a_fallback_is_declared():
    styles = "".join(SHEETS.values())
    used = set(re.findall(r"var\((--[\w-]+)\)", styles))
    assert used
    assert used - set(re.findall(r"(--[\w-]+):", styles)) == set()


def test_media_queries_name_their_sizes():
    """Conditions with no number, such as `print` and `(hover: none)`, are their own names."""
    queries = re.findall(r"@media [^{]+", "".join(SHEETS.values()))
    assert queries
    assert [query for query in queries if re.search(r"\d", query)] == []
    assert [sheet for sheet in SHEETS if "@custom-media" in SHEETS[sheet]] == ["conditions.css"]


def test_a_container_size_that_several_sheets_ask_about_has_a_name():
    askers = defaultdict(set)
    for sheet, text in SHEETS.items():
        for container, query in re.findall(r"@container (\w*)([^{]+)", text):
            for size in re.findall(r"\([^()]*\d[^()]*\)", query):
                askers[container, size].add(sheet)
    assert askers
    assert {size: sheets for size, sheets in askers.items() if len(sheets) > 1} == {}


def test_each_sheet_is_imported_once_into_a_declared_layer():
    """A rule outside the layers would beat every rule in them."""
    [declared] = re.findall(r"@layer ([^;{]+)", "".join(SHEETS.values()))
    imports = re.findall(r'@import "(.+)"(?: layer\((.+)\))?;', SHEETS["all.css"])
    assert sorted(sheet for sheet, _ in imports) == sorted(SHEETS.keys() - {"all.css"})
    assert {layer for _, layer in imports if layer} == set(declared.split(", "))
    assert [sheet for sheet, layer in imports if not layer] == ["conditions.css"]


def test_no_rule_runs_on_into_the_next_sheet():
    assert [sheet for sheet, text in SHEETS.items() if text.count("{") != text.count("}")] == []


def test_the_build_leaves_nothing_that_a_browser_would_fetch_or_not_know():
    styles = joined_styles()
    assert "@layer tokens {" in styles
    assert re.findall(r"@import|@custom-media|(?<!var)\(--[\w-]+", styles) == []


def test_a_name_is_replaced_by_its_condition_in_brackets():
    styles = """
        @custom-media --low (max-height: 9px);
        @custom-media --small (--low) or (max-width: 5px);
        @media not (--small) { a { top: var(--low); } }
    """
    assert with_conditions_written_out(styles).strip() == (
        "@media not (((max-height: 9px)) or (max-width: 5px)) { a { top: var(--low); } }"
    )


def test_a_misspelt_condition_stops_the_build():
    with pytest.raises(ValueError, match="--romy isn't declared"):
        with_conditions_written_out("@media (--romy) {}")


def test_what_follows_has_is_named_by_a_class_an_id_or_a_tag():
    assert _ANY_ELEMENT_AFTER_HAS.search(".say:has(+ .odds) > :not(.heading) {")
    lines = [line for text in SHEETS.values() for line in text.splitlines()]
    assert lines
    assert [line for line in lines if _ANY_ELEMENT_AFTER_HAS.search(line)] == []


def test_the_real_tables_rules_reach_no_class_of_another_screen():
    """A class that starts a selector applies on every screen, so two views must not coin it."""
    section = (ROOT / "web/styles/all.css").read_text().partition("/* The Real table. */")[2]
    sheets = set(re.findall(r'"(.+)"', section.partition("\n\n")[0]))
    shared_with_friends = {"standings.css"}
    rules = "".join(SHEETS[sheet] for sheet in sheets - shared_with_friends)
    styled = set(re.findall(r"^ *\.([\w-]+)(?:,| \{)$", rules, re.MULTILINE))
    others = (path for path in ROOT.glob("py/**/*.py") if "_real" not in path.parts)
    source = "".join(path.read_text(encoding="utf-8") for path in others)
    used = set("".join(re.findall(r'\("((?:\.[\w-]+)+)"', source)).split("."))
    assert styled
    assert used
    assert styled & used == set()
