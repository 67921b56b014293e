"""The list of games and the sheet, as HTML."""
