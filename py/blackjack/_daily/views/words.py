"""The names of sets, and a result in words."""

from blackjack._core.coach.figures import chips
from blackjack._core.rules.chips import CHIP, Tenths
from blackjack._daily.screen import Result, Scored
from blackjack._services.daily import HANDS, SetName, day_of


def title_of(name: SetName) -> str:
    day = day_of(name)
    return f"{day.day} {day:%B} {day.year}" if day else f"Challenge {name[:4].upper()}"


def in_chips(amount: Tenths) -> str:
    return f"{chips(amount)} {'chip' if amount == CHIP else 'chips'}"


def outcome(won: Tenths) -> str:
    return f"{'won' if won > 0 else 'lost'} {in_chips(abs(won))}" if won else "broke even"


def score_of(result: Result) -> str:
    return f"{result.right} of {HANDS} hands played right"


def verdict(scored: Scored) -> tuple[str, str]:
    """A headline and a sentence. Between friends, the cheaper mistakes win."""
    own, friend = scored.own, scored.friend
    if not friend:
        if own.right == HANDS:
            return f"All {HANDS} hands played right.", "Whatever the chips did was luck."
        is_one = sum(len(hand.mistakes) for hand in own.hands) == 1
        cost = f"{'That mistake costs' if is_one else 'Those mistakes cost'} {in_chips(own.cost)}"
        return f"{score_of(own)}.", f"{cost} on average."
    if own.cost == friend.cost:
        same = "Your mistakes cost the same." if own.cost else "Neither of you made a mistake."
        return "You played equally well.", same
    gap = in_chips(abs(own.cost - friend.cost))
    if own.cost < friend.cost:
        return "You played better.", f"Luck aside, your play was worth {gap} more."
    return "Your friend played better.", f"Luck aside, their play was worth {gap} more."


def shared_text(scored: Scored) -> str:
    """The message for a friend: the score and the link, with nothing about any hand."""
    ask = "Open the link to compare." if scored.friend else "Can you play the same cards better?"
    lines = (f"Blackjack Coach: {title_of(scored.name)}", f"{score_of(scored.own)}.")
    return "\n".join((*lines, ask, scored.link))
