#include "jobs/common/book_files.h"

#include "book/booklet.h"
#include "jobs/common/book_options.h"
#include "jobs/common/book_repeats.h"
#include "jobs/common/events.h"
#include "print/book_pdf.h"
#include "print/cover/cover.h"
#include "print/printer_fit.h"
#include "workbook/book_workbook.h"
#include "workbook/play/play_book.h"

/* More sheets of office paper than this spring open, and their inner pages stand out. */
enum { MOST_SHEETS_TO_FOLD = 16 };

typedef struct {
    const GArray *puzzles;
    const BookOptions *options;
    PrintPlan print; /* has no plan unless something is printed, or a printer named */
    int printed_pages;
    bool has_spine_text;
} BookFiles;

static char *describe_pages(const BookFiles *book, int pages) {
    g_autofree char *puzzles = outputs_puzzle_count((long)book->puzzles->len);
    /* TRANSLATORS: what a file holds. It begins with "12 puzzles". */
    return g_strdup_printf(MSG_PLURAL("%s on %d page", "%s on %d pages", pages), puzzles, pages);
}

static const char *inches_of(double length, char text[G_ASCII_DTOSTR_BUF_SIZE]) {
    return g_ascii_formatd(text, G_ASCII_DTOSTR_BUF_SIZE, "%.3f", length / INCH);
}

static char *describe_cover(const BookFiles *book) {
    CoverSize size = cover_size(&book->print);
    char width[G_ASCII_DTOSTR_BUF_SIZE], height[G_ASCII_DTOSTR_BUF_SIZE], spine[G_ASCII_DTOSTR_BUF_SIZE];
    if (book->options->printing.is_booklet)
        return g_strdup(MSG("a cover to fold round the booklet"));
    /* TRANSLATORS: what a file holds. "in" is inches. */
    return g_strdup_printf(MSG_PLURAL("a cover of %s x %s in for %d page, with a spine of %s in",
                                      "a cover of %s x %s in for %d pages, with a spine of %s in", book->printed_pages),
                           inches_of(size.width, width), inches_of(size.height, height), book->printed_pages,
                           inches_of(size.spine, spine));
}

static bool write_workbook(const BookFiles *book, Destination *destination, GError **error) {
    if (book->options->is_for_play)
        return play_book_write(book->puzzles, book->options, destination->file, error);
    BookOptions on_its_paper = *book->options;
    g_autoptr(BookPlan) plan = book_workbook_plan(book->puzzles, &on_its_paper, error);
    if (!plan)
        return false;
    destination->contents = describe_pages(book, plan->pages);
    return book_workbook_write_plan(plan, NULL, NULL, destination->file, error);
}

static bool write_file(BookFiles *book, Destination *destination, GError **error) {
    switch (destination->type) {
    case OUTPUT_PDF:
        destination->contents = describe_pages(book, book->printed_pages);
        return book_pdf_write_plan(&book->print, destination->file, error);
    case OUTPUT_COVER:
        destination->contents = describe_cover(book);
        return cover_pdf_write(&book->print, destination->file, &book->has_spine_text, error);
    case OUTPUT_WORKBOOK:
        return write_workbook(book, destination, error);
    default:
        return true;
    }
}

static void report_booklet(Job *job, const BookFiles *book) {
    PaperSize sheet = booklet_sheet(book->options->paper);
    int sheets = book->printed_pages / PAGES_ON_SHEET;
    g_autofree char *paper =
        sheet.name ? g_strdup(sheet.name)
                   : g_strdup_printf("%.0f x %.0f mm", sheet.width / MILLIMETRE, sheet.height / MILLIMETRE);
    job_say(
        job, SHEETDOKU_NOTE_CHOICE, "booklet",
        sheet.width >= sheet.height
            /* TRANSLATORS: the paper is "A4" or the like. The quoted words are a setting in the dialogue for printing.
             */
            ? MSG_PLURAL("Print the booklet at actual size on %d sheet of %s paper, on both sides, with \"flip on the "
                         "short edge\". Then fold it in half.",
                         "Print the booklet at actual size on %d sheets of %s paper, on both sides, with \"flip on the "
                         "short edge\". Then fold them together in half.",
                         sheets)
            : MSG_PLURAL("Print the booklet at actual size on %d sheet of %s paper, on both sides, with \"flip on the "
                         "long edge\". Then fold it in half.",
                         "Print the booklet at actual size on %d sheets of %s paper, on both sides, with \"flip on the "
                         "long edge\". Then fold them together in half.",
                         sheets),
        sheets, paper);
    if (sheets > MOST_SHEETS_TO_FOLD)
        job_say(job, SHEETDOKU_NOTE_CHOICE, "booklet",
                "%d sheets are too thick to fold well. Keep a booklet to %d pages, with fewer puzzles or a higher "
                "‹per-page›.",
                sheets, MOST_SHEETS_TO_FOLD * PAGES_ON_SHEET);
}

static void report_cover(Job *job, const BookFiles *book) {
    const Printing *printing = &book->options->printing;
    if (printing->is_booklet)
        return;
    if (printing->printer == PRINTER_NONE)
        job_say(
            job, SHEETDOKU_NOTE_CHOICE, "printer", "%s",
            printing->stock == STOCK_WHITE
                ? MSG("The spine is for a black-and-white book on KDP's white paper. Add ‹printer› to check the book "
                      "against a printer's limits.")
                : MSG("The spine is for a black-and-white book on KDP's cream paper. Add ‹printer› to check the book "
                      "against a printer's limits."));
    if (printing->printer == PRINTER_INGRAMSPARK)
        job_say(
            job, SHEETDOKU_NOTE_CHOICE, "printer",
            "The cover's colours are RGB, where IngramSpark asks for CMYK. Compare its spine with their template's.");
    if (!book->has_spine_text)
        job_say(job, SHEETDOKU_NOTE_CHOICE, "cover", "The spine has no room for the title, so it has no text.");
}

static void report_printing(const Outputs *outputs, const BookFiles *book) {
    const Printing *printing = &book->options->printing;
    if (outputs_have(outputs, OUTPUT_PDF) && printing->is_booklet)
        report_booklet(outputs->job, book);
    if (outputs_have(outputs, OUTPUT_PDF) && printing->printer == PRINTER_INGRAMSPARK)
        job_say(outputs->job, SHEETDOKU_NOTE_CHOICE, "printer",
                "IngramSpark asks for PDF/X. This is plain PDF 1.4, in grey and with its fonts embedded.");
    if (printing->is_booklet && job_has(outputs->job, OPT_PRINTER))
        job_say(outputs->job, SHEETDOKU_NOTE_CHOICE, "printer",
                "A booklet is folded by hand, so the file's ‹printer› was left out.");
    if (!printing->is_booklet && job_has(outputs->job, OPT_BOOKLET))
        job_say(outputs->job, SHEETDOKU_NOTE_CHOICE, "booklet",
                "A printer takes single pages, so the file's ‹booklet› was left out.");
    if (outputs_have(outputs, OUTPUT_COVER))
        report_cover(outputs->job, book);
}

static bool plan_for_print(const Outputs *outputs, BookFiles *book, GError **error) {
    if (!outputs_have_print(outputs) && book->options->printing.printer == PRINTER_NONE)
        return true;
    if (!print_plan_init(&book->print, book->puzzles, book->options, error))
        return false;
    book->printed_pages = printing_pages(&book->options->printing, book->print.plan->pages);
    return printer_fit_check(&book->print, error);
}

static bool write_files(Outputs *outputs, BookFiles *book, GError **error) {
    if (!plan_for_print(outputs, book, error))
        return false;
    for (guint i = 0; i < outputs->count; i++)
        if (!write_file(book, &outputs->destinations[i], error))
            return false;
    if (outputs_have(outputs, OUTPUT_WORKBOOK))
        book_options_report_paper(outputs->job, book->options);
    g_autofree char *contents = outputs_puzzle_count((long)book->puzzles->len);
    if (!outputs_commit(outputs, contents, error))
        return false;
    report_printing(outputs, book);
    if (outputs->job->inputs->len)
        book_repeats_report(outputs->job, book->puzzles, book->options);
    return true;
}

bool book_files_write(Outputs *outputs, const GArray *puzzles, const BookOptions *options, GError **error) {
    BookFiles book = {.puzzles = puzzles, .options = options};
    bool is_written = write_files(outputs, &book, error);
    print_plan_clear(&book.print);
    return is_written;
}
