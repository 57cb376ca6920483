#include "model/located_grid.h"

const char *const role_names[] = {"puzzle", "entry", "solution", "empty", "candidates"};

bool located_is_puzzle(const LocatedGrid *located) {
    return !located->of && (located->role == ROLE_PUZZLE || located->role == ROLE_SOLUTION);
}

bool located_is_judged(const LocatedGrid *located) {
    return located->role != ROLE_EMPTY && located->role != ROLE_CANDIDATES && !located->has_entry;
}

A1 located_square_name(const LocatedGrid *located, int square) {
    if (located->sheet && located->placement.layout != LAYOUT_STRING)
        return address_name(placement_square(&located->placement, square));
    A1 name;
    int size = located->cells.shape.size;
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

char *located_place_name(const Words *words, const LocatedGrid *located) {
    return located->sheet ? sheet_range_name(located->sheet, placement_range(&located->placement))
                          : g_strdup_printf(TR(words, "line %ld"), located->line);
}

Grid located_position(const LocatedGrid *located) {
    Grid position = located->givens;
    for (int square = 0; square < MAX_SQUARES; square++)
        if (located->cells.squares[square])
            position.squares[square] = located->cells.squares[square];
    return position;
}
