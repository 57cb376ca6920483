#include "workbook/play/units.h"

#include "report/terms.h"

int play_unit_count(const PlaySheet *play) {
    return play->rules.units;
}

int play_unit_square(const PlaySheet *play, int unit, int position) {
    return play->rules.members[unit][position];
}

const char *play_unit_name(const PlaySheet *play, int unit) {
    return unit_term(play->words, play->style.shape, rules_unit(&play->rules, unit), play->pool);
}

Address play_unit_cell(const PlaySheet *play, int unit, UnitFact fact) {
    return address_plus(play->unit_table, unit, (int)fact);
}

const char *play_unit_ref(const PlaySheet *play, int unit, UnitFact fact) {
    return play_relative_ref(play, play_unit_cell(play, unit, fact));
}

/* A row's facts are level with it. Fixing all others gives the squares of a column like formulas, which load faster. */
const char *play_units_of_square(const PlaySheet *play, int square, UnitFact fact, const char *between) {
    g_autoptr(GString) references = g_string_new("");
    for (int i = 0; i < play->rules.units_of_square[square]; i++) {
        Address cell = play_unit_cell(play, play->rules.unit_of[square][i], fact);
        bool is_level = cell.row == play_square(play, play->board, square).row;
        g_string_append_printf(references, "%s%s", i > 0 ? between : "",
                               address_reference(cell, is_level ? FIXED_COLUMN : FIXED).text);
    }
    return g_string_chunk_insert(play->pool, references->str);
}

/* Makes one range of two, if the second carries on to the right of the first or under it. */
static bool extend(Range *range, Range next) {
    bool is_beside = next.top == range->top && next.bottom == range->bottom && next.left == range->right + 1;
    bool is_under = next.left == range->left && next.right == range->right && next.top == range->bottom + 1;
    if (is_beside || is_under)
        *range = range_around(*range, (Address){next.bottom, next.right});
    return is_beside || is_under;
}

const char *play_unit_squares(const PlaySheet *play, int unit, Address grid, int left_out) {
    Range ranges[MAX_SIZE];
    int count = 0;
    for (int position = 0; position < play->size; position++) {
        int square = play_unit_square(play, unit, position);
        if (square != left_out)
            ranges[count++] = range_at(play_square(play, grid, square), 1, 1);
        while (count > 1 && extend(&ranges[count - 2], ranges[count - 1]))
            count--;
    }
    g_autoptr(GString) list = g_string_new("");
    for (int i = 0; i < count; i++)
        g_string_append_printf(list, "%s%s", i > 0 ? "," : "", range_name(ranges[i]).text);
    return g_string_chunk_insert(play->pool, list->str);
}
