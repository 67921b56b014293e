"""Solo rounds, played and recorded as the table does it, for tests and the benchmark."""

import json
from collections.abc import Callable, Iterator
from itertools import count, cycle, islice
from random import Random

from blackjack._app.game import Help, new_game, play, with_new_shoe
from blackjack._app.game_record import round_record
from blackjack._app.screen import SEAT
from blackjack._app.study import backup
from blackjack._coach.count import FULL_SHOE_VALUE
from blackjack._coach.knowledge import position_of
from blackjack._dealer.shoe import SEED_BYTES
from blackjack._odds.chart import chart_move
from blackjack._odds.position import Position
from blackjack._odds.work import finish
from blackjack._review.compact import pack
from blackjack._review.grades import Grade
from blackjack._review.grading import grade_round
from blackjack._review.rounds import read_round
from blackjack._rules.chips import BETS
from blackjack._rules.events import BetPlaced, Moved
from blackjack._rules.ruleset import Move

Policy = Callable[[Position], Move]

SECONDS_A_ROUND = 15

_UNAIDED = Help(advice=False, count=False)
_DEEP_POCKETS = 10**8


def rounds_played(policy: Policy, seed: int, start: float) -> Iterator[str]:
    """Records without end, with bets of every size."""
    random = Random(seed)
    game = new_game(random.randbytes(SEED_BYTES), _DEEP_POCKETS)
    for now in count(start, SECONDS_A_ROUND):
        if game.shoe_is_spent:
            game = with_new_shoe(game, random.randbytes(SEED_BYTES))
        game = play(game, BetPlaced(SEAT, random.choice(BETS)), _UNAIDED)[-1]
        while position := position_of(game.table, SEAT):
            game = play(game, Moved(SEAT, policy(position)), _UNAIDED)[-1]
        yield json.dumps(round_record(game, now), separators=(",", ":"))


def careless(seed: int) -> Policy:
    """By the chart, but for one move in six."""
    random = Random(seed)
    return lambda position: (
        random.choice(position.moves) if random.random() < 1 / 6 else finish(chart_move(position))
    )


def graded(record: str) -> Grade:
    return finish(grade_round(read_round(record), FULL_SHOE_VALUE))


def backup_of(
    played: list[tuple[str, Grade]], rounds: int, sitting: int, now: float, **saves: str
) -> str:
    """Repeats `played` under new ids, in daily sittings of which the last ends `now`."""
    records, grades = [], []
    for before, (record, grade) in enumerate(islice(cycle(played), rounds)):
        days, place = divmod(before, sitting)
        time = round(now - days * 24 * 3600 - place * SECONDS_A_ROUND) * 1000
        name = f"{Random(before).getrandbits(64):016x}-000"
        renamed = json.loads(record) | {"id": name, "time": time}
        records.append((name, json.dumps(renamed, separators=(",", ":"))))
        grades.append((name, pack(grade._replace(id=name, time=time))))
    writer = backup.Writer(now)
    finish(writer.add(backup.SAVE, saves.items()))
    finish(writer.add(backup.ROUND, records))
    finish(writer.add(backup.GRADE, grades))
    return "".join(writer.finish())
