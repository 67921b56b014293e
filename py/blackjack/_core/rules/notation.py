"""Cards as people type them: "A,7", "10h ♥5", "AK5", "a king and two fives".

The text is cut into phrases at punctuation and at "and". Within a phrase, a word may be an
article or a quantity that belongs to the next word. Whatever could be meant in two ways is refused.
"""

import re
import unicodedata
from collections.abc import Iterator
from itertools import accumulate, pairwise
from typing import NamedTuple

from blackjack._core.rules.cards import ACE, TEN
from blackjack._core.rules.numbering import without_numbering

LONGEST_TEXT = 10_000

_NUMBER_NAMES = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_NUMBERS = {name: value for value, name in enumerate(_NUMBER_NAMES, start=2)}
_NAMES = {**_NUMBERS, "ace": ACE, "deuce": 2, **dict.fromkeys(("jack", "queen", "king"), TEN)}
_VALUES = {
    **_NAMES,
    **{str(value): value for value in range(ACE, TEN + 1)},
    **dict.fromkeys("tjqk", TEN),
    "a": ACE,
}
_QUANTITIES = {**_NUMBERS, "pair": 2}
_SMALL_QUANTITIES = ("two", "three", "four")
_SUIT_LETTERS = ("s", "h", "d", "c")

# The patterns are left for `re` to compile on first use, which is never at start-up.
# Longest first, so that "10" and "ace" are not read as "1" and "a".
_RANK = "|".join(sorted(_VALUES, key=len, reverse=True))
_SUIT_SIGNS = "♠♥♦♣♤♡♢♧"
_PIECE = f"(?P<rank>{_RANK})|spades?|hearts?|diamonds?|clubs?|[shdc{_SUIT_SIGNS}]"
_PLURAL = f"({_RANK})(?:['’]s|(?<=six)es|s)"
_PUNCTUATION = (
    r"""[\n,;、+&/|"`‘“”()\[\]•·]|\.(?!\d)"""
    r"|(?<!\w)['’]|['’](?!s\b)"  # Quotes, but not the apostrophe of "5's".
    rf"|[-‐−–—](?=\s)|(?<=[\w{_SUIT_SIGNS}])[-‐−–—](?=[\w{_SUIT_SIGNS}])"
    r"|(?<![^\n])\*(?=\s)"  # A bullet.
)
# Emoji selectors, zero-width spaces, direction marks and the byte-order mark.
_INVISIBLE = "[\ufe0e\ufe0f\u200b-\u200f\u2060\ufeff]"
_ONE_AMONG_DIGITS = r"1[1-9]|\d1(?!0)"
_NUMBER_IN_BRACKETS = rf"[\w{_SUIT_SIGNS}] ?\(\d+\)"
_TIMES = rf"(?<!\w)(?:\d+ ?[x×*] ?(?:{_RANK})|(?:{_RANK}) ?[x×*] ?\d+)"
_SO_MANY_OF = rf"(?<!\w)(?:\d+|{'|'.join(_NUMBERS)}) +(?:pair|of +(?:the +)?(?:{_RANK}))"

_CARD_OR_QUANTITY = "the number could be a card, or how many; write each card"


class _Word(NamedTuple):
    typed: str
    following: str
    """The next word of the same phrase, in lower case, or "" if there is none."""
    opens_phrase: bool
    follows_and: bool

    @property
    def text(self) -> str:
        return self.typed.casefold()


def read_cards(text: str) -> tuple[int, ...]:
    """The values of the cards in `text`, an ace as 1. Suits are understood and dropped."""
    if len(text) > LONGEST_TEXT:
        raise ValueError(f"the text is over {LONGEST_TEXT:,} characters long")
    plain = without_numbering(re.sub(_INVISIBLE, "", unicodedata.normalize("NFKC", text)))
    if found := re.search(_NUMBER_IN_BRACKETS, plain):
        bracketed = found[0][1:].strip()
        raise _ambiguous(bracketed, "it could be a card, a total or how many; write each card")
    if found := re.search(_TIMES, plain.casefold()):
        raise _ambiguous(found[0], "one side is a card and one says how many; write each card")
    if found := re.search(_SO_MANY_OF, plain.casefold()):
        raise _ambiguous(found[0], _CARD_OR_QUANTITY)
    words = list(_written_out(_without_articles(list(_words(plain)), plain)))
    pieces: list[re.Match[str]] = []
    for word in words:
        _refuse_total(word, pieces)
        pieces += _pieces(word)
    values = _values(pieces)
    suits = len(pieces) - len(values)
    if suits > len(values):
        raise ValueError("there are more suits than cards: a suit needs a rank beside it")
    letter = next((word for word in words if word.casefold() in _SUIT_LETTERS), None)
    if letter and suits < len(values):  # It could stand for dealer, double, hit or stand.
        raise _ambiguous(letter, "it may not be a suit; join it to its card, or leave it out")
    return values


def _values(pieces: list[re.Match[str]]) -> tuple[int, ...]:
    return tuple(_VALUES[piece["rank"]] for piece in pieces if piece["rank"])


def _refuse_total(word: str, before: list[re.Match[str]]) -> None:
    """Refuses "25" where it could be the total of the cards before it, not a 2 and a 5."""
    if not re.fullmatch("2[2-9]", word):
        return
    latest = _values(before[-2 * int(word) :])  # Enough for that many aces, each with a suit.
    if int(word) in accumulate(reversed(latest)):
        raise _ambiguous(word, "it could be two cards, or the total of those before it")


def _words(text: str) -> Iterator[_Word]:
    for number, part in enumerate(re.split(r"(?i)\band\b", text)):
        for place, phrase in enumerate(re.split(_PUNCTUATION, part, flags=re.IGNORECASE)):
            words = [word for word in phrase.split() if word.casefold() != "of"]
            for at, (word, following) in enumerate(pairwise([*words, ""])):
                follows_and = number > 0 and place == at == 0
                yield _Word(word, following.casefold(), at == 0, follows_and)


def _without_articles(words: list[_Word], text: str) -> list[_Word]:
    """The words, less any "a" or "an" that is an article.

    The "a" of "a 7" is an ace, unless the rest of the text shows it to be an article.
    """
    has_articles = any(map(_is_surely_article, words))
    is_list = re.search(r"(?i)[,;&+]|\b(?:and|of)\b", text) is not None
    has_quantities = any(_counted(word.text, word.following) for word in words)
    is_prose, kept = has_articles or has_quantities, []
    for word in words:
        if _is_surely_article(word):
            continue
        if word.text == "a" and re.match(_RANK, word.following) and word.following != "a":
            is_small = word.typed == "a"
            if has_articles and (is_small or word is words[0] or text.isupper()):
                continue
            if is_prose or word.follows_and or word.following in _NAMES or (is_small and is_list):
                raise _ambiguous(
                    f"{word.typed} {word.following}",
                    "it could be one card, or an ace and a card; write “ace”, or leave out the “a”",
                )
        kept.append(word)
    return kept


def _is_surely_article(word: _Word) -> bool:
    if word.text in ("an", "the"):
        return re.match(_RANK, word.following) is not None
    if word.text == "a" and word.following in _NAMES:
        return word.follows_and or (word.typed == "a" and word.opens_phrase)
    return word.text == "a" and word.following == "pair"


def _written_out(words: list[_Word]) -> Iterator[str]:
    """Yields the words, with a quantity such as "three 5s" written out as "5", "5", "5"."""
    remaining = iter(words)
    for word in remaining:
        if cards := _counted(word.text, word.following):
            yield from cards
            next(remaining, None)
        else:
            yield word.typed


def _counted(quantity: str, cards: str) -> list[str]:
    """The cards that words such as "three 5s" stand for. Empty for any other two words."""
    both = f"{quantity} {cards}"
    if (quantity == "1" and cards in _NAMES) or (quantity == "one" and cards in _NUMBERS):
        raise _ambiguous(both, "it could be one card, or an ace and a card; write each card")
    if quantity in _SMALL_QUANTITIES and cards in _VALUES and cards not in (*_NAMES, "a"):
        raise _ambiguous(both, _CARD_OR_QUANTITY)
    if quantity == "one" and cards in _VALUES:
        return [cards]
    if not (plural := re.fullmatch(_PLURAL, cards)):
        return []
    if quantity in _QUANTITIES:
        return [plural[1]] * _QUANTITIES[quantity]
    if not re.fullmatch("[1-9][0-9]?", quantity):
        return []
    if _could_be_spade(plural):
        raise _ambiguous(
            both, "the s could be a plural, or spades; write each card, with commas between"
        )
    return [plural[1]] * int(quantity)


def _could_be_spade(plural: re.Match[str]) -> bool:
    return plural[1] not in _NAMES and plural[0] == f"{plural[1]}s"


def _pieces(typed: str) -> list[re.Match[str]]:
    word = typed.casefold()
    if (plural := re.fullmatch(_PLURAL, word)) and not _could_be_spade(plural):
        raise _ambiguous(word, "it doesn't say how many; write each card")
    pieces = list(re.finditer(_PIECE, word))
    if sum(len(piece[0]) for piece in pieces) != len(word) or _is_other_word(word, pieces):
        raise _unknown(typed)
    if re.fullmatch(f"[0-9]+(?=[a-z]){_PLURAL}", word):
        raise _ambiguous(word, "the s could be a plural, or spades; write each card")
    if re.search(_ONE_AMONG_DIGITS, word):
        raise _ambiguous(
            word,
            "it could be a total, or cards with 1 for an ace; "
            "write A for an ace, or put a space between cards",
        )
    return pieces


def _is_other_word(word: str, pieces: list[re.Match[str]]) -> bool:
    """Whether the word only happens to be spelt with ranks and suits, like "dad" or "5th"."""
    if re.fullmatch("1st|[0-9]+th", word):
        return True
    if not word.isalpha() or len(pieces) == 1 or re.fullmatch("[akqjt]{2}s", word):
        return False  # The last is how poker players write two cards of one suit.
    ranks = [piece["rank"] for piece in pieces if piece["rank"]]
    if len({rank in _NAMES for rank in ranks}) > 1:
        return True
    shape = "".join("r" if piece["rank"] else "s" for piece in pieces)
    return shape not in (each * len(ranks) for each in ("r", "rs", "sr"))


def _unknown(typed: str) -> ValueError:
    for letter in typed:
        name = unicodedata.name(letter, "")
        if letter.isalnum() and not letter.isascii() and name and not name.startswith("LATIN"):
            return ValueError(
                f"unknown card {_quoted(typed)}: {letter!r} is from another alphabet "
                f"({name.title()}); type it on an English keyboard"
            )
    return ValueError(f"unknown card {_quoted(typed.casefold())}: cards are A, 2 to 10, J, Q and K")


def _ambiguous(words: str, why: str) -> ValueError:
    return ValueError(f"{_quoted(words)} is ambiguous: {why}")


def _quoted(words: str) -> str:
    return repr(words if len(words) <= 20 else words[:20] + "…")
