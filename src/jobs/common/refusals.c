#include "jobs/common/refusals.h"

#include "base/joints.h"
#include "engine/reach.h"
#include "engine/teaching.h"
#include "jobs/common/technique_choice.h"
#include "report/terms.h"

/* "9x9 Sudoku" */
static const char *describe_shape(const Words *words, StringPool *pool, Shape shape) {
    /* TRANSLATORS: a size and a kind, within a sentence: "9x9 Sudoku". */
    return pool_printf(pool, TR_CONTEXT(words, "size and kind", "%s %s"), size_term(words, pool, shape.size),
                       TR(words, kind_by_id((KindId)shape.kind)->title));
}

const char *order_describe(const Words *words, StringPool *pool, const Order *order) {
    const char *shape = describe_shape(words, pool, order->request.shape);
    if (order->request.level == LEVEL_ANY)
        return shape;
    /* TRANSLATORS: "easy", and "9x9 Sudoku". The level cannot be inflected, so "%2$s (%1$s)" may serve best. */
    return pool_printf(pool, TR_CONTEXT(words, "level and puzzle", "%s %s"), level_term(words, order->request.level),
                       shape);
}

/* Fails with a cause, and then a sentence of advice. Both have been looked up. */
static bool fail_with_advice(GError **error, FailureCode code, const char *option, const char *cause,
                             const char *advice) {
    g_autoptr(StringPool) pool = pool_new();
    return fail_option(error, code, option, "%s", join_texts(message_words(), pool, JOINT_SENTENCES, cause, advice));
}

static bool has_symmetry(const Request *request) {
    return request->symmetry != SYMMETRY_NONE && request->symmetry != SYMMETRY_DEFAULT;
}

/* Advice without its full stop; NULL if no number is within reach. */
static const char *offer_clues(StringPool *pool, const Order *order) {
    int nearest = reach_nearest_clues(&order->request, order->solution);
    const char *format = order->request.level == LEVEL_ANY
                             ? MSG("The nearest that is sure to be made is ‹clues› %d")
                             : MSG("The nearest that is sure to be made at that level is ‹clues› %d");
    return nearest ? pool_printf(pool, format, nearest) : NULL;
}

static bool fail_for_clues(StringPool *pool, const Order *order, RefusalReason reason, GError **error) {
    const Request *request = &order->request;
    const char *what = order_describe(message_words(), pool, order);
    const char *offer = offer_clues(pool, order);
    const char *advice = offer ? offer : MSG("Leave out ‹clues›");
    if (reason == REFUSED_BALANCE)
        /* TRANSLATORS: it ends with advice, such as "Leave out ‹clues›". */
        return fail_option(error, FAIL_IMPOSSIBLE, "clues", "%d boxes cannot share %d givens equally. %s.",
                           request->shape.size, request->clues, advice);
    if (reason == REFUSED_SYMMETRY)
        return fail_option(error, FAIL_IMPOSSIBLE, "clues",
                           /* TRANSLATORS: a symmetry's name; a number; "easy 9x9 Sudoku"; "Leave out ‹clues›". Leave
                              "none" as it is. */
                           "‹symmetry› %s cannot have %d givens in a %s. %s, or use ‹symmetry› none.",
                           option_table[OPT_SYMMETRY].choices[request->symmetry], request->clues, what, advice);
    return fail_option(
        error, FAIL_IMPOSSIBLE, "clues",
        shape_has(request->shape, RULE_OUTSIDE_SUMS)
            /* TRANSLATORS: "easy 6x6 puzzle"; a number of clues outside the grid; "Leave out ‹clues›". */
            ? MSG_PLURAL("no %s has %d clue. %s.", "no %s has %d clues. %s.", request->clues)
            /* TRANSLATORS: "easy 9x9 Sudoku"; a number; "Leave out ‹clues›". */
            : MSG_PLURAL("no %s has %d given. %s.", "no %s has %d givens. %s.", request->clues),
        what, request->clues, advice);
}

/* After a flag it is to be typed, in English. After a field's label it is picked from a translated list. */
static const char *level_to_choose(Level level) {
    g_autofree char *option = words_spell_options(message_words(), "‹level›");
    return *option == '-' ? level_names[level] : level_term(message_words(), level);
}

static bool fail_for_level(const Request *request, Refusal refusal, const char *what, GError **error) {
    const char *format;
    if (refusal.reason == REFUSED_LEVEL)
        format = kind_by_id((KindId)request->shape.kind)->controls & CONTROL_MINIMAL
                     /* TRANSLATORS: "expert 4x4 Sudoku", and a level as it is typed. */
                     ? MSG("there is no %s with that many clues. The nearest is ‹level› %s.")
                     /* TRANSLATORS: "expert 4x4 Sudoku", and a level as it is typed. */
                     : MSG("there is no %s. The nearest is ‹level› %s.");
    else
        format = request->operations
                     /* TRANSLATORS: "expert 4x4 Sudoku", and a level as it is typed. */
                     ? MSG("%s puzzles with those ‹operations› are too rare to be made. The nearest is ‹level› %s.")
                     /* TRANSLATORS: "expert 4x4 Sudoku", and a level as it is typed. */
                     : MSG("%s puzzles are too rare to be made. The nearest is ‹level› %s.");
    return fail_option(error, FAIL_IMPOSSIBLE, "level", format, what, level_to_choose((Level)refusal.nearest));
}

static bool fail_for_count(StringPool *pool, const Request *request, int most, GError **error) {
    /* TRANSLATORS: a number, and "4x4 Sudoku". */
    const char *cause = pool_printf(pool,
                                    MSG_PLURAL("only %d different %s puzzle of this sort can be made.",
                                               "only %d different %s puzzles of this sort can be made.", most),
                                    most, describe_shape(message_words(), pool, request->shape));
    const char *advice = kind_by_id((KindId)request->shape.kind)->controls & CONTROL_SYMMETRY
                             /* TRANSLATORS: leave "none" as it is: it is typed so. */
                             ? MSG("Try a lower ‹count›, ‹symmetry› none, or a larger ‹size›.")
                             : MSG("Try a lower ‹count›, or a larger ‹size›.");
    return fail_with_advice(error, FAIL_IMPOSSIBLE, "count", cause, advice);
}

static bool fail_as_refused(const Order *order, Refusal refusal, GError **error) {
    const Request *request = &order->request;
    if (!error)
        return false; /* finding the advice takes time */
    g_autoptr(StringPool) pool = pool_new();
    const char *what = order_describe(message_words(), pool, order);
    switch (refusal.reason) {
    case REFUSED_LEVEL:
    case REFUSED_RARE_LEVEL:
        return fail_for_level(request, refusal, what, error);
    case REFUSED_CLUES:
        if (request->has_pattern)
            return fail_option(error, FAIL_IMPOSSIBLE, "pattern",
                               "no %s has %d givens, as this pattern does. Try one with about %d.", what,
                               set_count(&request->pattern), reach_usual_clues(request));
        break;
    case REFUSED_COUNT:
        return fail_for_count(pool, request, refusal.nearest, error);
    case REFUSED_BALANCE:
        if (!request->clues)
            /* TRANSLATORS: "easy 9x9 Sudoku". Leave "none" as it is: it is typed so. */
            return fail_option(error, FAIL_IMPOSSIBLE, "symmetry",
                               "a %s with that symmetry cannot be ‹balanced›. Use ‹symmetry› none.", what);
        break;
    case REFUSED_PATTERN:
        return fail_option(error, FAIL_IMPOSSIBLE, "pattern",
                           "the pattern, with its %d givens, does not meet ‹clues›, ‹symmetry› or ‹balanced›. Leave "
                           "those out.",
                           refusal.nearest);
    case REFUSED_OPEN_LINES:
        return fail_option(error, FAIL_IMPOSSIBLE, "pattern",
                           "the pattern leaves two rows, or two columns, of the same boxes empty. They "
                           "could swap, so show a square in one.");
    default:
        break;
    }
    return fail_for_clues(pool, order, refusal.reason, error);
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
        /* TRANSLATORS: a technique; a kind of puzzle; the level that this gives it; the level that was asked for. */
        return fail_option(error, FAIL_IMPOSSIBLE, "level",
                           "%s makes a %s %s, not %s. Leave out ‹level›, or choose another ‹technique›.", name,
                           MSG(kind->title), level_term(message_words(), level),
                           level_term(message_words(), request->level));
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
        return fail_option(error, FAIL_USAGE, unsupported, "‹%s› does not apply to %s.", unsupported, MSG(kind->title));
    if (request->has_pattern && order->pattern_size != shape.size) {
        g_autoptr(StringPool) pool = pool_new();
        return fail_option(error, FAIL_USAGE, "pattern", "the pattern is %s, but the puzzle is %s.",
                           size_term(message_words(), pool, order->pattern_size),
                           size_term(message_words(), pool, shape.size));
    }
    request->count = order->count;
    request->shape = shape;
    if (order->technique || request->has_technique)
        return resolve_technique(order, error);
    Refusal refusal = kind_resolve(kind, request);
    return refusal.reason == REQUEST_POSSIBLE || fail_as_refused(order, refusal, error);
}

/* What to try in place of a request that is too rare, without its full stop, and the option that it names first. */
static const char *advice_for(const Request *request, const char **option) {
    if (request->has_pattern) {
        *option = "pattern";
        return MSG("Try a pattern with more givens, spread over every box, or another ‹level›");
    }
    if (request->is_balanced || request->clues) {
        *option = "clues";
        return request->is_balanced ? MSG("Try another ‹clues› or ‹level›, or no ‹balanced›")
                                    : MSG("Try another ‹clues› or ‹level›");
    }
    *option = "level";
    return request->operations ? MSG("Try another ‹level›, or more ‹operations›") : MSG("Try another ‹level›");
}

/* Ends a piece of advice, with whatever else would leave more room for a technique. */
static const char *or_freer_for_technique(StringPool *pool, const Request *request, const char *advice) {
    if (has_symmetry(request))
        /* TRANSLATORS: it goes on from advice such as "Try another ‹level›". */
        return pool_printf(pool, MSG("%s, or leave out ‹symmetry›."), advice);
    /* TRANSLATORS: it goes on from advice such as "Try another ‹level›". */
    return pool_printf(pool, request->operations ? MSG("%s, or more ‹operations›.") : MSG("%s."), advice);
}

/* The same for any other puzzle. */
static const char *or_freer(StringPool *pool, const Request *request, const char *advice) {
    /* TRANSLATORS: it goes on from advice such as "Try another ‹level›". Leave "none" as it is. */
    return pool_printf(pool, has_symmetry(request) ? MSG("%s, or ‹symmetry› none.") : MSG("%s."), advice);
}

static bool fail_for_technique(const Order *order, GeneratorOutcome outcome, long made, GError **error) {
    const Request *request = &order->request;
    g_autoptr(StringPool) pool = pool_new();
    const char *name = kind_by_id((KindId)request->shape.kind)->technique_names[request->technique];
    const char *what = describe_shape(message_words(), pool, request->shape);
    if (outcome == MADE_NO_MORE) {
        const char *cause =
            pool_printf(pool,
                        /* TRANSLATORS: a number; "4x4 Sudoku"; a technique; the number that was asked for. */
                        MSG_PLURAL("only %ld different %s puzzle that needs %s turned up, not %d.",
                                   "only %ld different %s puzzles that need %s turned up, not %d.", made),
                        made, what, name, order->count);
        return fail_with_advice(error, FAIL_GAVE_UP, "count", cause,
                                or_freer_for_technique(pool, request, MSG("Try a lower ‹count› or a larger ‹size›")));
    }
    /* TRANSLATORS: "4x4 Sudoku", and a technique. */
    const char *format = made ? MSG("gave up: no %s that needs %s turned up often enough.")
                              : MSG("gave up: no %s that needs %s turned up.");
    return fail_with_advice(error, FAIL_GAVE_UP, order->technique ? "technique" : "size",
                            pool_printf(pool, format, what, name),
                            or_freer_for_technique(pool, request, MSG("Try another ‹seed›, ‹size› or ‹kind›")));
}

bool order_fail(const Order *order, GeneratorOutcome outcome, long made, GError **error) {
    if (outcome == MADE_STOPPED)
        return fail(error, FAIL_CANCELLED, "the search was stopped.");
    const Request *request = &order->request;
    if (request->has_technique)
        return fail_for_technique(order, outcome, made, error);
    g_autoptr(StringPool) pool = pool_new();
    const char *what = order_describe(message_words(), pool, order);
    if (outcome == MADE_NO_MORE) {
        const char *cause =
            pool_printf(pool,
                        /* TRANSLATORS: a number; "easy 4x4 Sudoku"; the number that was asked for. */
                        MSG_PLURAL("only %ld different %s puzzle of this sort turned up, not %d.",
                                   "only %ld different %s puzzles of this sort turned up, not %d.", made),
                        made, what, order->count);
        return fail_with_advice(error, FAIL_GAVE_UP, "count", cause,
                                or_freer(pool, request, MSG("Try a lower ‹count›, or another size")));
    }
    const char *option;
    const char *advice = or_freer(pool, request, advice_for(request, &option));
    const char *offer = order->controls & CONTROL_CLUES && request->clues ? offer_clues(pool, order) : NULL;
    if (offer)
        /* TRANSLATORS: it goes on from "The nearest that is sure to be made is ‹clues› 22". Leave "none" as it is. */
        advice = pool_printf(pool, has_symmetry(request) ? MSG("%s, or try ‹symmetry› none.") : MSG("%s."), offer);
    /* TRANSLATORS: "easy 9x9 Sudoku". */
    const char *format =
        made ? MSG("gave up: no %s like that turned up often enough.") : MSG("gave up: no %s like that turned up.");
    return fail_with_advice(error, FAIL_GAVE_UP, option, pool_printf(pool, format, what), advice);
}
