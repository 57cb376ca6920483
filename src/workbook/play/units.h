/* A play sheet's units, which are numbered rows first, then columns, then boxes; and the hidden table about them. */
#pragma once

#include "workbook/play/layout.h"

/* Each is a text of codes, but for the last. */
typedef enum {
    UNIT_HELD, /* of all its squares */
    UNIT_MISSING,
    UNIT_CANDIDATES, /* of all its squares, with repeats */
    UNIT_SINGLES,    /* that have just as many places as they need */
    UNIT_HOMELESS,   /* that have too few */
    UNIT_WARNINGS,   /* sentences about the homeless values of this unit and of all before it */
    UNIT_COLUMNS
} UnitColumn;

int play_unit_count(const Play *play);
int play_units_per_square(const Play *play);
bool play_unit_holds(const Play *play, int unit, int square);

/* A unit's squares are counted from 0 in reading order. */
int play_unit_square(const Play *play, int unit, int position);

/* "row 4" */
const char *play_unit_name(const Play *play, int unit);

/* A cell of the table, and a relative reference to it. */
Address play_unit_cell(const Play *play, int unit, UnitColumn column);
const char *play_unit_ref(const Play *play, int unit, UnitColumn column);
