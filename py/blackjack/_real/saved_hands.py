"""The Real table's saved journal, and the state of the hand that it ends in."""

from collections.abc import Callable, Sequence

from blackjack._core.rules.ruleset import HOUSE_RULES, Rules
from blackjack._real.changed_hands import ChangedHand, changed_hands, hand_id
from blackjack._real.notes.journal import Journal
from blackjack._real.notes.notes import Notes
from blackjack._real.notes.state import HandState
from blackjack._real.save import RealGame
from blackjack._shell.storage.saved import Saved


class SavedHands:
    """Saves each change, and passes the hands that it touched to `record`."""

    def __init__(
        self,
        game: Saved[RealGame],
        rules: Rules,
        rules_for: Callable[[str, Rules], Rules],
        record: Callable[[Sequence[ChangedHand]], None],
    ) -> None:
        """`rules_for` gives a hand's rules from its id and the game's present ones."""
        self._game, self._rules_for, self._record = game, rules_for, record
        self.rules = rules
        """The game's rules as of the last tap."""
        self._state = HandState(Notes(), HOUSE_RULES)

    @property
    def journal(self) -> Journal:
        return self._game.value.journal

    @property
    def state(self) -> HandState:
        """The state of the hand on the table.

        The same object is used until the notes or rules change, so its work is done once.
        """
        rules = self.rules_for(notes := self.journal.notes)
        if self._state.notes is not notes or self._state.rules != rules:
            self._state = HandState(notes, rules)
        return self._state

    def id_of(self, hand: Notes) -> str:
        return hand_id(self._game.value.id, hand)

    def rules_for(self, hand: Notes) -> Rules:
        return self._rules_for(self.id_of(hand), self.rules)

    def save(self, journal: Journal) -> None:
        before = self.state
        self._game.change(journal=journal)
        self._record_changes(before)

    def follow_rules(self, rules: Rules) -> None:
        before, self.rules = self.state, rules
        if self.state is not before:
            self._record_changes(before)

    def forget_taps(self) -> None:
        """Empties the journal, so that Undo has nothing to go back to."""
        self._game.change(journal=Journal(snapshots=(Notes(self.journal.notes.number),)))

    def _record_changes(self, before: HandState) -> None:
        after = self.state
        self._record(list(changed_hands(self._game.value.id, before, after, self.rules_for)))
        if self.state is not after:  # The hand has left the ledger, and so follows today's rules.
            self._record_changes(after)
