/*
 * What is stored is not what is shown. Labels are in the job's language, so a reader finds the parts of a workbook by
 * these defined names, which spreadsheet programs keep and move along with their cells. Each is local to its sheet.
 * Workbooks without them, from release 1.0.0, are read by their English labels.
 */
#pragma once

/* A book's sheet of puzzles, or of answers. It names cell A1. A grid's number is the first in the label above it. */
#define MARKER_PUZZLES "sheetdoku.puzzles"
#define MARKER_ANSWERS "sheetdoku.answers"

/* A front sheet whose grids are only examples. It too names cell A1. */
#define MARKER_EXAMPLES "sheetdoku.examples"

/* A cell with the legend: any label, LEGEND_COLON, the symbols with spaces between, and perhaps a note in brackets. */
#define MARKER_SYMBOLS "sheetdoku.symbols"
#define LEGEND_COLON ": "

/*
 * A board with further rules has a cell that shows nothing, above and to the left of its first. It holds this, and
 * then the puzzle's text line. Unlike a name, it goes along when the board is copied.
 */
#define STORED_PUZZLE "sheetdoku.board "

/*
 * A book's hidden last sheet has a sentence, and below that its recipe in pieces. Each piece stands in a cell, between
 * these two, so that no release takes it for a puzzle and no program trims it.
 */
#define RECIPE_PIECE "sheetdoku.book "
#define RECIPE_PIECE_END "|"

/* The headings of those columns of a class's key that marking needs. */
#define MARKER_KEY_CODE "sheetdoku.key.code"
#define MARKER_KEY_PUPIL "sheetdoku.key.pupil"
#define MARKER_KEY_PUZZLE "sheetdoku.key.puzzle"

/* And of those that a key has only if its roster had them. */
#define MARKER_KEY_EMAIL "sheetdoku.key.email"
#define MARKER_KEY_ID "sheetdoku.key.id"

/* What every marker above begins with. */
#define MARKER_PREFIX "sheetdoku."

/* The parts of a play sheet. Users' own formulas may refer to these, so they have no prefix. */
#define BOARD_NAME "Board"
#define GIVENS_NAME "Givens"
#define SOLUTION_NAME "Solution"
#define STATUS_NAME "Status"
#define FRESH_BOARD_NAME "Fresh"

/* Begins each hidden row of a play sheet whose symbols are there for LibreOffice's sake, and are no part of a grid. */
#define IDLE_ROW_MARKER "sheetdoku.idle"

/* A template has one or both: the number of its game, and the cells in which a user may type a puzzle. */
#define GAME_NAME "Game"
#define OWN_PUZZLE_NAME "OwnPuzzle"
