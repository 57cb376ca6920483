/* One value's symbol on a page: a picture, a shape or a text. */
#pragma once

#include "model/symbol_pictures.h"
#include "print/pdf_document.h"

/* Whether they are sized by their squares, and not set as type is. */
bool symbols_fill_squares(const Symbols *symbols);

/* Fails if the font that draws these symbols, which may be NULL, is not installed. So would pdf_finish(), but later. */
bool symbols_check_printable(const Symbols *symbols, GError **error);

/* In the middle of a square of a grid or a tile, in black, with a margin of its own. It draws nothing behind it. */
void pdf_draw_symbol(PdfDocument *pdf, const Symbols *symbols, int value, Box square);
