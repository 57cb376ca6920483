/* Play sheets, which name their own grids, and the templates that are built around them. */
#pragma once

#include "read/locate/locator.h"

/* Adds the givens and the board of a play sheet. False if the sheet is none. */
bool add_play_sheet_grids(Locator *locator, const Sheet *sheet);

/* Makes the numbers of a play sheet's idle rows no digits. On a copy without names they would hide a small board. */
void pass_over_idle_rows(const Sheet *sheet);

/* On a play sheet's board, takes the squares that hold its own sorts of note out of those that are unreadable. */
void pass_over_play_notes(LocatedGrid *located);

bool is_template(const Table *table);

/* Whether a template's sheet is its bank of puzzles, or one on which formulas shuffle or print them. */
bool is_template_workings(const Sheet *sheet);
