#include "engine/sudoku/geometry.h"

static void join(Geometry *geometry, int square, UnitType type, int index, int position) {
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
    geometry->all = (1U << size) - 1;
    for (int row = 0; row < size; row++) {
        int box = row - row % shape.box_rows;
        int first = row % shape.box_rows * shape.box_columns;
        for (int column = 0; column < size; box++) {
            for (int inside = 0; inside < shape.box_columns; inside++, column++) {
                join(geometry, row * size + column, UNIT_ROW, row, column);
                join(geometry, row * size + column, UNIT_COLUMN, column, row);
                join(geometry, row * size + column, UNIT_BOX, box, first + inside);
            }
        }
    }
}
