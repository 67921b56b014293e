"""Sharing the engine's answers between tests, many of which ask it the same questions.

Each answer is a file, so that every worker finds it. The folder is named after the engine's source,
so an answer is never used once the code that gave it has changed.
"""

import hashlib
import os
import pickle
import sys

from blackjack._core.counting.counted_game import count_game
from blackjack._core.counting.removal import ChartGame
from blackjack._core.odds import openings, position
from blackjack._core.odds.solver import solve
from blackjack._library import counting
from blackjack._services.figures import counted_games
from tools.build.stamp import fingerprint
from tools.paths import BUILD

_SOURCES = (
    "py/blackjack/_core/counting/**/*.py",
    "py/blackjack/_core/odds/**/*.py",
    "py/blackjack/_core/rules/**/*.py",
    "tests/sharing.py",
)


def share_the_engines_answers(patch):
    """Puts stand-ins in the place of the solver and of the counter's model."""
    folder = BUILD / "answers" / fingerprint(_SOURCES, sys.version)
    folder.mkdir(parents=True, exist_ok=True)
    for module in (openings, position):
        patch.setattr(module, "solve", shared(solve, folder))
    for module in (counting, counted_games):
        patch.setattr(module, "count_game", shared(count_game, folder, _describe_counted_game))
    patch.setattr(ChartGame, "work_out", _shared_method(ChartGame.work_out, folder))


def _describe_counted_game(arguments):
    game, penetration, system = arguments
    # The effects of removal stand for the chart that the game is played by.
    return repr((game.rules, game.value, game.effects, penetration, system))


def shared(work_out, folder, describe=repr):
    """A stand-in for a function that returns `Work`, which does the same work only once.

    It pauses as often as the real one did, so that it takes as long by the fake clock. Work that
    fails or is dropped is not kept. `describe` turns the arguments into text that tells them apart.
    """

    def stand_in(*arguments):
        question = f"{work_out.__name__} {describe(arguments)}"
        file = folder / hashlib.sha256(question.encode()).hexdigest()
        if file.exists():
            pauses, answer = pickle.loads(file.read_bytes())
            yield from [None] * pauses
        else:
            pauses, answer = yield from _counting_pauses(work_out(*arguments))
            # Another worker must never find half a file.
            draft = file.with_suffix(f".{os.getpid()}")
            draft.write_bytes(pickle.dumps((pauses, answer)))
            draft.replace(file)
        return answer

    return stand_in


def _shared_method(method, folder):
    """As `shared`, for a method that takes no arguments and fills in its object's attributes."""

    def fill_in(instance):
        yield from method(instance)
        return vars(instance)

    attributes_of = shared(fill_in, folder, lambda arguments: repr(vars(*arguments)))

    def stand_in(instance):
        vars(instance).update((yield from attributes_of(instance)))

    return stand_in


def _counting_pauses(work):
    pauses = 0
    while True:
        try:
            next(work)
        except StopIteration as done:
            return pauses, done.value
        pauses += 1
        yield
