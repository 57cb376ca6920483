/* The engine's front door: the table of functions for each kind of puzzle. */
#pragma once

#include "engine/core/kind.h"

const Kind *kind_by_id(KindId id);

static inline const Kind *kind_of(const Grid *grid) {
    return kind_by_id((KindId)grid->shape.kind);
}

/* How many solutions a shape has, if that is so few that one book can use them all; or else 0. */
static inline int shape_few_solutions(Shape shape) {
    return kind_by_id((KindId)shape.kind)->few_solutions[shape.size];
}
