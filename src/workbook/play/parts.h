/* What the files that build a play sheet share. */
#pragma once

#include "workbook/play/play.h"

#define FORMULA(...) pool_printf(play->page->pool, __VA_ARGS__)

/* What a square's colour says. The first that holds is the one shown. */
typedef enum {
    STATE_PLAIN,
    STATE_COVERED, /* a given that was typed over or erased */
    STATE_CLASHING_GIVEN,
    STATE_CLASHING,
    STATE_GIVEN,
    STATE_UNREADABLE,
    STATE_WRONG,
    STATE_BLOCK,
    STATE_NO_OPTION,
    STATE_ONE_OPTION,
    STATE_ONE_PLACE,
    STATES
} State;

/* Texts of codes, but for the last. */
typedef enum {
    UNIT_HELD,
    UNIT_MISSING,
    UNIT_OPTIONS,
    UNIT_SINGLES,
    UNIT_HOMELESS,
    UNIT_WARNINGS,
    UNIT_COLUMNS
} UnitColumn;

/* The corner of so many new hidden columns, level with the board. */
Address play_take_helpers(Play *play, int columns);

/* A reference to a square of one of the grids, or to a cell. */
const char *play_at(const Play *play, Address corner, int square);
const char *play_cell(const Play *play, Address cell);

/* Whether at least this much help is chosen. */
const char *play_helps(const Play *play, Help help);

/* Units are numbered rows first, then columns, then boxes. */
int play_unit_count(const Play *play);
Unit play_unit(const Play *play, int unit);
const char *play_unit_name(const Play *play, int unit);
const char *play_unit_at(const Play *play, int unit, UnitColumn column);

/* The symbols for a text of codes, with spaces between. */
const char *play_spell(const Play *play, const char *codes);

/* How often a code stands in a text of codes. */
const char *play_count_of(const Play *play, const char *code, const char *codes);

/* A formula that holds where a text of codes has this value's. */
const char *play_has(const Play *play, const char *codes, int value);

/* logic.c: fills the helper grids and the table of units. */
void play_write_logic(Play *play);

/* aids.c: the Help and Reveal controls; then what they show. */
void play_add_help_controls(Play *play);
void play_write_aids(Play *play);

/* subsets.c: a sentence that names options to strike out, or "". */
const char *play_write_subsets(Play *play);

/* status.c: the timer's controls, and `Status`. */
void play_add_timer(Play *play);
void play_write_status(Play *play);

/* clues.c */
typedef enum { CLUE_OPEN, CLUE_MET, CLUE_MISSED } ClueState;
void play_write_clues(Play *play);
