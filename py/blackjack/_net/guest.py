"""A guest's part: following the dealer's ledger, as far as it keeps to the rules."""

from blackjack._net.entries import entry_for
from blackjack._net.ledger import Ledger, Transcript
from blackjack._net.messages import Entries, Status
from blackjack._net.tokens import Key


def followed(ledger: Ledger | None, dealer: Key, news: Entries | Transcript) -> Ledger | None:
    """The ledger with the news in it. Raises ValueError, changing nothing, if that can't be."""
    same_reign = ledger is not None and (ledger.reign, ledger.room.dealer) == (news.reign, dealer)
    if isinstance(news, Transcript) and not (ledger and same_reign and news.first <= ledger.end):
        if news.opening.dealer != dealer:
            raise ValueError("this is another dealer's ledger")
        return Ledger(news)
    # After a gap, the next heartbeat tells the dealer what is missing.
    if ledger and same_reign and news.first <= ledger.end:
        words = news.log.split()[ledger.end - news.first :]
        if words:
            checksum = news.checksum if isinstance(news, Entries) else None
            ledger.append(map(entry_for, words), checksum)
    return ledger


def has_gone_back(ledger: Ledger, dealer: Status) -> bool:
    """A dealer may not take back what it has once announced."""
    return dealer.reign == ledger.reign and dealer.end < ledger.end
