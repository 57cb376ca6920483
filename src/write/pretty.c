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

static void append_square(GString *text, const Grid *grid, int square, int width, const Highlights *highlights) {
    int value = grid->squares[square];
    int symbol = value == shape_block(grid->shape) ? '#' : value_to_char(value);
    bool is_faulty = set_has(&highlights->faults, square);
    bool is_in_focus = set_has(&highlights->focus, square);
    bool is_given = highlights->givens && highlights->givens->squares[square];
    const char *code = is_faulty ? "1;97;41" : is_in_focus ? "30;42" : is_given ? "1" : NULL;
    if (highlights->has_colour && code)
        g_string_append_printf(text, "\033[%sm%*c\033[0m ", code, width, symbol);
    else
        g_string_append_printf(text, "%*c%c", width, symbol, is_faulty ? '!' : is_in_focus ? '<' : ' ');
}

void pretty_append(GString *text, const Grid *grid, const Highlights *highlights) {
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
            g_string_append(text, column % shape.box_columns ? "" : "| ");
            append_square(text, grid, row * shape.size + column, 1 + margin, highlights);
        }
        g_string_append(text, "|\n");
    }
    append_rule(text, shape, margin);
}
