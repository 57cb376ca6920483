#include "report/text_grid.h"

#include <string.h>

enum { CLUE_WIDTH = 3 /* two digits and a space */ };

#define HEAVY_WALL "| "

/* A clue may have two digits, so with clues every square is a character wider. */
static int symbol_width(const Drawing *drawing) {
    return drawing->margin ? 2 : 1;
}

static void append_rule(GString *text, const Drawing *drawing, int row) {
    g_string_append_printf(text, "%*s", CLUE_WIDTH * drawing->margin, "");
    for (int column = 0; column < drawing->size; column++) {
        if (drawing_square(drawing, row, column)->walls[SIDE_LEFT] == WALL_HEAVY)
            g_string_append(text, "+-");
        g_string_append_len(text, "---", symbol_width(drawing) + 1);
    }
    g_string_append(text, "+\n");
}

static void append_clue(GString *text, int clue) {
    if (clue == NO_CLUE)
        g_string_append_printf(text, "%*s", CLUE_WIDTH, "");
    else
        g_string_append_printf(text, "%*d ", CLUE_WIDTH - 1, clue);
}

static void append_column_clues(GString *text, const Drawing *drawing) {
    g_string_append_printf(text, "%*s", CLUE_WIDTH + (int)strlen(HEAVY_WALL), "");
    for (int column = 0; column < drawing->size; column++)
        append_clue(text, drawing->column_clues[column]);
    g_string_append_c(text, '\n');
}

static char sign_after(Emphasis emphasis) {
    if (emphasis == EMPHASIS_NONE)
        return ' ';
    return emphasis == EMPHASIS_FOCUS ? '<' : '!';
}

static void append_row(GString *text, const Drawing *drawing, int row, GArray *squares) {
    if (drawing->margin)
        append_clue(text, drawing->row_clues[row]);
    for (int column = 0; column < drawing->size; column++) {
        const DrawnSquare *square = drawing_square(drawing, row, column);
        if (square->walls[SIDE_LEFT] == WALL_HEAVY)
            g_string_append(text, HEAVY_WALL);
        TextSquare placed = {text->len, (size_t)symbol_width(drawing), square};
        if (squares)
            g_array_append_val(squares, placed);
        int symbol = square->is_solid ? '#' : value_to_char(square->value);
        g_string_append_printf(text, "%*c%c", symbol_width(drawing), symbol, sign_after(square->emphasis));
    }
    g_string_append(text, "|\n");
}

void text_grid_append(GString *text, const Drawing *drawing, GArray *squares) {
    if (drawing->margin)
        append_column_clues(text, drawing);
    for (int row = 0; row < drawing->size; row++) {
        if (drawing_square(drawing, row, 0)->walls[SIDE_TOP] == WALL_HEAVY)
            append_rule(text, drawing, row);
        append_row(text, drawing, row, squares);
    }
    append_rule(text, drawing, drawing->size - 1);
}
