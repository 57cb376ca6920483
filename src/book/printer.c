#include "book/printer.h"

#include "base/words.h"

/* Both printers cut any trim within these bounds. */
#define NARROWEST_INCHES 4.0
#define WIDEST_INCHES 8.5
#define LOWEST_INCHES 6.0
#define HIGHEST_INCHES 11.69

/* A size in whole millimetres, such as 216x279mm, means the trim that is so near to it. */
#define TOLERANCE_INCHES 0.016

/* KDP publishes limits for its own trims. One between two of those has the lower limit. */
static const PageLimit kdp_limits[] = {
    {8.12, {828, 776}}, {8.25, {800, 750}}, {8.27, {780, 730}}, {WIDEST_INCHES, {590, 550}}};
static const PageLimit ingramspark_limits[] = {{WIDEST_INCHES, {1200, 1050}}};

static const Printer kdp = {.name = "KDP",
                            .fewest_pages = 24,
                            .fewest_pages_for_spine_text = 80,
                            .page_inches = {0.002252, 0.0025},
                            .limits = kdp_limits};

static const Printer ingramspark = {.name = "IngramSpark",
                                    .fewest_pages = 18,
                                    .fewest_pages_for_spine_text = 48,
                                    .keeps_last_page = true,
                                    .page_inches = {1.0 / 512, 1.0 / 444},
                                    .limits = ingramspark_limits};

const Printer *printing_printer(const Printing *printing) {
    return printing->printer == PRINTER_INGRAMSPARK ? &ingramspark : &kdp;
}

const char *printing_stock_name(Stock stock) {
    /* TRANSLATORS: as in "on cream paper" and "on white paper". */
    return stock == STOCK_CREAM ? MSG_CONTEXT("colour of paper", "cream") : MSG_CONTEXT("colour of paper", "white");
}

static int round_up(int number, int multiple) {
    return (number + multiple - 1) / multiple * multiple;
}

int printing_pages(const Printing *printing, int planned_pages) {
    if (printing->is_booklet)
        return round_up(planned_pages, PAGES_ON_SHEET);
    if (printing->printer == PRINTER_NONE)
        return planned_pages;
    return round_up(planned_pages + printing_printer(printing)->keeps_last_page, 2);
}

static bool is_within(double length, double least_inches, double most_inches) {
    return length / INCH >= least_inches - TOLERANCE_INCHES && length / INCH <= most_inches + TOLERANCE_INCHES;
}

int printing_most_pages(const Printing *printing, PaperSize trim) {
    if (!is_within(trim.width, NARROWEST_INCHES, WIDEST_INCHES) ||
        !is_within(trim.height, LOWEST_INCHES, HIGHEST_INCHES))
        return 0;
    const PageLimit *limit = printing_printer(printing)->limits;
    while (!is_within(trim.width, NARROWEST_INCHES, limit->widest_inches))
        limit++;
    return limit->most_pages[printing->stock];
}

/* A leaf is as thick whether or not its back is printed. */
double printing_spine(const Printing *printing, int planned_pages) {
    if (printing->is_booklet)
        return 0;
    int pages = round_up(printing_pages(printing, planned_pages), 2);
    return pages * printing_printer(printing)->page_inches[printing->stock] * INCH;
}
