/* Finds the places that repeat a puzzle's givens, whatever else they hold and however they are drawn. */
#pragma once

#include "model/located_grid.h"
#include "read/locate/sheet_search.h"

/* A puzzle whose givens are looked for. */
typedef struct {
    Grid givens;
    const Sheet *sheet;
    ScoredPlacement scored;
    bool is_passed_over; /* or doubted, by the search of its sheet, so that only a copy there would make a puzzle of it
                          */
} Original;

typedef struct {
    const Original *original;
    Placement placement;
    int digits; /* of the copy and its original, less a few for each given that the copy lacks */
} GridCopy;

/* The originals of a whole table, in reading order, as one sheet sees them. Borrows the array. */
typedef struct {
    const GArray *all; /* of Original */
    guint first, end;  /* those on the sheet itself */
    int reach;         /* how many on either side of a place are looked for there */
} NearOriginals;

/* Whether a grid has enough givens to be known by them, and a blank to fill. */
bool could_be_original(const Grid *givens);

/*
 * Every GridCopy among the loose digits of a search that is too good for chance. Some may overlap. They point into
 * `near` and `passed_over`, which is of Original too.
 */
GArray *copy_search(const SheetSearch *search, NearOriginals near, const GArray *passed_over);
