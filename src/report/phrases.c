#include "report/phrases.h"

#include "engine/core/bits.h"
#include "report/findings.h"
#include "report/terms.h"

const char *phrase_square(Phrases phrases, int square) {
    return pool_printf(phrases.pool, "%s", located_square_name(phrases.located, square).text);
}

const char *phrase_squares(Phrases phrases, const SquareSet *squares) {
    g_autofree char *list = square_list(phrases.words, phrases.located, squares, MAX_SQUARES);
    return pool_printf(phrases.pool, "%s", list);
}

const char *phrase_unit(Phrases phrases, Unit unit) {

    Shape shape = phrases.located->cells.shape;
    const char *name = unit_term(phrases.words, unit, phrases.pool);
    bool is_drawn = phrases.located->sheet && phrases.located->placement.layout == LAYOUT_GRID;
    int first = -1;
    int last = 0;
    for (int square = 0; square < shape_squares(shape); square++) {
        if (unit_holds(unit, shape, square)) {
            first = first < 0 ? square : first;
            last = square;
        }
    }
    if (is_drawn)
        return pool_printf(phrases.pool, "%s (%s:%s)", name, phrase_square(phrases, first),
                           phrase_square(phrases, last));
    return unit.type == UNIT_BOX ? pool_printf(phrases.pool, "%s (%s to %s)", name, phrase_square(phrases, first),
                                               phrase_square(phrases, last))
                                 : name;
}

const char *phrase_units(Phrases phrases, const Unit *units, int count) {
    const char *list = "";
    for (int i = 0; i < count; i++)
        list = pool_printf(phrases.pool, "%s%s%s", list, list_joint(i, count), phrase_unit(phrases, units[i]));
    return list;
}

const char *phrase_value(Phrases phrases, int value) {
    return value == shape_block(phrases.located->cells.shape) ? "a block" : phrases.located->symbols->text[value];
}

const char *phrase_a_value(Phrases phrases, int value) {
    const char *text = phrase_value(phrases, value);
    bool sounds_open = g_strv_contains(
        (const char *[]){"8", "11", "A", "E", "F", "H", "I", "L", "M", "N", "O", "R", "S", "X", "Orange", NULL}, text);
    return value == shape_block(phrases.located->cells.shape)
               ? text
               : pool_printf(phrases.pool, "%s %s", sounds_open ? "an" : "a", text);
}

const char *phrase_values(Phrases phrases, unsigned values, const char *last) {
    const char *list = "";
    while (values) {
        int value = take_bit(&values) + 1;
        list = pool_printf(phrases.pool, "%s%s%s", list,
                           !*list   ? ""
                           : values ? ", "
                                    : last,
                           phrase_value(phrases, value));
    }
    return list;
}

const char *phrase_eliminations(Phrases phrases, const Step *step) {
    unsigned lost[MAX_SQUARES] = {0};
    for (int i = 0; i < step->elimination_count; i++)
        lost[step->eliminations[i].square] |= value_bit(step->eliminations[i].value);
    const char *text = "";
    for (int square = 0; square < MAX_SQUARES; square++) {
        unsigned values = lost[square];
        SquareSet alike = {{0}};
        for (int other = square; values && other < MAX_SQUARES; other++) {
            if (lost[other] == values) {
                set_add(&alike, other);
                lost[other] = 0;
            }
        }
        if (values)
            text = pool_printf(phrases.pool, "%s%s%s cannot be %s", text, *text ? "; " : "",
                               phrase_squares(phrases, &alike), phrase_values(phrases, values, " or "));
    }
    return text;
}
