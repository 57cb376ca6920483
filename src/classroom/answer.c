#include "classroom/answer.h"

#include "read/locate/mark.h"

/* The board is looked for among this many of the rows and columns that have any cell. */
enum { MOST_ROWS = 80, MOST_COLUMNS = MAX_SIZE + 12 };

/* What speaks for a cell being a given square of the board. */
enum {
    FOR_MATCH = 6,
    FOR_SQUARE_STYLE = 3,
    FOR_ENTRY = 2,
    AGAINST_MISMATCH = 2,
    AGAINST_GAP = 1,
    IMPOSSIBLE = -1000000
};

typedef struct {
    uint8_t value;
    bool is_unreadable, is_square;
    int8_t number; /* for clues; or NO_CLUE */
} Seen;

typedef struct {
    const Study *puzzle;
    int row_count, first_column;
    int rows[MOST_ROWS];
    Seen seen[MOST_ROWS][MOST_COLUMNS];
} Glance;

static Seen see(const Table *table, const Cell *cell, Shape shape) {
    const Style *style = table_style(table, (int)cell->style);
    Mark mark = mark_read(cell, shape.size - shape.blocks);
    Seen seen = {mark.value, mark.type >= MARK_UNREADABLE,
                 style->unlocked && style->borders[SIDE_TOP] && style->borders[SIDE_LEFT], NO_CLUE};
    if (shape.blocks && mark_is_block(cell))
        seen = (Seen){(uint8_t)shape_block(shape), false, seen.is_square, NO_CLUE};
    if (cell->type == CELL_NUMBER && cell->number >= 0 && cell->number < 100)
        seen.number = (int8_t)cell->number;
    /* The sheet's own helpers repeat the board in formulas. */
    if (cell->is_formula && !seen.is_square)
        seen = (Seen){.number = NO_CLUE};
    return seen;
}

static void load(Glance *glance, const Table *table, const Sheet *sheet) {
    glance->first_column = SHEET_COLUMNS;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++)
        glance->first_column = MIN(glance->first_column, (int)cell->column);
    int first_row = sheet->cells->len ? (int)sheet_begin(sheet)->row : 0;
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        /* A few rows with no cell at all may be blank rows of the board, in a file that lost its styles. */
        while (glance->row_count < MOST_ROWS &&
               (!glance->row_count || glance->rows[glance->row_count - 1] < (int)cell->row)) {
            int next = glance->row_count ? glance->rows[glance->row_count - 1] + 1 : first_row;
            glance->rows[glance->row_count++] = MAX(next, (int)cell->row - 3);
        }
        int column = (int)cell->column - glance->first_column;
        if (glance->rows[glance->row_count - 1] == (int)cell->row && column < MOST_COLUMNS)
            glance->seen[glance->row_count - 1][column] = see(table, cell, glance->puzzle->givens.shape);
    }
}

static int row_score(const Glance *glance, int row, int line, const int *columns) {
    const Grid *givens = &glance->puzzle->givens;
    int size = givens->shape.size;
    int score = 0;
    for (int i = 0; i < size; i++) {
        Seen seen = glance->seen[row][columns[i]];
        bool is_right = seen.value == glance->puzzle->solution.squares[line * size + i];
        score += FOR_SQUARE_STYLE * seen.is_square + (is_right                           ? FOR_MATCH
                                                      : givens->squares[line * size + i] ? -AGAINST_MISMATCH
                                                      : seen.value                       ? FOR_ENTRY
                                                                                         : 0);
    }
    if (givens->shape.blocks && columns[0] && grid_clue(givens, line) != NO_CLUE &&
        glance->seen[row][columns[0] - 1].number == grid_clue(givens, line))
        score += FOR_MATCH * size;
    return score;
}

/* The best rising run of rows for these columns. Of equals the topmost wins: the board stands above its fresh twin. */
static int align_rows(const Glance *glance, const int *columns, int *rows) {
    int size = glance->puzzle->givens.shape.size;
    int best[MAX_SIZE][MOST_ROWS];
    int before[MAX_SIZE][MOST_ROWS] = {0};
    for (int line = 0; line < size; line++) {
        for (int row = 0; row < glance->row_count; row++) {
            int lead = line ? IMPOSSIBLE : 0;
            for (int previous = MAX(0, row - 5); line && previous < row; previous++) {
                int total = best[line - 1][previous] - AGAINST_GAP * (row - previous - 1);
                before[line][row] = total > lead ? previous : before[line][row];
                lead = MAX(lead, total);
            }
            best[line][row] = lead + row_score(glance, row, line, columns);
        }
    }
    int score = IMPOSSIBLE;
    rows[size - 1] = 0;
    for (int row = 0; row < glance->row_count; row++) {
        rows[size - 1] = best[size - 1][row] > score ? row : rows[size - 1];
        score = MAX(score, best[size - 1][row]);
    }
    for (int line = size - 1; line > 0; line--)
        rows[line - 1] = before[line][rows[line]];
    return score;
}

static void take(const Glance *glance, const int *rows, const int *columns, Answer *answer) {
    const Grid *givens = &glance->puzzle->givens;
    int size = givens->shape.size;
    *answer = (Answer){.cells = *givens};
    for (int square = 0; square < size * size; square++) {
        Seen seen = glance->seen[rows[square / size]][columns[square % size]];
        answer->rows[square / size] = glance->rows[rows[square / size]];
        answer->columns[square % size] = glance->first_column + columns[square % size];
        answer->cells.squares[square] = seen.value;
        answer->givens_kept += seen.value && seen.value == givens->squares[square];
        if (seen.is_unreadable)
            set_add(&answer->unreadable, square);
    }
}

bool answer_find(const Table *table, const Sheet *sheet, const Study *puzzle, Answer *answer) {
    g_autofree Glance *glance = g_new0(Glance, 1);
    glance->puzzle = puzzle;
    load(glance, table, sheet);
    int size = puzzle->givens.shape.size;
    /* Half of what the givens or clues alone would score. */
    int best = FOR_MATCH * (grid_filled(&puzzle->givens) + grid_clue_count(&puzzle->givens)) / 2;
    bool was_found = false;
    for (int left = 0; left < MOST_COLUMNS - MAX_SIZE - 1; left++) {
        /* One column may have been inserted, before the board's column number `gap`. */
        for (int gap = size; gap > 0; gap--) {
            int columns[MAX_SIZE] = {0};
            int rows[MAX_SIZE] = {0};
            for (int i = 0; i < size; i++)
                columns[i] = left + i + (i >= gap);
            int score = align_rows(glance, columns, rows) - (gap < size) * AGAINST_GAP;
            if (score > best) {
                take(glance, rows, columns, answer);
                best = score;
                was_found = true;
            }
        }
    }
    return was_found;
}

A1 answer_square_name(const Answer *answer, int square) {
    return address_name(
        (Address){answer->rows[square / answer->cells.shape.size], answer->columns[square % answer->cells.shape.size]});
}
