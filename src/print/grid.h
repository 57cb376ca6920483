/* A drawing as marks on a page of a PDF. */
#pragma once

#include "book/arrangement.h"
#include "model/drawing.h"
#include "print/lines.h"
#include "print/pdf_document.h"

/* Sets each symbol and clue once, for all the grids that share their symbols and sizes. Fill in the first four. */
typedef struct {
    PdfDocument *pdf; /* borrowed */
    double square, type_size;
    double label_size;                    /* 0 leaves out the labels in squares' corners, and dashed cages */
    PangoLayout *values[2][MAX_SIZE + 1]; /* plain, and bold for givens */
    GHashTable *clues;                    /* by their texts; a shape has them outside it or as labels, never both */
} GlyphCache;

GlyphCache glyph_cache_for(PdfDocument *pdf, const Arrangement *arrangement);
void glyph_cache_clear(GlyphCache *glyphs);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(GlyphCache, glyph_cache_clear)

LabelRoom printed_label_room(const PrintedGrid *grid, GlyphCache *glyphs, const DrawnSquare *square);

/* (x, y) is the top-left corner of the first square; clues stand outside it. A grid is never mirrored. */
void pdf_draw_grid(GlyphCache *glyphs, const Drawing *drawing, double x, double y);
