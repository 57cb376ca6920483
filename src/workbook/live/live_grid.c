#include "workbook/live/live_grid.h"

void live_note_spelling(LiveGrid *live, const char *text) {
    for (; *text && live->spelling_count < MAX_SPELLINGS; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        int known = 0;
        while (known < live->spelling_count && live->spellings[known] != character)
            known++;
        bool is_translated = g_unichar_isdigit(character) || g_unichar_isspace(character) ||
                             g_unichar_type(character) == G_UNICODE_FORMAT;
        if (known == live->spelling_count && is_translated &&
            (character > 0x7f || character == '\n' || character == '\t'))
            live->spellings[live->spelling_count++] = character;
    }
}

Range live_range(const LiveGrid *live) {
    Range range = placement_range(&live->placement);
    range.bottom += live->repeats * live->pitch;
    return range;
}

const char *live_text(const LiveGrid *live, StringPool *pool, const char *reference) {
    for (int i = 0; i < live->spelling_count; i++) {
        gunichar character = live->spellings[i];
        char spelt[8] = "";
        g_unichar_to_utf8(character, spelt);
        const char *odd = character < ' ' ? pool_printf(pool, "CHAR(%u)", character) : formula_quoted(pool, spelt);
        int plain = g_unichar_isdigit(character) ? '0' + g_unichar_digit_value(character) : ' ';
        reference = pool_printf(pool, "SUBSTITUTE(%s,%s,\"%c\")", reference, odd, plain);
    }
    return pool_printf(pool, "TRIM(%s)", reference);
}

const char *live_value(const LiveGrid *live, StringPool *pool, const char *reference) {
    return formula_value_of(pool, live_text(live, pool, reference), live->symbols, shape_values(live->placement.shape));
}

const char *live_givens(const LiveGrid *live, StringPool *pool) {
    Range range = placement_range(&live->placement);
    g_autofree int *numbers = g_new0(int, (gsize)range_rows(range) * (gsize)range_columns(range));
    for (int square = 0; square < shape_squares(live->placement.shape); square++) {
        Address cell = placement_square(&live->placement, square);
        numbers[(cell.row - range.top) * range_columns(range) + cell.column - range.left] =
            live->givens->squares[square];
    }
    return formula_array(pool, numbers, range_rows(range), range_columns(range));
}

/* ROW() would be shorter, but inside SUMPRODUCT it is an array, which Excel's OFFSET does not take. */
const char *live_distance(const LiveGrid *live, StringPool *pool, Axis axis) {
    Address corner = live->placement.corner;
    return pool_printf(pool, "(%s(%s:%s)-1)", axis == DOWN ? "ROWS" : "COLUMNS", address_reference(corner, FIXED).text,
                       address_name(corner).text);
}
