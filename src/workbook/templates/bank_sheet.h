/* The hidden sheet that holds a template's banks, with a row for each puzzle. */
#pragma once

#include "workbook/templates/definition.h"

/*
 * Each is one text. A grid has a character for each square, with a dot for a blank; a clue has two digits, or "??".
 * Only puzzles with clues have the last two.
 */
typedef enum { BANK_GIVENS, BANK_SOLUTION, BANK_CLUES, BANK_URGENCIES, BANK_COLUMNS } BankColumn;

typedef struct {
    CanvasSheet *sheet;
    Shape shape;
    int rows;
} BankSheet;

BankSheet bank_sheet_add(Canvas *canvas, const Banks *banks);
