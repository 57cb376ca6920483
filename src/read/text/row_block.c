#include "read/text/row_block.h"

#include "read/message_parts.h"
#include "read/text/squares_line.h"
#include "read/thresholds.h"

#include <string.h>

enum {
    FEWEST_TELLING_ROWS = 3,  /* fewer lines of words or numbers are alike by chance */
    FEWEST_BLANKS_IN_ROW = 2, /* on average */
    SMALLEST_LETTER = 10,     /* the usual value of A */
};

static bool is_foreign(Glyph glyph, int width) {
    int value = glyph_value(glyph);
    return value < 0 || (value > width && !glyph_is_number(glyph));
}

int row_foreign_squares(const TextRow *row) {
    int foreign = 0;
    for (int i = 0; i < MIN(row->count, MOST_ROW_SQUARES); i++)
        foreign += is_foreign(row->glyphs[i], row->count);
    return foreign;
}

void row_block_append(RowBlock *block, const TextRow *row, long number) {
    int first = block->height * row->count;
    if (block->height < MAX_SIZE) {
        memcpy(&block->glyphs[first], row->glyphs, (size_t)row->count * sizeof(Glyph));
        block->lines[block->height] = number;
    }
    FOR_EACH_SQUARE (column, &row->entered)
        set_add(&block->entered, first + column);
    block->width = row->count;
    block->height++;
    block->highest = MAX(block->highest, row->highest);
    block->numbers += row->numbers;
    block->blanks += row->blanks;
    block->zeros += row->zeros;
    block->foreign += row_foreign_squares(row);
    block->is_pencilled |= row->is_pencilled;
}

void row_block_drop_first(RowBlock *block) {
    RowBlock rest = {.boxes = block->boxes};
    for (int i = 1; i < block->height; i++) {
        TextRow row = {.is_pencilled = block->is_pencilled};
        for (int column = 0; column < block->width; column++) {
            int square = i * block->width + column;
            if (set_has(&block->entered, square))
                set_add(&row.entered, column);
            text_row_append(&row, block->glyphs[square]);
        }
        row_block_append(&rest, &row, block->lines[i]);
    }
    *block = rest;
}

bool row_block_has_small_puzzles(const RowBlock *block) {
    if (block->width != MAX_SIZE || block->foreign)
        return false;
    return block->highest <= SMALLEST_SUDOKU || (!block->numbers && block->highest < SMALLEST_LETTER + SMALLEST_SUDOKU);
}

bool row_block_is_whole(const RowBlock *block) {
    if (block->height == USUAL_SIZE && block->width % USUAL_SIZE == 0 && block->highest <= USUAL_SIZE)
        return !block->foreign || block->width == USUAL_SIZE;
    return block->height == block->width;
}

bool row_block_counts_up(const RowBlock *block) {
    Glyph first = block->glyphs[0];
    if (first != GLYPH_ZERO && first != '1' && first != 'A')
        return false;
    for (int column = 1; column < block->width; column++) {
        Glyph glyph = block->glyphs[column];
        if (first == 'A' ? glyph != first + (Glyph)column : glyph_value(glyph) != glyph_value(first) + column)
            return false;
    }
    return true;
}

bool row_block_read(const RowBlock *block, const Overrides *overrides, SpeltGrid *spelt) {
    Shape shape;
    if (block->height != block->width || !squares_line_shape(block->width, block->boxes, &shape) ||
        !spelling_read(block->glyphs, shape, overrides->symbols, spelt))
        return false;
    spelt->entered = block->entered;
    if (block->is_pencilled)
        spelt->spelling = SPELT_AS_CANDIDATES;
    return true;
}

/* How a block may be cut into several grids. */
typedef struct {
    int size, count;
    bool is_across; /* they stand side by side; otherwise each runs on from line to line */
} Cut;

static bool read_piece(const RowBlock *block, const Overrides *overrides, Cut cut, int piece, SpeltGrid *spelt) {
    Shape shape;
    if (!squares_line_shape(cut.size, overrides->boxes, &shape))
        return false;
    Glyph glyphs[MAX_PLAIN_SQUARES];
    for (int square = 0; square < shape_squares(shape); square++) {
        int across = square / cut.size * block->width + piece * cut.size + square % cut.size;
        glyphs[square] = block->glyphs[cut.is_across ? across : piece * shape_squares(shape) + square];
    }
    return spelling_read(glyphs, shape, overrides->symbols, spelt);
}

/* Whether most of the pieces keep the rules, and all can be read. */
static bool is_good_cut(const RowBlock *block, const Overrides *overrides, Cut cut) {
    int sound = 0;
    for (int piece = 0; piece < cut.count; piece++) {
        SpeltGrid spelt;
        if (!read_piece(block, overrides, cut, piece, &spelt))
            return false;
        sound += grid_keeps_rules(&spelt.grid);
    }
    return cut.count && is_at_least(sound, ONE_HALF, cut.count);
}

static void collect_pieces(const RowBlock *block, TextCollector *collector, Cut cut) {
    for (int piece = 0; piece < cut.count; piece++) {
        SpeltGrid spelt;
        int row = cut.is_across ? 0 : piece * cut.size * cut.size / block->width;
        if (read_piece(block, collector->overrides, cut, piece, &spelt))
            collector_add(collector, &spelt, block->lines[row]);
        else if (block->blanks)
            collector_report(collector, "line %ld breaks the rules too often to be a puzzle, so it was not read.",
                             block->lines[row]);
    }
}

static bool collect_if_cut(const RowBlock *block, TextCollector *collector) {
    if (block->height > MAX_SIZE || block->is_pencilled)
        return false;
    int squares = block->width * block->height;
    Cut cuts[] = {
        {block->height, block->width % block->height ? 0 : block->width / block->height, true},
        {USUAL_SIZE, USUAL_SQUARES % block->width || squares % USUAL_SQUARES ? 0 : squares / USUAL_SQUARES, false},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cuts); i++) {
        if (is_good_cut(block, collector->overrides, cuts[i])) {
            collect_pieces(block, collector, cuts[i]);
            return true;
        }
    }
    return false;
}

/* Words, code and columns of figures make blocks too, but have few blanks, or many letters, or any width. */
static bool was_meant(const RowBlock *block) {
    bool has_values = block->highest || block->foreign;
    bool is_plain = !block->foreign && !block->is_pencilled;
    if (block->is_meant)
        return true;
    if (is_row_length(block->width) && is_plain)
        return block->height > 1 || (block->width >= USUAL_SIZE && has_values && !block->is_in_literal);
    if (block->height < FEWEST_TELLING_ROWS || !has_values)
        return false;
    bool is_square = block->height == block->width;
    if (is_square && block->highest == block->width)
        return true;
    bool has_likely_width = is_row_length(block->width) || side_for_squares(block->width) ||
                            (is_plain && (is_square || block->highest <= HIGHEST_DIGIT));
    int fillers = is_row_length(block->width) && block->numbers ? block->foreign : 0;
    return has_likely_width && block->blanks + block->zeros + fillers >= block->height * FEWEST_BLANKS_IN_ROW;
}

static void report_square(const RowBlock *block, const TextCollector *collector) {
    Dimensions size = square_dimensions(block->width);
    long first = block->lines[0];
    if (!is_row_length(block->width))
        /* TRANSLATORS: %s is a size, such as 9x9. */
        collector_report(collector,
                         "the grid from line %ld is %s, a size that is not supported (only 4, 6, 8, 9, 12 and 16 are), "
                         "so it was not read.",
                         first, size.text);
    else if (block->foreign)
        /* TRANSLATORS: %s is a size, such as 9x9. */
        collector_report(collector,
                         "the %s grid from line %ld has symbols that make no puzzle, so it was not read. ‹symbols› "
                         "names the values, in order.",
                         size.text, first);
    else
        /* TRANSLATORS: a size such as 9x9; a line's number; a number that is too high for that size. */
        collector_report(collector, "the %s grid from line %ld holds a %d, so it was not read.", size.text, first,
                         block->highest);
}

static void report(const RowBlock *block, const TextCollector *collector) {
    int size = block->width;
    long first = block->lines[0];
    if (block->height == size)
        report_square(block, collector);
    else if (is_row_length(size))
        collector_report(
            collector,
            /* TRANSLATORS: a line's number; how many rows there are; their length; how many there should be. */
            MSG_PLURAL("the grid from line %ld has %d row of %d squares, not %d, so it was not read.",
                       "the grid from line %ld has %d rows of %d squares, not %d, so it was not read.", block->height),
            first, block->height, size, size);
    else if (block->height == 1)
        collector_report_length(collector, first, size);
    else
        collector_report(collector,
                         MSG_PLURAL("the %d line of %d squares from line %ld makes no grid, so it was not read.",
                                    "the %d lines of %d squares from line %ld make no grid, so they were not read.",
                                    block->height),
                         block->height, size, first);
}

void row_block_collect(const RowBlock *block, TextCollector *collector) {
    SpeltGrid spelt;
    if (row_block_has_small_puzzles(block)) {
        collect_pieces(block, collector, (Cut){SMALLEST_SUDOKU, block->height, false});
    } else if (row_block_read(block, collector->overrides, &spelt)) {
        /* Pencil marks are often shown beside the puzzle that they come from. */
        if (block->is_pencilled && collector->heading.expects == EXPECT_PUZZLE)
            collector->heading.expects = EXPECT_GAME;
        collector_add(collector, &spelt, block->lines[0]);
    } else if (!collect_if_cut(block, collector) && was_meant(block)) {
        report(block, collector);
    }
}
