/* A drawing as marks on a page of a PDF. */
#pragma once

#include "model/drawing.h"
#include "print/pdf_document.h"

/* Above the largest sum that a line can have. */
enum { CLUE_LIMIT = 64 };

/* Sets each symbol and clue once, for all the grids that share their symbols and sizes. Fill in the first three. */
typedef struct {
    PdfDocument *pdf; /* borrowed */
    double square, type_size;
    PangoLayout *values[2][MAX_SIZE + 1]; /* plain, and bold for givens */
    PangoLayout *clues[CLUE_LIMIT];
} GlyphCache;

void glyph_cache_clear(GlyphCache *glyphs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GlyphCache, glyph_cache_clear)

/* (x, y) is the top-left corner of the first square; clues stand outside it. */
void pdf_draw_grid(GlyphCache *glyphs, const Drawing *drawing, double x, double y);
