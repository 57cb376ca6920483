/* The engine's front door: the table of functions for each kind of puzzle. */
#pragma once

#include "engine/core/kind.h"

const Kind *kind_by_id(KindId id);

static inline const Kind *kind_of(const Grid *grid) {
    return kind_by_id((KindId)grid->shape.kind);
}
