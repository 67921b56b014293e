"""One past round: its replay, and trying one of its moves again."""

from blackjack._app.database import ROUNDS, Get
from blackjack._app.ports import StorageError
from blackjack._app.study.jobs import Job
from blackjack._app.study.screens import HandScreen, Quiz
from blackjack._app.study.section import Query, Section
from blackjack._coach.analysis import analyse
from blackjack._odds.shortage import NoAnswerError
from blackjack._practice.questions import Question
from blackjack._review.rounds import Round, read_round
from blackjack._rules.ruleset import Move
from blackjack._shapes import UNREADABLE


class PastHand(Section[HandScreen]):
    def visit(self, query: Query) -> None:
        self._show(HandScreen())
        self._worker.start(self._open(query["hand"], query.get("try")))

    def tap(self, words: list[str]) -> None:
        played, retry = self.screen.played, self.screen.retry
        match words:
            case ["step", to] if played and 0 <= int(to) <= len(played.turns):
                self._show(self.screen._replace(step=int(to)))
            case ["answer", move] if retry and not retry.answer:
                if move in retry.question.position.moves:
                    self._tell(self.screen._replace(retry=retry._replace(answer=Move(move))))

    def _open(self, round_id: str, retry: str | None) -> Job[None]:
        try:
            (text,) = yield Get(ROUNDS, [round_id])
            played = read_round(text or "")._replace(id=round_id)
        except (StorageError, *UNREADABLE):
            return self._show(HandScreen(is_missing=True))
        self._show(_opened(played, retry))
        for turn in played.turns:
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


def _opened(played: Round, retry: str | None) -> HandScreen:
    for number, turn in enumerate(played.turns):
        if retry == str(number + 1):
            return HandScreen(played, step=number, retry=Quiz(Question(turn.position, turn.layout)))
    return HandScreen(played, lacks_move=retry is not None)
