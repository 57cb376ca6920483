#include "workbook/book_workbook.h"

#include "base/version.h"
#include "book/paper_advice.h"
#include "model/symbol_pictures.h"
#include "model/symbol_set.h"
#include "workbook/front_sheet.h"
#include "workbook/print_setup.h"
#include "workbook/recipe_sheet.h"
#include "workbook/section_sheet.h"

enum {
    MOST_OPEN_SHEETS = 200, /* in row order, each sheet keeps a file open */
    MOST_SECTIONS = 2000,   /* a run of one size has two: its puzzles and its answers */
};

/* A pupil's sheet is in their own language, and runs in its direction. */
static bool write_section(WorkbookWriter *writer, const BookPlan *plan, const Section *section, GError **error) {
    writer->words = section->words;
    bool is_written = section_sheets_write(writer, plan, section, error);
    writer->words = plan->options->words;
    return is_written;
}

static bool write_plan(WorkbookWriter *writer, const BookPlan *plan, GError **error) {
    if (plan->front_matter)
        front_sheet_write(writer, plan);
    for (guint i = 0; i < plan->sections->len; i++)
        if (!write_section(writer, plan, book_plan_section(plan, i), error))
            return false;
    if (plan->options->recipe)
        recipe_sheet_write(writer, plan->options->recipe);
    return true;
}

/* A reader of the first format takes one legend for the whole workbook. */
static bool mixes_symbols(const BookPlan *plan) {
    const Symbols *first = book_plan_section(plan, 0)->symbols;
    g_autofree char *first_name = symbols_name(first, false);
    for (guint i = 1; i < plan->sections->len; i++) {
        g_autofree char *name = symbols_name(book_plan_section(plan, i)->symbols, false);
        if (!g_str_equal(name, first_name))
            return true;
    }
    return false;
}

static bool fits(const GArray *puzzles, const BookOptions *options) {
    g_autoptr(BookPlan) plan = book_plan_new(puzzles, options, print_setup_area(options->paper), NULL);
    return plan != NULL;
}

BookPlan *book_workbook_plan(const GArray *puzzles, BookOptions *options, GError **error) {
    options->paper = paper_for_workbook(options->paper);
    BookPlan *plan = book_plan_new(puzzles, options, print_setup_area(options->paper), error);
    if (!plan)
        paper_advice_add(puzzles, options, false, fits, error);
    return plan;
}

bool book_workbook_write_plan(const BookPlan *plan, void (*write_first)(WorkbookWriter *writer, const void *data),
                              const void *data, AtomicFile *output, GError **error) {
    if (plan->sections->len > MOST_SECTIONS || plan->pages > MOST_WORKBOOK_PAGES)
        return fail(error, FAIL_LIMIT,
                    "a workbook holds at most 32,767 pages and %d runs of one size. Put puzzles of one size together, "
                    "or make several books.",
                    MOST_SECTIONS / 2);
    bool in_row_order = plan->sections->len <= MOST_OPEN_SHEETS;
    WorkbookWriter writer;
    writer_begin(&writer, output, plan->options->words, in_row_order, plan->options->seed);
    if (plan->sections->len && mixes_symbols(plan))
        writer.format = FORMAT_WITH_MIXED_SYMBOLS;
    for (guint i = 0; i < plan->sections->len; i++)
        writer.format = MAX(writer.format, symbols_format(book_plan_section(plan, i)->symbols));
    if (write_first)
        write_first(&writer, data);
    bool is_written = write_plan(&writer, plan, error);
    return writer_finish(&writer, error) && is_written;
}

bool book_workbook_write(const GArray *puzzles, const BookOptions *options, AtomicFile *output, GError **error) {
    BookOptions on_its_paper = *options;
    g_autoptr(BookPlan) plan = book_workbook_plan(puzzles, &on_its_paper, error);
    return plan && book_workbook_write_plan(plan, NULL, NULL, output, error);
}
