/* Which squares share a row, column or box. Units are numbered rows first, then columns, then boxes. */
#pragma once

#include "engine/core/step.h"

enum { MAX_UNITS = UNIT_TYPES * MAX_SIZE };
enum { SMALLEST_SIZE = 4, CLASSIC_SIZE = 9 };

/* On a large grid a search for a second solution can take very long, and so can the harder techniques. */
static inline bool is_large_size(int size) {
    return size > CLASSIC_SIZE;
}

typedef struct {
    Shape shape;
    int size, squares, units;
    unsigned full_set;                         /* every value, or every position in a unit */
    uint8_t members[MAX_UNITS][MAX_SIZE];      /* a unit's squares in reading order */
    uint8_t unit_of[MAX_SQUARES][UNIT_TYPES];  /* a square's three units */
    uint8_t position[MAX_SQUARES][UNIT_TYPES]; /* and its position in each */
} Geometry;

void geometry_init(Geometry *geometry, Shape shape);

/* Whether two different squares share a unit, which makes them peers. */
static inline bool geometry_sees(const Geometry *geometry, int a, int b) {
    const uint8_t *of_a = geometry->unit_of[a];
    const uint8_t *of_b = geometry->unit_of[b];
    return a != b && (of_a[UNIT_ROW] == of_b[UNIT_ROW] || of_a[UNIT_COLUMN] == of_b[UNIT_COLUMN] ||
                      of_a[UNIT_BOX] == of_b[UNIT_BOX]);
}

/* Bit u is set for each of a square's three units u, so two squares share a unit where these sets meet. */
static inline uint64_t geometry_units_at(const Geometry *geometry, int square) {
    const uint8_t *units = geometry->unit_of[square];
    return (uint64_t)1 << units[UNIT_ROW] | (uint64_t)1 << units[UNIT_COLUMN] | (uint64_t)1 << units[UNIT_BOX];
}

/* The units numbered from `first` up to, but without, `end`. */
typedef struct {
    int first, end;
} UnitRange;

static inline UnitRange geometry_lines(const Geometry *geometry) {
    return (UnitRange){0, UNIT_BOX * geometry->size};
}

static inline UnitRange geometry_boxes(const Geometry *geometry) {
    return (UnitRange){UNIT_BOX * geometry->size, geometry->units};
}

static inline Unit geometry_unit(const Geometry *geometry, int unit) {
    return (Unit){(uint8_t)(unit / geometry->size), (uint8_t)(unit % geometry->size)};
}
