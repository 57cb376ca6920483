/* The table of formulas that works out one game: what it reads, what each row holds, and the way to its cells. */
#pragma once

#include "model/placement.h"
#include "workbook/templates/bank_sheet.h"

/* In the order in which they are applied. */
typedef enum {
    STAGE_BASE,
    STAGE_BANDS,
    STAGE_STACKS,
    STAGE_MIRROR,
    STAGE_ROTATION,
    STAGE_ROWS,
    STAGE_COLUMNS,
    STAGE_DIGITS,
    SHUFFLE_STAGES
} ShuffleStage;

/* What decides a game. The texts are expressions that are good on any sheet. */
typedef struct {
    BankSheet banks;
    const char *game_number;
    const char *bank_number;                 /* counted from 0 */
    const char *keeps_symmetry;              /* a condition; NULL for never */
    const char *stage_is_on[SHUFFLE_STAGES]; /* conditions; NULL for always */
} GameInputs;

/* What is put in a random order, by sorting a list of keys. */
typedef enum { KEYS_BANDS, KEYS_STACKS, KEYS_ROWS, KEYS_COLUMNS, KEYS_DIGITS, KEY_LISTS } SortKeyList;

/* What a single draw decides. */
typedef enum { CHOICE_PUZZLE, CHOICE_MIRROR, CHOICE_ROTATION, GAME_CHOICES } GameChoice;

typedef enum {
    GAME_ROW_NUMBER,
    GAME_ROW_SYMMETRY, /* 1 if the shuffles must keep it */
    GAME_ROW_WARM_UP,
    GAME_ROW_CHOICES,                               /* a draw for each GameChoice */
    GAME_ROW_KEY_DRAWS,                             /* a row for each SortKeyList */
    GAME_ROW_KEYS = GAME_ROW_KEY_DRAWS + KEY_LISTS, /* likewise */
    GAME_ROW_PICK = GAME_ROW_KEYS + KEY_LISTS,      /* the row of the bank's sheet */
    GAME_ROW_PICKED,                                /* a row for each BankColumn */
    GAME_ROW_RELABELLING = GAME_ROW_PICKED + BANK_COLUMNS,
    GAME_ROW_OFFSETS,                                        /* a row for each Axis of each stage before the digits */
    GAME_ROW_CLUES = GAME_ROW_OFFSETS + AXES * STAGE_DIGITS, /* after all stages */
    GAME_ROWS
} GameRow;

/*
 * A table that is not shown has all its rows in one row of cells, and omits those that only repeat another. Tables that
 * stand one under another then have like formulas, which LibreOffice reads only once.
 */
typedef struct {
    const GameInputs *inputs; /* borrowed */
    Shape shape;
    CanvasSheet *sheet;
    StringPool *pool;
    bool is_shown;
    Address corner;            /* any labels are in the column before */
    int length;                /* of the rows begun so far */
    Address starts[GAME_ROWS]; /* of those */
} GameTable;

/* Whether the kind of puzzle survives a stage. */
bool game_allows(const GameTable *game, ShuffleStage stage);

/* Finds room for a row of so many cells, which comes before any use of them. */
void game_begin_row(GameTable *game, int row, int count, const char *label);

/* Fixed references to a cell, or to so many along a row, for a formula on the sheet `from`. */
const char *game_cell_ref(const GameTable *game, int row, int index, const CanvasSheet *from);
const char *game_cells_ref(const GameTable *game, int row, int first, int count, const CanvasSheet *from);

/* The same for a formula in the table. */
const char *game_own_ref(const GameTable *game, int row, int index);
const char *game_own_refs(const GameTable *game, int row, int first, int count);

void game_put_formula(const GameTable *game, int row, int index, const char *formula);
void game_put_number(const GameTable *game, int row, int index, int number);

/* For a long text that has its row to itself. */
void game_put_line(const GameTable *game, int row, const char *formula);
