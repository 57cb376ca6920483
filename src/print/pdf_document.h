/* A PDF being drawn with pangocairo: text in embedded fonts, and every way in which that can fail. */
#pragma once

#include "base/atomic_file.h"

#include <pango/pangocairo.h>

typedef struct {
    AtomicFile *output; /* borrowed */
    cairo_t *cairo;
    PangoContext *context;
    char *unprintable; /* the first text with a character that no font has */
} PdfDocument;

typedef struct {
    double size;
    bool is_bold;
    uint32_t ink;
    PangoAlignment alignment;
    bool wraps; /* otherwise what is too long ends in an ellipsis */
} Type;

/* `title` and `author` may be NULL. */
void pdf_begin(PdfDocument *pdf, AtomicFile *output, double width, double height, const char *title,
               const char *author);

/* Ends the file and frees everything. */
bool pdf_finish(PdfDocument *pdf, GError **error);

/* Text set to a width, or to its own if that is 0. The caller unrefs it. */
PangoLayout *pdf_layout_text(PdfDocument *pdf, const char *text, Type type, double width);

/* Draws text from its top-left corner, and returns its height. */
double pdf_write_text(PdfDocument *pdf, const char *text, Type type, double x, double y, double width);

void pdf_set_colour(PdfDocument *pdf, uint32_t colour);
