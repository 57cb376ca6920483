#include "classroom/returned/board_alignment.h"

#include "classroom/returned/sheet_sample.h"
#include "model/placement.h"

/* What speaks for and against a cell being a certain square of the board. */
enum {
    FOR_SQUARE_STYLE = 8,
    FOR_MATCH = 6, /* with the solution */
    FOR_ENTRY = 2, /* any other value where the pupil may type one */
    AGAINST_LOST_GIVEN = 2,
    AGAINST_GAP = 1, /* for each row or column that was inserted within the board */

    /* Where the board has kept its style, a line of it outweighs all that could be typed, even a solution a row off. */
    FOR_INTACT_STYLE = MAX_SIDE * (FOR_MATCH + AGAINST_LOST_GIVEN) * AXES,
};

/* Lower than any true score, and far from overflowing. */
enum { NO_ALIGNMENT = -1000000 };

/* A line is a row or a column. "At" is a line of the sample, and "line" one of the board. */
typedef enum { AXIS_ROWS, AXIS_COLUMNS } BoardAxis;

enum { MOST_SAMPLE_LINES = MAX((int)SAMPLE_ROWS, (int)SAMPLE_COLUMNS) };

/* Where each line of the board is taken to be in the sample. */
typedef struct {
    const SheetSample *sample;
    const Analysis *puzzle;
    int rows[MAX_SIDE], columns[MAX_SIDE];
} BoardAlignment;

static int content_score(const Analysis *puzzle, int square, int value) {
    if (value == puzzle->solution.squares[square])
        return FOR_MATCH;
    if (puzzle->givens.squares[square])
        return -AGAINST_LOST_GIVEN;
    return value ? FOR_ENTRY : 0;
}

static int square_score(const BoardAlignment *alignment, int row, int column, int square) {
    if (square == NO_SQUARE)
        return 0;
    const SampledCell *cell = &alignment->sample->cells[row][column];
    int for_style = alignment->sample->has_intact_style ? FOR_INTACT_STYLE : FOR_SQUARE_STYLE;
    return for_style * cell->has_square_style + content_score(alignment->puzzle, square, cell->value);
}

/* The nearest clue before the board in a line of the sample, or NO_CLUE. Empty cells may have been inserted between. */
static int clue_before(const BoardAlignment *alignment, BoardAxis axis, int at) {
    const SheetSample *sample = alignment->sample;
    int edge = axis == AXIS_ROWS ? alignment->columns[0] : alignment->rows[0];
    for (int along = edge - 1; along >= 0; along--) {
        const SampledCell *cell = axis == AXIS_ROWS ? &sample->cells[at][along] : &sample->cells[along][at];
        if (cell->has_square_style)
            return NO_CLUE;
        if (cell->clue != NO_CLUE || cell->value)
            return cell->clue;
    }
    return NO_CLUE;
}

/* How well a line of the sample suits one of the board, with the lines that cross it as they are aligned now. */
static int line_score(const BoardAlignment *alignment, BoardAxis axis, int at, int line) {
    const Grid *givens = &alignment->puzzle->givens;
    int size = shape_side(givens->shape);
    int score = 0;
    for (int i = 0; i < size; i++) {
        if (axis == AXIS_ROWS)
            score += square_score(alignment, at, alignment->columns[i], shape_square_at(givens->shape, line, i));
        else
            score += square_score(alignment, alignment->rows[i], at, shape_square_at(givens->shape, i, line));
    }
    /* A clue counts as much as a whole line, since a board that is barely begun has little else to go by. */
    int clue = grid_clue(givens, axis == AXIS_ROWS ? line : size + line);
    if (clue != NO_CLUE && clue_before(alignment, axis, at) == clue)
        score += FOR_MATCH * size;
    return score;
}

/* The best way to place the board's lines up to one of them, with that one at a certain line of the sample. */
typedef struct {
    int score;
    int previous_at; /* where the line before it then is */
} PartialAlignment;

/* Fills `partials` for a line after the first, from those for the line before. */
static void align_next_line(const BoardAlignment *alignment, BoardAxis axis, int line, int sample_lines,
                            const PartialAlignment *previous, PartialAlignment *partials) {
    PartialAlignment best_before = {.score = NO_ALIGNMENT};
    for (int at = 0; at < sample_lines; at++) {
        partials[at] = best_before;
        partials[at].score += line_score(alignment, axis, at, line);
        best_before.score -= AGAINST_GAP;
        if (previous[at].score > best_before.score)
            best_before = (PartialAlignment){.score = previous[at].score, .previous_at = at};
    }
}

/*
 * Moves the board's rows, or its columns, to the rising run of the sample's that scores best, and returns that score.
 * Of equals the first wins, since the board stands above its fresh copy.
 */
static int align(BoardAlignment *alignment, BoardAxis axis) {
    int last_line = shape_side(alignment->puzzle->givens.shape) - 1;
    int sample_lines = axis == AXIS_ROWS ? alignment->sample->row_count : SAMPLE_COLUMNS;
    PartialAlignment partials[MAX_SIDE][MOST_SAMPLE_LINES] = {0};
    for (int at = 0; at < sample_lines; at++)
        partials[0][at].score = line_score(alignment, axis, at, 0);
    for (int line = 1; line <= last_line; line++)
        align_next_line(alignment, axis, line, sample_lines, partials[line - 1], partials[line]);

    const PartialAlignment *complete = partials[last_line];
    int best_at = 0;
    for (int at = 1; at < sample_lines; at++)
        if (complete[at].score > complete[best_at].score)
            best_at = at;

    int *places = axis == AXIS_ROWS ? alignment->rows : alignment->columns;
    places[last_line] = best_at;
    for (int line = last_line; line > 0; line--)
        places[line - 1] = partials[line][places[line]].previous_at;
    return complete[best_at].score;
}

/* Starts from an unbroken run of columns, and aligns rows and columns in turn. Returns the score. */
static int align_from_column(BoardAlignment *alignment, int left) {
    int size = shape_side(alignment->puzzle->givens.shape);
    for (int i = 0; i < size; i++)
        alignment->columns[i] = left + i;
    align(alignment, AXIS_ROWS);
    align(alignment, AXIS_COLUMNS);
    int inserted_columns = alignment->columns[size - 1] - alignment->columns[0] + 1 - size;
    return align(alignment, AXIS_ROWS) - AGAINST_GAP * inserted_columns;
}

static void note_place(const BoardAlignment *alignment, BoardPlace *place) {
    const SheetSample *sample = alignment->sample;
    Shape shape = alignment->puzzle->givens.shape;
    place->clues = grid_blank(shape);
    for (int line = 0; line < shape_side(shape); line++) {
        place->rows[line] = sample->sheet_rows[alignment->rows[line]];
        place->columns[line] = sample->first_sheet_column + alignment->columns[line];
        if (shape_has(shape, RULE_OUTSIDE_SUMS)) {
            grid_set_clue(&place->clues, line, clue_before(alignment, AXIS_ROWS, alignment->rows[line]));
            grid_set_clue(&place->clues, shape.size + line,
                          clue_before(alignment, AXIS_COLUMNS, alignment->columns[line]));
        }
    }
}

/* A board must score more than half of what its givens and clues alone would. */
static int score_to_beat(const Grid *givens) {
    return FOR_MATCH * (grid_filled(givens) + grid_clue_count(givens)) / 2;
}

bool board_align(const Table *table, const Sheet *sheet, const Task *task, BoardPlace *place) {
    const Analysis *puzzle = &task->analysis;
    Shape shape = puzzle->givens.shape;
    g_autofree SheetSample *sample = sheet_sample_new(table, sheet, task);
    if (sample->row_count < shape_side(shape))
        return false;
    int best_score = score_to_beat(&puzzle->givens);
    bool is_found = false;
    for (int left = 0; left + shape_side(shape) <= SAMPLE_COLUMNS; left++) {
        BoardAlignment alignment = {.sample = sample, .puzzle = puzzle};
        int score = align_from_column(&alignment, left);
        if (score > best_score) {
            note_place(&alignment, place);
            best_score = score;
            is_found = true;
        }
    }
    return is_found;
}
