"""The trip's amounts and sentences."""

from math import floor, log10

from blackjack._core.coach.figures import percent
from blackjack._learn.trip.answer import Answer
from blackjack._learn.trip.reading import figure
from blackjack._learn.trip.save import Cents, Hundredths, Play


def money(cents: Cents) -> str:
    return f"${figure(abs(cents))}"


def rounded(cents: float) -> Cents:
    """An amount rounded to two figures, and to whole dollars from one dollar up."""
    size = floor(log10(max(abs(cents), 1)))
    return round(round(cents, -max(size - 1, 2 if size >= 2 else 0)))


def about(cents: float) -> str:
    return money(rounded(cents))


def with_sign(cents: Cents) -> str:
    return ("+" if cents > 0 else "−" if cents else "") + money(cents)


def up_or_down(cents: Cents) -> str:
    return f"{money(cents)} {'up' if cents > 0 else 'down'}" if cents else "even"


def hours(hundredths: Hundredths) -> str:
    return f"{hundredths / 100:,g} hour{'' if hundredths == 100 else 's'}"


def headline(answer: Answer) -> str:
    bring, time = money(answer.bring), hours(answer.choices.hours)
    if answer.bring < answer.player.unit:
        return f"{bring} doesn’t cover one bet."
    if answer.choices.bring is None:
        return f"Bring {bring} for {time}."
    return f"{bring} lasts {time} on {percent(1 - answer.broke)} of trips."


def summary(answer: Answer) -> str:
    player, chance = answer.player, answer.choices.chance
    how = {
        Play.PERFECT: f"At {money(player.unit)} a hand with perfect play",
        Play.OWN: f"At {money(player.unit)} a hand, playing as you have here",
        Play.PLAN: "On your plan, counted without a slip",
    }[player.play]
    if answer.bring < player.unit:
        return f"The smallest bet is {money(player.unit)}."
    verb = "win" if answer.mean > 0 else "lose"
    average = f"expect to {verb} about {about(answer.mean)} on average."
    if answer.choices.bring is None:
        return f"{how}, that lasts at least {chance} trips in 100. You should {average}"
    return f"{how}, you should {average}"


def likely(answer: Answer) -> str:
    low, high = (up_or_down(max(rounded(one), -answer.bring)) for one in answer.likely)
    if answer.likely[0] <= -answer.bring:
        low = "losing it all"
    return f"Nine trips in ten end between {low} and {high}."


def warning(answer: Answer) -> str:
    if answer.player.outlook.win_rate > 0:
        return "A small edge is no promise. Bring only money that you can afford to lose."
    return (
        "The longer you play, the more you should expect to lose, and bringing more doesn’t "
        "change the odds. Bring only money that you can afford to lose. Staying home costs nothing."
    )
