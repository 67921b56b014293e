"""The taps on the ledger, and on a night's summary."""

from blackjack._shell.fields import FieldsIntent
from blackjack._shell.intents import Intent, IntentWith

OPEN_HAND = IntentWith("open-hand", str)
TYPE_RESULT = FieldsIntent("hand-result")
VOID = Intent("void")
MORE_HANDS = Intent("more-hands")
MORE_NIGHTS = Intent("more-nights")
END_NIGHT = Intent("end-night")
OPEN_NIGHT = IntentWith("open-night", str)
REOPEN = Intent("reopen-night")
DELETE_NIGHT = Intent("delete-night")
CONFIRM = Intent("sure")
CANCEL = Intent("not-sure")
EXPORT_RESULTS = Intent("export-results")
EXPORT_HANDS = Intent("export-hands")
