#include "print/printer_fit.h"

#include "base/joints.h"

#include <math.h>

enum {
    MOST_PER_PAGE = 12,
    MOST_ANSWERS_TRIED = 30,
    MOST_REMEDIES = 3,
};

/* Trims that both printers have as standard. */
static const char *const usual_trims[] = {"5x8in",      "5.25x8in", "5.5x8.5in", "6x9in",    "6.14x9.21in", "7x10in",
                                          "7.5x9.25in", "8x10in",   "8.5x8.5in", "8.5x11in", "a4"};

typedef enum { FIT_TAKEN, FIT_TOO_FEW, FIT_TOO_MANY, FIT_WRONG_TRIM, FIT_ILLEGIBLE } Fit;

/* The search for what would mend a book. */
typedef struct {
    const BookPlan *plan;
    const GArray *puzzles;
    const BookOptions *options;
    Fit fit;
    StringPool *pool;
    GPtrArray *remedies; /* of texts in the pool */
    const char *option;  /* of the first */
} Advice;

static Fit fit_of_plan(const BookPlan *plan) {
    const Printing *printing = &plan->options->printing;
    int pages = printing_pages(printing, plan->pages);
    int most = printing_most_pages(printing, plan->options->paper);
    if (!most)
        return FIT_WRONG_TRIM;
    if (pages > most)
        return FIT_TOO_MANY;
    return pages < printing_printer(printing)->fewest_pages ? FIT_TOO_FEW : FIT_TAKEN;
}

static Fit fit_of(const GArray *puzzles, const BookOptions *options) {
    g_auto(PrintPlan) print = {0};
    return print_plan_init(&print, puzzles, options, NULL) ? fit_of_plan(print.plan) : FIT_ILLEGIBLE;
}

static void advise(Advice *advice, const char *option, const char *remedy) {
    if (!advice->remedies->len)
        advice->option = option;
    g_ptr_array_add(advice->remedies, (char *)remedy);
}

static void try_white_stock(Advice *advice) {
    BookOptions changed = *advice->options;
    changed.printing.stock = STOCK_WHITE;
    if (advice->options->printing.stock != STOCK_WHITE && fit_of(advice->puzzles, &changed) == FIT_TAKEN)
        advise(advice, "stock", "‹stock› white");
}

/* The grids on a page of puzzles or of answers: the fewest in a book that is too long, else the most. 0 if none. */
static int grids_on_page(const Advice *advice, bool of_answers) {
    int found = 0;
    for (guint i = 0; i < advice->plan->sections->len; i++) {
        const Section *section = book_plan_section(advice->plan, i);
        int count = (int)arrangement_count(&section->arrangement);
        if (section->is_answers == of_answers && (!found || (count < found) == (advice->fit == FIT_TOO_MANY)))
            found = count;
    }
    return found;
}

/* Planning sets the front matter in type, so values are tried only from the book's own on, and while there is hope. */
static void try_grids_on_page(Advice *advice, bool of_answers) {
    BookOptions changed = *advice->options;
    const char *option = of_answers ? "answers-per-page" : "per-page";
    int *setting = of_answers ? &changed.answers_per_page : &changed.per_page;
    int most = of_answers ? MOST_ANSWERS_TRIED : MOST_PER_PAGE;
    int own = grids_on_page(advice, of_answers);
    int step = advice->fit == FIT_TOO_MANY ? 1 : -1;
    int fewest = (int)advice->puzzles->len / printing_most_pages(&changed.printing, changed.paper);
    for (*setting = MAX(own + step, fewest); own && *setting >= 1 && *setting <= most; *setting += step) {
        Fit fit = fit_of(advice->puzzles, &changed);
        if (fit == FIT_TAKEN)
            advise(advice, option, pool_printf(advice->pool, "‹%s› %d", option, *setting));
        if (fit == FIT_TAKEN || (fit == FIT_ILLEGIBLE && step > 0))
            return;
    }
}

/* The usual trim nearest to the book's own at which it is taken, or else only legible; NULL if there is none. */
static const char *nearest_trim(const Advice *advice, bool must_be_taken) {
    PaperSize own = advice->options->paper;
    BookOptions changed = *advice->options;
    const char *nearest = NULL;
    double least_distance = INFINITY;
    for (size_t i = 0; i < G_N_ELEMENTS(usual_trims); i++) {
        paper_parse(usual_trims[i], &changed.paper);
        double distance = hypot(changed.paper.width - own.width, changed.paper.height - own.height);
        Fit fit = distance < least_distance ? fit_of(advice->puzzles, &changed) : FIT_ILLEGIBLE;
        if (must_be_taken ? fit == FIT_TAKEN : fit != FIT_ILLEGIBLE) {
            nearest = usual_trims[i];
            least_distance = distance;
        }
    }
    return nearest;
}

/* The book's chapters, cut off at so many puzzles or with the last one stretched to them. */
static GArray *chapters_for_count(const GArray *chapters, guint count) {
    GArray *resized = g_array_new(FALSE, FALSE, sizeof(Chapter));
    for (guint i = 0; count; i++) {
        Chapter chapter = g_array_index(chapters, Chapter, i);
        chapter.count = i + 1 == chapters->len ? count : MIN(chapter.count, count);
        count -= chapter.count;
        g_array_append_val(resized, chapter);
    }
    return resized;
}

/* Of the book's first so many puzzles, or of the book with more like its last. */
static Fit fit_of_count(const Advice *advice, guint count) {
    const GArray *own = advice->puzzles;
    g_autoptr(GArray) puzzles = g_array_sized_new(FALSE, FALSE, sizeof(Analysis), count);
    for (guint i = 0; i < count; i++)
        g_array_append_vals(puzzles, &g_array_index(own, Analysis, MIN(i, own->len - 1)), 1);
    BookOptions changed = *advice->options;
    g_autoptr(GArray) chapters = changed.chapters ? chapters_for_count(changed.chapters, count) : NULL;
    changed.chapters = chapters;
    changed.numbers = NULL;
    return fit_of(puzzles, &changed);
}

/* The count nearest to the book's own that is taken; 0 if there is none. */
static guint nearest_count(const Advice *advice) {
    const Printing *printing = &advice->options->printing;
    bool has_too_many = advice->fit == FIT_TOO_MANY;
    guint own = advice->puzzles->len;
    guint surely_too_many = (guint)printing_most_pages(printing, advice->options->paper) * MOST_PER_PAGE;
    guint surely_enough = (guint)printing_printer(printing)->fewest_pages * MOST_PER_PAGE;
    guint refused = has_too_many ? MIN(own, surely_too_many) : own;
    guint other = has_too_many ? 1 : own + surely_enough;
    while (MAX(refused, other) - MIN(refused, other) > 1) {
        guint middle = (refused + other) / 2;
        if (fit_of_count(advice, middle) == advice->fit)
            refused = middle;
        else
            other = middle;
    }
    return fit_of_count(advice, other) == FIT_TAKEN ? other : 0;
}

static void try_count(Advice *advice) {
    guint count = nearest_count(advice);
    if (!count)
        return;
    guint more = count - advice->puzzles->len;
    if (advice->options->printing.follows_count)
        advise(advice, "count", pool_printf(advice->pool, "‹count› %u", count));
    else if (advice->fit == FIT_TOO_MANY)
        /* TRANSLATORS: a remedy, which follows "Use". */
        advise(advice, "printer",
               pool_printf(advice->pool,
                           MSG_PLURAL("only the first %u puzzle in this volume",
                                      "only the first %u puzzles in this volume", (long)count),
                           count));
    else
        /* TRANSLATORS: a remedy, which follows "Use". */
        advise(advice, "printer",
               pool_printf(advice->pool,
                           MSG_PLURAL("%u more puzzle like the last", "%u more puzzles like the last", (long)more),
                           more));
}

/* The last place is kept for the count, which mends nearly any book. */
static void seek_remedies(Advice *advice) {
    try_white_stock(advice);
    try_grids_on_page(advice, false);
    /* Left to itself, a book already has as many answers on a page as look well. */
    if (advice->fit == FIT_TOO_FEW || advice->options->answers_per_page)
        try_grids_on_page(advice, true);
    const char *trim = advice->remedies->len < MOST_REMEDIES - 1 ? nearest_trim(advice, true) : NULL;
    if (trim)
        advise(advice, "paper", pool_printf(advice->pool, "‹paper› %s", trim));
    if (advice->remedies->len >= MOST_REMEDIES)
        g_ptr_array_set_size(advice->remedies, MOST_REMEDIES - 1);
    try_count(advice);
    if (!advice->remedies->len)
        /* TRANSLATORS: a remedy, which follows "Use". */
        advise(advice, "printer", MSG("another ‹printer›"));
}

static const char *describe_limit(const Advice *advice, int pages) {
    const Printing *printing = &advice->options->printing;
    const Printer *printer = printing_printer(printing);
    PaperSize trim = advice->options->paper;
    if (advice->fit == FIT_TOO_FEW)
        return pool_printf(advice->pool,
                           /* TRANSLATORS: %s is a print-on-demand service, such as "KDP". */
                           MSG_PLURAL("the book would have %d page, and %s takes at least %d.",
                                      "the book would have %d pages, and %s takes at least %d.", pages),
                           pages, printer->name, printer->fewest_pages);
    return pool_printf(
        advice->pool,
        /* TRANSLATORS: pages; a service such as "KDP"; pages; a size such as "6x9in"; and a "colour of paper". */
        MSG_PLURAL("the book would have %d page, and %s takes at most %d at %s on %s paper.",
                   "the book would have %d pages, and %s takes at most %d at %s on %s paper.", pages),
        pages, printer->name, printing_most_pages(printing, trim), trim.name, printing_stock_name(printing->stock));
}

static bool fail_for_pages(Advice *advice, int pages, GError **error) {
    seek_remedies(advice);
    const char *remedies = advice->remedies->pdata[0];
    for (guint i = 1; i < advice->remedies->len; i++)
        /* TRANSLATORS: the remedies so far, such as "--per-page 4", and another. */
        remedies = pool_printf(advice->pool, MSG_CONTEXT("remedies", "%s, or %s"), remedies,
                               (char *)advice->remedies->pdata[i]);
    /* TRANSLATORS: a sentence on why a printer would refuse the book; and remedies, such as "--per-page 4". */
    return fail_option(error, FAIL_DOES_NOT_FIT, advice->option, "%s Use %s.", describe_limit(advice, pages), remedies);
}

static const char *advise_on_trim(const Advice *advice) {
    const char *trim = nearest_trim(advice, true);
    if (trim)
        return pool_printf(advice->pool, MSG("Use ‹paper› %s."), trim);
    trim = nearest_trim(advice, false);
    if (trim)
        return pool_printf(advice->pool, MSG("Use ‹paper› %s, at which the number of pages must change too."), trim);
    /* TRANSLATORS: "them" are the sizes of page that a printer takes. */
    return MSG("None of them holds these grids as they are asked for.");
}

static bool fail_for_trim(const Advice *advice, GError **error) {
    const char *problem =
        pool_printf(advice->pool,
                    /* TRANSLATORS: a service such as "KDP"; and a size of page, such as "3x5in". "in" is inches. */
                    MSG("%s takes no trim of %s, only those 4 to 8.5 in wide and 6 to 11.69 in high."),
                    printing_printer(&advice->options->printing)->name, advice->options->paper.name);
    return fail_option(error, FAIL_DOES_NOT_FIT, "paper", "%s",
                       join_texts(message_words(), advice->pool, JOINT_SENTENCES, problem, advise_on_trim(advice)));
}

static bool check_symbols(const BookPlan *plan, GError **error) {
    for (guint i = 0; i < plan->sections->len; i++)
        if (book_plan_section(plan, i)->symbols->fills)
            return fail_option(error, FAIL_USAGE, "symbols",
                               "‹printer› is for a black-and-white interior, and colours as symbols need a colour one. "
                               "Use ‹symbols› shapes, or leave out ‹printer›.");
    return true;
}

bool printer_fit_check(const PrintPlan *print, GError **error) {
    const BookPlan *plan = print->plan;
    const Printing *printing = &plan->options->printing;
    if (printing->printer == PRINTER_NONE)
        return true;
    if (!check_symbols(plan, error))
        return false;
    g_autoptr(StringPool) pool = pool_new();
    g_autoptr(GPtrArray) remedies = g_ptr_array_new();
    Advice advice = {.plan = plan,
                     .puzzles = plan->puzzles,
                     .options = plan->options,
                     .fit = fit_of_plan(plan),
                     .pool = pool,
                     .remedies = remedies};
    if (advice.fit == FIT_WRONG_TRIM)
        return fail_for_trim(&advice, error);
    return advice.fit == FIT_TAKEN || fail_for_pages(&advice, printing_pages(printing, plan->pages), error);
}

bool printer_fit_check_puzzles(const GArray *puzzles, const BookOptions *options, GError **error) {
    if (options->printing.printer == PRINTER_NONE)
        return true;
    g_auto(PrintPlan) print = {0};
    return print_plan_init(&print, puzzles, options, error) && printer_fit_check(&print, error);
}
