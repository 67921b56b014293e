"""The names of the chart's cells in saves and intents, like "hard:16:10"."""

from blackjack._core.odds.chart import ROWS, UPCARDS, Cell

CELLS = {f"{row.kind}:{row.number}:{up}": Cell(row, up) for row in ROWS for up in UPCARDS}
CELL_KEYS = {cell: key for key, cell in CELLS.items()}
