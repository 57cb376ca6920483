#include "print/print_plan.h"

#include "book/paper_advice.h"
#include "book/scripts.h"
#include "print/pages/contents.h"
#include "print/pages/display_pages.h"
#include "print/pages/text_pages.h"

/* The gutter that the binding hides, by Amazon KDP's table. */
static double gutter_inches(int pages) {
    static const struct {
        int most_pages;
        double inches;
    } gutters[] = {{150, 0.375}, {300, 0.5}, {500, 0.625}, {700, 0.75}, {G_MAXINT, 0.875}};
    size_t row = 0;
    while (pages > gutters[row].most_pages)
        row++;
    return gutters[row].inches;
}

static double inner_margin_for(int pages) {
    const double inches_for_pencil = 0.25;
    return (gutter_inches(pages) + inches_for_pencil) * INCH;
}

FrontPart print_plan_part_on(const PrintPlan *print, int page) {
    FrontPart part = 0;
    while (part < FRONT_PARTS && (page < print->parts[part].first || page > print->parts[part].last))
        part++;
    return part;
}

static bool has_part(const BookPlan *plan, FrontPart part) {
    for (guint i = 0; i < plan->front_matter->len; i++)
        if (paragraph_at(plan->front_matter, i)->part == part)
            return true;
    return false;
}

/* Before they are set, since pages divide them by their bytes. */
static void isolate_formulas_of_rules(const BookPlan *plan) {
    for (guint i = 0; i < plan->front_matter->len; i++) {
        Paragraph *paragraph = paragraph_at(plan->front_matter, i);
        if (paragraph->part != FRONT_RULES || paragraph->role == PARAGRAPH_HEADING)
            continue;
        g_autofree char *isolated = script_isolate_formulas(paragraph->text);
        paragraph->text = g_string_chunk_insert(plan->pool, isolated);
    }
}

/* The copyright is on the back of the title page, which in a book with contents is otherwise blank. */
static bool set_front_pages(PrintPlan *print, GError **error) {
    BookPlan *plan = print->plan;
    if (plan->options->words->is_right_to_left)
        isolate_formulas_of_rules(plan);
    PdfDocument trial;
    pdf_begin_trial(&trial, plan->options);
    PageCanvas canvas = page_canvas_new(&trial, print);
    int pages = 1;
    print->parts[FRONT_TITLE] = (PageRun){1, 1};
    if (has_part(plan, FRONT_COPYRIGHT))
        print->parts[FRONT_COPYRIGHT] = (PageRun){2, 2};
    if (has_part(plan, FRONT_COPYRIGHT) || plan->has_openers)
        pages++;
    if (plan->has_openers) {
        print->entries = contents_set(&canvas, pages + 1, &print->parts[FRONT_CONTENTS]);
        pages = print->parts[FRONT_CONTENTS].last;
    }
    print->pieces = g_array_new(FALSE, FALSE, sizeof(TextPiece));
    for (FrontPart part = FRONT_INTRODUCTION; part <= FRONT_RULES; part++) {
        if (has_part(plan, part)) {
            print->parts[part] = text_pages_set(&canvas, part, pages + 1, print->pieces);
            pages = print->parts[part].last;
        }
    }
    book_plan_number_pages(plan, pages);
    bool fits = display_pages_fit(&canvas, error);
    pdf_end_trial(&trial);
    return fits;
}

/* A wider gutter can mean more pages, and so a wider gutter again, until the table of gutters ends. */
static bool plan_within_margins(PrintPlan *print, const GArray *puzzles, const BookOptions *options, GError **error) {
    bool is_bound = !options->captions;
    for (double inner_margin = inner_margin_for(0);;) {
        *print = (PrintPlan){.inner_margin = inner_margin, .top_margin = page_top_margin(options)};
        PageArea area = {.width = options->paper.width - OUTER_MARGIN - inner_margin,
                         .height = options->paper.height - print->top_margin - page_bottom_margin(options),
                         .is_typeset = true};
        print->plan = book_plan_new(puzzles, options, area, error);
        if (!print->plan || (print->plan->front_matter && !set_front_pages(print, error)))
            return false;
        inner_margin = inner_margin_for(printing_pages(&options->printing, print->plan->pages));
        if (!is_bound || inner_margin <= print->inner_margin)
            return true;
        print_plan_clear(print);
    }
}

static bool fits(const GArray *puzzles, const BookOptions *options) {
    g_auto(PrintPlan) print = {0};
    return plan_within_margins(&print, puzzles, options, NULL);
}

bool print_plan_init(PrintPlan *print, const GArray *puzzles, const BookOptions *options, GError **error) {
    if (plan_within_margins(print, puzzles, options, error))
        return true;
    paper_advice_add(puzzles, options, true, fits, error);
    return false;
}

void print_plan_clear(PrintPlan *print) {
    g_clear_pointer(&print->plan, book_plan_free);
    g_clear_pointer(&print->pieces, g_array_unref);
    g_clear_pointer(&print->entries, g_array_unref);
}
