#include "classroom/assign.h"

#include "batch/shuffler.h"

/* Shuffles and codes take the seed's last random stream, which the generator never reaches. */
#define ASSIGNMENT_STREAM UINT64_MAX

static guint pupils_at_level(const GArray *pupils, Level level) {
    guint count = 0;
    for (guint i = 0; i < pupils->len; i++)
        count += g_array_index(pupils, Pupil, i).level == level;
    return count;
}

long assignment_need(const Assignment *assignment, const GArray *pupils, Level level) {
    long sets = (long)pupils_at_level(pupils, level);
    if (assignment->is_same)
        sets = MIN(sets, 1);
    return sets * assignment->count;
}

/* The puzzles of one level stand pupil by pupil. Both `pupil` and `number` count from 0, within the level. */
static Analysis *puzzle_of(const Assignment *assignment, const GArray *puzzles, guint pupil, guint number) {
    return &g_array_index(puzzles, Analysis, pupil * (guint)assignment->count + number);
}

/* Gives the other pupils shuffles of one of the first pupil's puzzles, and starts again from that if they run out. */
static void share_out_shuffles(Assignment *assignment, GArray *puzzles, guint pupils, guint number, Random *random) {
    g_auto(Shuffler) shuffler;
    shuffler_init(&shuffler, puzzle_of(assignment, puzzles, 0, number), ALL_MOVES, (Random){random_next(random)});
    guint different = 1;
    while (different < pupils && shuffler_next(&shuffler, puzzle_of(assignment, puzzles, different, number)))
        different++;
    if (different == pupils)
        return;
    for (guint pupil = different; pupil < pupils; pupil++)
        *puzzle_of(assignment, puzzles, pupil, number) = *puzzle_of(assignment, puzzles, pupil % different, number);
    if (!assignment->fewest_shuffles || (int)different < assignment->fewest_shuffles)
        assignment->fewest_shuffles = (int)different;
}

/* Fills `puzzles` with enough for every pupil of one level. */
static GeneratorOutcome make_level(Assignment *assignment, const GArray *pupils, Level level, Generator *generator,
                                   Random *random, GArray *puzzles) {
    long need = assignment_need(assignment, pupils, level);
    if (!need)
        return MADE_ALL;
    GeneratorOutcome outcome = generator_collect(generator, &assignment->requests[level], need, puzzles);
    if (outcome != MADE_ALL) {
        assignment->failed_level = level;
        assignment->made = (long)puzzles->len;
        return outcome;
    }
    if (assignment->is_same) {
        guint level_pupils = pupils_at_level(pupils, level);
        g_array_set_size(puzzles, level_pupils * (guint)assignment->count);
        for (guint number = 0; number < (guint)assignment->count; number++)
            share_out_shuffles(assignment, puzzles, level_pupils, number, random);
    }
    return MADE_ALL;
}

GeneratorOutcome assign_puzzles(Assignment *assignment, const GArray *pupils, Generator *generator, ClassKey *key) {
    Random random = random_stream(assignment->seed, ASSIGNMENT_STREAM);
    g_autoptr(GPtrArray) puzzles_by_level = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (Level level = LEVEL_BEGINNER; level < LEVEL_EXTREME; level++) {
        GArray *puzzles = g_array_new(FALSE, FALSE, sizeof(Analysis));
        g_ptr_array_add(puzzles_by_level, puzzles);
        GeneratorOutcome outcome = make_level(assignment, pupils, level, generator, &random, puzzles);
        if (outcome != MADE_ALL)
            return outcome;
    }
    guint pupils_served[LEVEL_EXTREME] = {0};
    for (guint i = 0; i < pupils->len; i++) {
        const Pupil *pupil = &g_array_index(pupils, Pupil, i);
        const GArray *puzzles = puzzles_by_level->pdata[pupil->level];
        const Analysis *own_puzzles = puzzle_of(assignment, puzzles, pupils_served[pupil->level], 0);
        class_key_add_pupil(key, pupil->name, own_puzzles, assignment->count, &random);
        class_key_identify_pupil(key, pupil->email, pupil->id);
        pupils_served[pupil->level]++;
    }
    return MADE_ALL;
}
