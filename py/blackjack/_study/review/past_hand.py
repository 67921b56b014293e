"""One past round: its replay, and trying one of its moves again."""

from typing import NamedTuple

from blackjack._core.coach.analysis import Analysis, analyse
from blackjack._core.odds.shortage import NoAnswerError
from blackjack._core.rules.ruleset import Move
from blackjack._play.history.reading import read_record
from blackjack._play.history.record import RoundRecord
from blackjack._shell.database import ROUNDS, Get
from blackjack._shell.intents import Handlers, IntentWith
from blackjack._shell.parsing import UNREADABLE
from blackjack._shell.ports import StorageError
from blackjack._shell.scheduler import Job
from blackjack._study.quiz import ANSWER, Question, Quiz
from blackjack._study.section import Query, Section


class HandScreen(NamedTuple):
    """One round, replayed or tried again."""

    played: RoundRecord | None = None
    is_missing: bool = False
    step: int = 0
    """A turn's number, or one more for the end."""
    analyses: tuple[Analysis | None, ...] = ()
    """Of the turns, so far. None where too few cards were left."""
    retry: Quiz | None = None
    lacks_move: bool = False
    """The link asked to try a move that this round doesn't have."""


REPLAY_STEP = IntentWith("step", int)


class PastHand(Section[HandScreen]):
    screen = HandScreen()

    def visit(self, query: Query) -> None:
        self._show(HandScreen())
        self._worker.start(self._open(query["hand"], query.get("try")))

    def _handle_taps(self, taps: Handlers) -> None:
        taps.on(REPLAY_STEP, self._go_to)
        taps.on(ANSWER, self._answer)

    def _go_to(self, step: int) -> None:
        if self.screen.played and 0 <= step <= len(self.screen.played.decisions):
            self._change(step=step)

    def _answer(self, move: Move) -> None:
        if answered := self.screen.retry and self.screen.retry.answered(move):
            self._tell(self.screen._replace(retry=answered))

    def _open(self, round_id: str, retry: str | None) -> Job[None]:
        try:
            (text,) = yield Get(ROUNDS, [round_id])
            played = read_record(text or "")._replace(id=round_id)
        except (StorageError, *UNREADABLE):
            return self._show(HandScreen(is_missing=True))
        self._show(_opened(played, retry))
        for turn in played.decisions:
            try:
                analysis = yield from analyse(turn.position, played.rules)
            except NoAnswerError:
                analysis = None
            self._tell(self.screen._replace(analyses=(*self.screen.analyses, analysis)))
        return None

    def _tell(self, screen: HandScreen) -> None:
        if screen.retry and screen.retry.answer and screen.step < len(screen.analyses):
            analysis = screen.analyses[screen.step]
            retry = screen.retry._replace(analysis=analysis) if analysis else None
            screen = screen._replace(retry=retry)
        self._show(screen)


def _opened(played: RoundRecord, retry: str | None) -> HandScreen:
    for number, turn in enumerate(played.decisions):
        if retry == str(number + 1):
            return HandScreen(
                played, step=number, retry=Quiz(Question(turn.position, played.layouts[number]))
            )
    return HandScreen(played, lacks_move=retry is not None)
