"""Spoiling good input, from a seed. FUZZ_EXAMPLES=50 tries fifty times as many inputs."""

import json
import os
import re
import signal
from contextlib import contextmanager
from random import Random

_SCALE = int(os.environ.get("FUZZ_EXAMPLES", "1"))
_HANG_SECONDS = 20

PIECES = (
    *("\ud800", "\udfff", "\0", "\u202e", "\u200d", "\u0301", "\u0344", "\ufeff", "\u2028", "\x85"),
    *("²", "٣", "１", "⑩", "ß", "İ", "\ufdfa", "🂡", "♠", "é", "%", "%ff", "%ed%a0%80", "%00"),
    *"-+_.,:;&=#?/\\\"' \t\r\n[]{}01A",
    *("-1", "1e999", "NaN", "9" * 30, "9" * 5000, "[" * 3000, "<fuzz>", '"><fuzz>'),
)
_NUMBERS = (-1, 0, 1, 2, 3, 4, 5, 10, 11, 21, 100, 10**6, 10**12, 10**13 - 1, 10**24, 10**400)
_VALUES = (None, True, False, 1.0, 0.5, float("nan"), float("inf"), "", [], {}, [[]], {"": 0})
_WORD = re.compile(r"([ :,&=?])")


def fuzz(count, make, check):
    """`check` is given what `make` makes of each seed, and says whether that was accepted."""
    accepted = 0
    for seed in range(count * _SCALE):
        made = make(Random(seed))
        try:
            with _no_hang():
                accepted += bool(check(made))
        except Exception as error:
            error.add_note(f"Seed {seed} made {made!a:.3000}")
            raise
    print(f"{count * _SCALE} tried, {accepted} accepted")
    assert 0 < accepted < count * _SCALE, "the inputs reach only one side of the parser"


@contextmanager
def _no_hang():
    """By processor time, so that a busy machine fails nothing. Windows has no such timer."""
    if not hasattr(signal, "setitimer"):
        yield
        return

    def give_up(*_):
        raise TimeoutError

    before = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, _HANG_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def spoilt_text(text, random):
    """With a character, a word or a run of words changed."""
    at, parts = random.randint(0, len(text)), _WORD.split(text)
    word, other = (2 * random.randint(0, len(parts) // 2) for _ in range(2))
    match random.randrange(8):
        case 0 | 1:
            return text[:at] + random.choice(PIECES) + text[at + random.randrange(2) :]
        case 2:
            return " ".join(text.split(" ")[: random.randint(0, text.count(" "))])
        case 3:
            return text[:at] + text[at + random.choice((1, 3, len(text))) :]
        case 4:
            parts[word] = random.choice((*PIECES, *map(str, _NUMBERS)))
        case 5:
            parts[word], parts[other] = parts[other], parts[word]
        case 6:
            parts[word] = parts[other]
        case _:
            parts[word:word] = parts[other : other + 2] * random.choice((1, 2, 40))
    return "".join(parts)


def spoilt_json(text, random):
    """Mostly of the right types still, since the wrong ones seldom get far."""
    if random.random() < 0.05:
        return spoilt_text(text, random)
    root = [json.loads(text)]
    for _ in range(random.choice((1, 1, 1, 2, 3))):
        places = list(_places(root))
        # By name first, or the long lists of counts would take nearly every turn.
        name = random.choice(sorted({name for name, _, _ in places}))
        _, node, key = random.choice([place for place in places if place[0] == name])
        if node is not root and random.random() < 0.08:
            del node[key]
        else:
            node[key] = _copy(_changed(node[key], [one[at] for _, one, at in places], random))
    spoilt = json.dumps(root[0])
    if isinstance(root[0], dict) and root[0] and random.random() < 0.03:
        twice = {random.choice(list(root[0])): random.choice(_VALUES + _NUMBERS)}
        return f"{spoilt[:-1]}, {json.dumps(twice)[1:]}"
    return spoilt


def _places(node, path=""):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        name = f"{path}/{key if isinstance(node, dict) or not path.count('/') > 2 else ''}"
        yield name, node, key
        if isinstance(child, dict | list):
            yield from _places(child, name)


def _changed(value, others, random):
    chance = random.random()
    if chance < 0.15:
        return random.choice(_VALUES + _NUMBERS)
    if chance < 0.35:
        return random.choice([one for one in others if type(one) is type(value)])
    match value:
        case bool():
            return not value
        case int():
            return random.choice((*_NUMBERS, value + 1, value - 1, -value, -(10**400), True))
        case str():
            return spoilt_text(value, random)
        case [*items]:
            few = [random.choice((0, 0, 0, 1, 2)) for _ in items]
            return random.choice((items[1:], items[:1], items[::-1], items * 2, items * 30, few))
    return random.choice(others)


def _copy(value):
    return json.loads(json.dumps(value))


def check_page(regions):
    """Drawn, with nothing of the input taken for markup and no figure that isn't one."""
    html = "".join(regions.values())
    assert html
    assert "<fuzz" not in html
    assert not re.search(r"\b(nan|inf)%", html)
