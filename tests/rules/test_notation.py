import pytest
from hypothesis import given
from hypothesis import strategies as st

from blackjack._rules.notation import LONGEST_TEXT, read_cards


@pytest.mark.parametrize(
    "text",
    [
        "A,10,5",
        "a t 5",
        "1; J; 5",
        "A\r\nQ\r\n5\r\n",
        "AK5",
        "A105",
        "AsKh5d",
        "SA H10 C5",
        "♠A 10♥️ 5♦",
        "Ace, King and five.",
        "ace of spades, 10 of hearts, 5 of clubs",
        "A-K-5",
        "\ufeffＡ，１０\u00a0５",
        "['A', 'K', '5']",
    ],
)
def test_ordinary_spellings(text):
    assert read_cards(text) == (1, 10, 5)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("11", "ambiguous"),
        ("16", "ambiguous"),
        ("21", "ambiguous"),
        ("two aces", "how many"),
        ("0", "unknown card '0'"),
        ("20", "unknown card '20'"),
        ("-5", "unknown card '-5'"),
        ("2.5", "unknown card '2.5'"),
        ("joker", "unknown card 'joker'"),
        ("5 ♥ ♠", "suit needs a rank"),
        ("5" * (LONGEST_TEXT + 1), "over 10,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_refusals_name_the_cause(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        read_cards(text)


@given(st.lists(st.integers(1, 10)), st.sampled_from([" ", ",", "; ", "\n", "", "h", "♣ "]))
def test_written_cards_read_back(values, separator):
    text = separator.join("A" if value == 1 else str(value) for value in values)
    assert read_cards(text) == tuple(values)
