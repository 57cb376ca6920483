/* What every sort of page has: its margins, its sizes of type, its running head and its number. */
#pragma once

#include "print/design/design.h"
#include "print/print_plan.h"

/* Borrows all that it points to. */
typedef struct {
    PdfDocument *pdf;
    const PrintPlan *print;
    const BookPlan *plan;
    const BookOptions *options;
    const PageDesign *design;
    double body_size, smallest_size; /* of type */
    uint32_t quiet_ink;              /* for what matters less; black in large print */
} PageCanvas;

PageCanvas page_canvas_new(PdfDocument *pdf, const PrintPlan *print);

/* For pages in large print, where others are not. */
void page_canvas_enlarge(PageCanvas *canvas);

double page_top_margin(const BookOptions *options);
double page_bottom_margin(const BookOptions *options);

/* Between the running head and the page's number; and with the room of those two. */
Box page_area(const PageCanvas *canvas, int page);
Box page_whole_area(const PageCanvas *canvas, int page);

/* The part of the area that lines of text take, so that they are not too long to read. */
Box page_column(const PageCanvas *canvas, int page);

/* As pdf_write_line(), down to the page's smallest type. */
double page_write_line(const PageCanvas *canvas, const char *text, TextStyle style, Box box);

/* The heading at the outer edge, and the book's title at the inner if there is room. */
void page_draw_head(const PageCanvas *canvas, int page, const char *heading);

void page_draw_number(const PageCanvas *canvas, int page);

/* At the top of a part's first page. The height has the space below it. */
double page_heading_height(const PageCanvas *canvas, const char *text);
void page_draw_heading(const PageCanvas *canvas, int page, const char *text);
