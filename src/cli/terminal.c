#include "cli/terminal.h"

#include <glib.h>

static bool has_colour(void) {
    const char *refusal = g_getenv("NO_COLOR");
    return !(refusal && *refusal) && g_strcmp0(g_getenv("TERM"), "dumb") != 0;
}

char *terminal_grid(const SheetdokuGrid *grid) {
    static const char *const codes[] = {
        [SHEETDOKU_GIVEN] = "1",        /* bold */
        [SHEETDOKU_FAULTY] = "1;97;41", /* bold white on red */
        [SHEETDOKU_IN_FOCUS] = "30;42", /* black on green */
    };
    if (!has_colour())
        return g_strdup(grid->text);
    GString *text = g_string_new("");
    size_t done = 0;
    for (size_t i = 0; i < grid->square_count; i++) {
        const SheetdokuSquare *square = &grid->squares[i];
        if (square->style == SHEETDOKU_PLAIN)
            continue;
        g_string_append_len(text, grid->text + done, (gssize)(square->offset - done));
        g_string_append_printf(text, "\033[%sm%.*s\033[0m ", codes[square->style], (int)square->length,
                               grid->text + square->offset);
        /* The colour says what the sign after the symbol would, so a space has taken its place. */
        done = square->offset + square->length + 1;
    }
    return g_string_free(g_string_append(text, grid->text + done), FALSE);
}
