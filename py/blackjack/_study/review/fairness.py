"""The data behind "Is it rigged?": how likely each event of a round was, and if it happened."""

from collections.abc import Iterator, Sequence

from blackjack._core.odds.dealer import final_totals, no_blackjack, played_out
from blackjack._core.odds.openings import chance_of
from blackjack._core.odds.position import bust_chance
from blackjack._core.odds.shortage import PLENTY, pips
from blackjack._core.odds.work import Work
from blackjack._core.rules.cards import ACE, TEN, Counts, values_of, without
from blackjack._core.rules.hands import result_of
from blackjack._core.rules.ruleset import Move
from blackjack._core.rules.totals import is_ace_and_ten, total_of
from blackjack._play.history.record import Mode, RoundRecord
from blackjack._study.review.grades import MILLION, Check, FairnessTrial

# A result depends only on how the dealer ends, so any cards that end so can stand in.
_BUST = (TEN, TEN, TEN)
_BLACKJACK = (ACE, TEN)


def trials_of(record: RoundRecord) -> Work[tuple[FairnessTrial, ...]]:
    """Gives no trials for an unfinished round, or if a real shoe was nearly out or reshuffled."""
    dealer, hands = values_of(record.end.dealer), record.end.hands
    shoe = without(record.unseen, [dealer[0], *(value for hand in hands for value in hand.values)])
    is_unfinished = record.net is None or (record.mode is not Mode.REAL and not hands[0].result)
    if is_unfinished or min(shoe) < 0 or pips(record.unseen) < 2 * PLENTY:
        return ()
    trials = list(_deal_trials(record))
    if record.rules.peek and is_ace_and_ten(dealer):
        trials.append(_trial(Check.WINS, 0, happened=False))
    elif played_out(dealer[0], shoe, record.rules):
        endings = yield from _dealer_endings(record, shoe)
        wins = sum(chance for cards, chance in endings.items() if _wins(record, cards))
        trials += [*_draw_trials(record), _trial(Check.WINS, wins, _wins(record, dealer))]
        if any(hand.waits_on_dealer(record.rules) for hand in hands):
            trials.append(_trial(Check.DEALER_BUSTS, endings[_BUST], total_of(dealer).bust))
    return tuple(trials)


def _deal_trials(record: RoundRecord) -> Iterator[FairnessTrial]:
    chance, dealer = chance_of(_BLACKJACK, record.unseen), values_of(record.end.dealer)
    yield _trial(Check.BLACKJACKS, chance, record.end.hands[0].is_blackjack)
    if record.rules.peek or len(dealer) > 1:
        yield _trial(Check.DEALER_BLACKJACKS, chance, is_ace_and_ten(dealer))


def _draw_trials(record: RoundRecord) -> Iterator[FairnessTrial]:
    """Only the number of busts counts, so it doesn't matter which draw a bust is put down to."""
    busts = sum(hand.total.bust for hand in record.end.hands)
    for position, move, *_ in record.decisions:
        risky = move in (Move.HIT, Move.DOUBLE) and sum(position.hand) > 11
        if risky and pips(position.unseen) >= PLENTY and position.unseen.count(0) < 9:
            yield _trial(Check.BUSTS, bust_chance(position), happened=busts > 0)
            busts -= 1


def _dealer_endings(record: RoundRecord, shoe: Counts) -> Work[dict[tuple[int, ...], float]]:
    up, rules = values_of(record.end.dealer)[0], record.rules
    totals = yield from final_totals(up, shoe, rules)
    blackjack = played_out(up, shoe, rules) - no_blackjack(up, shoe)
    totals[21] -= blackjack
    endings: dict[tuple[int, ...], float] = {(TEN, 2, t - 12): p for t, p in totals.items()}
    return endings | {_BLACKJACK: blackjack, _BUST: 1 - blackjack - sum(totals.values())}


def _wins(record: RoundRecord, dealer: Sequence[int]) -> bool:
    return sum(result_of(hand, dealer, record.rules).net for hand in record.end.hands) > 0


def _trial(check: Check, chance: float, happened: bool) -> FairnessTrial:
    return FairnessTrial(check, round(chance * MILLION), happened)
