"""Links and names, as people really paste and type them."""

import pytest

from blackjack._friends.invite import secret_in
from blackjack._friends.protocol.names import clean_name

SECRET = "0123456789abcdef0123456789abcdef"
LINK = f"https://cards.example/#room={SECRET}"


@pytest.mark.parametrize(
    "text",
    [
        *(LINK, LINK.upper(), f" {LINK}\r\n", f"<{LINK}>", f"“{LINK}”.", f"\ufeff{LINK}\u200b"),
        *(f"Play? {LINK} and be quick", f"{LINK}&utm_source=chat", f"[{LINK}]({LINK})"),
        *(f"{LINK[:45]}\r\n{LINK[45:]}", LINK.replace("#room=", "%23room%3D"), f"#room={SECRET}"),
        LINK.replace("0", "０"),
    ],
)
def test_a_link_is_found_in_what_surrounds_it(text):
    assert secret_in(text) == SECRET


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *(
            (damaged, "cut short or damaged")
            for damaged in (LINK[:-1], LINK + "0", LINK[:-1] + "x")
        ),
        ("https://cards.example/", "isn’t an invite link"),
        (f"{LINK} {LINK[:-1]}0", "different tables"),
        ("x" * 100_000, "too long"),
    ],
    ids=range(6),
)
def test_a_bad_link_is_refused_with_the_cause(text, cause):
    with pytest.raises(ValueError, match=cause):
        secret_in(text)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann\u00a0\tLee\n", "Ann Lee"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eBob\u200b\0", "Bob"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("=1+1:%20", "=1+1:%20"),
    ],
)
def test_a_name_is_tidied(typed, name):
    assert clean_name(typed) == clean_name(name) == name


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "Type a name"), (" \u200d\u3164", "Type a name"), ("x" * 17, "has 17")],
)
def test_a_bad_name_is_refused_with_the_cause(typed, cause):
    with pytest.raises(ValueError, match=cause):
        clean_name(typed)
