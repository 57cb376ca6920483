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

/*
 * Inside SUMPRODUCT, ROW() is an array, which Excel's OFFSET does not take. The rows of a book's whole column would be
 * a long array; its columns are few, and naming them all has LibreOffice repaint any grid that is typed in.
 */
const char *live_distance(const LiveGrid *live, StringPool *pool, Axis axis) {
    const char *line = axis == DOWN ? "ROW" : "COLUMN";
    Range range = axis == DOWN ? placement_range(&live->placement) : live_range(live);
    return pool_printf(pool, "(MAX(%s())-MIN(%s(%s)))", line, line, range_reference(range, FIXED).text);
}

const char *live_row_in_grid(const LiveGrid *live, StringPool *pool) {
    const char *down = live_distance(live, pool, DOWN);
    return live->repeats ? pool_printf(pool, "MOD(%s,%d)", down, live->pitch) : down;
}

const char *live_cells_at(const LiveGrid *live, StringPool *pool, const char *down, const char *across, int rows,
                          int columns) {
    return pool_printf(pool, "OFFSET(%s,%s,%s,%d,%d)", range_reference(placement_range(&live->placement), FIXED).text,
                       down, across, rows, columns);
}

const char *live_own_cell(const LiveGrid *live, StringPool *pool) {
    return live_cells_at(live, pool, live_distance(live, pool, DOWN), live_distance(live, pool, ACROSS), 1, 1);
}

const char *live_own_line(const LiveGrid *live, StringPool *pool, Axis along) {
    const char *down = live_distance(live, pool, DOWN);
    int length = placement_length(&live->placement, along);
    if (along == ACROSS)
        return live_cells_at(live, pool, down, "0", 1, length);
    const char *top = live->repeats ? pool_printf(pool, "INT(%s/%d)*%d", down, live->pitch, live->pitch) : "0";
    return live_cells_at(live, pool, top, live_distance(live, pool, ACROSS), length, 1);
}

const char *live_square(const LiveGrid *live, StringPool *pool, int square, Anchoring anchoring) {
    Range range = placement_range(&live->placement);
    Address cell = placement_square(&live->placement, square);
    return pool_printf(pool, "INDEX(%s,%d,%d)", range_reference(range, anchoring).text, cell.row - range.top + 1,
                       cell.column - range.left + 1);
}
