#include "read/locate/found.h"

const char *const role_names[] = {"puzzle", "entry", "solution", "empty", "candidates"};

bool found_is_puzzle(const Found *found) {
    return !found->of && (found->role == ROLE_PUZZLE || found->role == ROLE_SOLUTION);
}

bool found_is_judged(const Found *found) {
    return found->role != ROLE_EMPTY && found->role != ROLE_CANDIDATES && !found->has_entry;
}

A1 found_square_name(const Found *found, int square) {
    if (found->sheet && found->placement.layout != LAYOUT_STRING)
        return address_name(placement_square(&found->placement, square));
    A1 name;
    int size = found->cells.shape.size;
    g_snprintf(name.text, sizeof name.text, "r%dc%d", square / size + 1, square % size + 1);
    return name;
}

char *sheet_range_name(const Sheet *sheet, Range range) {
    bool is_plain = true;
    for (const char *text = sheet->name; *text; text = g_utf8_next_char(text))
        is_plain &= g_unichar_isalnum(g_utf8_get_char(text)) || *text == '_';
    GString *name = g_string_new(sheet->name);
    if (!is_plain) {
        g_string_replace(name, "'", "''", 0);
        g_string_append_c(g_string_prepend_c(name, '\''), '\'');
    }
    g_string_append_printf(name, "%s%s", name->len ? "!" : "", range_name(range).text);
    return g_string_free(name, FALSE);
}

char *found_place_name(const Found *found) {
    return found->sheet ? sheet_range_name(found->sheet, placement_range(&found->placement))
                        : g_strdup_printf("line %ld", found->line);
}

Grid found_position(const Found *found) {
    Grid position = found->givens;
    for (int square = 0; square < MAX_SQUARES; square++)
        if (found->cells.squares[square])
            position.squares[square] = found->cells.squares[square];
    return position;
}
