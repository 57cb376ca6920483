#include "read/text/spread_line.h"

#include "read/text/puzzle_list.h"
#include "read/text/sudoku_line.h"
#include "read/thresholds.h"

#include <string.h>

/* Far more than any row has, so that only a whole puzzle can have been meant. */
enum { FEWEST_SQUARES_OF_ALMOST = 30 };

LineType spread_line_read(const char *line, const TextRow *row, Shape boxes, Grid *grid) {
    if (row->strange)
        return LINE_OTHER;
    for (int size = row->highest; size <= MAX_SIZE; size++) {
        Shape shape;
        if (size * size == row->count && sudoku_line_shape(size, boxes, &shape)) {
            *grid = grid_blank(shape);
            memcpy(grid->squares, row->values, (size_t)row->count);
            return LINE_PUZZLE;
        }
    }
    bool is_almost =
        row->count >= FEWEST_SQUARES_OF_ALMOST && row->highest <= HIGHEST_DIGIT && list_has_separator(line);
    return is_almost ? LINE_ALMOST : LINE_OTHER;
}
