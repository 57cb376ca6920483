/* Which squares share a row, column or box. Units are numbered rows first, then columns, then boxes. */
#pragma once

#include "engine/core/step.h"

enum { MAX_UNITS = UNIT_TYPES * MAX_SIZE };

typedef struct {
    Shape shape;
    int size, squares, units;
    unsigned all;                              /* every value, or every position in a unit */
    uint8_t members[MAX_UNITS][MAX_SIZE];      /* a unit's squares in reading order */
    uint8_t unit_of[MAX_SQUARES][UNIT_TYPES];  /* a square's three units */
    uint8_t position[MAX_SQUARES][UNIT_TYPES]; /* and its position in each */
} Geometry;

void geometry_init(Geometry *geometry, Shape shape);

/* Whether two different squares share a unit. */
static inline bool geometry_sees(const Geometry *geometry, int a, int b) {
    const uint8_t *mine = geometry->unit_of[a];
    const uint8_t *yours = geometry->unit_of[b];
    return a != b && (mine[0] == yours[0] || mine[1] == yours[1] || mine[2] == yours[2]);
}

static inline Unit geometry_unit(const Geometry *geometry, int unit) {
    return (Unit){(uint8_t)(unit / geometry->size), (uint8_t)(unit % geometry->size)};
}
