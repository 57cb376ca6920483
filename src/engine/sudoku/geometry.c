#include "engine/sudoku/geometry.h"

static void add_to_unit(Geometry *geometry, int square, UnitType type, int index, int position) {
    int unit = (int)type * geometry->size + index;
    geometry->members[unit][position] = (uint8_t)square;
    geometry->unit_of[square][type] = (uint8_t)unit;
    geometry->position[square][type] = (uint8_t)position;
}

void geometry_init(Geometry *geometry, Shape shape) {
    int size = shape.size;
    geometry->shape = shape;
    geometry->size = size;
    geometry->squares = size * size;
    geometry->units = UNIT_TYPES * size;
    geometry->full_set = lowest_bits(size);
    for (int row = 0; row < size; row++) {
        int box = row - row % shape.box_rows;
        int first_in_box = row % shape.box_rows * shape.box_columns;
        for (int column = 0; column < size; box++) {
            for (int inside = 0; inside < shape.box_columns; inside++, column++) {
                add_to_unit(geometry, row * size + column, UNIT_ROW, row, column);
                add_to_unit(geometry, row * size + column, UNIT_COLUMN, column, row);
                add_to_unit(geometry, row * size + column, UNIT_BOX, box, first_in_box + inside);
            }
        }
    }
}
