#include "write/pretty.h"

static void append_rule(GString *text, Shape shape) {
    for (int column = 0; column < shape.size; column++)
        g_string_append(text, column % shape.box_columns ? "--" : "+---");
    g_string_append(text, "+\n");
}

void pretty_append(GString *text, const Grid *grid) {
    Shape shape = grid->shape;
    for (int row = 0; row < shape.size; row++) {
        if (row % shape.box_rows == 0)
            append_rule(text, shape);
        for (int column = 0; column < shape.size; column++)
            g_string_append_printf(text, "%s%c ", column % shape.box_columns ? "" : "| ",
                                   value_to_char(grid->squares[row * shape.size + column]));
        g_string_append(text, "|\n");
    }
    append_rule(text, shape);
}
