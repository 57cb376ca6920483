#include "classroom/roster_row.h"

static void clear_row(void *data) {
    RosterRow *row = data;
    for (int column = 0; column < ROSTER_COLUMNS; column++)
        g_free(row->cells[column]);
}

GArray *roster_rows_new(void) {
    GArray *rows = g_array_new(FALSE, FALSE, sizeof(RosterRow));
    g_array_set_clear_func(rows, clear_row);
    return rows;
}

/* A copy in which each run of spaces and control characters is one space, with none at either end. */
static char *tidied(const char *text) {
    GString *tidy = g_string_new("");
    for (; *text; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (!g_unichar_isspace(character) && !g_unichar_iscntrl(character))
            g_string_append_unichar(tidy, character);
        else if (tidy->len && tidy->str[tidy->len - 1] != ' ')
            g_string_append_c(tidy, ' ');
    }
    return g_strchomp(g_string_free(tidy, FALSE));
}

void roster_rows_add_cell(GArray *rows, int row_number, int column, const char *text) {
    g_autofree char *tidy = tidied(text);
    if (!*tidy || column >= ROSTER_COLUMNS)
        return;
    if (!rows->len || roster_row(rows, rows->len - 1)->number != row_number)
        g_array_append_val(rows, (RosterRow){.number = row_number});
    RosterRow *row = &g_array_index(rows, RosterRow, rows->len - 1);
    row->cells[column] = g_steal_pointer(&tidy);
    row->filled++;
}
