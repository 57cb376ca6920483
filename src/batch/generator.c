#include "batch/generator.h"

#include "batch/batch.h"
#include "batch/key_set.h"
#include "engine/kinds.h"

/* This many repeats in a row mean that the rest, if any, are too rare to wait for. */
enum { MOST_REPEATS = 3000 };

typedef struct {
    uint64_t index;
    bool was_found;
    uint64_t identity;
    Analysis analysis;
} Attempt;

typedef struct {
    Generator *generator;
    const Request *request;
    uint64_t seed;
    long made, failures, repeats;
    Outcome outcome;
} Order;

void generator_init(Generator *generator) {
    generator->seen = key_set_new();
    generator->orders = 0;
}

void generator_clear(Generator *generator) {
    g_hash_table_unref(generator->seen);
}

void generator_avoid(Generator *generator, const Grid *givens) {
    key_set_add(generator->seen, kind_repeat_key(kind_of(givens), givens), NULL);
}

static void work(void *item, const void *data) {
    Attempt *attempt = item;
    const Order *order = data;
    Random random = random_stream(order->seed, attempt->index);
    Puzzle puzzle;
    attempt->was_found = kind_by_id((KindId)order->request->shape.kind)->generate(order->request, &random, &puzzle);
    if (!attempt->was_found)
        return;
    attempt->analysis = analysis_of(&puzzle);
    if (order->request->level != LEVEL_ANY) {
        attempt->analysis.grade.level = order->request->level;
        attempt->analysis.known |= ANALYSIS_LEVEL;
    }
    analysis_complete(&attempt->analysis, order->generator->wanted);
    attempt->identity = kind_repeat_key(kind_of(&puzzle.givens), &puzzle.givens);
}

static bool take(void *item, void *data) {
    const Attempt *attempt = item;
    Order *order = data;
    if (!attempt->was_found) {
        order->outcome = ++order->failures > order->made ? MADE_TOO_RARE : MADE_ALL;
    } else if (!key_set_add(order->generator->seen, attempt->identity, NULL)) {
        order->outcome = ++order->repeats > MOST_REPEATS ? MADE_NO_MORE : MADE_ALL;
    } else {
        order->repeats = 0;
        order->made++;
        order->outcome = order->generator->take(&attempt->analysis, order->generator->data) ? MADE_ALL : MADE_STOPPED;
    }
    return order->outcome == MADE_ALL;
}

Outcome generator_make(Generator *generator, const Request *request, long count, long *made) {
    Order order = {
        .generator = generator, .request = request, .seed = random_stream(generator->seed, generator->orders++).state};
    g_autoptr(Batch) batch = batch_new((BatchJob){sizeof(Attempt), work, take, &order}, generator->threads);
    uint64_t index = 0;
    /* Each round tries just as many as are missing, so that no thread works on a puzzle too many. */
    for (bool goes_on = true; goes_on && order.made < count; goes_on = batch_drain(batch)) {
        Attempt *attempt;
        for (long missing = count - order.made; missing > 0 && (attempt = batch_add(batch)); missing--)
            attempt->index = index++;
    }
    *made = order.made;
    return order.outcome;
}

static bool keep(const Analysis *analysis, void *puzzles) {
    g_array_append_val((GArray *)puzzles, *analysis);
    return true;
}

Outcome generator_collect(Generator *generator, const Request *request, long count, GArray *puzzles) {
    generator->take = keep;
    generator->data = puzzles;
    long made;
    return generator_make(generator, request, count, &made);
}
