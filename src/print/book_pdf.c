#include "print/book_pdf.h"

#include "book/booklet.h"
#include "print/pages.h"
#include "print/pdf_file.h"

static void draw_page_at(PdfDocument *pdf, PrintedBook *book, int page, double x, double y) {
    cairo_save(pdf->cairo);
    cairo_translate(pdf->cairo, x, y);
    printed_book_draw_page(book, page);
    cairo_restore(pdf->cairo);
}

/* The two pages meet at the fold. */
static void draw_side(PdfDocument *pdf, PrintedBook *book, PaperSize page, BookletSide side) {
    PaperSize sheet = booklet_sheet(page);
    if (pdf->words->is_right_to_left)
        side = (BookletSide){.left = side.right, .right = side.left};
    double top = (sheet.height - page.height) / 2;
    draw_page_at(pdf, book, side.left, sheet.width / 2 - page.width, top);
    draw_page_at(pdf, book, side.right, sheet.width / 2, top);
}

static void draw_pages(PdfDocument *pdf, const PrintPlan *print) {
    const BookOptions *options = print->plan->options;
    int pages = printing_pages(&options->printing, print->plan->pages);
    int sides = options->printing.is_booklet ? pages / 2 : pages;
    PrintedBook *book = printed_book_new(pdf, print);
    for (int side = 0; side < sides && !pdf->output->storage->is_cancelled; side++) {
        if (options->printing.is_booklet)
            draw_side(pdf, book, options->paper, booklet_side(pages, side));
        else
            printed_book_draw_page(book, side + 1);
        cairo_show_page(pdf->cairo);
    }
    printed_book_free(book);
}

/* The pages' own marks are all grey, but a user's text may be set in a font that has colours. */
static bool check_findings(const PdfFile *file, const Printing *printing, const char *path, GError **error) {
    if (printing->printer == PRINTER_NONE || !(file->findings.has_colour || file->findings.has_transparency))
        return true;
    const char *printer = printing_printer(printing)->name;
    if (file->findings.has_colour)
        /* TRANSLATORS: a file; and a print-on-demand service, such as "KDP". */
        return fail_option(
            error, FAIL_DOES_NOT_FIT, "printer",
            "%s: would have colour, which %s refuses in a black-and-white interior. Take any emoji out of the "
            "book's texts, or leave out ‹printer›.",
            path, printer);
    /* TRANSLATORS: a file; and a print-on-demand service, such as "KDP". */
    return fail_option(
        error, FAIL_DOES_NOT_FIT, "printer",
        "%s: would have transparency, which %s refuses in a black-and-white interior. Take any emoji out of the "
        "book's texts, or leave out ‹printer›.",
        path, printer);
}

bool book_pdf_write_plan(const PrintPlan *print, AtomicFile *output, GError **error) {
    const BookOptions *options = print->plan->options;
    PdfFile file;
    pdf_file_begin(&file, output, options->printing.is_booklet ? booklet_sheet(options->paper) : options->paper, 0,
                   options);
    draw_pages(&file.pdf, print);
    return pdf_file_finish(&file, error) && check_findings(&file, &options->printing, output->path, error);
}

bool book_pdf_write(const GArray *puzzles, const BookOptions *options, AtomicFile *output, GError **error) {
    g_auto(PrintPlan) print = {0};
    return print_plan_init(&print, puzzles, options, error) && book_pdf_write_plan(&print, output, error);
}

bool book_picture_write(const PrintPlan *print, int page, AtomicFile *output, GError **error) {
    PdfDocument pdf;
    pdf_begin_picture(&pdf, output, print->plan->options->paper, print->plan->options);
    PrintedBook *book = printed_book_new(&pdf, print);
    printed_book_draw_page(book, page);
    printed_book_free(book);
    cairo_show_page(pdf.cairo);
    return pdf_finish(&pdf, error) && storage_check_cancelled(output->storage, error);
}
