"""Run by test_pyodide.py on the built app: prints what it makes of the cases it is given."""

import json
import sys

import js

import blackjack
from blackjack._core.dealer.shoe import shuffled
from blackjack._core.rules.setup import HOUSE_GAME


def main():
    decisions, round_case = json.loads(sys.argv[1])
    answers = {
        "platform": sys.platform,
        "compiled": blackjack.__spec__.origin == "compiled",
        "decisions": [
            blackjack.advise(
                case["hand"],
                case["up"],
                rules=blackjack.Rules(**case["rules"]),
                unseen=case["unseen"],
            ).ev
            for case in decisions
        ],
        "round": blackjack.round_ev(
            rules=blackjack.Rules(**round_case["rules"]), unseen=round_case["unseen"]
        ),
        "shoe": shuffled(bytes(32), HOUSE_GAME).cards,
        "promise": type(js.Promise.resolve(1)).__name__,
    }
    print(json.dumps(answers))
