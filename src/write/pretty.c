#include "write/pretty.h"

#include "write/writers.h"

/* With clues, which may have two digits, every square is a character wider and the grid stands further in. */
static void append_rule(GString *text, Shape shape, int margin) {
    g_string_append_printf(text, "%*s", 3 * margin, "");
    for (int column = 0; column < shape.size; column++)
        g_string_append_printf(text, "%s%.*s", column % shape.box_columns ? "" : "+-", 2 + margin, "---");
    g_string_append(text, "+\n");
}

static void append_clue(GString *text, const Grid *grid, int line) {
    g_string_append_printf(text, grid_clue(grid, line) == NO_CLUE ? "   " : "%2d ", grid_clue(grid, line));
}

void pretty_append(GString *text, const Grid *grid) {
    Shape shape = grid->shape;
    int margin = writer_of(shape)->margin;
    for (int column = 0; margin && column < shape.size; column++) {
        g_string_append(text, column ? "" : "     ");
        append_clue(text, grid, shape.size + column);
        g_string_append(text, column < shape.size - 1 ? "" : "\n");
    }
    for (int row = 0; row < shape.size; row++) {
        if (row % shape.box_rows == 0)
            append_rule(text, shape, margin);
        if (margin)
            append_clue(text, grid, row);
        for (int column = 0; column < shape.size; column++) {
            int value = grid->squares[row * shape.size + column];
            g_string_append_printf(text, "%s%*c ", column % shape.box_columns ? "" : "| ", 1 + margin,
                                   value == shape_block(shape) ? '#' : value_to_char(value));
        }
        g_string_append(text, "|\n");
    }
    append_rule(text, shape, margin);
}
