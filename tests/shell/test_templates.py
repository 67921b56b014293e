"""A template gives what its view would, whatever text fills it."""

from random import Random

from htpy import b, div, span

from blackjack._shell.html import as_html, cached, classes, template

PIECES = [*"<>&\"'{}%\\ \x02\x03א0", "{0}", "{name}", "\x020\x03", "<script>", "&amp;"]


def plate(name, more, *, is_bold):
    words = b[name] if is_bold else name
    return div(aria_label=f"{{Seat}} of {name}")[words, "{0} & }{", span[more]]


def test_a_template_escapes_just_as_its_view_does():
    random, filled, kept = Random(1), template(plate), cached(4)(lambda text: b[text])
    for _ in range(300):
        name, text = ("".join(random.choices(PIECES, k=random.randint(1, 6))) for _ in range(2))
        nodes = [text, None, False, 0, b[text], kept(text), (text, 7), [text, [True, b[text]]]]
        more, is_bold = random.choice(nodes), random.random() < 0.5
        expected = str(plate(name, more, is_bold=is_bold))
        assert filled(name, more, is_bold=is_bold) == expected
        assert as_html({"region": more}) == {"region": str(span[more])[6:-7]}


def test_a_template_is_built_once_for_each_shape():
    built = []
    filled = template(lambda text, *, times: built.append(times) or [b[text]] * times)
    shown = [filled(text, times=times) for text in "xy" for times in (1, 2)]
    assert shown == ["<b>x</b>", "<b>x</b><b>x</b>", "<b>y</b>", "<b>y</b><b>y</b>"]
    assert built == [1, 2]


def test_classes_leaves_out_what_is_not_text():
    assert classes("spot", False, None, "", True, "aimed") == "spot aimed"
