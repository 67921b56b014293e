"""Adding rounds to the history, and taking them out again."""

from collections.abc import Callable

from blackjack._core.coach.basis import GoesBy
from blackjack._services.history.record import RoundRecord
from blackjack._services.history.writing import write_record
from blackjack._shell.storage.history_count import HISTORY_COUNT
from blackjack._shell.storage.keys import ROUND
from blackjack._shell.storage.store import Store


class History:
    """A table's way to the history. A round is stored along with the other changes of its tap."""

    def __init__(self, store: Store, basis: Callable[[], GoesBy]) -> None:
        self._store, self._basis = store, basis

    def add(self, record: RoundRecord) -> None:
        """Stores a round, with what the coach now goes by, in place of any with the same id."""
        count = self._store.saved(HISTORY_COUNT)
        order = count.update(lambda so_far: so_far.after(record.time)).order
        record = record._replace(basis=self._basis(), order=0 if order == record.time else order)
        self._store.put(ROUND + record.id, write_record(record))

    def remove(self, round_id: str) -> None:
        self._store.delete(ROUND + round_id)
