#include "read/text/lines.h"

#include "engine/sudoku/sudoku.h"
#include "read/locate/candidate.h"
#include "read/text/doppelblock_line.h"
#include "read/text/latin_text.h"
#include "read/text/line.h"
#include "read/text/text_row.h"

#include <string.h>

#define FIELD_SEPARATORS " \t,;|\"'#"

enum { LONGEST_LINE = 1 << 20 };

typedef struct {
    const Listener *listener;
    Shape boxes;
    bool expects_latin; /* lines of digits are Latin squares, not Sudoku */
    LatinText latin;
    long line;
    bool has_stopped;

    LocatedGrid waiting; /* the last puzzle, kept back in case its solution follows */
    bool is_waiting;

    Grid block; /* rows gathered so far */
    int rows, highest;
    long row_lines[MAX_SIZE];
    int rows_between_gaps; /* where empty lines part its rows or bands */
    char blank;            /* a dash or underscore that its rows use for blanks, or 0 */
    bool is_spoilt;        /* one of its rows was reported */
} Reading;

static void G_GNUC_PRINTF(2, 3) report(const Reading *reading, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *sentence = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    reading->listener->problem(sentence, reading->listener->data);
}

static void hand_over(Reading *reading, const LocatedGrid *found) {
    reading->has_stopped = reading->has_stopped || !reading->listener->found(found, reading->listener->data);
}

static void release_waiting(Reading *reading) {
    if (reading->is_waiting)
        hand_over(reading, &reading->waiting);
    reading->is_waiting = false;
}

/* A full grid answers the puzzle before it if it is on the same line, or keeps all of its givens. */
static bool answers(const LocatedGrid *puzzle, const Grid *grid, long line) {
    if (!shape_equal(puzzle->cells.shape, grid->shape) || !grid_is_full(grid) || puzzle->role != ROLE_PUZZLE ||
        memcmp(puzzle->cells.clues, grid->clues, sizeof grid->clues) != 0)
        return false;
    for (int square = 0; line != puzzle->line && square < shape_squares(grid->shape); square++)
        if (puzzle->cells.squares[square] && puzzle->cells.squares[square] != grid->squares[square])
            return false;
    return true;
}

static void add_grid(Reading *reading, const Grid *grid, long line) {
    LocatedGrid *waiting = &reading->waiting;
    if (reading->is_waiting && answers(waiting, grid, line)) {
        LocatedGrid solution = *waiting;
        solution.role = ROLE_SOLUTION;
        solution.cells = *grid;
        solution.of = waiting;
        solution.line = line;
        waiting->has_entry = true;
        release_waiting(reading);
        hand_over(reading, &solution);
        return;
    }
    release_waiting(reading);
    waiting->role = grid_is_full(grid) ? ROLE_SOLUTION : ROLE_PUZZLE;
    waiting->cells = waiting->givens = *grid;
    waiting->symbols = line_symbols(grid->shape);
    waiting->has_entry = false;
    waiting->line = line;
    reading->is_waiting = true;
}

/* Lines of sixteen squares with nothing above 4 in them are 4x4 puzzles, not the rows of a 16x16. */
static bool block_is_small_puzzles(const Reading *reading) {
    return reading->block.shape.size == MAX_SIZE && reading->highest <= 4;
}

static void end_block(Reading *reading) {
    int size = reading->block.shape.size;
    long first = reading->row_lines[0];
    if (reading->is_spoilt) {
        reading->is_spoilt = false;
    } else if (block_is_small_puzzles(reading)) {
        for (int row = 0; row < reading->rows; row++) {
            Grid grid = {0};
            line_shape(4, reading->boxes, &grid.shape);
            memcpy(grid.squares, &reading->block.squares[(size_t)row * MAX_SIZE], MAX_SIZE);
            add_grid(reading, &grid, reading->row_lines[row]);
        }
    } else if (size && reading->rows == size && reading->highest <= size) {
        add_grid(reading, &reading->block, first);
    } else if (reading->rows == size && size) {
        report(reading, "the %dx%d grid from line %ld holds a %d, so it was not read.", size, size, first,
               reading->highest);
    } else if (reading->rows > 1 || (reading->rows && size >= 9)) {
        report(reading, "the grid from line %ld has %d row%s of %d squares, not %d, so it was not read.", first,
               reading->rows, reading->rows > 1 ? "s" : "", size, size);
    }
    reading->rows = reading->highest = reading->rows_between_gaps = 0;
    reading->blank = '\0';
    reading->block = (Grid){0};
}

/* An empty line may come after every row or every band. Anywhere else, a short grid must not run into the next. */
static void read_empty_line(Reading *reading) {
    int rows = reading->rows;
    if (!reading->rows_between_gaps && rows && rows <= 4 && reading->block.shape.size % rows == 0)
        reading->rows_between_gaps = rows;
    if (rows && (!reading->rows_between_gaps || rows % reading->rows_between_gaps))
        end_block(reading);
}

/* A first row that counts up, and leaves the grid no solution, numbers the columns. */
static void drop_header(Reading *reading) {
    size_t size = reading->block.shape.size;
    for (size_t column = 0; column < size; column++)
        if (reading->block.squares[column] != column + 1)
            return;
    if (size < 9 || reading->highest > (int)size || quick_count(&reading->block, NULL) != 0)
        return;
    memmove(reading->block.squares, &reading->block.squares[size], size * (size - 1));
    memmove(reading->row_lines, &reading->row_lines[1], (size - 1) * sizeof(long));
    reading->rows--;
}

/* The boxes that the user gave, or else those that a row's bars show. */
static Shape boxes_for(const Reading *reading, const TextRow *row) {
    Shape barred;
    int width = row->box_columns;
    bool is_barred = width >= 2 && width <= 4 && row->count % width == 0 && row->count <= 4 * width &&
                     sudoku_shape_with_boxes(row->count / width, width, &barred);
    return is_barred && reading->boxes.size != row->count ? barred : reading->boxes;
}

/* One row, an empty line and then rows that touch: the first was no part of this grid. */
static void drop_stray_row(Reading *reading) {
    if (reading->rows != 2 || reading->rows_between_gaps != 1 || reading->line != reading->row_lines[1] + 1 ||
        reading->is_spoilt || block_is_small_puzzles(reading))
        return;
    Grid block = reading->block;
    int highest = reading->highest;
    reading->rows = 1;
    end_block(reading);
    reading->block.shape = block.shape;
    memcpy(reading->block.squares, &block.squares[block.shape.size], block.shape.size);
    reading->highest = highest;
    reading->row_lines[reading->rows++] = reading->line - 1;
}

static void add_row(Reading *reading, const TextRow *row, Shape shape) {
    if (reading->rows && shape.size != reading->block.shape.size)
        end_block(reading);
    drop_stray_row(reading);
    reading->block.shape = shape;
    memcpy(&reading->block.squares[(size_t)reading->rows * shape.size], row->values, shape.size);
    reading->highest = MAX(reading->highest, row->highest);
    reading->row_lines[reading->rows++] = reading->line;
    if (reading->rows == shape.size)
        drop_header(reading);
    if (reading->rows == shape.size)
        end_block(reading);
}

/* Reads the fields that are whole puzzles. A field that is almost one is returned in `almost`. */
static bool read_fields(Reading *reading, const char *line, const char **almost) {
    bool has_puzzle = false;
    for (size_t length; *(line += strspn(line, FIELD_SEPARATORS)); line += length) {
        length = strcspn(line, FIELD_SEPARATORS);
        Grid grid;
        LineType type = length >= 15 ? line_read(line, length, reading->boxes, &grid) : LINE_OTHER;
        if (type == LINE_ALMOST)
            *almost = line;
        if (type != LINE_PUZZLE)
            continue;
        /* Sixteen squares alone on a line may be a row of a 16x16, which only the lines around them can tell. */
        if (length == MAX_SIZE && !has_puzzle && !line[length + strspn(line + length, FIELD_SEPARATORS)])
            return false;
        if (reading->rows)
            end_block(reading);
        add_grid(reading, &grid, reading->line);
        has_puzzle = true;
    }
    return has_puzzle;
}

/* A line that is no single field: a row, or a whole puzzle with separators in it. True if it was understood. */
static bool read_spread(Reading *reading, const char *line) {
    TextRow row;
    text_row_read(line, reading->blank, &row);
    Shape shape;
    if (!line[strspn(line, " \t")])
        read_empty_line(reading);
    if (!row.count)
        return true;
    int size = reading->block.shape.size;
    bool is_in_grid = reading->rows && !block_is_small_puzzles(reading);
    if (is_in_grid && row.strange <= 1 && ABS(row.count - size) <= 2 && (row.strange || row.count != size) &&
        row.highest <= size) {
        report(reading, "line %ld should be a row of %d squares, so the grid from line %ld was not read.",
               reading->line, size, reading->row_lines[0]);
        reading->is_spoilt = true;
        add_row(reading, &(TextRow){0}, reading->block.shape);
        return true;
    }
    if (row.strange)
        return false;
    /* A year or a word such as "face" has the look of a short row, but not its values. */
    if (line_shape(row.count, boxes_for(reading, &row), &shape) && (row.highest <= row.count || is_in_grid)) {
        if (strlen(line) == (size_t)row.count && strpbrk(line, "-_"))
            reading->blank = *strpbrk(line, "-_");
        add_row(reading, &row, shape);
        return true;
    }
    for (size = row.highest; size <= MAX_SIZE; size++) {
        if (size * size == row.count && line_shape(size, reading->boxes, &shape)) {
            Grid grid = grid_blank(shape);
            memcpy(grid.squares, row.values, (size_t)row.count);
            end_block(reading);
            add_grid(reading, &grid, reading->line);
            return true;
        }
    }
    if (row.count < 30 || row.highest > 9 || line[strcspn(line, FIELD_SEPARATORS)] == '\0')
        return false;
    report(reading, "line %ld has %d squares, which is no puzzle's number, so it was not read.", reading->line,
           row.count);
    return true;
}

static void read_doppelblocks(Reading *reading, const char *line) {
    end_block(reading);
    for (size_t length; (line = doppelblock_line_in(line)); line += length) {
        Grid grid;
        length = doppelblock_line_length(line);
        const char *fault = doppelblock_line_read(line, length, &grid);
        if (fault)
            report(reading, "line %ld %s, so it was not read.", reading->line, fault);
        else
            add_grid(reading, &grid, reading->line);
    }
}

static void read_line(Reading *reading, const char *line) {
    if (doppelblock_line_in(line) && line[strspn(line, " \t")] != '#') {
        read_doppelblocks(reading, line);
        return;
    }
    if (reading->expects_latin) {
        if (latin_text_add(&reading->latin, line, reading->line))
            add_grid(reading, &reading->latin.grid, reading->latin.first_line);
        return;
    }
    const char *almost = NULL;
    if (line[strspn(line, " \t")] == '#')
        return;
    bool has_puzzle = read_fields(reading, line, &almost);
    bool is_row =
        !has_puzzle && (!almost || strcspn(almost, FIELD_SEPARATORS) <= MAX_SIZE + 2) && read_spread(reading, line);
    if (is_row || (has_puzzle && !almost))
        return;
    end_block(reading);
    if (almost) {
        g_autofree char *fault = line_fault(almost, strcspn(almost, FIELD_SEPARATORS));
        report(reading, "line %ld %s, so it was not read.", reading->line, fault);
    }
}

bool lines_hold_puzzle(const char *start) {
    if (doppelblock_line_in(start))
        return true;
    for (size_t length; *(start += strspn(start, FIELD_SEPARATORS "\r\n")); start += length) {
        length = strcspn(start, FIELD_SEPARATORS "\r\n");
        Grid grid;
        if (line_read(start, length, (Shape){0}, &grid) == LINE_PUZZLE)
            return true;
    }
    return false;
}

/* Reads the whole lines in hand, whichever way they end, and leaves the rest. */
static void read_lines_in_hand(Reading *reading, Text *text) {
    char *line = text->text->str;
    while (*line && !reading->has_stopped) {
        char *end = line + strcspn(line, "\r\n");
        if (!text->has_ended && (!end[0] || (end[0] == '\r' && !end[1])))
            break;
        char *next = end + (end[0] == '\r' && end[1] == '\n' ? 2 : end[0] != '\0');
        *end = '\0';
        reading->line++;
        read_line(reading, line);
        line = next;
    }
    g_string_erase(text->text, 0, line - text->text->str);
}

bool lines_read(Text *text, const Overrides *overrides, const Listener *listener, GError **error) {
    Reading reading = {
        .listener = listener, .boxes = overrides->boxes, .expects_latin = overrides->kind == KIND_DOPPELBLOCK};
    bool readable = true;
    for (read_lines_in_hand(&reading, text); readable && !text->has_ended && !reading.has_stopped;) {
        if (text->text->len > LONGEST_LINE)
            readable =
                fail(error, FAIL_CONTENT, "line %ld is longer than the limit of 1 MiB. Put one puzzle on each line.",
                     reading.line + 1);
        else if ((readable = text_read_more(text, error)))
            read_lines_in_hand(&reading, text);
    }
    end_block(&reading);
    release_waiting(&reading);
    return readable;
}
