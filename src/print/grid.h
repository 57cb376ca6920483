/* The one place where a grid is drawn in a PDF. */
#pragma once

#include "model/symbols.h"
#include "print/pdf_document.h"

enum { MOST_CLUE = 64 };

/* Each symbol and clue is set once for a whole section. */
typedef struct {
    PdfDocument *pdf;
    const Symbols *symbols;
    double square, type_size;
    PangoLayout *values[2][MAX_SIZE + 1]; /* plain, and bold for givens */
    PangoLayout *clues[MOST_CLUE];
} GlyphCache;

void glyph_cache_clear(GlyphCache *glyphs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GlyphCache, glyph_cache_clear)

/* (x, y) is the corner of its first square; clues stand outside. */
void pdf_draw_grid(GlyphCache *glyphs, double x, double y, const Grid *givens, const Grid *shown);
