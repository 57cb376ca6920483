#include "classroom/assign.h"

#include "batch/shuffler.h"

long assignment_need(const Assignment *assignment, const GArray *pupils, Level level) {
    long count = 0;
    for (guint i = 0; i < pupils->len; i++)
        count += g_array_index(pupils, Pupil, i).level == level;
    return (assignment->is_same ? MIN(count, 1) : count) * assignment->count;
}

/* Grows the level's puzzles, which are one pupil's, to shuffles of those for all its pupils. */
static void add_shuffles(Assignment *assignment, GArray *puzzles, guint pupils, Random *random) {
    guint count = puzzles->len;
    g_array_set_size(puzzles, count * pupils);
    for (guint number = 0; number < count; number++) {
        g_auto(Shuffler) shuffler;
        shuffler_init(&shuffler, &g_array_index(puzzles, Analysis, number), ALL_MOVES, (Random){random_next(random)});
        guint different = 1;
        while (different < pupils &&
               shuffler_next(&shuffler, &g_array_index(puzzles, Analysis, different * count + number)))
            different++;
        for (guint pupil = different; pupil < pupils; pupil++)
            g_array_index(puzzles, Analysis, pupil * count + number) =
                g_array_index(puzzles, Analysis, (pupil - different) * count + number);
        if (different < pupils && (!assignment->fewest_shuffles || (int)different < assignment->fewest_shuffles))
            assignment->fewest_shuffles = (int)different;
    }
}

Outcome assign_puzzles(Assignment *assignment, const GArray *pupils, Generator *generator, Key *key) {
    g_autoptr(GPtrArray) stocks = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    Random random = random_stream(assignment->seed, UINT64_MAX);
    Assignment for_each = {.count = 1};
    for (Level level = LEVEL_BEGINNER; level < LEVEL_EXTREME; level++) {
        GArray *puzzles = g_array_new(FALSE, FALSE, sizeof(Analysis));
        g_ptr_array_add(stocks, puzzles);
        long need = assignment_need(assignment, pupils, level);
        assignment->failed_level = level;
        Outcome outcome = need ? generator_collect(generator, &assignment->requests[level], need, puzzles) : MADE_ALL;
        assignment->made = puzzles->len;
        if (outcome != MADE_ALL)
            return outcome;
        if (need && assignment->is_same)
            add_shuffles(assignment, puzzles, (guint)assignment_need(&for_each, pupils, level), &random);
    }
    guint handed_out[LEVEL_EXTREME] = {0};
    for (guint i = 0; i < pupils->len; i++) {
        const Pupil *pupil = &g_array_index(pupils, Pupil, i);
        key_add_pupil(key, pupil->name,
                      &g_array_index((GArray *)stocks->pdata[pupil->level], Analysis, handed_out[pupil->level]),
                      assignment->count, &random);
        handed_out[pupil->level] += (guint)assignment->count;
    }
    return MADE_ALL;
}
