#include "jobs/common/refusals.h"

#include "engine/reach.h"
#include "engine/teaching.h"
#include "jobs/common/technique_choice.h"

/* "easy 9x9 Sudoku" */
static char *describe(const Request *request) {
    int size = request->shape.size;
    const char *title = kind_by_id((KindId)request->shape.kind)->title;
    if (request->level == LEVEL_ANY)
        return g_strdup_printf("%dx%d %s", size, size, title);
    return g_strdup_printf("%s %dx%d %s", level_names[request->level], size, size, title);
}

char *order_describe(const Order *order) {
    return describe(&order->request);
}

#define IMPOSSIBLE(option, ...) fail_option(error, FAIL_IMPOSSIBLE, option, __VA_ARGS__)

/* NULL if no number is within reach. */
static char *offer_clues(const Request *request, const Grid *solution) {
    int nearest = reach_nearest_clues(request, solution);
    const char *at_level = request->level == LEVEL_ANY ? "" : " at that level";
    return nearest ? g_strdup_printf("The nearest that is sure to be made%s is ‹clues› %d", at_level, nearest) : NULL;
}

static bool fail_for_clues(const Order *order, RefusalReason reason, const char *what, GError **error) {
    const Request *request = &order->request;
    g_autofree char *offer = offer_clues(request, order->solution);
    const char *advice = offer ? offer : "Leave out ‹clues›";
    if (reason == REFUSED_BALANCE)
        return IMPOSSIBLE("clues", "%d boxes cannot share %d givens equally. %s.", request->shape.size, request->clues,
                          advice);
    if (reason == REFUSED_SYMMETRY)
        return IMPOSSIBLE("clues", "‹symmetry› %s cannot have %d givens in a %s. %s, or use ‹symmetry› none.",
                          option_table[OPT_SYMMETRY].choices[request->symmetry], request->clues, what, advice);
    return IMPOSSIBLE("clues", "no %s has %d %s. %s.", what, request->clues,
                      kind_by_id((KindId)request->shape.kind)->clue_word, advice);
}

static bool fail_as_refused(const Order *order, Refusal refusal, GError **error) {
    const Request *request = &order->request;
    if (!error)
        return false; /* finding the advice takes time */
    const Kind *kind = kind_by_id((KindId)request->shape.kind);
    int size = request->shape.size;
    g_autofree char *what = describe(request);
    switch (refusal.reason) {
    case REFUSED_LEVEL:
        return IMPOSSIBLE("level", "there is no %s%s. The nearest is ‹level› %s.", what,
                          kind->controls & CONTROL_MINIMAL ? " with that many clues" : "",
                          level_names[refusal.nearest]);
    case REFUSED_RARE_LEVEL:
        return IMPOSSIBLE("level", "%s puzzles%s are too rare to be made. The nearest is ‹level› %s.", what,
                          request->operations ? " with those ‹operations›" : "", level_names[refusal.nearest]);
    case REFUSED_CLUES:
        if (request->has_pattern)
            return IMPOSSIBLE("pattern", "no %s has %d givens, as this pattern does. Try one with about %d.", what,
                              set_count(&request->pattern), reach_usual_clues(request));
        break;
    case REFUSED_COUNT:
        return IMPOSSIBLE(
            "count",
            "only %d different %dx%d %s puzzles of this sort can be made. Try a lower ‹count›%s, or a larger ‹size›.",
            refusal.nearest, size, size, kind->title, kind->controls & CONTROL_SYMMETRY ? ", ‹symmetry› none" : "");
    case REFUSED_BALANCE:
        if (!request->clues)
            return IMPOSSIBLE("symmetry", "a %s with that symmetry cannot be ‹balanced›. Use ‹symmetry› none.", what);
        break;
    case REFUSED_PATTERN:
        return IMPOSSIBLE("pattern",
                          "the pattern, with its %d givens, does not meet ‹clues›, ‹symmetry› or ‹balanced›. Leave "
                          "those out.",
                          refusal.nearest);
    case REFUSED_OPEN_LINES:
        return IMPOSSIBLE("pattern", "the pattern leaves two rows, or two columns, of the same boxes empty. They "
                                     "could swap, so show a square in one.");
    default:
        break;
    }
    return fail_for_clues(order, refusal.reason, what, error);
}

/* The technique decides the level. The symmetry stays as it was asked for, since the usual one may have to give way. */
static bool resolve_technique(Order *order, GError **error) {
    Request *request = &order->request;
    const Kind *kind = kind_by_id((KindId)request->shape.kind);
    if (order->technique &&
        !technique_choose(order->technique, request->shape, "technique", &request->technique, error))
        return false;
    request->has_technique = true;
    const char *name = kind->technique_names[request->technique];
    Level level = teaching_level(request->shape, request->technique);
    if (!request->level_is_default && request->level != level)
        return IMPOSSIBLE("level", "%s makes a %s %s, not %s. Leave out ‹level›, or choose another ‹technique›.", name,
                          kind->title, level_names[level], level_names[request->level]);
    request->level = level;
    request->level_is_default = false;
    Order usual = *order;
    Refusal refusal = kind->resolve(&usual.request);
    /* How many puzzles the kind's own generator can make says nothing about these. */
    return refusal.reason == REQUEST_POSSIBLE || refusal.reason == REFUSED_COUNT ||
           fail_as_refused(&usual, refusal, error);
}

bool order_resolve(Order *order, Shape shape, GError **error) {
    const Kind *kind = kind_by_id((KindId)shape.kind);
    Request *request = &order->request;
    const char *unsupported = order_option_outside(order, kind->controls);
    if (unsupported)
        return fail_option(error, FAIL_USAGE, unsupported, "‹%s› does not apply to %s.", unsupported, kind->title);
    if (request->has_pattern && order->pattern_size != shape.size)
        return fail_option(error, FAIL_USAGE, "pattern", "the pattern is %dx%d, but the puzzle is %dx%d.",
                           order->pattern_size, order->pattern_size, shape.size, shape.size);
    request->count = order->count;
    request->shape = shape;
    if (order->technique || request->has_technique)
        return resolve_technique(order, error);
    Refusal refusal = kind_resolve(kind, request);
    return refusal.reason == REQUEST_POSSIBLE || fail_as_refused(order, refusal, error);
}

/* What to try in place of a request that is too rare, and the option that it names first. */
static const char *advice_for(const Request *request, const char **option) {
    if (request->has_pattern) {
        *option = "pattern";
        return "a pattern with more givens, spread over every box, or another ‹level›";
    }
    if (request->is_balanced || request->clues) {
        *option = "clues";
        return request->is_balanced ? "another ‹clues› or ‹level›, or no ‹balanced›" : "another ‹clues› or ‹level›";
    }
    *option = "level";
    return request->operations ? "another ‹level›, or more ‹operations›" : "another ‹level›";
}

static bool fail_for_technique(const Order *order, GeneratorOutcome outcome, long made, GError **error) {
    const Request *request = &order->request;
    const Kind *kind = kind_by_id((KindId)request->shape.kind);
    const char *name = kind->technique_names[request->technique];
    int size = request->shape.size;
    bool has_symmetry = request->symmetry != SYMMETRY_NONE && request->symmetry != SYMMETRY_DEFAULT;
    const char *or_freer = request->operations ? ", or more ‹operations›" : "";
    if (has_symmetry)
        or_freer = ", or leave out ‹symmetry›";
    if (outcome == MADE_NO_MORE)
        return fail_option(error, FAIL_GAVE_UP, "count",
                           "only %ld different %dx%d %s puzzles that need %s turned up, not %d. Try a lower ‹count› or "
                           "a larger ‹size›%s.",
                           made, size, size, kind->title, name, order->count, or_freer);
    return fail_option(error, FAIL_GAVE_UP, order->technique ? "technique" : "size",
                       "gave up: no %dx%d %s that needs %s turned up%s. Try another ‹seed›, ‹size› or ‹kind›%s.", size,
                       size, kind->title, name, made ? " often enough" : "", or_freer);
}

bool order_fail(const Order *order, GeneratorOutcome outcome, long made, GError **error) {
    if (outcome == MADE_STOPPED)
        return fail(error, FAIL_CANCELLED, "the search was stopped.");
    const Request *request = &order->request;
    if (request->has_technique)
        return fail_for_technique(order, outcome, made, error);
    g_autofree char *what = describe(request);
    bool has_symmetry = request->symmetry != SYMMETRY_NONE && request->symmetry != SYMMETRY_DEFAULT;
    const char *or_freer = has_symmetry ? ", or ‹symmetry› none" : "";
    if (outcome == MADE_NO_MORE)
        return fail_option(
            error, FAIL_GAVE_UP, "count",
            "only %ld different %s puzzles of this sort turned up, not %d. Try a lower ‹count›, or another size%s.",
            made, what, order->count, or_freer);
    const char *option;
    const char *advice = advice_for(request, &option);
    bool names_clues = order->controls & CONTROL_CLUES && request->clues;
    g_autofree char *offer = names_clues ? offer_clues(request, order->solution) : NULL;
    if (offer)
        return fail_option(error, FAIL_GAVE_UP, option, "gave up: no %s like that turned up%s. %s%s.", what,
                           made ? " often enough" : "", offer, has_symmetry ? ", or try ‹symmetry› none" : "");
    return fail_option(error, FAIL_GAVE_UP, option, "gave up: no %s like that turned up%s. Try %s%s.", what,
                       made ? " often enough" : "", advice, or_freer);
}
