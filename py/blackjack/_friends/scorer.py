"""Scores every player's choices once a round has ended, from its public log alone.

Nobody knows what another player's coach goes by, or whose cards it counts. So a move costs only
what it gives up against the chart's, and by whichever way of counting is kinder to it.
"""

from collections import deque
from collections.abc import Callable
from contextlib import suppress

from blackjack._core.coach.basis import Basis
from blackjack._core.odds.work import Work
from blackjack._core.rules.setup_text import game_in
from blackjack._friends.protocol.room import MOST_REMEMBERED, Room
from blackjack._friends.protocol.tallies import PlayedRound, short_key
from blackjack._friends.record import choices_in
from blackjack._friends.save import Scores
from blackjack._services.ranking.scores import Score
from blackjack._services.ranking.scoring import HandScore, score_hand
from blackjack._shell.ports import Clock
from blackjack._shell.scheduler import Worker

_REST_SECONDS = 0.02
"""The pause between slices, which leaves most of the time to the room and the coach."""


class Scorer:
    def __init__(self, clock: Clock, scored: Callable[[list[tuple[str, HandScore]]], None]) -> None:
        self._scored = scored
        self._worker = Worker(clock, rest=_REST_SECONDS)
        self._waiting: deque[tuple[str, PlayedRound]] = deque()

    def add_round(self, room: Room) -> None:
        """Queues each player's part in a round to be scored. `room` is as the round left it."""
        for key, _ in room.round_starts:
            if played := room.round_of(key):
                self._waiting.append((short_key(key), played))
        if not self._worker.is_busy:
            self._worker.start(self._work())

    def _work(self) -> Work[None]:
        while self._waiting:
            hands = []
            while self._waiting:
                player, played = self._waiting.popleft()
                with suppress(ValueError):  # A modified page can send any round.
                    hands.append((player, (yield from _score(played))))
                yield
            self._scored(hands)  # This can bring news of another round.


def with_hands(scores: Scores, hands: list[tuple[str, HandScore]]) -> Scores:
    by_player = dict(scores)
    for player, hand in hands:
        by_player[player] = by_player.pop(player, Score()).plus(hand)
    return tuple(by_player.items())[-MOST_REMEMBERED:]


def _score(played: PlayedRound) -> Work[HandScore]:
    rules, scores = game_in(played.game).rules, []
    for friends_cards in (False, True):
        choices = choices_in(played, (), friends_cards=friends_cards).without_the_clocks
        scores.append((yield from score_hand(*choices, rules, Basis.CHART)))
        if not scores[-1].cost:
            break
    return min(scores, key=lambda score: score.cost)
