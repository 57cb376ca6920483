#include "cli/orders.h"

#include "cli/arguments.h"
#include "cli/console.h"
#include "engine/kinds.h"
#include "read/pattern.h"

enum { MOST_PUZZLES = 1000000000 };

bool orders_fail_size(const char *what, const int *allowed, int size, GError **error) {
    g_autoptr(GString) sizes = g_string_new("");
    for (const int *known = allowed; *known; known++)
        g_string_append_printf(sizes, "%s%d", known == allowed ? "" : known[1] ? ", " : " or ", *known);
    return fail(error, FAIL_USAGE, "there is no %s of size %d. Choose --size %s.", what, size, sizes->str);
}

bool orders_read_shape(const Arguments *arguments, int usual_size, Shape *shape, GError **error) {
    int id = KIND_SUDOKU;
    Shape boxes = {0};
    if (!argument_choice(arguments, OPT_KIND, &id, error) || !argument_boxes(arguments, &boxes, error))
        return false;
    const Kind *kind = kind_by_id((KindId)id);
    int size = boxes.size ? boxes.size : usual_size ? usual_size : kind->default_size;
    if (!argument_number(arguments, OPT_SIZE, 1, 1000, &size, error))
        return false;
    if (!kind_has_size(kind, size))
        return orders_fail_size(kind->title, kind->sizes, size, error);
    if (boxes.size && (boxes.size != size || boxes.kind != id))
        return fail(error, FAIL_USAGE, "--box %s does not fit a %s of size %d.", argument_text(arguments, OPT_BOX),
                    kind->title, size);
    *shape = boxes.size ? boxes : kind->shape(size);
    return true;
}

/* "easy" or "easy:50". */
static bool read_level(char *text, Order *order, bool *uses_count, GError **error) {
    char *count = strchr(text, ':');
    if (count)
        *count++ = '\0';
    *uses_count |= !count;
    int level = 0;
    if (!parse_choice(OPT_LEVEL, g_strstrip(text), &level, error))
        return false;
    order->request.level = (Level)level;
    return !count || parse_number(OPT_COUNT, g_strstrip(count), 1, MOST_PUZZLES, &order->count, error);
}

static bool read_pattern(const Arguments *arguments, Order *order, GError **error) {
    const char *path = argument_text(arguments, OPT_PATTERN);
    order->request.has_pattern = path != NULL;
    g_autoptr(Source) source =
        path ? source_open(&job_storage, path, argument_text(arguments, OPT_ENCODING), error) : NULL;
    if (!path || (source && pattern_read(source, &order->request.pattern, &order->pattern_size, error)))
        return true;
    g_prefix_error(error, "%s: ", path);
    return false;
}

GArray *orders_read(const Arguments *arguments, Level level, GError **error) {
    Order usual = {.request.level = level, .count = 1};
    int symmetry = SYMMETRY_DEFAULT;
    if (!argument_number(arguments, OPT_COUNT, 1, MOST_PUZZLES, &usual.count, error) ||
        !argument_number(arguments, OPT_CLUES, 1, MAX_SQUARES, &usual.request.clues, error) ||
        !argument_choice(arguments, OPT_SYMMETRY, &symmetry, error) || !read_pattern(arguments, &usual, error))
        return NULL;
    usual.request.symmetry = (Symmetry)symmetry;
    usual.request.level_is_default = !argument_given(arguments, OPT_LEVEL);
    usual.request.is_minimal = arguments->switches[OPT_MINIMAL];
    usual.controls = (argument_given(arguments, OPT_SYMMETRY) ? CONTROL_SYMMETRY : 0U) |
                     (arguments->switches[OPT_BALANCED] ? CONTROL_BALANCE : 0U) |
                     (usual.request.has_pattern ? CONTROL_PATTERN : 0U) |
                     (usual.request.is_minimal ? CONTROL_MINIMAL : 0U);
    usual.request.is_balanced = arguments->switches[OPT_BALANCED];
    if (usual.request.clues || usual.request.has_pattern)
        usual.request.level = LEVEL_ANY;
    g_autoptr(GArray) orders = g_array_new(FALSE, FALSE, sizeof(Order));
    const char *text = argument_text(arguments, OPT_LEVEL);
    g_auto(GStrv) levels = g_strsplit(text && !*text ? " " : text ? text : "", ",", 0);
    bool uses_count = !text;
    if (!text)
        g_array_append_val(orders, usual);
    for (char **each = levels; *each; each++) {
        Order order = usual;
        if (!read_level(*each, &order, &uses_count, error))
            return NULL;
        g_array_append_val(orders, order);
    }
    if (!uses_count && !arguments_forbid(arguments, WITH(OPT_COUNT), "to levels without a count of their own", error))
        return NULL;
    return g_steal_pointer(&orders);
}

/* "easy 9x9 Sudoku" */
static char *describe(const Request *request) {
    return g_strdup_printf("%s%s%dx%d %s", request->level == LEVEL_ANY ? "" : level_names[request->level],
                           request->level == LEVEL_ANY ? "" : " ", request->shape.size, request->shape.size,
                           kind_by_id((KindId)request->shape.kind)->title);
}

bool orders_settle(Order *order, Shape shape, GError **error) {
    static const char *const control_flags[] = {"symmetry", "balanced", "pattern", "minimal"};
    const Kind *kind = kind_by_id((KindId)shape.kind);
    Request *request = &order->request;
    if (order->controls & ~kind->controls)
        return fail(error, FAIL_USAGE, "--%s does not apply to %s.",
                    control_flags[__builtin_ctz(order->controls & ~kind->controls)], kind->title);
    request->count = order->count;
    if (request->has_pattern && order->pattern_size != shape.size)
        return fail(error, FAIL_USAGE, "the pattern is %dx%d, but the puzzle is %dx%d.", order->pattern_size,
                    order->pattern_size, shape.size, shape.size);
    request->shape = shape;
    Refusal refusal = kind->resolve(request);
    g_autofree char *what = describe(request);
    switch (refusal.reason) {
    case REFUSED_LEVEL:
        return fail(error, FAIL_USAGE, "there is no %s%s. The nearest is --level %s.", what,
                    kind->controls & CONTROL_MINIMAL ? " with that many clues" : "", level_names[refusal.nearest]);
    case REFUSED_CLUES:
        if (request->has_pattern)
            return fail(error, FAIL_USAGE, "no %s has %d givens, as this pattern does. The nearest is %d.", what,
                        set_count(&request->pattern), refusal.nearest);
        return fail(error, FAIL_USAGE, "no %s has %d %s. The nearest is --clues %d.", what, request->clues,
                    kind->clue_word, refusal.nearest);
    case REFUSED_COUNT:
        return fail(error, FAIL_USAGE,
                    "only %d different %dx%d %s puzzles exist. Try a lower --count, or a larger --size.",
                    refusal.nearest, shape.size, shape.size, kind->title);
    case REFUSED_BALANCE:
        if (!refusal.nearest)
            return fail(error, FAIL_USAGE, "a %s with that symmetry cannot be --balanced. Use --symmetry none.", what);
        return fail(error, FAIL_USAGE, "%d boxes cannot share %d givens equally. The nearest is --clues %d.",
                    shape.size, request->clues, refusal.nearest);
    case REFUSED_PATTERN:
        return fail(
            error, FAIL_USAGE,
            "the pattern, with its %d givens, does not meet --clues, --symmetry or --balanced. Leave those out.",
            refusal.nearest);
    case REFUSED_OPEN_LINES:
        return fail(error, FAIL_USAGE,
                    "the pattern leaves two rows, or two columns, of the same boxes empty. They could swap, so "
                    "show a square in one.");
    case REFUSED_SYMMETRY:
        return fail(error, FAIL_USAGE,
                    "--symmetry %s cannot have %d givens in a %s. Use --clues %d, or --symmetry none.",
                    option_specs[OPT_SYMMETRY].choices[request->symmetry], request->clues, what, refusal.nearest);
    default:
        return true;
    }
}

bool orders_fail(const Order *order, Outcome outcome, long made, GError **error) {
    const Request *request = &order->request;
    g_autofree char *what = describe(request);
    const char *freer =
        request->symmetry == SYMMETRY_NONE || request->symmetry == SYMMETRY_DEFAULT ? "" : ", or --symmetry none";
    if (outcome == MADE_NO_MORE)
        return fail(
            error, FAIL_USAGE,
            "only %ld different %s puzzles of this sort turned up, not %d. Try a lower --count, or another size%s.",
            made, what, order->count, freer);
    return fail(error, FAIL_USAGE, "gave up: no %s like that turned up%s. Try %s%s.", what, made ? " often enough" : "",
                request->has_pattern   ? "a pattern with more givens, spread over every box, or another --level"
                : request->is_balanced ? "another --clues or --level, or no --balanced"
                : request->clues       ? "another --clues or --level"
                                       : "another --level",
                freer);
}

typedef struct {
    Generator *generator;
    long count;
    GError **error;
} Avoiding;

static bool avoid(const LocatedGrid *found, void *data) {
    Avoiding *avoiding = data;
    avoiding->count += located_is_puzzle(found);
    if (located_is_puzzle(found))
        generator_avoid(avoiding->generator, &found->givens);
    return true;
}

/* A puzzle that could not be read could be made again, so that is a failure. */
static void fail_to_avoid(const char *sentence, void *data) {
    error_set(((Avoiding *)data)->error, FAIL_USAGE, "%s", sentence);
}

bool orders_avoid(const Arguments *arguments, Generator *generator, GError **error) {
    for (char **path = arguments->values[OPT_AVOID]; path && *path; path++) {
        Avoiding avoiding = {generator, 0, error};
        g_autoptr(Source) source = source_open(&job_storage, *path, argument_text(arguments, OPT_ENCODING), error);
        if (source && source_read(source, &(Overrides){0}, &(Listener){avoid, fail_to_avoid, &avoiding}, error) &&
            !avoiding.count)
            error_set(error, FAIL_USAGE, "it holds no puzzle to avoid.");
        if (*error) {
            g_prefix_error(error, "%s: ", *path);
            return false;
        }
    }
    return true;
}

bool seed_read(const Arguments *arguments, Seed *seed, GError **error) {
    const char *text = argument_text(arguments, OPT_SEED);
    /* Fifteen digits at most, so that a seed survives being kept in a spreadsheet. */
    guint64 number = ((guint64)g_random_int() << 32 | g_random_int()) % 1000000000000000;
    if (text && !g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT64, &number, NULL))
        return fail(error, FAIL_USAGE, "--seed takes a whole number from 0 up, not \"%s\".", text);
    seed->number = number;
    g_snprintf(seed->text, sizeof seed->text, "%" G_GUINT64_FORMAT, number);
    return true;
}

void seed_tell(const Arguments *arguments, const Seed *seed) {
    if (!argument_given(arguments, OPT_SEED))
        console_say(EXIT_FINE, "Seed %s: --seed %s makes the same again.", seed->text, seed->text);
}
