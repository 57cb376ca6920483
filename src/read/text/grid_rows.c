#include "read/text/grid_rows.h"

#include "engine/sudoku/sudoku.h"
#include "read/quick_count.h"
#include "read/text/sudoku_line.h"
#include "read/thresholds.h"

#include <string.h>

enum {
    SHORTEST_BOX_SIDE = 2,
    LONGEST_BOX_SIDE = 4,
    MOST_STRANGE_CHARACTERS = 1, /* in a row with a slip in it */
};

/* Lines of sixteen squares with nothing above 4 in them are 4x4 puzzles, not the rows of a 16x16. */
static bool are_small_puzzles(const GridRows *rows) {
    return rows->grid.shape.size == MAX_SIZE && rows->highest <= SMALLEST_SUDOKU;
}

static void collect_small_puzzles(const GridRows *rows) {
    Grid grid = {0};
    sudoku_line_shape(SMALLEST_SUDOKU, rows->boxes, &grid.shape);
    for (int row = 0; row < rows->count; row++) {
        memcpy(grid.squares, &rows->grid.squares[(size_t)row * MAX_SIZE], MAX_SIZE);
        collector_add(rows->collector, &grid, rows->lines[row]);
    }
}

static void collect(const GridRows *rows) {
    int size = rows->grid.shape.size;
    long first = rows->lines[0];
    /* One short row alone may be any number. */
    bool was_meant = rows->count > 1 || size >= USUAL_SIZE;
    if (are_small_puzzles(rows))
        collect_small_puzzles(rows);
    else if (rows->count == size && rows->highest <= size)
        collector_add(rows->collector, &rows->grid, first);
    else if (rows->count == size)
        collector_report(rows->collector, "the %dx%d grid from line %ld holds a %d, so it was not read.", size, size,
                         first, rows->highest);
    else if (was_meant)
        collector_report(rows->collector,
                         "the grid from line %ld has %d row%s of %d squares, not %d, so it was not read.", first,
                         rows->count, rows->count > 1 ? "s" : "", size, size);
}

void grid_rows_end(GridRows *rows) {
    if (!rows->count)
        return;
    if (!rows->is_spoilt)
        collect(rows);
    *rows = (GridRows){.collector = rows->collector, .boxes = rows->boxes};
}

/* An empty line may come after every row or every band. Anywhere else, a short grid must not run into the next. */
void grid_rows_add_empty_line(GridRows *rows) {
    if (!rows->count)
        return;
    bool could_be_band = rows->count <= LONGEST_BOX_SIDE && rows->grid.shape.size % rows->count == 0;
    if (!rows->rows_between_gaps && could_be_band)
        rows->rows_between_gaps = rows->count;
    if (!rows->rows_between_gaps || rows->count % rows->rows_between_gaps)
        grid_rows_end(rows);
}

/* A first row that counts up, and leaves the grid no solution, numbers the columns. */
static void drop_header(GridRows *rows) {
    size_t size = rows->grid.shape.size;
    for (size_t column = 0; column < size; column++)
        if (rows->grid.squares[column] != column + 1)
            return;
    if (size < USUAL_SIZE || rows->highest > (int)size || quick_count(&rows->grid, NULL) != 0)
        return;
    memmove(rows->grid.squares, &rows->grid.squares[size], size * (size - 1));
    memmove(rows->lines, &rows->lines[1], (size - 1) * sizeof rows->lines[0]);
    rows->count--;
}

static void append_row(GridRows *rows, Shape shape, const uint8_t *values, int highest, long number) {
    rows->grid.shape = shape;
    memcpy(&rows->grid.squares[(size_t)rows->count * shape.size], values, shape.size);
    rows->highest = MAX(rows->highest, highest);
    rows->lines[rows->count++] = number;
}

/* One row, an empty line and then rows that touch: the first was no part of this grid. */
static void drop_stray_row(GridRows *rows, long number) {
    bool touches_second_row = rows->count == 2 && number == rows->lines[1] + 1;
    if (!touches_second_row || rows->rows_between_gaps != 1 || rows->is_spoilt || are_small_puzzles(rows))
        return;
    Grid both = rows->grid;
    int highest = rows->highest;
    rows->count = 1;
    grid_rows_end(rows);
    append_row(rows, both.shape, &both.squares[both.shape.size], highest, number - 1);
}

static void add_row(GridRows *rows, const TextRow *row, Shape shape, long number) {
    if (shape.size != rows->grid.shape.size)
        grid_rows_end(rows);
    drop_stray_row(rows, number);
    append_row(rows, shape, row->values, row->highest, number);
    if (rows->count == shape.size)
        drop_header(rows);
    if (rows->count == shape.size)
        grid_rows_end(rows);
}

static bool is_box_side(int squares) {
    return squares >= SHORTEST_BOX_SIDE && squares <= LONGEST_BOX_SIDE;
}

/* The boxes that the user gave, or else those that a row's bars show. */
static Shape boxes_for(const GridRows *rows, const TextRow *row) {
    int width = row->box_columns;
    if (rows->boxes.size == row->count || !is_box_side(width) || row->count % width)
        return rows->boxes;
    int height = row->count / width;
    Shape barred;
    return is_box_side(height) && sudoku_shape_with_boxes(height, width, &barred) ? barred : rows->boxes;
}

static bool is_row_with_slip(const TextRow *row, int size) {
    if (!row->strange && row->count == size)
        return false;
    return row->strange <= MOST_STRANGE_CHARACTERS && ABS(row->count - size) <= MOST_MISCOUNTED_SQUARES &&
           row->highest <= size;
}

bool grid_rows_add(GridRows *rows, const char *line, long number, const TextRow *row) {
    bool is_in_grid = rows->count && !are_small_puzzles(rows);
    if (is_in_grid && is_row_with_slip(row, rows->grid.shape.size)) {
        collector_report(rows->collector,
                         "line %ld should be a row of %d squares, so the grid from line %ld was not read.", number,
                         rows->grid.shape.size, rows->lines[0]);
        rows->is_spoilt = true;
        add_row(rows, &(TextRow){0}, rows->grid.shape, number);
        return true;
    }
    Shape shape;
    if (row->strange || !sudoku_line_shape(row->count, boxes_for(rows, row), &shape))
        return false;
    /* A year or a word such as "face" has the look of a short row, but not its values. */
    if (row->highest > row->count && !is_in_grid)
        return false;
    const char *blank = strpbrk(line, "-_");
    if (blank && strlen(line) == (size_t)row->count)
        rows->blank = *blank;
    add_row(rows, row, shape, number);
    return true;
}
