#include "write/words.h"

#include "engine/core/bits.h"
#include "write/findings.h"

const char *const unit_type_names[UNIT_TYPES] = {"row", "column", "box"};

const char *words_square(Words words, int square) {
    return piece(words.pieces, "%s", found_square_name(words.found, square).text);
}

const char *words_squares(Words words, const SquareSet *squares) {
    g_autofree char *list = square_list(words.found, squares, MAX_SQUARES);
    return piece(words.pieces, "%s", list);
}

bool unit_holds(Unit unit, Shape shape, int square) {
    int row = square / shape.size;
    int column = square % shape.size;
    if (unit.type == UNIT_BOX)
        return unit.index == row / shape.box_rows * shape.box_rows + column / shape.box_columns;
    return unit.index == (unit.type == UNIT_ROW ? row : column);
}

const char *words_unit(Words words, Unit unit) {

    Shape shape = words.found->cells.shape;
    const char *name = piece(words.pieces, "%s %d", unit_type_names[unit.type], unit.index + 1);
    bool is_drawn = words.found->sheet && words.found->placement.layout == LAYOUT_GRID;
    int first = -1;
    int last = 0;
    for (int square = 0; square < shape_squares(shape); square++) {
        if (unit_holds(unit, shape, square)) {
            first = first < 0 ? square : first;
            last = square;
        }
    }
    if (is_drawn)
        return piece(words.pieces, "%s (%s:%s)", name, words_square(words, first), words_square(words, last));
    return unit.type == UNIT_BOX
               ? piece(words.pieces, "%s (%s to %s)", name, words_square(words, first), words_square(words, last))
               : name;
}

const char *words_units(Words words, const Unit *units, int count) {
    const char *list = "";
    for (int i = 0; i < count; i++)
        list = piece(words.pieces, "%s%s%s", list, list_joint(i, count), words_unit(words, units[i]));
    return list;
}

const char *words_value(Words words, int value) {
    return value == shape_block(words.found->cells.shape) ? "a block" : words.found->symbols->text[value];
}

const char *words_a_value(Words words, int value) {
    const char *text = words_value(words, value);
    bool sounds_open = g_strv_contains(
        (const char *[]){"8", "11", "A", "E", "F", "H", "I", "L", "M", "N", "O", "R", "S", "X", "Orange", NULL}, text);
    return value == shape_block(words.found->cells.shape)
               ? text
               : piece(words.pieces, "%s %s", sounds_open ? "an" : "a", text);
}

const char *words_values(Words words, unsigned values, const char *last) {
    const char *list = "";
    while (values) {
        int value = take_bit(&values) + 1;
        list = piece(words.pieces, "%s%s%s", list, !*list ? "" : values ? ", " : last, words_value(words, value));
    }
    return list;
}

const char *words_eliminations(Words words, const Step *step) {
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
            text = piece(words.pieces, "%s%s%s cannot be %s", text, *text ? "; " : "", words_squares(words, &alike),
                         words_values(words, values, " or "));
    }
    return text;
}
