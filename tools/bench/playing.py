"""Plays at the solo table from inside the page, so that no tap waits for Playwright."""

from playwright.sync_api import Page

_FOLLOW_THE_COACH = """async (rounds) => {
  for (;;) {
    await new Promise(requestAnimationFrame);
    if (document.body.matches(".loading")) continue;
    const button = document.querySelector(".advised, .betting .primary:not([aria-disabled])");
    if (button?.matches(".deal") && !rounds--) return;
    button?.click();
  }
}"""


def follow_the_coach(page: Page, rounds: int) -> None:
    """Returns when the last of them is settled."""
    page.evaluate(_FOLLOW_THE_COACH, rounds)
