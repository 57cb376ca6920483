/* `template`: a self-contained workbook that deals its own puzzles. */
#include "workbook/templates/template.h"
#include "cli/arguments.h"
#include "cli/console.h"
#include "cli/orders.h"
#include "cli/output.h"
#include "cli/suggest.h"
#include "engine/kinds.h"

static const Template *find_template(const char *name, GError **error) {
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const Template *const *template = templates; *template; template ++) {
        if (g_ascii_strcasecmp((*template)->name, name) == 0)
            return *template;
        g_strv_builder_add(builder, (*template)->name);
    }
    g_auto(GStrv) names = g_strv_builder_end(builder);
    g_autofree char *hint = suggestion(name, (const char *const *)names, "");
    g_autofree char *list = g_strjoinv(", ", names);
    error_set(error, FAIL_USAGE, "there is no template \"%s\".%s Choose from: %s.", name, hint, list);
    return NULL;
}

static bool read_shape(const Arguments *arguments, const Template *template, Shape *shape, GError **error) {
    int size = template->size;
    if (!argument_number(arguments, OPT_SIZE, 1, 1000, &size, error))
        return false;
    for (const int *known = template->sizes; *known; known++) {
        if (*known == size) {
            *shape = kind_by_id(template->kind)->shape(size);
            return true;
        }
    }
    return orders_fail_size(template->name, template->sizes, size, error);
}

static bool make_stock(const Template *template, Shape shape, Generator *generator, GArray *puzzles, GError **error) {
    for (int bank = 0; bank < template->bank_count; bank++) {
        Order order = {.request = template->banks[bank], .count = BANK_DEPTH};

        if (!orders_settle(&order, shape, error))
            return false;
        Outcome outcome = generator_collect(generator, &order.request, order.count, puzzles);
        if (outcome != MADE_ALL)
            return orders_fail(&order, outcome, puzzles->len % BANK_DEPTH, error);
    }
    return true;
}

static bool run(const Arguments *arguments, GError **error) {
    const Template *template = find_template(arguments->operands[0], error);
    g_autoptr(GArray) puzzles = g_array_new(FALSE, FALSE, sizeof(Analysis));
    Stock stock = {.puzzles = puzzles};
    Seed seed = {1, "1"}; /* the same bank every time, unless another is asked for */
    int threads;
    g_auto(Output) output = {0};
    if (!template || !read_shape(arguments, template, &stock.shape, error) ||
        !argument_threads(arguments, &threads, error) ||
        (argument_given(arguments, OPT_SEED) && !seed_read(arguments, &seed, error)) ||
        !output_open(&output, arguments, arguments->values[OPT_OUTPUT], false, error))
        return false;
    if (output.formats != 1U << FORMAT_WORKBOOK || output.destinations->len != 1)
        return fail(error, FAIL_USAGE, "a template is one workbook: add -o %s.xlsx.", template->name);
    g_auto(Generator) generator = {.seed = seed.number, .threads = threads};
    generator_init(&generator);
    if (!make_stock(template, stock.shape, &generator, puzzles, error))
        return false;
    Canvas *canvas = canvas_begin(g_array_index(output.destinations, Destination, 0).draft, &job_words, seed.text);
    template->build(canvas, &stock);
    g_autofree char *contents =
        g_strdup_printf("the %s template, with a bank of %u puzzles", template->name, puzzles->len);
    return canvas_finish(canvas, error) && output_commit(&output, contents, error);
}

const Command template_command = {
    .name = "template",
    .operands = ONE_OPERAND,
    .operand_name = "NAME",
    .summary = "Write a workbook that deals its own puzzles: puzzler, endless, mini or doppelblock.",
    EXAMPLES("template endless -o endless.xlsx", "template mini --size 4 --seed 2 -o mini4.xlsx"),
    .options = WITH(OPT_OUTPUT) | WITH(OPT_FORCE) | WITH(OPT_SIZE) | WITH(OPT_SEED) | WITH(OPT_JOBS),
    .run = run,
};
