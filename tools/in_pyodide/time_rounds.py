"""Prints the processor's seconds for one call of the library, in CPython or Pyodide."""

import json
import sys
from time import perf_counter, process_time


def main() -> None:
    folder, function, rules = sys.argv[1:]
    sys.path.insert(0, folder)
    import blackjack  # Not before now, since the folder decides which release it comes from.

    call, game = getattr(blackjack, function), blackjack.Rules(**json.loads(rules))
    clock = perf_counter if sys.platform == "emscripten" else process_time
    start = clock()
    call(rules=game)
    print(clock() - start)


if __name__ == "__main__" and sys.platform != "emscripten":  # There, pyodide.mjs calls it.
    main()
