/* The pages of a handout, filled from the top: its title, texts and headings. Cards add the figures. */
#pragma once

#include "base/string_pool.h"
#include "print/pdf_file.h"

typedef struct {
    PdfFile file;
    PdfDocument *pdf;
    const BookOptions *options; /* borrowed */
    const Words *words;
    StringPool *pool;   /* for texts that last until it is finished */
    const char *footer; /* of the pages from this one on */
    double type;        /* the size of its text */
    Box room;           /* what is left of this page */
    int pages;
    int pictured_page; /* the only one that is drawn, as SVG; or 0 in a PDF */
    bool has_cards;    /* on this page */
    bool is_cramped;   /* some figure has smaller type than it should, since no page could hold it otherwise */
} Handout;

/* Fails if the paper is too small for a figure and its words. */
bool handout_check_paper(const BookOptions *options, GError **error);

/* Whether it is about as large as A4. */
bool handout_paper_is_roomy(const BookOptions *options);

/* Its first page is then begun. `pictured_page` is 0 for a PDF of all the pages. */
void handout_begin(Handout *handout, AtomicFile *output, const BookOptions *options, double type, int pictured_page);

/* Writes the file and frees everything, whether or not it succeeds. */
bool handout_finish(Handout *handout, GError **error);

void handout_new_page(Handout *handout);

/* False for a page that has only its head, and would be left nearly empty. */
bool handout_is_worth_turning(const Handout *handout);

/* Lines for a pupil's name and the date. */
void handout_add_name_line(Handout *handout);

/* `aside` stands to its right. */
void handout_add_title(Handout *handout, const char *title, const char *aside);

/* A text that stands out, in a frame. */
void handout_add_panel(Handout *handout, const char *text);

/* `note` may be NULL. */
void handout_add_heading(Handout *handout, const char *heading, const char *note);
double handout_heading_height(Handout *handout, const char *note);

TextStyle handout_text_style(const Handout *handout);

/* A label and then a line to write on, along the bottom of a box. */
void handout_draw_blank(Handout *handout, const char *label, Box box);
