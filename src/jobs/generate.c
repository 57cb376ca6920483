/* `generate`: new puzzles. */
#include "jobs/common/generating.h"
#include "jobs/common/grid_options.h"
#include "jobs/common/preview_puzzles.h"
#include "jobs/common/puzzle_sink.h"
#include "jobs/common/refusals.h"
#include "jobs/job_table.h"
#include "print/printer_fit.h"

static bool take_puzzle(const Analysis *analysis, void *sink) {
    return puzzle_sink_add(sink, analysis, NULL);
}

static bool resolve_orders(const Job *job, GArray *orders, Shape *shape, GError **error) {
    if (!grid_options_shape(job, g_array_index(orders, Order, 0).pattern_size, shape, error))
        return false;
    for (guint i = 0; i < orders->len; i++)
        if (!order_resolve(&g_array_index(orders, Order, i), *shape, error))
            return false;
    return true;
}

static long count_puzzles(const GArray *orders) {
    gint64 total = 0;
    for (guint i = 0; i < orders->len; i++)
        total += g_array_index(orders, Order, i).count;
    return (long)MIN(total, G_MAXLONG);
}

static bool make_puzzles(Generator *generator, const GArray *orders, GError **error) {
    for (guint i = 0; i < orders->len; i++) {
        const Order *order = &g_array_index(orders, Order, i);
        long made;
        GeneratorOutcome outcome = generator_make(generator, &order->request, order->count, &made);
        /* The sink knows why it stopped, and says so when it is finished. */
        if (outcome == MADE_STOPPED)
            break;
        if (outcome != MADE_ALL)
            return order_fail(order, outcome, made, error);
    }
    return true;
}

/* Before any puzzle is made, unless the levels that turn up will decide the chapters. */
static bool check_printer_takes(const GArray *orders, const PuzzleSink *sink, GError **error) {
    if (sink->book.printing.printer == PRINTER_NONE || !outputs_have_print(&sink->outputs) || sink->preview ||
        g_array_index(orders, Order, 0).request.level == LEVEL_ANY)
        return true;
    g_autoptr(GArray) blanks = g_array_new(FALSE, FALSE, sizeof(Analysis));
    orders_append_blanks(orders, sink->book.title != NULL, blanks);
    return printer_fit_check_puzzles(blanks, &sink->book, error);
}

static bool preview(Generating *generating, const GArray *orders, PuzzleSink *sink, const Seed *seed, GError **error) {
    if (!preview_new_puzzles(sink->preview, generating, orders, sink->puzzles, &sink->book, error) ||
        !preview_write(sink->preview, &sink->outputs, error))
        return false;
    seed_report(generating->job, seed);
    return true;
}

static bool run(Job *job, GError **error) {
    g_autoptr(GArray) orders = orders_read(job, LEVEL_MEDIUM, error);
    Shape shape;
    Seed seed;
    if (!orders || !resolve_orders(job, orders, &shape, error) || !seed_read(job, &seed, error))
        return false;
    long total = count_puzzles(orders);
    g_auto(PuzzleSink) sink = {0};
    if (!puzzle_sink_open(&sink, job, error) || !puzzle_sink_expect(&sink, total, shape, error))
        return false;
    sink.book.has_chapters |= orders->len > 1;
    if (!check_printer_takes(orders, &sink, error))
        return false;

    /* Results are used as they come, so their seed is told first; a file's only once the file is there. */
    bool has_files = job_has(job, OPT_OUTPUT) || job_has(job, OPT_COVER);
    if (!has_files)
        seed_report(job, &seed);
    g_auto(Generating) generating = {0};
    if (!generating_begin(&generating, job, &seed, total, error))
        return false;
    if (sink.preview)
        return preview(&generating, orders, &sink, &seed, error);
    generating.generator.wanted = puzzle_sink_wants(&sink);
    generating.generator.take = take_puzzle;
    generating.generator.data = &sink;
    if (!make_puzzles(&generating.generator, orders, error))
        return false;
    generating_report_scarcity(&generating, shape);
    return has_files ? puzzle_sink_finish_seeded(&sink, &seed, error) : puzzle_sink_finish(&sink, error);
}

const JobType generate_job = {
    .info = {.name = "generate", .summary = "Make new puzzles, each with one solution and no need to guess."},
    .options = OPTION_LIST(MAKE_OPTIONS, OUTPUT_OPTIONS, BOOK_OPTIONS, OPT_PRETTY, OPT_JOBS, OPT_KIND, OPT_SIZE,
                           OPT_BOX, OPT_COUNT, OPT_TECHNIQUE, OPT_AVOID, OPT_ENCODING),
    .run = run,
};
