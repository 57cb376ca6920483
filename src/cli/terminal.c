#include "cli/terminal.h"

#include "cli/host.h"

#include <glib.h>

static bool has_colour(void) {
    const char *refusal = g_getenv("NO_COLOR");
    return !(refusal && *refusal) && g_strcmp0(g_getenv("TERM"), "dumb") != 0 && host_shows_colours();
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

/* Besides the control characters, those that turn the rest of a line round. */
static bool is_obeyed(gunichar character) {
    bool sets_direction = (character >= 0x202a && character <= 0x202e) || (character >= 0x2066 && character <= 0x2069);
    return sets_direction || (character != '\n' && g_unichar_iscntrl(character));
}

char *terminal_harmless(const char *text) {
    const char *odd = text;
    while (g_ascii_isprint(*odd) || *odd == '\n')
        odd++;
    if (!*odd)
        return g_strdup(text);
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    GString *harmless = g_string_new("");
    for (const char *at = valid; *at; at = g_utf8_next_char(at)) {
        gunichar character = g_utf8_get_char(at);
        if (is_obeyed(character))
            g_string_append_printf(harmless, "\\u%04x", character);
        else
            g_string_append_unichar(harmless, character);
    }
    return g_string_free(harmless, FALSE);
}
