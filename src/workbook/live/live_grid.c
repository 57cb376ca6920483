#include "workbook/live/live_grid.h"

enum { LAST_ASCII = 0x7f, MAX_UTF8_BYTES = 6 };

/* Whether the reader takes a character for a digit or a space, though TRIM() and FIND() do not. */
static bool is_odd_spelling(gunichar character) {
    if (character <= LAST_ASCII)
        return character == '\n' || character == '\t';
    return g_unichar_isdigit(character) || g_unichar_isspace(character) ||
           g_unichar_type(character) == G_UNICODE_FORMAT;
}

static bool knows_spelling(const LiveGrid *live, gunichar character) {
    for (int i = 0; i < live->spelling_count; i++)
        if (live->spellings[i] == character)
            return true;
    return false;
}

void live_note_spelling(LiveGrid *live, const char *text) {
    for (; *text && live->spelling_count < MAX_SPELLINGS; text = g_utf8_next_char(text)) {
        gunichar character = g_utf8_get_char(text);
        if (is_odd_spelling(character) && !knows_spelling(live, character))
            live->spellings[live->spelling_count++] = character;
    }
}

Range live_range(const LiveGrid *live) {
    Range range = placement_range(&live->placement);
    range.bottom += live->repeats * live->pitch;
    return range;
}

/* A control character would not survive in a formula's quoted text. */
static const char *character_in_formula(StringPool *pool, gunichar character) {
    if (character < ' ')
        return pool_printf(pool, "CHAR(%u)", character);
    char text[MAX_UTF8_BYTES + 1] = "";
    g_unichar_to_utf8(character, text);
    return formula_quoted(pool, text);
}

const char *live_text(const LiveGrid *live, StringPool *pool, const char *reference) {
    for (int i = 0; i < live->spelling_count; i++) {
        gunichar character = live->spellings[i];
        const char *odd = character_in_formula(pool, character);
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

const char *live_own_line(const LiveGrid *live, StringPool *pool, Axis along) {
    Range line = placement_range(&live->placement);
    if (along == ACROSS)
        line.bottom = line.top;
    else
        line.right = line.left;
    A1 reference = range_reference(line, along == ACROSS ? FIXED_COLUMN : FIXED_ROW);
    if (along == ACROSS || !live->repeats)
        return g_string_chunk_insert(pool, reference.text);
    const char *down = live_distance(live, pool, DOWN);
    return pool_printf(pool, "OFFSET(%s,%s-MOD(%s,%d),0)", reference.text, down, down, live->pitch);
}

/* ROW() would be shorter, but inside SUMPRODUCT it is an array, which Excel's OFFSET does not take. */
const char *live_distance(const LiveGrid *live, StringPool *pool, Axis axis) {
    Address corner = live->placement.corner;
    return pool_printf(pool, "(%s(%s:%s)-1)", axis == DOWN ? "ROWS" : "COLUMNS", address_reference(corner, FIXED).text,
                       address_name(corner).text);
}
