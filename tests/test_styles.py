"""Selectors that look harmless, but make every tap slow."""

import re

from tools.paths import ROOT

_ANY_ELEMENT_AFTER_HAS = re.compile(r":has\([^{\n]*\) (?:[>+~] )?(?:\*|:(?!is\())")
"""With such a rule, Chromium restyles all that is inside any element that a `:has()` tests."""


def test_what_follows_has_is_named_by_a_class_an_id_or_a_tag():
    assert _ANY_ELEMENT_AFTER_HAS.search(".say:has(+ .odds) > :not(.heading) {")
    sheets = ROOT.glob("web/styles/*.css")
    lines = [line for sheet in sheets for line in sheet.read_text().splitlines()]
    assert lines
    assert [line for line in lines if _ANY_ELEMENT_AFTER_HAS.search(line)] == []
