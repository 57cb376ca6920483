#include "batch/generator.h"

#include "batch/batch.h"
#include "batch/key_set.h"
#include "engine/kinds.h"

/* This many repeats in a row mean that the rest, if any, are too rare to wait for. */
enum { MOST_REPEATS = 3000 };

typedef struct {
    uint64_t index;
    bool was_found;
    uint64_t repeat_key;
    Analysis analysis;
} Attempt;

/* The work on one request. */
typedef struct {
    Generator *generator;
    const Request *request;
    uint64_t seed;
    long made, failures, repeats;
    GeneratorOutcome outcome;
} GeneratorRun;

void generator_init(Generator *generator) {
    generator->seen = key_set_new();
    generator->requests = 0;
    generator->made = 0;
}

void generator_clear(Generator *generator) {
    g_hash_table_unref(generator->seen);
}

void generator_avoid(Generator *generator, const Grid *givens) {
    key_set_add(generator->seen, kind_repeat_key(kind_of(givens), givens), NULL);
}

static void work(void *item, const void *data) {
    Attempt *attempt = item;
    const GeneratorRun *run = data;
    Random random = random_stream(run->seed, attempt->index);
    Puzzle puzzle;
    attempt->was_found = kind_by_id((KindId)run->request->shape.kind)->generate(run->request, &random, &puzzle);
    if (!attempt->was_found)
        return;
    attempt->analysis = analysis_of(&puzzle);
    if (run->request->level != LEVEL_ANY) {
        attempt->analysis.grade.level = run->request->level;
        attempt->analysis.known |= ANALYSIS_LEVEL;
    }
    analysis_complete(&attempt->analysis, run->generator->wanted);
    attempt->repeat_key = kind_repeat_key(kind_of(&puzzle.givens), &puzzle.givens);
}

static GeneratorOutcome take_attempt(GeneratorRun *run, const Attempt *attempt) {
    Generator *generator = run->generator;
    if (!attempt->was_found)
        return ++run->failures > run->made ? MADE_TOO_RARE : MADE_ALL;
    if (!key_set_add(generator->seen, attempt->repeat_key, NULL))
        return ++run->repeats > MOST_REPEATS ? MADE_NO_MORE : MADE_ALL;
    run->repeats = 0;
    run->made++;
    generator->made++;
    return generator->take(&attempt->analysis, generator->data) ? MADE_ALL : MADE_STOPPED;
}

static bool take(void *item, void *data) {
    GeneratorRun *run = data;
    const Generator *generator = run->generator;
    run->outcome = take_attempt(run, item);
    if (generator->progress && !generator->progress(generator->made, generator->progress_data))
        run->outcome = MADE_STOPPED;
    return run->outcome == MADE_ALL;
}

GeneratorOutcome generator_make(Generator *generator, const Request *request, long count, long *made) {
    GeneratorRun run = {.generator = generator,
                        .request = request,
                        .seed = random_stream(generator->seed, generator->requests++).state};
    g_autoptr(Batch) batch = batch_new((BatchWork){sizeof(Attempt), work, take, &run}, generator->threads);
    uint64_t index = 0;
    /* Each round tries just as many as are missing, so that no thread works on a puzzle too many. */
    do {
        Attempt *attempt;
        for (long missing = count - run.made; missing > 0 && (attempt = batch_add(batch)); missing--)
            attempt->index = index++;
    } while (batch_drain(batch) && run.made < count);
    *made = run.made;
    return run.outcome;
}

static bool keep(const Analysis *analysis, void *puzzles) {
    g_array_append_val((GArray *)puzzles, *analysis);
    return true;
}

GeneratorOutcome generator_collect(Generator *generator, const Request *request, long count, GArray *puzzles) {
    generator->take = keep;
    generator->data = puzzles;
    long made;
    return generator_make(generator, request, count, &made);
}
