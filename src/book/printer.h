/* How a book is to be printed and bound, and what each printer takes. docs/printing.md gives the rules' sources. */
#pragma once

#include "book/paper.h"

#include <stdint.h>

/* After the first, as ‹printer› lists them. */
typedef enum { PRINTER_NONE, PRINTER_KDP, PRINTER_INGRAMSPARK } PrinterId;

/* As ‹stock› lists them. */
typedef enum { STOCK_WHITE, STOCK_CREAM, STOCKS } Stock;

enum { PAGES_ON_SHEET = 4 }; /* of a booklet */

/* All zeros is a book for no printer in particular. */
typedef struct {
    PrinterId printer;
    Stock stock;
    bool is_booklet;
    bool follows_count;    /* ‹count› alone sets how many puzzles there are, so advice may name it */
    const char *back_text; /* borrowed; NULL for one that describes the book */
    bool has_cover_colour;
    uint32_t cover_colour; /* 0xRRGGBB */
} Printing;

/* The most pages for trims up to a width. */
typedef struct {
    double widest_inches;
    int most_pages[STOCKS];
} PageLimit;

typedef struct {
    const char *name;
    int fewest_pages, fewest_pages_for_spine_text;
    bool keeps_last_page; /* blank, for its own marks */
    double page_inches[STOCKS];
    const PageLimit *limits; /* the last is for the widest trim that it takes */
} Printer;

/* Without a printer it is KDP, by whose figures a cover is then made. */
const Printer *printing_printer(const Printing *printing);

/* For a message. */
const char *printing_stock_name(Stock stock);

/* The pages that are printed for a plan of so many: with the blanks that a printer or a fold needs at the end. */
int printing_pages(const Printing *printing, int planned_pages);

/* The most pages that the printer binds at this trim; 0 if it does not take the trim. */
int printing_most_pages(const Printing *printing, PaperSize trim);

/* The width of the spine. A booklet has none. */
double printing_spine(const Printing *printing, int planned_pages);
