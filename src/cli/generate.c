/* `generate`: new puzzles. */
#include "cli/arguments.h"
#include "cli/orders.h"
#include "cli/progress.h"
#include "cli/shelf.h"

static bool shelve(const Analysis *analysis, void *data) {
    Shelf *shelf = data;
    progress_set((double)(shelf->count + 1) / (double)shelf->expected);
    return shelf_add(shelf, analysis, NULL, NULL);
}

static bool settle_all(const Arguments *arguments, GArray *orders, long *total, GError **error) {
    Shape shape;
    if (!orders_read_shape(arguments, g_array_index(orders, Order, 0).pattern_size, &shape, error))
        return false;
    for (guint i = 0; i < orders->len; i++) {
        Order *order = &g_array_index(orders, Order, i);
        *total += order->count;
        if (!orders_settle(order, shape, error))
            return false;
    }
    return true;
}

static bool run(const Arguments *arguments, GError **error) {
    g_autoptr(GArray) orders = orders_read(arguments, LEVEL_MEDIUM, error);
    g_auto(Shelf) shelf = {0};
    Seed seed;
    int threads;
    long total = 0;
    if (!orders || !settle_all(arguments, orders, &total, error) || !seed_read(arguments, &seed, error) ||
        !argument_threads(arguments, &threads, error) || !shelf_open(&shelf, arguments, error) ||
        !shelf_check_room(&shelf, total, g_array_index(orders, Order, 0).request.shape, error))
        return false;

    shelf.expected = total;
    shelf.book.has_chapters |= orders->len > 1;
    /* Lines are used as they come, so their seed is told first; a file's only once the file is there. */
    if (!argument_given(arguments, OPT_OUTPUT))
        seed_tell(arguments, &seed);
    g_auto(Generator) generator = {
        .seed = seed.number, .threads = threads, .wanted = shelf_wants(&shelf), .take = shelve, .data = &shelf};
    generator_init(&generator);
    if (!orders_avoid(arguments, &generator, error))
        return false;
    Outcome outcome = MADE_ALL;
    for (guint i = 0; i < orders->len && outcome == MADE_ALL; i++) {
        const Order *order = &g_array_index(orders, Order, i);
        long made;
        outcome = generator_make(&generator, &order->request, order->count, &made);
        if (outcome != MADE_ALL && outcome != MADE_STOPPED)
            return orders_fail(order, outcome, made, error);
    }
    return argument_given(arguments, OPT_OUTPUT) ? shelf_finish_seeded(&shelf, arguments, &seed, error)
                                                 : shelf_finish(&shelf, error);
}

const Command generate_command = {
    .name = "generate",
    .summary = "Make new puzzles, each with one solution and no need to guess.",
    EXAMPLES("generate --level easy --count 60 --per-page 6 -o book.xlsx",
             "generate --size 6 --level beginner --pretty", "generate --count 1000 --seed 7 -o puzzles.txt"),
    .options = SHELF_OPTIONS | MAKE_OPTIONS | WITH(OPT_KIND) | WITH(OPT_SIZE) | WITH(OPT_BOX) | WITH(OPT_COUNT) |
               WITH(OPT_AVOID) | WITH(OPT_ENCODING),
    .run = run,
};
