#include "report/drawing_record.h"

#include "engine/kinds.h"
#include "model/symbol_pictures.h"

static json_t *heavy_walls(const DrawnSquare *square) {
    json_t *walls = json_array();
    for (int side = 0; side < SIDES; side++)
        if (square->walls[side] == WALL_HEAVY)
            json_array_append_new(walls, json_string(side_names[side]));
    return walls;
}

/* Leaves the field out if no flag is set. */
static void set_names(json_t *record, const char *field, const bool *flags, const char *const *names, int count) {
    g_autoptr(json_t) list = json_array();
    for (int i = 0; i < count; i++)
        if (flags[i])
            json_array_append_new(list, json_string(names[i]));
    if (json_array_size(list))
        json_object_set(record, field, list);
}

static void set_signs(json_t *record, const DrawnSquare *square) {
    static const Side sides[NEIGHBOUR_SIDES] = {[TO_THE_RIGHT] = SIDE_RIGHT, [BELOW] = SIDE_BOTTOM};
    g_autoptr(json_t) signs = json_object();
    for (NeighbourSide side = TO_THE_RIGHT; side < NEIGHBOUR_SIDES; side++)
        if (square->signs[side])
            record_set_text(signs, side_names[sides[side]], square->signs[side] == SIGN_SMALLER ? "<" : ">");
    if (json_object_size(signs))
        json_object_set(record, "signs", signs);
}

/* What only some squares have. */
static void add_marks(json_t *record, Shape shape, const DrawnSquare *square) {
    static const char *const corner_names[CORNERS] = {"top-left", "top-right", "bottom-right", "bottom-left"};
    if (square->is_tinted)
        json_object_set_new(record, "tinted", json_true());
    if (square->group != NO_GROUP)
        json_object_set_new(record, shape_has(shape, RULE_REGIONS) ? "region" : "cage",
                            json_integer(square->group + 1));
    if (*square->label)
        record_set_text(record, "label", square->label);
    set_names(record, "dashes", square->is_dashed, side_names, SIDES);
    set_names(record, "notches", square->is_notched, corner_names, CORNERS);
    set_signs(record, square);
}

static json_t *squares_record(const LocatedGrid *located, const Drawing *drawing) {
    json_t *squares = json_array();
    for (int index = 0; index < shape_squares(drawing->shape); index++) {
        const DrawnSquare *square = &drawing->squares[index];
        json_t *record = json_pack("{s:s, s:i, s:b, s:o, s:i, s:i}", "name", located_square_name(located, index).text,
                                   "value", square->value, "given", square->is_given, "walls", heavy_walls(square),
                                   "row", square->spot.row + 1, "column", square->spot.column + 1);
        if (!shape_is_plain(drawing->shape))
            add_marks(record, drawing->shape, square);
        json_array_append_new(squares, record);
    }
    return squares;
}

static json_t *symbols_record(Shape shape, const Symbols *symbols) {
    json_t *list = json_array();
    for (int value = 1; value <= shape_values(shape); value++) {
        json_t *symbol = json_pack("{s:s, s:b}", "text", symbols->text[value], "solid", value == shape_block(shape));
        g_autofree char *fill = symbols->fills ? g_strdup_printf("#%06x", symbols->fills[value]) : NULL;
        record_set_text(symbol, "fill", fill);
        record_set_text(symbol, "name", symbols->pictures ? symbols_word(&english_words, symbols, value) : NULL);
        /* It is for whoever shows the drawing, as messages are. */
        record_set_text(symbol, "label", symbols->pictures ? symbols_word(message_words(), symbols, value) : NULL);
        json_array_append_new(list, symbol);
    }
    return list;
}

static json_t *clues_record(const Drawing *drawing, const int *clues) {
    if (!drawing->margin)
        return json_null();
    json_t *list = json_array();
    for (int line = 0; line < drawing->size; line++)
        json_array_append_new(list, clues[line] == NO_CLUE ? json_null() : json_integer(clues[line]));
    return list;
}

void record_add_drawing(json_t *record, const LocatedGrid *located, const Drawing *drawing) {
    json_object_set_new(record, "drawing",
                        json_pack("{s:i, s:o, s:o, s:o, s:o, s:b}", "size", drawing->size, "symbols",
                                  symbols_record(located->cells.shape, drawing->symbols), "row_clues",
                                  clues_record(drawing, drawing->row_clues), "column_clues",
                                  clues_record(drawing, drawing->column_clues), "squares",
                                  squares_record(located, drawing), "apart", drawing_stands_apart(drawing->shape)));
}
