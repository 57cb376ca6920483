/* Boxes that are not square may lie either way in the same cells. */
#pragma once

#include "engine/core/grid.h"

static inline Shape shape_with_boxes_turned(Shape shape) {
    Shape turned = shape;
    turned.box_rows = shape.box_columns;
    turned.box_columns = shape.box_rows;
    return turned;
}
