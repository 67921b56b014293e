"""The list of every page. A feature is imported only once the search for an address reaches it."""

from collections.abc import Iterator
from functools import lru_cache

from blackjack._play.pages import Page


def all_pages() -> Iterator[Page]:
    """The tables come first, so that none of them waits for the rest."""
    from blackjack._solo import page as solo

    yield solo.PAGE

    from blackjack._friends import page as friends
    from blackjack._real import page as real

    yield from (real.PAGE, friends.PAGE)

    from blackjack._daily import pages as daily

    yield from daily.PAGES

    from blackjack._review.data import page as data
    from blackjack._review.hands import pages as hands

    yield from (*hands.PAGES, data.PAGE)

    from blackjack._games import pages as games

    yield from games.PAGES

    from blackjack._learn.chart import page as chart

    yield chart.PAGE  # Ahead of the course, which is slow to import.

    from blackjack._app import learn
    from blackjack._learn.calculator import page as calculator
    from blackjack._learn.trip import page as trip

    yield from (*learn.PAGES, calculator.PAGE, trip.PAGE)

    from blackjack._counting.course import pages as counting_course
    from blackjack._counting.plan import page as plan
    from blackjack._counting.systems import page as systems

    yield from (plan.PAGE, *systems.PAGES, *counting_course.PAGES)

    from blackjack._app import drills

    yield from drills.PAGES


@lru_cache(8)
def page_at(fragment: str) -> Page | None:
    return next((page for page in all_pages() if page.has_address(fragment)), None)
