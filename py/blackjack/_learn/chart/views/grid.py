"""The chart's three tables."""

from htpy import Element, Node, button, caption, table, tbody, td, th, thead, tr

from blackjack._core.coach.count_words import play_rule
from blackjack._core.coach.figures import signed
from blackjack._core.counting.plays import IndexPlay
from blackjack._core.odds.chart import ROWS, UPCARDS, Cell, CellMoves, Row, RowKind, cell_of
from blackjack._core.rules.cards import symbol_of
from blackjack._core.rules.ruleset import Move
from blackjack._learn.chart.section import CHOOSE_CELL, ChartScreen, Overlay
from blackjack._play.views.controls import MOVE_KEYS
from blackjack._services.cells import CELL_KEYS
from blackjack._services.mastery.mastery import Status
from blackjack._shell.html import cached, classes, template, true_or_false
from blackjack._study.views.rule_list import STATUS_NAMES
from blackjack._study.words import cell_name, meaning, row_name

_TITLES: dict[RowKind, str] = {"hard": "Hard totals", "soft": "Soft totals", "pair": "Pairs"}


def letters(moves: CellMoves) -> str:
    """The best move's letter, then the move for when that isn't allowed, unless it is to hit."""
    plain = moves.otherwise in (moves.best, Move.HIT)
    return MOVE_KEYS[moves.best] + ("" if plain else MOVE_KEYS[moves.otherwise].lower())


def changed_cells(screen: ChartScreen) -> dict[Cell, CellMoves]:
    return {
        Cell(row, up): moves
        for up, column in screen.shoe_columns.items()
        for row, moves in column.items()
        if screen.overlay is Overlay.SHOE and moves.best is not screen.columns[up][row].best
    }


def grids(screen: ChartScreen) -> list[Node]:
    changes, in_play = changed_cells(screen), screen.position and cell_of(screen.position)
    losses = screen.losses if screen.overlay is Overlay.LOSSES else None
    ranks = {cell: rank for rank, cell in enumerate(losses or (), start=1)}
    plays = _marked_plays(screen)
    tab_stop = screen.chosen or in_play or Cell(ROWS[0], UPCARDS[0])

    def square(cell: Cell) -> Node:
        usual = screen.columns.get(cell.up, {}).get(cell.row)
        in_shoe = screen.shoe_columns.get(cell.up) if screen.overlay is Overlay.SHOE else None
        if in_shoe is not None and cell.row not in in_shoe:
            usual = None
        return _square(
            cell,
            usual,
            changes.get(cell),
            ranks.get(cell),
            plays.get(cell),
            _status(screen, cell),
            cell == in_play,
            cell == screen.chosen,
            cell == tab_stop,
        )

    def grid(kind: RowKind) -> Node:
        rows: list[Node] = [
            _row_html(row_label(row), [square(Cell(row, up)) for up in UPCARDS])
            for row in ROWS
            if row.kind == kind
        ]
        style = classes("grid", kind, bool(changes or ranks) and "overlaid")
        return _grid_html(style, _TITLES[kind], rows)

    return list(map(grid, _TITLES))


def _marked_plays(screen: ChartScreen) -> dict[Cell, IndexPlay]:
    """The count play to mark on each cell.

    A play is marked only if the cell's move is one of its two: on a cell that says to surrender, an
    index for standing would be misread.
    """
    plays = screen.shown_plays.on_hands if screen.shown_plays else []
    return {
        play.cell: play
        for play in reversed(plays)
        if (usual := screen.columns[play.cell.up].get(play.cell.row))
        and usual.best in (play.move, play.otherwise)
    }


def _status(screen: ChartScreen, cell: Cell) -> Status | None:
    """How well the player knows the rule that teaches this cell's two-card hands."""
    if not (screen.book and screen.statuses):
        return None
    moves = [move for move in Move if move is not Move.SPLIT or cell.row.kind == "pair"]
    rule = screen.book.teaching(cell, moves)
    return screen.statuses[rule] if rule else None


def row_label(row: Row) -> str:
    if row.kind == "soft":
        return f"A,{row.number - 11}"
    return row_name(row) if row.kind == "pair" else str(row.number)


@cached(1024)  # A tap changes only two of the 350 squares.
def _square(
    cell: Cell,
    usual: CellMoves | None,
    changed: CellMoves | None,
    rank: int | None,
    play: IndexPlay | None,
    status: Status | None,
    in_play: bool,
    is_chosen: bool,
    is_tab_stop: bool,
) -> Node:
    moves = changed or usual
    notes = (
        moves and letters(moves),  # Voice control goes by what is written on it.
        f"{cell_name(cell)}: {meaning(moves) if moves else 'no move'}",
        changed and usual and f"usually {usual.best}",
        rank and f"number {rank} of your losses",
        play and play_rule(play),
        status and STATUS_NAMES[status],
        in_play and "your hand",
    )
    mark = letters(usual) if changed and usual else rank or (play and signed(play.at))
    return _square_html(
        classes(moves and f"to-{moves.best}", status, in_play and "in-play", play and "has-play"),
        CHOOSE_CELL(CELL_KEYS[cell]),
        "0" if is_tab_stop else "-1",
        true_or_false(is_chosen),
        "; ".join([str(note) for note in notes if note]),
        str(mark),
        letters(moves) if moves else "–",
        is_marked=bool(mark),
        in_play=in_play,
    )


@template
def _square_html(
    style: str,
    intent: str,
    tab_index: str,
    pressed: str,
    name: str,
    mark: str,
    text: str,
    *,
    is_marked: bool,
    in_play: bool,
) -> Element:
    return td[
        button(
            class_=style,
            type="button",
            tabindex=tab_index,
            data_intent=intent,
            data_mark=is_marked and mark,
            data_start=in_play,
            aria_pressed=pressed,
            aria_label=name,
        )[text]
    ]


@template
def _row_html(label: str, squares: Node) -> Element:
    return tr[th(scope="row")[label], squares]


@template
def _grid_html(style: str, title: str, rows: Node) -> Element:
    return table(class_=style)[
        caption[title],
        thead[tr[td, (th(scope="col")[symbol_of(up)] for up in UPCARDS)]],
        tbody[rows],
    ]
