/*
 * A pupil's sheet has its puzzle twice more: in hidden columns level with the board, and as the fresh board below it.
 * Whatever was typed or pasted into the board, these show which puzzle was handed out, and where the board is.
 */
#pragma once

#include "classroom/class_key.h"
#include "model/placement.h"
#include "table/sheet.h"

/* The board's corner by the sheet's defined names. False unless they still lead to this puzzle. */
bool puzzle_copies_place_by_names(const Sheet *sheet, const Task *task, Address *corner);

/* The board's corner by the two copies, or by its clues if it has those. False unless they are whole. */
bool puzzle_copies_place_by_position(const Sheet *sheet, const Task *task, Address *corner);

/* Some programs insert a line without moving the names, and store no cell in it. */
bool puzzle_copies_have_inserted_line(const Sheet *sheet, const Placement *board);

/* Whether the fresh board, as its name gives it, keeps its givens and has entries too. */
bool puzzle_copies_have_entries(const Sheet *sheet, const Task *task);

/* Whether each label and sign is in its cell. A line that was put in or taken out moves them on to entries. */
bool puzzle_copies_have_marks(const Sheet *sheet, const Grid *givens, Range board);

/* Any copy, such as one that the pupil made, which keeps the givens and has more than so many entries. */
bool puzzle_copies_find_played(const Sheet *sheet, const Task *task, int entries, Range *range);

/* Whether any copy is whole, or is parted only as the board's `rows` are. A puzzle without givens has none. */
bool puzzle_copies_exist(const Sheet *sheet, const Task *task, const int *rows);
