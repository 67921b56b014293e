"""One past hand: its replay, or one of its moves to try again."""

from htpy import Element, Node, div, span

from blackjack._core.coach.figures import Stake
from blackjack._core.coach.words import capitalised, insurance_advice, situation
from blackjack._play.history.record import Chooser, Decision, Mode, RoundRecord
from blackjack._play.screen import AnalysedMove
from blackjack._play.views.advice import after_move, before_move, coach_message
from blackjack._shell.html import action
from blackjack._study.calculator.link import entry_for, link_to
from blackjack._study.quiz import Quiz
from blackjack._study.review.past_hand import REPLAY_STEP, HandScreen
from blackjack._study.review.views.history import DID, hand_address, outcome, where_and_when
from blackjack._study.views import quiz as quizzes
from blackjack._study.views.parts import lead, link

_BACK = link("All hands", "#review?hands")
_MISSING = (
    "That hand isn’t here.",
    "It may have been played in another browser or erased, or the link may be cut short.",
)
_NO_SUCH_MOVE = ("That hand has no such move.", "The link may be cut short or mistyped.")


def body(screen: HandScreen) -> Node:
    if screen.is_missing:
        return [lead(*_MISSING), div(".buttons")[_BACK]]
    if not (played := screen.played):
        return lead("Finding the hand…")
    if screen.lacks_move:
        replay = link("Replay", hand_address(played.id), "primary")
        return [lead(*_NO_SUCH_MOVE), div(".buttons")[replay, _BACK]]
    if screen.retry:
        return _retry(played, played.decisions[screen.step], screen.retry)
    return _replay(screen, played)


def speech(screen: HandScreen) -> str:
    if screen.is_missing or screen.lacks_move:
        return " ".join(_MISSING if screen.is_missing else _NO_SUCH_MOVE)
    if screen.retry:
        return quizzes.quiz_speech(screen.retry)
    return _caption(screen.played, screen.step) if screen.played else ""


def _retry(played: RoundRecord, turn: Decision, quiz: Quiz) -> Node:
    then = f"At the table, {_what_happened(turn)}."
    return [
        lead(
            quizzes.headline(quiz),
            then if quiz.answer else "The shoe is as it stood. What’s your move?",
        ),
        quizzes.side_by_side(
            [
                quizzes.strip(quiz.question.layout),
                quizzes.count_line(turn.position),
                quizzes.answers(quiz),
            ],
            [
                quizzes.told(quiz, bet=_stake(played)),
                quiz.analysis
                and div(".buttons")[
                    link("Practice", "#practice", "primary"),
                    link("Replay", hand_address(played.id)),
                    _BACK,
                ],
            ],
        ),
    ]


def _replay(screen: HandScreen, played: RoundRecord) -> Node:
    step, last = screen.step, len(played.decisions)
    turn = played.decisions[step] if step < last else None
    return [
        lead(_caption(played, step), where_and_when(played)),
        quizzes.side_by_side(
            [
                quizzes.strip(played.layouts[step], is_over=not turn),
                turn and quizzes.count_line(turn.position),
                last > 0
                and div(".pager")[
                    action("← Back", REPLAY_STEP(step - 1), keys="arrowleft", live=step > 0),
                    span[f"Move {step + 1} of {last}" if turn else "The end"],
                    action(
                        "Next →",
                        REPLAY_STEP(step + 1),
                        "primary",
                        keys="arrowright",
                        live=bool(turn),
                    ),
                ],
            ],
            [
                step == 0 and _insurance(played),
                turn and _verdict(screen, played, turn),
                div(".buttons")[
                    turn and link("Open in the calculator", link_to(entry_for(turn.position))),
                    _BACK,
                ],
            ],
        ),
    ]


def _caption(played: RoundRecord, step: int) -> str:
    if step < len(played.decisions):
        return f"{capitalised(_what_happened(played.decisions[step]))}."
    return "This hand was left unfinished." if played.net is None else f"Result: {outcome(played)}."


def _what_happened(turn: Decision) -> str:
    who = "the clock" if turn.chooser is Chooser.CLOCK else "you"
    return f"{who} {DID[turn.move]} {situation(turn.position)}"


def _verdict(screen: HandScreen, played: RoundRecord, turn: Decision) -> Element:
    if screen.step >= len(screen.analyses):
        return quizzes.WORKING
    if not (analysis := screen.analyses[screen.step]):
        return quizzes.answer_box(
            coach_message("Not graded", "Too few cards were left for an exact answer.")
        )
    bet = _stake(played)
    if turn.chooser is Chooser.CLOCK:
        return quizzes.answer_box(before_move(analysis, bet, odds_open=None))
    return quizzes.answer_box(after_move(AnalysedMove(analysis, turn.move), bet, odds_open=None))


def _stake(played: RoundRecord) -> Stake:
    return None if played.mode is Mode.REAL else played.bet


def _insurance(played: RoundRecord) -> Element | None:
    if not played.insurance or not any(played.insurance.unseen):
        return None
    unseen, taken = played.insurance
    advice = " ".join(insurance_advice(unseen))
    return quizzes.answer_box(
        coach_message(f"You {'took' if taken else 'declined'} insurance", advice)
    )
