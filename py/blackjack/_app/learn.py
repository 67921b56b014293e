"""The course's pages. The first of them also leads into the counting course, another feature."""

from blackjack._counting.course.progress import counting_progress
from blackjack._learn.course.pages import pages

PAGES = pages(counting_progress)
