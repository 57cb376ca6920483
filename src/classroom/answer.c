#include "classroom/answer.h"

#include "read/locate/cell_reading.h"

/* The board is looked for among this many of the rows and columns that have any cell. */
enum { MOST_ROWS = 120, MOST_COLUMNS = MAX_SIZE + 24 };

/* What speaks for a cell being a given square of the board. */
enum {
    FOR_MATCH = 6,
    FOR_SQUARE_STYLE = 8,
    FOR_ENTRY = 2,
    AGAINST_MISMATCH = 2,
    AGAINST_GAP = 1,
    IMPOSSIBLE = -1000000
};

typedef struct {
    uint8_t value;
    bool is_unreadable, is_square;
    int8_t number; /* for clues; or NO_CLUE */
} SampledCell;

typedef struct {
    const Analysis *puzzle;
    int row_count, first_column;
    int rows[MOST_ROWS];
    SampledCell seen[MOST_ROWS][MOST_COLUMNS];
} SheetSample;

static SampledCell see(const Table *table, const Cell *cell, Shape shape) {
    const Style *style = table_style(table, (int)cell->style);
    CellReading mark = cell_reading_of(cell, shape.size - shape.blocks);
    SampledCell seen = {mark.value, mark.type >= READ_AS_UNREADABLE,
                        style->unlocked && style->borders[SIDE_TOP] && style->borders[SIDE_LEFT], NO_CLUE};
    if (shape.blocks && cell_is_block(cell))
        seen = (SampledCell){(uint8_t)shape_block(shape), false, seen.is_square, NO_CLUE};
    if (cell->type == CELL_NUMBER && cell->number >= 0 && cell->number < 100)
        seen.number = (int8_t)cell->number;
    /* The sheet's own helpers repeat the board in formulas. */
    if (cell->is_formula && !seen.is_square)
        seen = (SampledCell){.number = NO_CLUE};
    return seen;
}

static void load(SheetSample *glance, const Table *table, const Sheet *sheet) {
    for (int row = 0; row < MOST_ROWS; row++)
        for (int column = 0; column < MOST_COLUMNS; column++)
            glance->seen[row][column].number = NO_CLUE;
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

/* The fresh board below looks more like the puzzle than one whose givens were typed over, so it is left out. */
static void leave_out_twin(SheetSample *glance) {
    int size = glance->puzzle->givens.shape.size;
    int board_rows = 0;
    int twin_rows = 0;
    int end = 0;
    for (int row = 0; row < glance->row_count; row++) {
        int squares = 0;
        for (int column = 0; column < MOST_COLUMNS; column++)
            squares += glance->seen[row][column].is_square;
        *(end ? &twin_rows : &board_rows) += squares >= size;
        if (!end && squares < size && board_rows >= size)
            end = row;
    }
    if (twin_rows >= size)
        glance->row_count = end;
}

static int square_score(const SheetSample *glance, int row, int column, int square) {
    SampledCell seen = glance->seen[row][column];
    int content = seen.value == glance->puzzle->solution.squares[square] ? FOR_MATCH
                  : glance->puzzle->givens.squares[square]               ? -AGAINST_MISMATCH
                  : seen.value                                           ? FOR_ENTRY
                                                                         : 0;
    return FOR_SQUARE_STYLE * seen.is_square + content;
}

/* The nearest number before the board in a row or column: empty lines may have been inserted between. */
static int number_before(const SheetSample *glance, bool is_row, int at, int edge) {
    while (edge-- > 0) {
        SampledCell seen = is_row ? glance->seen[at][edge] : glance->seen[edge][at];
        if (seen.number != NO_CLUE || seen.value || seen.is_square)
            return seen.is_square ? NO_CLUE : seen.number;
    }
    return NO_CLUE;
}

/* How well the sheet's row or column `at` suits the board's number `line`, where it meets the lines `crossing`. */
static int line_score(const SheetSample *glance, bool is_row, int at, int line, const int *crossing) {
    const Grid *givens = &glance->puzzle->givens;
    int size = givens->shape.size;
    int score = 0;
    for (int i = 0; i < size; i++)
        score += is_row ? square_score(glance, at, crossing[i], line * size + i)
                        : square_score(glance, crossing[i], at, i * size + line);
    int clue = givens->shape.blocks ? grid_clue(givens, is_row ? line : size + line) : NO_CLUE;
    if (clue != NO_CLUE && number_before(glance, is_row, at, crossing[0]) == clue)
        score += FOR_MATCH * size;
    return score;
}

/* The best rising run of rows, or of columns. Of equals the first wins: the board stands above its fresh twin. */
static int align(const SheetSample *glance, bool is_row, const int *crossing, int *lines) {
    int size = glance->puzzle->givens.shape.size;
    int count = is_row ? glance->row_count : MOST_COLUMNS;
    int best[MAX_SIZE][MOST_ROWS] = {0};
    int before[MAX_SIZE][MOST_ROWS] = {0};
    for (int line = 0; line < size; line++) {
        int lead = line ? IMPOSSIBLE : 0;
        int leader = 0;
        for (int at = 0; at < count; at++) {
            best[line][at] = lead + line_score(glance, is_row, at, line, crossing);
            before[line][at] = leader;
            if (line) {
                leader = best[line - 1][at] > lead - AGAINST_GAP ? at : leader;
                lead = MAX(best[line - 1][at], lead - AGAINST_GAP);
            }
        }
    }
    int last = 0;
    for (int at = 0; at < count; at++)
        last = best[size - 1][at] > best[size - 1][last] ? at : last;
    for (int line = size - 1, at = last; line >= 0; at = before[line--][at])
        lines[line] = at;
    return best[size - 1][last];
}

static void take(const SheetSample *glance, const int *rows, const int *columns, Answer *answer) {
    const Grid *givens = &glance->puzzle->givens;
    int size = givens->shape.size;
    *answer = (Answer){.cells = *givens};
    for (int square = 0; square < size * size; square++) {
        SampledCell seen = glance->seen[rows[square / size]][columns[square % size]];
        answer->rows[square / size] = glance->rows[rows[square / size]];
        answer->columns[square % size] = glance->first_column + columns[square % size];
        answer->cells.squares[square] = seen.value;
        answer->givens_kept += seen.value && seen.value == givens->squares[square];
        if (seen.is_unreadable)
            set_add(&answer->unreadable, square);
    }
}

bool answer_find(const Table *table, const Sheet *sheet, const Analysis *puzzle, Answer *answer) {
    g_autofree SheetSample *glance = g_new0(SheetSample, 1);
    glance->puzzle = puzzle;
    load(glance, table, sheet);
    leave_out_twin(glance);
    int size = puzzle->givens.shape.size;
    /* Half of what the givens or clues alone would score. */
    int best = FOR_MATCH * (grid_filled(&puzzle->givens) + grid_clue_count(&puzzle->givens)) / 2;
    bool was_found = false;
    /* Rows and columns are each aligned given the other, starting from every unbroken run of columns. */
    for (int left = 0; glance->row_count >= size && left + size <= MOST_COLUMNS; left++) {
        int columns[MAX_SIZE] = {0};
        int rows[MAX_SIZE] = {0};
        for (int i = 0; i < size; i++)
            columns[i] = left + i;
        align(glance, true, columns, rows);
        align(glance, false, rows, columns);
        int score = align(glance, true, columns, rows) - AGAINST_GAP * (columns[size - 1] - columns[0] + 1 - size);
        if (score > best) {
            take(glance, rows, columns, answer);
            best = score;
            was_found = true;
        }
    }
    return was_found;
}

A1 answer_square_name(const Answer *answer, int square) {
    return address_name(
        (Address){answer->rows[square / answer->cells.shape.size], answer->columns[square % answer->cells.shape.size]});
}
