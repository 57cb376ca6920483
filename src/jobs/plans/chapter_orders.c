#include "jobs/plans/chapter_orders.h"

#include "jobs/common/grid_options.h"
#include "jobs/common/refusals.h"

enum { LONGEST_NAME = 100 };

static Job *options_new(void) {
    Job *options = g_new0(Job, 1);
    options->inputs = g_ptr_array_new();
    for (OptionId id = 0; id < OPTIONS; id++)
        options->values[id] = g_ptr_array_new_with_free_func(g_free);
    return options;
}

static void clear_chapter(void *data) {
    ChapterOrder *chapter = data;
    for (OptionId id = 0; id < OPTIONS; id++)
        g_ptr_array_unref(chapter->options->values[id]);
    g_ptr_array_unref(chapter->options->inputs);
    g_free(chapter->options);
    symbol_set_free(chapter->symbols);
    g_clear_pointer(&chapter->puzzles, g_array_unref);
}

/* A cell takes less than its flag does: one level, and a count that one book can hold. */
static bool check_cell(OptionId option, const char *text, GError **error) {
    int parsed;
    if (option == OPT_LEVEL)
        return option_parse_choice(option, text, &parsed, error);
    if (option == OPT_PER_PAGE) {
        guint most = g_strv_length((char **)option_table[option].choices);
        return g_strv_contains(option_table[option].choices, text) ||
               fail_option(error, FAIL_USAGE, "per-page", "‹per-page› takes a whole number from 1 to %u, not \"%s\".",
                           most, text);
    }
    return option != OPT_COUNT || option_parse_number(option, text, MOST_PUZZLES_IN_PLAN, &parsed, error);
}

static bool read_symbols(ChapterOrder *chapter, GError **error) {
    const char *text = chapter->row->cells[PLAN_SYMBOLS].text;
    chapter->has_digits = plan_text_is(text, PLAN_DIGITS);
    return chapter->has_digits || grid_options_symbols(chapter->options, &chapter->symbols, error);
}

static bool read_cell(ChapterOrder *chapter, PlanColumn column, GError **error) {
    const char *text = chapter->row->cells[column].text;
    OptionId option = plan_headings[column].option;
    if (column == PLAN_CHAPTER)
        return g_utf8_strlen(text, -1) <= LONGEST_NAME ||
               fail(error, FAIL_LIMIT, "a chapter's name has at most %d characters.", LONGEST_NAME);
    if (option == OPTIONS)
        return true;
    if (chapter_order_file(chapter) && (column == PLAN_OPERATIONS || column == PLAN_SYMMETRY))
        return fail_option(error, FAIL_USAGE, option_table[option].name,
                           /* TRANSLATORS: leave the headings of a plan, such as Count and File, in English. */
                           "‹%s› applies only to new puzzles, and this chapter has a File.", option_table[option].name);
    return check_cell(option, text, error) && job_set_from_file(chapter->options, option, text, error) &&
           (column != PLAN_SYMBOLS || read_symbols(chapter, error));
}

static bool read_cells(ChapterOrder *chapter, PlanFile *plan) {
    guint mistakes = plan->mistakes->len;
    for (PlanColumn column = 0; column < PLAN_COLUMNS; column++) {
        GError *error = NULL;
        if (chapter->row->cells[column].text && !read_cell(chapter, column, &error))
            plan_file_blame_column(plan, chapter->row, column, &error);
    }
    const char *per_page = job_text(chapter->options, OPT_PER_PAGE);
    chapter->chapter = (Chapter){.name = chapter->row->cells[PLAN_CHAPTER].text,
                                 .per_page = per_page ? (int)g_ascii_strtoll(per_page, NULL, 10) : 0,
                                 .symbols = chapter->symbols ? &chapter->symbols->symbols : NULL};
    return plan->mistakes->len == mistakes;
}

static bool read_order(ChapterOrder *chapter, GError **error) {
    if (!chapter->row->cells[PLAN_COUNT].text)
        /* TRANSLATORS: leave the headings of a plan, such as Count and File, in English. */
        return fail_option(error, FAIL_CONTENT, "count", "a chapter needs a ‹count›, or a File of your own puzzles.");
    g_autoptr(GArray) orders = orders_read(chapter->options, LEVEL_MEDIUM, error);
    Shape shape;
    if (!orders || !grid_options_shape(chapter->options, 0, &shape, error))
        return false;
    chapter->order = g_array_index(orders, Order, 0);
    if (!order_resolve(&chapter->order, shape, error))
        return false;
    chapter->chapter.count = (guint)chapter->order.count;
    return true;
}

GArray *chapter_orders_new(PlanFile *plan) {
    GArray *chapters = g_array_sized_new(FALSE, TRUE, sizeof(ChapterOrder), plan->rows->len);
    g_array_set_clear_func(chapters, clear_chapter);
    g_array_set_size(chapters, plan->rows->len);
    long total = 0;
    for (guint i = 0; i < chapters->len; i++) {
        ChapterOrder *chapter = chapter_order_at(chapters, i);
        *chapter = (ChapterOrder){.row = plan_file_row(plan, i), .options = options_new()};
        GError *error = NULL;
        if (!read_cells(chapter, plan) || chapter_order_file(chapter))
            continue;
        if (read_order(chapter, &error) && total <= MOST_PUZZLES_IN_PLAN &&
            (total += chapter->order.count) > MOST_PUZZLES_IN_PLAN)
            error_set_option(&error, FAIL_LIMIT, "count", "a book holds at most 100,000 puzzles. Make several.");
        if (error)
            plan_file_blame_row(plan, chapter->row, &error);
    }
    return chapters;
}

static Shape shape_at(const ChapterOrder *chapter, guint place) {
    return chapter->puzzles ? g_array_index(chapter->puzzles, Analysis, place).givens.shape
                            : chapter->order.request.shape;
}

void chapter_order_fit_symbols(ChapterOrder *chapter, const SymbolSet *of_book, PlanFile *plan) {
    const SymbolSet *symbols = chapter->symbols || chapter->has_digits ? chapter->symbols : of_book;
    GError *error = NULL;
    for (guint place = 0; place < chapter->chapter.count && !error; place++)
        grid_options_check_symbols(symbols, shape_at(chapter, place), &error);
    if (error && !chapter->symbols)
        /* TRANSLATORS: the cause follows. Leave "digits" in English: it is typed so. */
        g_prefix_error(&error, "%s",
                       MSG("the book's symbols do not suit this chapter, so give it its own, or \"digits\": "));
    if (error)
        plan_file_blame_column(plan, chapter->row, PLAN_SYMBOLS, &error);
    else if (symbols)
        chapter->chapter.symbols = &symbols->symbols;
}
