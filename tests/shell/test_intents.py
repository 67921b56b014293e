import pytest

from blackjack._shell.intents import Handlers, Intent, IntentWith

BET, ALL_IN, RULE = IntentWith("bet", int), Intent("bet:all"), IntentWith("rule:name", str)


def heard(*texts):
    calls = []
    handlers = Handlers(lambda: calls.append("before"), lambda: calls.append("after"))
    handlers.on(BET, calls.append)
    handlers.on(RULE, calls.append)
    handlers.on(ALL_IN, lambda: calls.append("all in"))
    for text in texts:
        handlers.run(text)
    return calls


@pytest.mark.parametrize(
    ("text", "value"), [(BET(250), 250), (ALL_IN, "all in"), (RULE("a:b"), "a:b"), (RULE(""), "")]
)
def test_a_handler_gets_the_value_that_the_view_gave(text, value):
    assert heard(text) == ["before", value, "after"]


def test_another_screens_intent_is_ignored():
    assert heard("deal", "bet", "better:1", "rule:other:1") == []
