#include "jobs/common/orders.h"

#include "batch/analysis.h"
#include "engine/latin/cages/line.h"
#include "read/pattern.h"

#include <string.h>

static bool read_pattern(const Job *job, Order *order, GError **error) {
    const char *path = job_text(job, OPT_PATTERN);
    g_autoptr(Source) source = source_open(&job->storage, path, job_text(job, OPT_ENCODING), error);
    if (source && pattern_read(source, &order->request.pattern, &order->pattern_size, error))
        return true;
    g_prefix_error(error, "%s: ", path);
    return false;
}

static const struct {
    OptionId option;
    Control control;
} control_options[] = {{OPT_SYMMETRY, CONTROL_SYMMETRY}, {OPT_BALANCED, CONTROL_BALANCE},
                       {OPT_PATTERN, CONTROL_PATTERN},   {OPT_MINIMAL, CONTROL_MINIMAL},
                       {OPT_CLUES, CONTROL_CLUES},       {OPT_OPERATIONS, CONTROL_OPERATIONS}};

static unsigned read_controls(const Job *job) {
    unsigned controls = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(control_options); i++)
        if (job_has(job, control_options[i].option))
            controls |= control_options[i].control;
    return controls;
}

const char *order_option_outside(const Order *order, unsigned controls) {
    for (size_t i = 0; i < G_N_ELEMENTS(control_options); i++)
        if (order->controls & ~controls & control_options[i].control)
            return option_table[control_options[i].option].name;
    return NULL;
}

static bool read_operations(const Job *job, unsigned *operations, GError **error) {
    const char *text = job_text(job, OPT_OPERATIONS);
    bool is_sound = true;
    for (const char *at = text; at && *at; at = g_utf8_next_char(at)) {
        Operation operation = OPERATION_HIDDEN;
        if (*at == ',' || *at == ' ')
            continue;
        is_sound &= operation_read((LineField){at, (size_t)(g_utf8_next_char(at) - at)}, &operation);
        *operations |= 1U << operation;
    }
    return !text || (is_sound && *operations && *operations < 1U << OPERATION_HIDDEN) ||
           fail_option(error, FAIL_USAGE, "operations",
                       "‹operations› takes some of + - * and /, such as +-, not \"%s\".", text);
}

/* What all the orders share. A number of clues or a pattern decides the level, unless one is named. */
static bool read_common(const Job *job, Level usual_level, Order *order, GError **error) {
    bool fixes_givens = job_has(job, OPT_CLUES) || job_has(job, OPT_PATTERN);
    *order = (Order){.request = {.level = fixes_givens ? LEVEL_ANY : usual_level,
                                 .level_is_default = !job_has(job, OPT_LEVEL),
                                 .is_minimal = job_has(job, OPT_MINIMAL),
                                 .symmetry = (Symmetry)job_choice(job, OPT_SYMMETRY, SYMMETRY_DEFAULT),
                                 .clues = job_number(job, OPT_CLUES, 0),
                                 .is_balanced = job_has(job, OPT_BALANCED),
                                 .has_pattern = job_has(job, OPT_PATTERN)},
                     .count = job_number(job, OPT_COUNT, 1),
                     .controls = read_controls(job),
                     .technique = job_text(job, OPT_TECHNIQUE)};
    if (order->technique && !job_forbid(job, OPTION_LIST(OPT_CLUES, OPT_PATTERN, OPT_BALANCED, OPT_MINIMAL),
                                        "‹%s› applies only without ‹technique›, which decides the givens.", error))
        return false;
    return read_operations(job, &order->request.operations, error) &&
           (!order->request.has_pattern || read_pattern(job, order, error));
}

/* "easy" or "easy:50". */
static bool read_level(char *text, Order *order, GError **error) {
    char *count = strchr(text, ':');
    if (count)
        *count++ = '\0';
    int level = 0;
    if (!option_parse_choice(OPT_LEVEL, g_strstrip(text), &level, error))
        return false;
    order->request.level = (Level)level;
    return !count || option_parse_number(OPT_COUNT, g_strstrip(count), MOST_PUZZLES, &order->count, error);
}

static bool add_levels(const Job *job, const Order *common, GArray *orders, GError **error) {
    const char *text = job_text(job, OPT_LEVEL);
    /* An empty text would split into no levels, where it should be one that is refused. */
    g_auto(GStrv) levels = g_strsplit(*text ? text : " ", ",", 0);
    bool uses_count = false;
    for (char **level = levels; *level; level++) {
        Order order = *common;
        uses_count |= !strchr(*level, ':');
        if (!read_level(*level, &order, error))
            return false;
        g_array_append_val(orders, order);
    }
    return uses_count ||
           job_forbid(job, OPTION_LIST(OPT_COUNT), "‹%s› applies only to levels without a count of their own.", error);
}

GArray *orders_read(const Job *job, Level usual_level, GError **error) {
    Order common;
    if (!read_common(job, usual_level, &common, error))
        return NULL;
    g_autoptr(GArray) orders = g_array_new(FALSE, FALSE, sizeof(Order));
    if (!job_has(job, OPT_LEVEL))
        g_array_append_val(orders, common);
    else if (!add_levels(job, &common, orders, error))
        return NULL;
    return g_steal_pointer(&orders);
}

void order_append_blanks(const Order *order, GArray *puzzles) {
    Grid empty = grid_blank(order->request.shape);
    Analysis blank = {.givens = empty, .solution = empty, .grade.level = order->request.level};
    for (int i = 0; i < order->count; i++)
        g_array_append_val(puzzles, blank);
}

static int by_level(const void *a, const void *b) {
    return (int)((const Order *)a)->request.level - (int)((const Order *)b)->request.level;
}

void orders_append_blanks(const GArray *orders, bool is_sorted, GArray *puzzles) {
    g_autoptr(GArray) in_order = g_array_copy((GArray *)orders);
    if (is_sorted)
        g_array_sort(in_order, by_level);
    for (guint i = 0; i < in_order->len; i++)
        order_append_blanks(&g_array_index(in_order, Order, i), puzzles);
}
