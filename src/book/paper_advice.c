#include "book/paper_advice.h"

#include "base/joints.h"

/* The smallest first. */
static const char *const usual_papers[] = {"4x6in", "5x8in",  "a5",    "6x9in",   "7x10in",  "8x10in",
                                           "a4",    "letter", "legal", "11x17in", "18x24in", "36x48in"};

static const char *find_paper(const GArray *puzzles, BookOptions options, bool is_typeset, BookFits *fits) {
    PaperSize own = options.paper;
    for (size_t i = 0; i < G_N_ELEMENTS(usual_papers); i++) {
        paper_parse(usual_papers[i], &options.paper);
        bool is_larger = options.paper.width > own.width || options.paper.height > own.height;
        bool is_taken =
            options.printing.printer == PRINTER_NONE || printing_most_pages(&options.printing, options.paper);
        if (is_larger && is_taken && (is_typeset || options.paper.code) && fits(puzzles, &options))
            return usual_papers[i];
    }
    return NULL;
}

static const char *no_paper_holds(const BookOptions *options, bool is_typeset, StringPool *pool) {
    if (options->printing.printer != PRINTER_NONE)
        /* TRANSLATORS: a print-on-demand service, such as "KDP". A trim is a size of page. */
        return pool_printf(pool, MSG("No trim of %s's holds the book."), printing_printer(&options->printing)->name);
    return is_typeset ? MSG("No usual paper holds the book.") : MSG("No paper of a workbook holds the book.");
}

static const char *what_to_leave_out(bool is_large_print, bool has_dates) {
    if (is_large_print && has_dates)
        return MSG("Leave out ‹large-print› or ‹dates› or those puzzles.");
    if (is_large_print)
        return MSG("Leave out ‹large-print› or those puzzles.");
    return has_dates ? MSG("Leave out ‹dates› or those puzzles.") : MSG("Leave out those puzzles.");
}

static const char *advise(const GArray *puzzles, const BookOptions *options, bool is_typeset, BookFits *fits,
                          StringPool *pool) {
    const char *paper = find_paper(puzzles, *options, is_typeset, fits);
    if (paper && options->is_large_print)
        return pool_printf(pool, MSG("Use ‹paper› %s or larger, or leave out ‹large-print›."), paper);
    if (paper)
        return pool_printf(pool, MSG("Use ‹paper› %s or larger."), paper);
    return join_texts(message_words(), pool, JOINT_SENTENCES, no_paper_holds(options, is_typeset, pool),
                      what_to_leave_out(options->is_large_print, options->first_day && is_typeset));
}

void paper_advice_add(const GArray *puzzles, const BookOptions *options, bool is_typeset, BookFits *fits,
                      GError **error) {
    if (!error || !*error || g_strcmp0(error_option(*error), "paper") != 0)
        return;
    g_autoptr(StringPool) pool = pool_new();
    const char *advice = advise(puzzles, options, is_typeset, fits, pool);
    g_autoptr(GError) problem = g_steal_pointer(error);
    error_set_option(error, FAIL_DOES_NOT_FIT, "paper", "%s",
                     join_texts(message_words(), pool, JOINT_SENTENCES, problem->message, advice));
}
