"""Prints the seconds that one task takes, in CPython or Pyodide, with the package in a folder."""

import sys
from time import perf_counter


def main() -> None:
    folder, task = sys.argv[1:]
    sys.path[:0] = [folder, "."]
    # Not before now, since the folder decides which release these come from.
    from blackjack import Rules, round_ev

    if task == "variants":
        from blackjack._core.odds.round_value import round_values
        from blackjack._core.odds.work import finish
        from blackjack._core.rules.cards import full_shoe
        from tools.variants import variants_of

        start = perf_counter()
        finish(round_values(full_shoe(6), variants_of(Rules(max_hands=4))))
    else:
        start = perf_counter()
        round_ev(rules=Rules(max_hands=int(task)))
    print(perf_counter() - start)


if __name__ == "__main__" and sys.platform != "emscripten":  # There, pyodide.mjs calls it.
    main()
