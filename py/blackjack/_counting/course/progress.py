"""Sums up the counting course for Learn's first page."""

from blackjack._counting.course.course import Standing, standing_with, step_address
from blackjack._shell.settings import SETTINGS
from blackjack._shell.storage.store import Store
from blackjack._study.counting_progress import CountingProgress
from blackjack._study.drills.results import RESULTS
from blackjack._study.links import COUNTING_ADDRESS


def counting_progress(store: Store) -> CountingProgress:
    settings = store.saved(SETTINGS).value
    standing = standing_with(store, settings.counting_system)
    if standing == Standing() or standing.has_passed_test:
        return CountingProgress(is_finished=standing.has_passed_test)

    from blackjack._counting.drills.drill_list import STEPS  # Only a counter waits for the drills.

    steps = {drill: step for drill, step in STEPS.items() if step.is_needed(settings)}
    left = [drill for drill, step in steps.items() if standing.run_at(drill) < step.goal]
    results = store.saved(RESULTS).value
    answered = (one.last for drill in steps if drill in results for one in results[drill].sets)
    # The course's own page asks for a plan, where one is needed.
    is_direct = left and not steps[left[0]].needs_plan
    return CountingProgress(
        passed=len(steps) - len(left),
        steps=len(steps),
        next_title=steps[left[0]].title if left else "The test shoe",
        next_address=step_address(left[0]) if is_direct else COUNTING_ADDRESS,
        last_answered=max(answered, default=0),
    )
