#include "report/phrases.h"

#include "engine/core/bits.h"
#include "model/symbol_pictures.h"

#include <string.h>

const char *phrase_join(Phrases phrases, Joint joint, const char *first, const char *second) {
    return join_texts(phrases.words, phrases.pool, joint, first, second);
}

const char *phrase_square(Phrases phrases, int square) {
    return g_string_chunk_insert(phrases.pool, located_square_name(phrases.located, square).text);
}

const char *phrase_squares(Phrases phrases, const SquareSet *squares) {
    g_autofree char *list = square_list(phrases.words, phrases.located, squares, MAX_SQUARES);
    return g_string_chunk_insert(phrases.pool, list);
}

const char *phrase_unit_called(Phrases phrases, Unit unit, const char *name) {
    const LocatedGrid *located = phrases.located;
    bool is_drawn = located->sheet && located->placement.layout == LAYOUT_GRID;
    /* A sheet numbers its rows and columns otherwise than the grid does, and a box's number is never plain to see. */
    if (!is_drawn && unit.type <= UNIT_COLUMN && !shape_has(located->cells.shape, RULE_OVERLAPS))
        return name;
    uint16_t squares[MAX_MARKED_SQUARES];
    int count = unit_list(unit, &located->givens, squares);
    const char *first = phrase_square(phrases, squares[0]);
    const char *last = phrase_square(phrases, squares[count - 1]);
    if (is_drawn && unit.type != UNIT_DIAGONAL)
        /* TRANSLATORS: a row, column or box, and its range of cells: "box 5 (E5:G7)". */
        return pool_printf(phrases.pool, TR(phrases.words, "%s (%s:%s)"), name, first, last);
    /* TRANSLATORS: a box, and its first and last square: "box 5 (r4c4 to r6c6)". */
    return pool_printf(phrases.pool, TR(phrases.words, "%s (%s to %s)"), name, first, last);
}

const char *phrase_unit(Phrases phrases, Unit unit, UnitRole role) {
    if (unit.type == UNIT_CAGE || unit.type == UNIT_REGION) {
        SquareSet squares = unit_squares(unit, &phrases.located->givens);
        return unit_term_at(phrases.words, unit, role, phrase_square(phrases, set_next(&squares, 0)), phrases.pool);
    }
    return phrase_unit_called(phrases, unit,
                              unit_term_as(phrases.words, phrases.located->cells.shape, unit, role, phrases.pool));
}

const char *phrase_units(Phrases phrases, const Unit *units, int count, UnitRole role) {
    const char *names[MAX_STEP_UNITS];
    for (int i = 0; i < count; i++)
        names[i] = phrase_unit(phrases, units[i], i && role == AFTER_OPENING_IN ? AFTER_IN : role);
    return join_list(phrases.words, phrases.pool, JOINT_AND, names, count);
}

static bool is_block(Phrases phrases, int value) {
    return value == shape_block(phrases.located->cells.shape);
}

const char *phrase_value(Phrases phrases, int value) {
    if (is_block(phrases, value))
        /* TRANSLATORS: a black square, which some puzzles have. It stands in hints wherever a digit can. */
        return TR(phrases.words, "a block");
    return symbols_word(phrases.words, phrases.located->symbols, value);
}

/* Whether a symbol is spoken, in English, with a vowel first. */
static bool takes_an(const char *symbol) {
    static const char *const symbols[] = {"8", "11", "A", "E", "F", "H", "I",      "L",
                                          "M", "N",  "O", "R", "S", "X", "Orange", NULL};
    bool is_word = g_ascii_islower(symbol[0]) && symbol[1];
    return is_word ? strchr("aeio", symbol[0]) != NULL : g_strv_contains(symbols, symbol);
}

const char *phrase_a_value(Phrases phrases, int value) {
    const char *text = phrase_value(phrases, value);
    if (is_block(phrases, value))
        return text;
    if (takes_an(text))
        /* TRANSLATORS: "an 8". It is chosen by the English sound, so most languages translate it as they do "a %s". */
        return pool_printf(phrases.pool, TR_CONTEXT(phrases.words, "symbol", "an %s"), text);
    /* TRANSLATORS: a digit, letter or colour within a hint: "only B2 can hold a 7". It may be just "%s". */
    return pool_printf(phrases.pool, TR_CONTEXT(phrases.words, "symbol", "a %s"), text);
}

const char *phrase_values(Phrases phrases, unsigned values, Joint last) {
    const char *names[MAX_SIZE];
    int count = 0;
    while (values)
        names[count++] = phrase_value(phrases, take_bit(&values) + 1);
    return join_list(phrases.words, phrases.pool, last, names, count);
}
