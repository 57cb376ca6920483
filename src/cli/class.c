/* `class`: a named workbook for each pupil, sheets to print, and the teacher's key. */
#include "classroom/assign.h"
#include "classroom/handouts.h"
#include "cli/arguments.h"
#include "cli/book_options.h"
#include "cli/console.h"
#include "cli/orders.h"

enum { MOST_PER_PUPIL = 50 };

static GArray *read_pupils(const Arguments *arguments, Level usual, GError **error) {
    const char *path = arguments->operands[0];
    g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(Source) source = source_open(&job_storage, path, argument_text(arguments, OPT_ENCODING), error);
    GArray *pupils = source ? roster_read(source, argument_text(arguments, OPT_SHEET), notes, error) : NULL;
    g_prefix_error(error, "%s: ", path);
    for (guint i = 0; pupils && i < notes->len; i++)
        console_say(EXIT_FINE, "%s: %s", path, (char *)notes->pdata[i]);
    for (guint i = 0; pupils && i < pupils->len; i++)
        if (g_array_index(pupils, Pupil, i).level == LEVEL_ANY)
            g_array_index(pupils, Pupil, i).level = usual;
    return pupils;
}

static bool settle_levels(const Arguments *arguments, const GArray *pupils, Order order, Assignment *assignment,
                          GError **error) {
    Shape shape;
    if (!orders_read_shape(arguments, 0, &shape, error))
        return false;
    for (Level level = LEVEL_BEGINNER; level < LEVEL_EXTREME; level++) {
        Order own = order;
        own.request.level = level;
        own.request.level_is_default = false;
        own.count = (int)assignment_need(assignment, pupils, level);
        if (own.count && !orders_settle(&own, shape, error))
            return false;
        assignment->requests[level] = own.request;
    }
    return true;
}

static bool assign(const Arguments *arguments, const Seed *seed, Key *key, GError **error) {
    g_autoptr(GArray) orders = orders_read(arguments, LEVEL_EASY, error);
    if (!orders)
        return false;
    Order order = g_array_index(orders, Order, 0);
    if (orders->len > 1 || order.count > MOST_PER_PUPIL)
        return fail(error, FAIL_USAGE,
                    "a class takes one --level, for pupils who have none in the roster, and a --count up to %d.",
                    MOST_PER_PUPIL);
    Assignment assignment = {.count = order.count, .is_same = arguments->switches[OPT_SAME], .seed = seed->number};
    g_autoptr(GArray) pupils = read_pupils(arguments, order.request.level, error);
    g_auto(Generator) generator = {.seed = seed->number};
    generator_init(&generator);
    if (!pupils || !argument_threads(arguments, &generator.threads, error) ||
        !settle_levels(arguments, pupils, order, &assignment, error) || !orders_avoid(arguments, &generator, error))
        return false;
    Outcome outcome = assign_puzzles(&assignment, pupils, &generator, key);
    order = (Order){.request = assignment.requests[assignment.failed_level],
                    .count = (int)assignment_need(&assignment, pupils, assignment.failed_level)};
    if (assignment.fewest_shuffles)
        console_say(EXIT_FINE, "The shuffles ran out: a puzzle has only %d, so some pupils have the very same one.",
                    assignment.fewest_shuffles);
    return outcome == MADE_ALL || orders_fail(&order, outcome, assignment.made, error);
}

static bool run(const Arguments *arguments, GError **error) {
    char **folders = arguments->values[OPT_OUTPUT];
    if (!folders || folders[1])
        return fail(error, FAIL_USAGE, "class writes one folder: add -o week12.");
    BookOptions options;
    g_autoptr(SymbolSet) symbols = NULL;
    Seed seed;
    int help = HELP_CONFLICTS;
    g_autoptr(Key) key = key_new();
    if (!book_options_read(arguments, &options, &symbols, error) || !seed_read(arguments, &seed, error) ||
        !argument_choice(arguments, OPT_HELP_LEVEL, &help, error) || !assign(arguments, &seed, key, error))
        return false;
    options.seed = seed.text;
    if (!handouts_write(key, &options, (Help)help, &job_storage, folders[0], error))
        return false;
    guint each = key_pupil_tasks(key, 0);
    guint pupils = key->tasks->len / each;
    console_say(
        EXIT_FINE,
        "Wrote %s: %u puzzle%s each for %u pupil%s. Hand out pupils/, or print sheets.pdf; keep key.xlsx for marking.",
        folders[0], each, plural(each), pupils, plural(pupils));
    book_options_tell_paper(&options);
    seed_tell(arguments, &seed);
    return true;
}

const Command class_command = {
    .name = "class",
    .operands = ONE_OPERAND,
    .operand_name = "ROSTER",
    .summary = "Make a named workbook for each pupil, sheets to print and the teacher's key.",
    EXAMPLES("class roster.xlsx --size 6 --count 3 -o week12", "class names.txt --same --help-level options -o week13"),
    .options = WITH(OPT_OUTPUT) | WITH(OPT_FORCE) | WITH(OPT_KIND) | WITH(OPT_SIZE) | WITH(OPT_BOX) | WITH(OPT_LEVEL) |
               WITH(OPT_COUNT) | WITH(OPT_SYMMETRY) | WITH(OPT_AVOID) | WITH(OPT_SEED) | WITH(OPT_JOBS) |
               WITH(OPT_SHEET) | WITH(OPT_ENCODING) | WITH(OPT_SAME) | WITH(OPT_HELP_LEVEL) | WITH(OPT_PER_PAGE) |
               WITH(OPT_PAPER) | WITH(OPT_LARGE_PRINT),
    .run = run,
};
