"""The offered games' charts, edges and effects of removal, so that they show at once."""

import json
from concurrent.futures import ProcessPoolExecutor

from blackjack._core.rules.ruleset import Rules
from blackjack._services.figures.figures import Figures
from blackjack._services.games.choices import variants_of
from blackjack._services.games.offered import OFFERED
from blackjack._shell.ports import StorageError
from blackjack._shell.scheduler import Job, T
from tools.build.stamp import fingerprint
from tools.paths import BUILD, DIST

_INPUTS = (
    "py/blackjack/_core/counting/endless.py",
    "py/blackjack/_core/counting/removal.py",
    "py/blackjack/_core/counting/strategy.py",
    "py/blackjack/_core/odds/*.py",
    "py/blackjack/_core/rules/*.py",
    "py/blackjack/_services/compact.py",
    "py/blackjack/_services/figures/figures.py",
    "py/blackjack/_services/games/choices.py",
    "py/blackjack/_services/games/offered.py",
    "tools/build/figures.py",
)


def write_figures() -> None:
    module = f"export default {json.dumps(prebuilt_figures())};\n"
    (DIST / "web" / "figures.js").write_text(module, encoding="utf-8")


def prebuilt_figures() -> str:
    """As JSON. It is the slowest step of the build, so it is kept until the engine changes."""
    kept = BUILD / "figures" / f"{fingerprint(_INPUTS)}.json"
    if not kept.exists():
        games = [setup.rules for setup in OFFERED]
        variants = [variant for rules in games for variant in variants_of(rules)]
        shoes = dict.fromkeys(variant.decks for variant in variants)
        by_shoe = [[one for one in variants if one.decks == decks] for decks in shoes]
        with ProcessPoolExecutor() as pool:
            found = [*pool.map(_edges, by_shoe), *pool.map(_chart, games)]
        figures = Figures({key: text for texts in found for key, text in texts.items()})
        for rules in games:
            run_without_database(figures.find_removal_effects(rules))
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_text(json.dumps(figures.texts))
    return kept.read_text()


def _edges(games: list[Rules]) -> dict[str, str]:
    figures = Figures({})
    run_without_database(figures.find_edges(games))
    return figures.texts


def _chart(rules: Rules) -> dict[str, str]:
    figures = Figures({})
    run_without_database(figures.find_losses(rules))
    return figures.texts


def run_without_database(job: Job[T]) -> T:
    """Runs a job as it would in a browser that has none."""
    try:
        request = next(job)
        while True:
            request = next(job) if request is None else job.throw(StorageError())
    except StopIteration as done:
        result: T = done.value
        return result
