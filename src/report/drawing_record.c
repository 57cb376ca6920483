#include "report/drawing_record.h"

#include "engine/kinds.h"

static json_t *heavy_walls(const DrawnSquare *square) {
    json_t *walls = json_array();
    for (int side = 0; side < SIDES; side++)
        if (square->walls[side] == WALL_HEAVY)
            json_array_append_new(walls, json_string(side_names[side]));
    return walls;
}

static json_t *squares_record(const LocatedGrid *located, const Drawing *drawing) {
    json_t *squares = json_array();
    for (int index = 0; index < drawing->size * drawing->size; index++) {
        const DrawnSquare *square = &drawing->squares[index];
        json_array_append_new(squares, json_pack("{s:s, s:i, s:b, s:o}", "name",
                                                 located_square_name(located, index).text, "value", square->value,
                                                 "given", square->is_given, "walls", heavy_walls(square)));
    }
    return squares;
}

static json_t *symbols_record(Shape shape, const Symbols *symbols) {
    json_t *list = json_array();
    for (int value = 1; value <= shape_values(shape); value++) {
        json_t *symbol = json_pack("{s:s, s:b}", "text", symbols->text[value], "solid", value == shape_block(shape));
        g_autofree char *fill = symbols->fills ? g_strdup_printf("#%06x", symbols->fills[value]) : NULL;
        record_set_text(symbol, "fill", fill);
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
                        json_pack("{s:i, s:o, s:o, s:o, s:o}", "size", drawing->size, "symbols",
                                  symbols_record(located->cells.shape, drawing->symbols), "row_clues",
                                  clues_record(drawing, drawing->row_clues), "column_clues",
                                  clues_record(drawing, drawing->column_clues), "squares",
                                  squares_record(located, drawing)));
}
