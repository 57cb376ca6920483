/* The marks that a teacher's pen would make. They differ in shape, so a grey copy loses nothing. */
#pragma once

#include "classroom/feedback/review.h"
#include "print/pdf_document.h"

/* The highlight behind a hint's squares, and the band round them, which is dark enough for a photocopier. */
enum { FILL_HINT = 0xfff7c2, INK_HINT = 0xe0a800 };

/* Adds a token's outline to the path, as large as the box. Only those up to TOKEN_UNREADABLE have one. */
void token_trace(cairo_t *cairo, Token token, Box box);

/* Uses up the path, with a line for squares of this side. With a halo it shows on any ground. */
void token_stroke(PdfDocument *pdf, Token token, double square, bool has_halo);

/* Any token by itself, as it stands before a comment. */
void token_draw(PdfDocument *pdf, Token token, Box box);
