#include "batch/generator.h"

#include "batch/batch.h"
#include "batch/key_set.h"
#include "engine/teaching.h"

/* This many repeats in a row mean that the rest, if any, are too rare to wait for. */
enum { MOST_REPEATS = 3000 };

/* With so many, the band of effort is nearly used up, and is widened; after some widenings it is dropped. */
enum { MOST_REPEATS_IN_BAND = 60, MOST_WIDENINGS = 8 };

/* A band that is too rare is dropped at once, so a run of bad luck must not pass for that. */
enum { SPARE_FAILURES_IN_BAND = 3 };

/*
 * After so many used solutions in a row, a series takes those too. Where a size has only a handful, it waits for the
 * last of them: 20n draws miss one of n once in e^20 times. Owners do not wait, or all would get those last ones.
 */
enum { USUAL_PATIENCE = 100, OWNERS_PATIENCE = 16, DRAWS_PER_SOLUTION = 20, HANDFUL_OF_SOLUTIONS = 300 };

/* The puzzles that come of one seed's streams, in order. */
typedef struct {
    uint64_t seed;
    uint64_t next_stream, end_stream; /* of the round in hand */
    long made;
    long patience;       /* how many more used solutions in a row it will pass over */
    History own;         /* an owner's */
    Analysis *delivered; /* where an owner's puzzles go; NULL if the generator's `take` gets them */
} Series;

typedef struct {
    Series *series;
    Random random;
    bool was_found;
    bool is_outside_band;
    RepeatKeys keys;
    Analysis analysis;
} Attempt;

/* The work on one request. */
typedef struct {
    Generator *generator;
    Request request; /* whose band may give way */
    EffortBand usual_band;
    int widenings;
    Series *series;
    guint series_count;
    long count; /* for each series */
    long patience;
    long made, failures, repeats;
    GeneratorOutcome outcome;
} GeneratorRun;

void generator_init(Generator *generator) {
    history_init(&generator->used);
    history_init(&generator->dealt);
    generator->request_seeds = key_set_new();
    generator->avoided_sum = 0;
    generator->made = generator->shared_solutions = generator->outside_band = 0;
}

void generator_clear(Generator *generator) {
    history_clear(&generator->used);
    history_clear(&generator->dealt);
    g_hash_table_unref(generator->request_seeds);
}

void generator_avoid(Generator *generator, const Grid *givens) {
    Grid solution;
    bool is_unique = solutions_of(kind_of(givens), givens, &solution) == SOLUTIONS_UNIQUE;
    RepeatKeys keys = repeat_keys_of(givens, is_unique ? &solution : NULL);
    if (history_add(&generator->used, keys))
        generator->avoided_sum += keys.puzzle;
}

void generator_reserve(Generator *generator, RepeatKeys keys) {
    history_add(&generator->used, keys);
}

Reuse generator_reuse(const Generator *generator, RepeatKeys keys) {
    return history_reuse(&generator->used, keys);
}

/* What is avoided may have come from this very seed, and so may an earlier request. Neither is drawn all over again. */
static uint64_t fresh_seed(Generator *generator, const Request *request) {
    uint64_t seed = request_seed(request, random_branch(generator->seed, generator->avoided_sum));
    while (!key_set_add(generator->request_seeds, seed))
        seed = random_branch(seed, 0);
    return seed;
}

static void work(void *item, const void *data) {
    Attempt *attempt = item;
    const GeneratorRun *run = data;
    Puzzle puzzle;
    const Request *request = &run->request;
    const Kind *kind = kind_by_id((KindId)request->shape.kind);
    attempt->was_found =
        (request->has_technique ? teaching_generate : kind->generate)(request, &attempt->random, &puzzle);
    if (!attempt->was_found)
        return;
    attempt->analysis = analysis_of(&puzzle);
    if (request->level != LEVEL_ANY) {
        attempt->analysis.grade.level = request->level;
        attempt->analysis.known |= ANALYSIS_LEVEL;
    }
    analysis_complete(&attempt->analysis, run->generator->wanted | (run->widenings ? ANALYSIS_EFFORT : 0));
    attempt->is_outside_band = run->widenings && band_miss(run->usual_band, attempt->analysis.effort) != 0;
    attempt->keys = repeat_keys_of(&puzzle.givens, &puzzle.solution);
}

/* Between owners, a shuffle is no repeat. */
static RepeatKeys keys_between_owners(const Attempt *attempt) {
    RepeatKeys keys = attempt->keys;
    keys.puzzle = grid_hash(&attempt->analysis.givens);
    return keys;
}

/* The most that an attempt reuses of what its series must not repeat. */
static Reuse forbidden_reuse(const Generator *generator, const Attempt *attempt) {
    Reuse reuse = history_reuse(&generator->used, attempt->keys);
    if (!attempt->series->delivered)
        return reuse;
    Reuse of_own = history_reuse(&attempt->series->own, attempt->keys);
    Reuse of_others = history_reuse(&generator->dealt, keys_between_owners(attempt));
    if (of_others == REUSES_SOLUTION && shape_few_solutions(attempt->analysis.givens.shape))
        of_others = REUSES_NOTHING;
    return MAX(reuse, MAX(of_own, of_others));
}

/* False if the taker wants no more. */
static bool deliver(Generator *generator, const Attempt *attempt, Reuse reuse) {
    Series *series = attempt->series;
    long number = series->made++;
    generator->made++;
    generator->outside_band += attempt->is_outside_band;
    if (!series->delivered) {
        generator->shared_solutions += reuse == REUSES_SOLUTION;
        history_add(&generator->used, attempt->keys);
        return generator->take(&attempt->analysis, generator->data);
    }
    RepeatKeys between_owners = keys_between_owners(attempt);
    generator->shared_solutions += MAX(reuse, history_reuse(&generator->dealt, between_owners)) == REUSES_SOLUTION;
    history_add(&series->own, attempt->keys);
    history_add(&generator->dealt, between_owners);
    series->delivered[number] = attempt->analysis;
    return true;
}

static GeneratorOutcome take_attempt(GeneratorRun *run, const Attempt *attempt) {
    bool has_band = band_is_set(run->request.effort);
    if (!attempt->was_found)
        return ++run->failures > run->made + (has_band ? SPARE_FAILURES_IN_BAND : 0) ? MADE_TOO_RARE : MADE_ALL;
    Series *series = attempt->series;
    Reuse reuse = forbidden_reuse(run->generator, attempt);
    if (reuse == REUSES_PUZZLE)
        return ++run->repeats > (has_band ? MOST_REPEATS_IN_BAND : MOST_REPEATS) ? MADE_NO_MORE : MADE_ALL;
    run->repeats = 0;
    if (series->patience && reuse == REUSES_SOLUTION) {
        series->patience--;
        return MADE_ALL;
    }
    /* Patience that has run out does not come back, or every further puzzle would take as long. */
    if (series->patience)
        series->patience = run->patience;
    run->made++;
    return deliver(run->generator, attempt, reuse) ? MADE_ALL : MADE_STOPPED;
}

static bool take(void *item, void *data) {
    GeneratorRun *run = data;
    const Generator *generator = run->generator;
    run->outcome = take_attempt(run, item);
    if (generator->progress && !generator->progress(generator->made, generator->progress_data))
        run->outcome = MADE_STOPPED;
    return run->outcome == MADE_ALL;
}

/* Gives each series that has one due an attempt. False if none had, or the batch has stopped. */
static bool add_attempts(GeneratorRun *run, Batch *batch) {
    bool has_added = false;
    for (Series *series = run->series; series < run->series + run->series_count; series++) {
        if (series->next_stream == series->end_stream)
            continue;
        Attempt *attempt = batch_add(batch);
        if (!attempt)
            return false;
        attempt->series = series;
        attempt->random = random_stream(series->seed, series->next_stream++);
        has_added = true;
    }
    return has_added;
}

/* Each round tries just as many as are missing, so that no thread works on a puzzle too many. */
static GeneratorOutcome make_in_rounds(GeneratorRun *run) {
    g_autoptr(Batch) batch = batch_new((BatchWork){sizeof(Attempt), work, take, run}, run->generator->threads);
    do {
        for (Series *series = run->series; series < run->series + run->series_count; series++)
            series->end_stream += (uint64_t)(run->count - series->made);
        while (add_attempts(run, batch))
            continue;
    } while (batch_drain(batch) && run->made < run->count * (long)run->series_count);
    return run->outcome;
}

/* How far the streams had come depends on the threads, so each band has streams of its own. */
static GeneratorOutcome make_in_bands(GeneratorRun *run) {
    run->usual_band = run->request.effort;
    for (;;) {
        GeneratorOutcome outcome = make_in_rounds(run);
        if (outcome == MADE_ALL || outcome == MADE_STOPPED || !band_is_set(run->request.effort))
            return outcome;
        bool is_dropped = ++run->widenings > MOST_WIDENINGS || outcome == MADE_TOO_RARE;
        run->request.effort = is_dropped ? (EffortBand){0} : band_widened(run->request.effort);
        run->failures = run->repeats = 0;
        for (Series *series = run->series; series < run->series + run->series_count; series++) {
            series->seed = random_branch(series->seed, UINT64_MAX);
            series->next_stream = series->end_stream = 0;
        }
    }
}

static long patience_for(Shape shape) {
    long solutions = shape_few_solutions(shape);
    return solutions && solutions <= HANDFUL_OF_SOLUTIONS ? DRAWS_PER_SOLUTION * solutions : USUAL_PATIENCE;
}

GeneratorOutcome generator_make_from(Generator *generator, const Request *request, long first, long count, long *made) {
    Series series = {.seed = fresh_seed(generator, request),
                     .next_stream = (uint64_t)first,
                     .end_stream = (uint64_t)first,
                     .patience = patience_for(request->shape)};
    GeneratorRun run = {.generator = generator,
                        .request = *request,
                        .series = &series,
                        .series_count = 1,
                        .count = count,
                        .patience = series.patience};
    GeneratorOutcome outcome = make_in_bands(&run);
    *made = run.made;
    return outcome;
}

GeneratorOutcome generator_make(Generator *generator, const Request *request, long count, long *made) {
    return generator_make_from(generator, request, 0, count, made);
}

static bool keep(const Analysis *analysis, void *puzzles) {
    g_array_append_val((GArray *)puzzles, *analysis);
    return true;
}

void generator_keep_in(Generator *generator, GArray *puzzles) {
    generator->take = keep;
    generator->data = puzzles;
}

GeneratorOutcome generator_collect(Generator *generator, const Request *request, long count, GArray *puzzles) {
    generator_keep_in(generator, puzzles);
    long made;
    return generator_make(generator, request, count, &made);
}

GeneratorOutcome generator_deal(Generator *generator, const Request *request, long count, const GArray *owners,
                                long *made) {
    uint64_t seed = fresh_seed(generator, request);
    g_autofree Series *series = g_new(Series, owners->len);
    for (guint i = 0; i < owners->len; i++) {
        const PuzzleOwner *owner = &g_array_index(owners, PuzzleOwner, i);
        series[i] = (Series){
            .seed = random_branch(seed, owner->identity), .patience = OWNERS_PATIENCE, .delivered = owner->puzzles};
        history_init(&series[i].own);
    }
    GeneratorRun run = {.generator = generator,
                        .request = *request,
                        .series = series,
                        .series_count = owners->len,
                        .count = count,
                        .patience = OWNERS_PATIENCE};
    GeneratorOutcome outcome = make_in_bands(&run);
    for (guint i = 0; i < owners->len; i++)
        history_clear(&series[i].own);
    *made = run.made;
    return outcome;
}
