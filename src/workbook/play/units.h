/* A play sheet's units, which are numbered as in its Rules; and the hidden table about them. */
#pragma once

#include "workbook/play/sets.h"

/* A set has a column for each of its parts. */
typedef enum {
    FACT_HELD,                                             /* the codes of all its squares */
    FACT_BLOCKS,                                           /* how many of those are blocks */
    FACT_MISSING,                                          /* a set */
    FACT_UNPLACEABLE = FACT_MISSING + MOST_SET_PARTS,      /* the set of the values that have too few places */
    FACT_BLOCK_PLACES = FACT_UNPLACEABLE + MOST_SET_PARTS, /* the squares that hold a block, or still could */
    FACT_NAME,
    FACT_WARNINGS, /* sentences about the unplaceable values of this unit and of all before it */
    UNIT_FACTS
} UnitFact;

static inline UnitFact play_unit_fact_part(UnitFact set, int part) {
    return (UnitFact)((int)set + part);
}

enum { NO_SQUARE_LEFT_OUT = -1 };

int play_unit_count(const PlaySheet *play);

/* A unit's squares are counted from 0 in reading order. */
int play_unit_square(const PlaySheet *play, int unit, int position);

/* "row 4" */
const char *play_unit_name(const PlaySheet *play, int unit);

/* A cell of the table, and a relative reference to it. */
Address play_unit_cell(const PlaySheet *play, int unit, UnitFact fact);
const char *play_unit_ref(const PlaySheet *play, int unit, UnitFact fact);

/* References to one fact about each of a square's units, with an operator or a comma between them. */
const char *play_units_of_square(const PlaySheet *play, int square, UnitFact fact, const char *between);

/* The cells of a grid that a unit's squares have, but for one square's, as a list of ranges. */
const char *play_unit_squares(const PlaySheet *play, int unit, Address grid, int left_out);
