#include "read/text/spread_line.h"

#include "read/message_parts.h"
#include "read/text/squares_line.h"
#include "read/thresholds.h"

#include <string.h>

/* Far more than any row has. */
enum { FEWEST_SQUARES_OF_ALMOST = 30 };

/* Of a line that is as short as a 4x4, or has more than digits. */
static const Fraction FEWEST_BLANKS = {1, 3};

static bool read_grid(const Glyph *glyphs, int squares, const Overrides *overrides, SpeltGrid *spelt) {
    Shape shape;
    return squares_line_shape(side_for_squares(squares), overrides->boxes, &shape) &&
           spelling_read(glyphs, shape, overrides->symbols, spelt);
}

static bool read_with_solution(const TextRow *row, const Overrides *overrides, SpeltGrid *puzzle, SpeltGrid *solution) {
    int half = row->count / 2;
    return row->count % 2 == 0 && half >= USUAL_SQUARES && read_grid(row->glyphs, half, overrides, puzzle) &&
           read_grid(row->glyphs + half, half, overrides, solution) && grid_is_full(&solution->grid) &&
           grid_keeps_rules(&solution->grid);
}

int spread_line_read(const TextRow *row, const Overrides *overrides, SpeltGrid grids[MOST_SPREAD_GRIDS]) {
    if (!read_grid(row->glyphs, row->count, overrides, &grids[0]))
        return read_with_solution(row, overrides, &grids[0], &grids[1]) ? MOST_SPREAD_GRIDS : 0;
    grids[0].entered = row->entered;
    if (row->is_pencilled)
        grids[0].spelling = SPELT_AS_CANDIDATES;
    return 1;
}

bool spread_line_is_almost(const TextRow *row) {
    int blanks = row->blanks + row->zeros;
    if (row->numbers < FEWEST_GIVENS)
        return false;
    if (row->count < FEWEST_SQUARES_OF_ALMOST)
        return ABS(row->count - MAX_SIZE) <= 1 && row->highest <= SMALLEST_SUDOKU && !row->strange &&
               is_at_least(blanks, FEWEST_BLANKS, row->count);
    if (!row->strange && row->highest <= HIGHEST_DIGIT)
        return true;
    bool is_long_enough = row->count >= USUAL_SQUARES || row->numbers + blanks + 1 >= row->count;
    return is_long_enough && is_at_least(blanks, FEWEST_BLANKS, row->count) &&
           is_majority(row->numbers, row->count - blanks);
}

void spread_line_report(const TextRow *row, long number, const TextCollector *collector) {
    int side = side_for_squares(row->count);
    if (!side)
        collector_report_length(collector, number, row->count);
    else if (is_row_length(side))
        /* TRANSLATORS: %s is a size, such as 9x9. */
        collector_report(collector, "line %ld has something that is no square of a %s puzzle, so it was not read.",
                         number, square_dimensions(side).text);
    else
        /* TRANSLATORS: %s is a size, such as 9x9. */
        collector_report(collector,
                         "line %ld is a %s puzzle, a size that is not supported (only 4, 6, 8, 9, 12 and 16 are), so "
                         "it was not read.",
                         number, square_dimensions(side).text);
}

bool spread_line_read_spaces(const char *line, TextRow *row) {
    if (strlen(line) != USUAL_SQUARES || line[strspn(line, " 123456789")] || !strstr(line, "  "))
        return false;
    text_row_clear(row);
    for (const char *at = line; *at; at++)
        text_row_append(row, *at == ' ' ? GLYPH_BLANK : (Glyph)*at);
    SpeltGrid spelt;
    return read_grid(row->glyphs, row->count, &(Overrides){0}, &spelt) && grid_keeps_rules(&spelt.grid);
}
