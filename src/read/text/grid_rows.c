#include "read/text/grid_rows.h"

#include "base/words.h"
#include "model/shapes.h"
#include "read/bare_grid.h"
#include "read/quick_count.h"
#include "read/thresholds.h"

#include <string.h>

enum {
    SHORTEST_BOX_SIDE = 2,
    LONGEST_BOX_SIDE = 4,
    LONGEST_BAND = 7,            /* of a grid that is too large to be read */
    MOST_STRANGE_CHARACTERS = 1, /* in a row with a slip in it */
};

/* Of a row of some other length that has letters in it, so that it is no prose. */
static const Fraction FEWEST_BLANKS = {1, 5};

static void start_afresh(GridRows *rows) {
    *rows = (GridRows){
        .collector = rows->collector, .is_in_literal = rows->is_in_literal, .follows_rule = rows->follows_rule};
}

void grid_rows_end(GridRows *rows) {
    if (!rows->block.height)
        return;
    if (!rows->is_spoilt)
        row_block_collect(&rows->block, rows->collector);
    start_afresh(rows);
}

/* An empty line may come after every row or every band. Anywhere else, a short grid must not run into the next. */
void grid_rows_add_empty_line(GridRows *rows) {
    int height = rows->block.height;
    int width = rows->block.width;
    if (!height)
        return;
    bool could_be_band = height <= (width > MAX_SIZE ? LONGEST_BAND : LONGEST_BOX_SIDE) && width % height == 0;
    if (!rows->rows_between_gaps && could_be_band)
        rows->rows_between_gaps = height;
    if (!rows->rows_between_gaps || height % rows->rows_between_gaps)
        grid_rows_end(rows);
}

void grid_rows_add_header_rule(GridRows *rows, bool rows_have_labels) {
    const RowBlock *block = &rows->block;
    rows->follows_rule = true;
    if (block->height == 1 && (rows_have_labels || block->blanks == block->width))
        start_afresh(rows);
    rows->has_header = block->height == 1;
}

/* A first row that counts up, and leaves the grid no solution, numbers the columns. */
static bool begins_with_header(const GridRows *rows) {
    const RowBlock *block = &rows->block;
    if (block->width < USUAL_SIZE || !is_row_length(block->width) || !row_block_counts_up(block))
        return false;
    SpeltGrid spelt;
    if (!row_block_read(block, rows->collector->overrides, &spelt))
        return block->foreign > 0;
    if (kind_takes_bare_grids(rows->collector->overrides->kind))
        bare_grid_take_kind(&spelt.grid, rows->collector->overrides->kind);
    return quick_count(&spelt.grid, NULL) == 0;
}

/* One row, an empty line and then rows that touch: the first was no part of this grid. */
static void drop_stray_row(GridRows *rows, long number) {
    RowBlock *block = &rows->block;
    bool touches_second_row = block->height == 2 && number == block->lines[1] + 1;
    if (!touches_second_row || rows->rows_between_gaps != 1 || rows->is_spoilt || row_block_has_small_puzzles(block))
        return;
    RowBlock first = *block;
    first.height = 1;
    if (!row_block_counts_up(&first))
        row_block_collect(&first, rows->collector);
    row_block_drop_first(block);
    rows->rows_between_gaps = 0;
}

static bool is_box_side(int squares) {
    return squares >= SHORTEST_BOX_SIDE && squares <= LONGEST_BOX_SIDE;
}

/* The boxes that the user gave, or else those that a row's bars show. */
static Shape boxes_for(const GridRows *rows, const TextRow *row) {
    Shape given = rows->collector->overrides->boxes;
    int width = row->box_columns;
    if (given.size == row->count || !is_box_side(width) || row->count % width)
        return given;
    int height = row->count / width;
    Shape barred;
    return is_box_side(height) && plain_shape_with_boxes(height, width, &barred) ? barred : given;
}

static void add_row(GridRows *rows, const TextRow *row, long number) {
    drop_stray_row(rows, number);
    rows->block.boxes = boxes_for(rows, row);
    row_block_append(&rows->block, row, number);
    if (row_block_is_whole(&rows->block) && begins_with_header(rows))
        row_block_drop_first(&rows->block);
    if (row_block_is_whole(&rows->block))
        grid_rows_end(rows);
}

/* Whether a row has no digit, and no other symbol twice. Few headings do. */
static bool is_lettered(const TextRow *row) {
    for (int i = 0; i < row->count; i++)
        for (int earlier = 0; earlier < i; earlier++)
            if (row->glyphs[i] == row->glyphs[earlier] && glyph_value(row->glyphs[i]) != 0)
                return false;
    return !row->numbers;
}

/* Whether one strange character stands wherever a row has no value, as its blank. */
static bool has_filler(const TextRow *row) {
    int foreign = row_foreign_squares(row);
    for (int i = 0; i < row->count && !row->blanks; i++) {
        int copies = 0;
        for (int k = 0; k < row->count; k++)
            copies += row->glyphs[k] == row->glyphs[i];
        int value = glyph_value(row->glyphs[i]);
        if (copies == foreign && (value < 0 || value > row->count) && !glyph_is_number(row->glyphs[i]))
            return true;
    }
    return false;
}

/* Whether a row with a filler for its blanks can go on a block: one with that filler, or with no blank yet. */
static bool takes_filler(const RowBlock *block) {
    bool is_all_filler = block->foreign == block->width * block->height;
    return !block->blanks && (block->foreign || !block->zeros) && (block->numbers || is_all_filler);
}

/* Whether the block in hand could be spelt as a row is. Digits and letters do not mix, nor blanks and fillers. */
static bool is_spelt_alike(const RowBlock *block, const TextRow *row) {
    if (!row_foreign_squares(row)) {
        bool block_has_filler = !block->blanks && block->numbers;
        return !block->foreign || (block_has_filler ? !row->blanks : !row->numbers);
    }
    if (has_filler(row) && takes_filler(block))
        return true;
    /* The second row has to show that the first was no heading. */
    return !row->numbers && !block->numbers && (block->height > 1 || is_lettered(row));
}

static bool can_begin_grid(const TextRow *row) {
    if (!is_row_length(row->count))
        return false;
    if (row_foreign_squares(row))
        return is_lettered(row) || (has_filler(row) && row_foreign_squares(row) > 1);
    /* A year has the look of a short row, but not its values. */
    return row->highest <= row->count;
}

static bool continues_block(const GridRows *rows, const RowLine *line) {
    const RowBlock *block = &rows->block;
    const TextRow *row = &line->row;
    if (row->count != block->width || rows->is_labelled != (line->label != NO_LABEL))
        return false;
    if (!is_row_length(block->width))
        return true;
    if (row_block_has_small_puzzles(block) && !can_begin_grid(row))
        return false;
    return is_spelt_alike(block, row);
}

static bool has_slip(const GridRows *rows, const TextRow *row) {
    const RowBlock *block = &rows->block;
    bool is_in_grid = is_row_length(block->width) && !row_block_has_small_puzzles(block) && !block->foreign;
    return is_in_grid && row->strange <= MOST_STRANGE_CHARACTERS && row->highest <= block->width &&
           ABS(row->count - block->width) <= MOST_MISCOUNTED_SQUARES;
}

static void add_slip(GridRows *rows, long number) {
    int width = rows->block.width;
    collector_report(rows->collector,
                     MSG_PLURAL("line %ld should be a row of %d square, so the grid from line %ld was not read.",
                                "line %ld should be a row of %d squares, so the grid from line %ld was not read.",
                                width),
                     number, width, rows->block.lines[0]);
    rows->is_spoilt = true;
    TextRow blanks = {0};
    while (blanks.count < width)
        text_row_append(&blanks, GLYPH_BLANK);
    add_row(rows, &blanks, number);
}

/* A line of spaced dashes, of stars, or of bars alone, is a row only in a grid that writes its blanks so. */
static bool is_rule_here(const GridRows *rows, const RowLine *line) {
    const RowBlock *block = &rows->block;
    if (line->row.blanks < line->row.count || line->label != NO_LABEL)
        return false;
    if (line->row.has_gaps)
        return block->height ? !rows->has_gaps : !rows->follows_rule && strchr(line->text, ' ');
    if (!block->height && line->row.count != USUAL_SIZE && strstr(line->text, "*****"))
        return true;
    return !line->row.count || (block->blanks + block->zeros && rows->blank != '-' && strchr(line->text, '-'));
}

/* Whether a row has blanks, but none that is written as `blank`. One zero could be a value. */
static bool has_other_blanks(const TextRow *row, Glyph blank) {
    for (int i = 0; i < MIN(row->count, MAX_SIZE); i++)
        if (row->glyphs[i] == blank)
            return false;
    return row->numbers && (row->blanks || row->zeros > 1);
}

/* What came before the first true row: the numbers of the columns, or a line of bars or of other blanks alone. */
static bool holds_only_margin(const GridRows *rows, const RowLine *line) {
    const RowBlock *block = &rows->block;
    if (block->height != 1)
        return false;
    if (line->label != NO_LABEL && !rows->is_labelled)
        return line->label <= 1;
    if (rows->has_header && line->row.blanks + line->row.zeros && row_block_counts_up(block))
        return true;
    bool has_written_blanks = !line->row.has_gaps && line->row.blanks + line->row.zeros;
    if (block->blanks < block->width)
        return false;
    return rows->has_gaps ? has_written_blanks : has_other_blanks(&line->row, block->glyphs[0]);
}

static void add_line(GridRows *rows, const RowLine *line) {
    const char *blank = strpbrk(line->text, "-_");
    if (blank)
        rows->blank = *blank;
    rows->line_length = strlen(line->text);
    rows->block.is_in_literal = rows->is_in_literal;
    rows->has_gaps |= line->row.has_gaps;
    rows->is_labelled = line->label != NO_LABEL;
    add_row(rows, &line->row, line->number);
}

bool grid_rows_add(GridRows *rows, const RowLine *line) {
    bool is_rule = is_rule_here(rows, line);
    rows->follows_rule = is_rule;
    if (is_rule)
        return true;
    if (holds_only_margin(rows, line))
        start_afresh(rows);
    if (continues_block(rows, line)) {
        add_line(rows, line);
    } else if (has_slip(rows, &line->row)) {
        add_slip(rows, line->number);
    } else if (can_begin_grid(&line->row)) {
        grid_rows_end(rows);
        add_line(rows, line);
    } else {
        return false;
    }
    return true;
}

bool grid_rows_add_other_length(GridRows *rows, const RowLine *line, bool is_meant) {
    const TextRow *row = &line->row;
    bool is_prose =
        row->strange && (row->count <= MAX_SIZE || !is_at_least(row->blanks + row->zeros, FEWEST_BLANKS, row->count));
    if (row->count <= SMALLEST_SUDOKU || row->count > WIDEST_ROW || is_row_length(row->count) || is_prose)
        return false;
    grid_rows_end(rows);
    rows->block.is_meant = is_meant;
    add_line(rows, line);
    return true;
}
