/* A PDF being drawn with pangocairo: text in embedded fonts, and every way in which that can fail. */
#pragma once

#include "base/atomic_file.h"
#include "print/box.h"
#include "print/typefaces.h"

#include <pango/pangocairo.h>

enum { PDF_BLACK = 0x000000, PDF_WHITE = 0xffffff };

/* Near enough, as a share of the size of any type. */
#define CAPITAL_HEIGHT 0.7

typedef struct {
    AtomicFile *output; /* borrowed */
    cairo_t *cairo;
    const Words *words; /* of the pages that are being drawn */
    PangoContext *context, *context_from_right;
    char *families[FACES];
    bool has_round_corners;         /* by its style */
    bool draws_outlines;            /* a grid's symbols are filled paths, and not text */
    char *unprintable;              /* the first text with a character that no font has */
    const char *unprintable_option; /* the option that gave it; or NULL */
    bool is_opaque, is_grey;        /* as a printer asks of the user's pictures */
    GHashTable *pictures;           /* for print/symbol.c: what it has made ready to draw; or NULL */
    GError *failure;                /* why a picture could not be drawn; or NULL */
} PdfDocument;

typedef struct {
    Face face;
    double size;
    bool is_bold, is_italic;
    uint32_t ink;             /* 0xRRGGBB */
    PangoAlignment alignment; /* as it is before the page is mirrored */
    bool wraps;               /* otherwise what is too long ends in an ellipsis */
} TextStyle;

/* Takes over the surface, and sets text in the book's typefaces. */
void pdf_begin_on(PdfDocument *pdf, AtomicFile *output, cairo_surface_t *surface, const BookOptions *options);

/* The same for one page as an SVG picture, in which letters are outlines. */
void pdf_begin_picture(PdfDocument *pdf, AtomicFile *output, PaperSize paper, const BookOptions *options);

/* For the pages that follow, which are in the language of these options. */
void pdf_set_language(PdfDocument *pdf, const BookOptions *options);

/*
 * Every page is laid out from left to right. If its language runs the other way, this turns cairo's coordinates over,
 * so that all of the page changes sides.
 */
void pdf_mirror(PdfDocument *pdf, double page_width);

/* Until cairo_restore(), what is drawn between these bounds has its place in the mirrored page, but is not turned. */
void pdf_save_unmirrored(PdfDocument *pdf, double x, double width);

/* A document that is measured in and never written. */
void pdf_begin_trial(PdfDocument *pdf, const BookOptions *options);
void pdf_end_trial(PdfDocument *pdf);

/* For a surface that writes to a FILE. */
cairo_status_t pdf_write_bytes(void *stream, const unsigned char *bytes, unsigned length);

/* Ends the file and frees everything, whether or not it succeeds. */
bool pdf_finish(PdfDocument *pdf, GError **error);

/* Text set to a width, or to its own if that is 0. The caller unrefs it. */
PangoLayout *pdf_layout_text(PdfDocument *pdf, const char *text, TextStyle style, double width);

/* The same with attributes, which it borrows and which may be NULL. Nothing is added to the text. */
PangoLayout *pdf_layout_verbatim(PdfDocument *pdf, const char *text, PangoAttrList *attributes, TextStyle style,
                                 double width);

/*
 * The style with the largest type, up to its own, in which a text fits that box with no word broken. Failing that, it
 * has type of the smallest size.
 */
TextStyle pdf_fit_text(PdfDocument *pdf, const char *text, TextStyle style, double width, double height,
                       double smallest);

/* The least width at which a text needs no more lines than at this one, so that its last is no stray word. */
double pdf_even_width(PdfDocument *pdf, const char *text, TextStyle style, double width);

double pdf_text_height(PdfDocument *pdf, const char *text, TextStyle style, double width);

/* Draws nothing, but makes the document fail for that option if no font has the text, which may be NULL. */
void pdf_try_text(PdfDocument *pdf, const char *text, const char *option);

double pdf_layout_width(PangoLayout *layout);
double pdf_layout_height(PangoLayout *layout);

/* On one line. */
double pdf_text_width(PdfDocument *pdf, const char *text, TextStyle style);

/*
 * Draws a line at the side of the box that the style names. Its capitals stand in the middle of the box's height, so
 * that typefaces line up whatever room they ask for. Returns its width.
 */
double pdf_show_line(PdfDocument *pdf, PangoLayoutLine *line, TextStyle style, Box box);

/*
 * The same for a text, on one line. If it is too wide it is set smaller, down to `smallest`, and then narrower. Only
 * what would then be illegible is cut short.
 */
double pdf_write_line(PdfDocument *pdf, const char *text, TextStyle style, Box box, double smallest);

/* From its top-left corner, in cairo's colour. */
void pdf_show_layout(PdfDocument *pdf, PangoLayout *layout, double x, double y);

/* Draws text from its top-left corner, and returns its height. */
double pdf_write_text(PdfDocument *pdf, const char *text, TextStyle style, double x, double y, double width);

/* After a turn or a narrowing, which cairo would otherwise not apply to text in the font that it used last. */
void pdf_forget_last_font(PdfDocument *pdf);

void pdf_set_colour(PdfDocument *pdf, uint32_t colour);
