#include "print/cover/cover.h"

#include "print/cover/back.h"
#include "print/cover/designs.h"
#include "print/cover/spine.h"
#include "print/pdf_file.h"

#include <math.h>

#define BLEED (0.125 * INCH)

/* A smaller back has no room for both a text and the barcode. */
#define SHORTEST_SIDE (4 * INCH)

enum { UNITS_IN_SIDE = 100 };

static const CoverDesign *const designs[STYLES] = {
    [STYLE_CLASSIC] = &classic_cover, [STYLE_MODERN] = &modern_cover, [STYLE_CHILDREN] = &childrens_cover};

CoverSize cover_size(const PrintPlan *print) {
    const BookOptions *options = print->plan->options;
    double spine = printing_spine(&options->printing, print->plan->pages);
    double bleed = options->printing.is_booklet ? 0 : BLEED;
    return (CoverSize){2 * (options->paper.width + bleed) + spine, options->paper.height + 2 * bleed, spine, bleed};
}

bool cover_check(const BookOptions *options, GError **error) {
    if (!options->title)
        return fail_option(error, FAIL_USAGE, "title", "a cover needs a ‹title›.");
    return MIN(options->paper.width, options->paper.height) >= SHORTEST_SIDE ||
           /* TRANSLATORS: "4 in" is four inches. */
           fail_option(error, FAIL_DOES_NOT_FIT, "paper",
                       "a cover needs pages of at least 4 in each way. Use ‹paper› 4x6in or larger.");
}

static Wrap wrap_for(PdfDocument *pdf, const PrintPlan *print) {
    const BookOptions *options = print->plan->options;
    PaperSize trim = options->paper;
    CoverSize size = cover_size(print);
    const Printing *printing = &options->printing;
    return (Wrap){.pdf = pdf,
                  .plan = print->plan,
                  .options = options,
                  .whole = {0, 0, size.width, size.height},
                  .back = {size.bleed, size.bleed, trim.width, trim.height},
                  .spine = {size.bleed + trim.width, size.bleed, size.spine, trim.height},
                  .front = {size.bleed + trim.width + size.spine, size.bleed, trim.width, trim.height},
                  .unit = sqrt(trim.width * trim.height) / UNITS_IN_SIDE,
                  .ground = printing->has_cover_colour ? printing->cover_colour : designs[options->style]->ground,
                  .pool = pool_new()};
}

typedef struct {
    bool has_spine_text;
    const char *overflowing;
} CoverOutcome;

static CoverOutcome draw_cover(PdfDocument *pdf, const PrintPlan *print) {
    pdf->is_grey = false;
    const BookOptions *options = print->plan->options;
    pdf_try_text(pdf, options->title, "title");
    pdf_try_text(pdf, options->subtitle, "subtitle");
    pdf_try_text(pdf, options->author, "author");
    pdf_try_text(pdf, options->printing.back_text, "back-text");
    Wrap wrap = wrap_for(pdf, print);
    pdf_mirror(pdf, wrap.whole.width);
    wrap.ink = ink_on(wrap.ground);
    wrap_fill(&wrap, wrap.whole, wrap.ground);
    designs[options->style]->draw(&wrap);
    back_draw_foot(&wrap);
    bool has_spine_text = spine_write(&wrap);
    g_string_chunk_free(wrap.pool);
    cairo_show_page(pdf->cairo);
    return (CoverOutcome){has_spine_text, wrap.overflowing};
}

static bool check_outcome(CoverOutcome outcome, GError **error) {
    return !outcome.overflowing ||
           fail_option(error, FAIL_DOES_NOT_FIT, outcome.overflowing,
                       "‹%s› does not fit the cover, even in type of %g pt. Shorten it, or use a larger ‹paper›.",
                       outcome.overflowing, SMALLEST_TYPE);
}

static PaperSize paper_of(CoverSize size) {
    return (PaperSize){.width = size.width, .height = size.height};
}

bool cover_pdf_write(const PrintPlan *print, AtomicFile *output, bool *has_spine_text, GError **error) {
    if (!cover_check(print->plan->options, error))
        return false;
    CoverSize size = cover_size(print);
    PdfFile file;
    pdf_file_begin(&file, output, paper_of(size), size.bleed, print->plan->options);
    CoverOutcome outcome = draw_cover(&file.pdf, print);
    *has_spine_text = outcome.has_spine_text;
    if (!pdf_file_finish(&file, error) || !check_outcome(outcome, error))
        return false;
    const Printing *printing = &print->plan->options->printing;
    return printing->printer == PRINTER_NONE || !file.findings.has_transparency ||
           fail_option(error, FAIL_DOES_NOT_FIT, "printer",
                       "%s: would have transparency, which %s refuses. Take any emoji out of the cover's texts, or "
                       "leave out ‹printer›.",
                       output->path, printing_printer(printing)->name);
}

bool cover_picture_write(const PrintPlan *print, AtomicFile *output, GError **error) {
    if (!cover_check(print->plan->options, error))
        return false;
    PdfDocument pdf;
    pdf_begin_picture(&pdf, output, paper_of(cover_size(print)), print->plan->options);
    CoverOutcome outcome = draw_cover(&pdf, print);
    return pdf_finish(&pdf, error) && check_outcome(outcome, error);
}
