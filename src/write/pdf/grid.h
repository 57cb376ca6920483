/* The one place where a grid is drawn in a PDF. */
#pragma once

#include "read/locate/symbols.h"
#include "write/pdf/press.h"

enum { MOST_CLUE = 64 };

/* Each symbol and clue is set once for a whole section. */
typedef struct {
    Press *press;
    const Symbols *symbols;
    double square, type_size;
    PangoLayout *values[2][MAX_SIZE + 1]; /* plain, and bold for givens */
    PangoLayout *clues[MOST_CLUE];
} Stamps;

void stamps_clear(Stamps *stamps);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Stamps, stamps_clear)

/* (x, y) is the corner of its first square; clues stand outside. */
void pdf_draw_grid(Stamps *stamps, double x, double y, const Grid *givens, const Grid *shown);
