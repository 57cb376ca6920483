/*
 * A deal turns a game number into a puzzle, in a block of formulas. The number starts a run of draws; those pick a
 * puzzle from the bank and shuffle it, givens and solution together, which keeps its one solution and its level.
 * Nothing in it is volatile, so typing never changes the puzzle.
 */
#pragma once

#include "workbook/templates/template.h"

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
    STAGES
} Stage;

enum { DEAL_ROWS = 35 };

/* References to cells, each good on any page. */
typedef struct {
    Shape shape;
    const Page *bank_page;
    int bank_rows;
    const char *game;
    const char *bank;             /* the number of the bank to draw from, counted from 0 */
    const char *keeps_symmetry;   /* a condition; may be NULL */
    const char *switches[STAGES]; /* conditions; NULL for a stage that is always on */
} Dealer;

typedef struct {
    const Dealer *dealer;
    Page *page;
    Address corner; /* its labels are in the column before */
} Deal;

/* Adds the hidden page of puzzles, and tells the dealer of it. */
Page *deal_add_bank(Canvas *canvas, const Stock *stock, Dealer *dealer);

/* Writes the block for the game `later` games after the dealer's. */
Deal deal_write(const Dealer *dealer, Page *page, Address corner, int later);

/* The number of its game, for a formula on page `from`. */
const char *deal_game(const Deal *deal, const Page *from);

/* For a formula on page `from`: a square's value in the solution after a stage, and whether it is given. */
const char *deal_value(const Deal *deal, Stage stage, int square, const Page *from);
const char *deal_is_given(const Deal *deal, Stage stage, int square, const Page *from);

/* The same for a line's clue, which is "" if it is omitted. */
const char *deal_clue(const Deal *deal, int line, const Page *from);
