/*
 * Pupils are served in the order of their identities, never in the roster's. That order matters only where two draw
 * the same puzzle or code, and the later must draw again.
 */
#include "classroom/assign.h"

#include "batch/key_set.h"
#include "batch/shuffler.h"
#include "classroom/pupil_identity.h"
#include "classroom/task_code.h"
#include "engine/kinds.h"

/* So many shuffles are drawn in search of one that no other pupil has. */
enum { MOST_SHUFFLE_DRAWS = 16 };

/* A portion, and where its puzzles go. */
typedef struct {
    const Portion *portion;
    PuzzleOwner owner;
    uint64_t sort; /* the same for all who are dealt to together */
    bool is_late;  /* the first to be dealt puzzles of a request have the same ones whoever else there is */
} Share;

/* An assignment under way. */
typedef struct {
    Assignment *assignment;
    Generator *generator;
    const ClassKey *earlier;
    const GArray *pupils, *identities;
    Analysis *puzzles;    /* pupil by pupil, in the roster's order */
    guint *starts;        /* of each pupil's among those, and then their end */
    GHashTable *shuffles; /* a key set of those that were given out */
} Assigning;

static const Pupil *pupil_at(const GArray *pupils, guint place) {
    return &g_array_index(pupils, Pupil, place);
}

static const Portion *portion_at(const Assignment *assignment, guint index) {
    return &g_array_index(assignment->portions, Portion, index);
}

long assignment_need(const Assignment *assignment) {
    g_autoptr(GHashTable) sorts = key_set_new();
    long need = 0;
    for (guint i = 0; i < assignment->portions->len; i++) {
        const Portion *portion = portion_at(assignment, i);
        if (!portion->chosen &&
            (!assignment->is_same || key_set_add(sorts, request_seed(&portion->request, (uint64_t)portion->count))))
            need += portion->count;
    }
    return need;
}

static uint64_t sort_of(const Assignment *assignment, const Portion *portion) {
    if (portion->chosen)
        return grid_hash(&portion->chosen->givens);
    return request_seed(&portion->request, assignment->is_same ? 0 : (uint64_t)portion->count);
}

static int compare(uint64_t one, uint64_t other) {
    return (one > other) - (one < other);
}

static int in_dealing_order(const void *a, const void *b) {
    const Share *one = a;
    const Share *other = b;
    int order = compare(one->is_late, other->is_late);
    if (!order)
        order = compare(one->portion->request.level, other->portion->request.level);
    if (!order)
        order = compare(one->sort, other->sort);
    return order ? order : compare(one->owner.identity, other->owner.identity);
}

/* An array of Share, in which those of one sort are together. */
static GArray *list_shares(const Assigning *assigning) {
    g_autofree uint64_t *numbers = g_new0(uint64_t, assigning->pupils->len);
    for (guint i = 0; i < assigning->identities->len; i++) {
        const PupilIdentity *identity = &g_array_index(assigning->identities, PupilIdentity, i);
        numbers[identity->place] = identity->number;
    }
    GArray *shares = g_array_new(FALSE, FALSE, sizeof(Share));
    Analysis *next = assigning->puzzles;
    for (guint i = 0; i < assigning->assignment->portions->len; i++) {
        const Portion *portion = portion_at(assigning->assignment, i);
        Share share = {portion,
                       {numbers[portion->place], next},
                       sort_of(assigning->assignment, portion),
                       portion->has_own_count && !assigning->assignment->is_same};
        g_array_append_val(shares, share);
        next += portion->count;
    }
    g_array_sort(shares, in_dealing_order);
    return shares;
}

static uint64_t shuffle_key(const Analysis *shuffled) {
    return grid_hash(shape_few_solutions(shuffled->givens.shape) ? &shuffled->givens : &shuffled->solution);
}

/* Takes a shuffle for a pupil, unless another has it or it is to be avoided. Plentiful solutions must be new too. */
static bool claim_shuffle(const Assigning *assigning, const Analysis *shuffled) {
    bool needs_new_solution = !shape_few_solutions(shuffled->givens.shape);
    Reuse reuse = history_reuse(&assigning->generator->used, repeat_keys_of(&shuffled->givens, &shuffled->solution));
    if (reuse == REUSES_PUZZLE || (reuse == REUSES_SOLUTION && needs_new_solution))
        return false;
    return key_set_add(assigning->shuffles, shuffle_key(shuffled));
}

/* Mere rotations and reflections are so few that drawing again would make most pupils' puzzles depend on the rest. */
static Analysis shuffle_for(const Assigning *assigning, const Analysis *original, Random random) {
    int most_draws = shape_has(original->givens.shape, RULES_OF_NUMBERS) ? 1 : MOST_SHUFFLE_DRAWS;
    g_auto(Shuffler) shuffler;
    shuffler_init(&shuffler, original, ALL_MOVES, random);
    shuffler_allow_original(&shuffler);
    Analysis chosen = *original;
    Analysis shuffled;
    for (int draw = 0; draw < most_draws && shuffler_next(&shuffler, &shuffled); draw++) {
        chosen = shuffled;
        if (claim_shuffle(assigning, &chosen))
            break;
    }
    return chosen;
}

/* Shares of one sort. */
typedef struct {
    const Share *shares;
    guint count;
} Round;

/* Gives each who has a puzzle of this number, which counts from 0, a shuffle for it. */
static void share_out_shuffles(const Assigning *assigning, Round round, const Analysis *original, int number) {
    for (const Share *share = round.shares; share < round.shares + round.count; share++) {
        Random random = random_stream(random_branch(assigning->generator->seed, share->owner.identity),
                                      grid_hash(&original->givens));
        if (number < share->portion->count)
            share->owner.puzzles[number] = shuffle_for(assigning, original, random);
    }
}

static GeneratorOutcome deal(const Assigning *assigning, const Request *request, int count, const GArray *owners) {
    Assignment *assignment = assigning->assignment;
    assignment->failed = *request;
    assignment->needed = (long)count * (long)owners->len;
    return generator_deal(assigning->generator, request, count, owners, &assignment->made);
}

static GeneratorOutcome deal_to_each(const Assigning *assigning, Round round) {
    g_autoptr(GArray) owners = g_array_new(FALSE, FALSE, sizeof(PuzzleOwner));
    for (guint i = 0; i < round.count; i++)
        g_array_append_vals(owners, &round.shares[i].owner, 1);
    return deal(assigning, &round.shares->portion->request, round.shares->portion->count, owners);
}

/* Copies up to `most` puzzles of a request's shape and level, of the earlier pupil who has most. Returns how many. */
static int earlier_originals(const ClassKey *key, const Request *request, Analysis *originals, int most) {
    int found = 0;
    for (guint first = 0, end; first < key->tasks->len && found < most; first = end) {
        end = class_key_next_pupil(key, first);
        int number = 0;
        for (guint task = first; task < end && number < most; task++) {
            const Analysis *puzzle = &class_key_task(key, task)->analysis;
            if (shape_equal(puzzle->givens.shape, request->shape) && puzzle->grade.level == request->level &&
                number++ == found)
                originals[found++] = *puzzle;
        }
    }
    return found;
}

/* The puzzles that all get shuffles of belong to no pupil, so they stay when any pupil goes. */
static GeneratorOutcome deal_the_same(const Assigning *assigning, Round round) {
    const Request *request = &round.shares->portion->request;
    int count = 0;
    for (guint i = 0; i < round.count; i++)
        count = MAX(count, round.shares[i].portion->count);
    g_autofree Analysis *originals = g_new(Analysis, (gsize)count);
    int known = earlier_originals(assigning->earlier, request, originals, count);
    g_autoptr(GArray) whole_level = g_array_new(FALSE, FALSE, sizeof(PuzzleOwner));
    g_array_append_vals(whole_level, &(PuzzleOwner){(uint64_t)known, originals + known}, 1);
    GeneratorOutcome outcome = known < count ? deal(assigning, request, count - known, whole_level) : MADE_ALL;
    for (int number = 0; number < count && outcome == MADE_ALL; number++)
        share_out_shuffles(assigning, round, &originals[number], number);
    return outcome;
}

static GeneratorOutcome deal_round(const Assigning *assigning, Round round) {
    const Analysis *chosen = round.shares->portion->chosen;
    bool is_same = assigning->assignment->is_same;
    if (!chosen)
        return is_same ? deal_the_same(assigning, round) : deal_to_each(assigning, round);
    for (guint i = 0; i < round.count; i++)
        *round.shares[i].owner.puzzles = *chosen;
    if (is_same)
        share_out_shuffles(assigning, round, chosen, 0);
    return MADE_ALL;
}

static GeneratorOutcome deal_rounds(const Assigning *assigning) {
    g_autoptr(GArray) shares = list_shares(assigning);
    GeneratorOutcome outcome = MADE_ALL;
    for (guint first = 0; first < shares->len && outcome == MADE_ALL;) {
        Round round = {&g_array_index(shares, Share, first), 1};
        while (first + round.count < shares->len && round.shares[round.count].sort == round.shares->sort &&
               round.shares[round.count].is_late == round.shares->is_late)
            round.count++;
        outcome = deal_round(assigning, round);
        first += round.count;
    }
    return outcome;
}

/* As if they had just been dealt: between pupils, a shuffle is no repeat. */
static void note_earlier_puzzles(const Assigning *assigning) {
    for (guint i = 0; i < assigning->earlier->tasks->len; i++) {
        const Analysis *puzzle = &class_key_task(assigning->earlier, i)->analysis;
        RepeatKeys keys = repeat_keys_of(&puzzle->givens, &puzzle->solution);
        keys.puzzle = grid_hash(&puzzle->givens);
        history_add(&assigning->generator->dealt, keys);
        key_set_add(assigning->shuffles, shuffle_key(puzzle));
    }
}

/* Codes are drawn in a key of their own, and then copied in the roster's order. The seed has no part in them. */
static void fill_key(const Assigning *assigning, ClassKey *key) {
    g_autoptr(ClassKey) drawn = class_key_new();
    for (guint first = 0; first < key->tasks->len; first = class_key_next_pupil(key, first)) {
        const Task *task = class_key_task(key, first);
        g_autofree char *code = task_code_new(task_code_pupil(task->code), 1);
        class_key_add_task(drawn, task->pupil, code, &task->analysis);
    }
    const guint *starts = assigning->starts;
    g_autofree guint *first_tasks = g_new0(guint, assigning->pupils->len);
    for (guint i = 0; i < assigning->identities->len; i++) {
        const PupilIdentity *identity = &g_array_index(assigning->identities, PupilIdentity, i);
        guint place = identity->place;
        first_tasks[place] = drawn->tasks->len;
        class_key_add_pupil(drawn, pupil_at(assigning->pupils, place)->name, assigning->puzzles + starts[place],
                            (int)(starts[place + 1] - starts[place]), &(Random){identity->number});
    }
    for (guint place = 0; place < assigning->pupils->len; place++) {
        for (guint number = 0; number < starts[place + 1] - starts[place]; number++) {
            const Task *task = class_key_task(drawn, first_tasks[place] + number);
            class_key_add_task(key, number == 0 ? task->pupil : NULL, task->code, &task->analysis);
        }
        const Pupil *pupil = pupil_at(assigning->pupils, place);
        class_key_identify_pupil(key, pupil->email, pupil->id);
    }
}

GeneratorOutcome assign_puzzles(Assignment *assignment, const GArray *pupils, Generator *generator, ClassKey *key) {
    g_autoptr(GArray) identities = pupil_identities(pupils);
    g_autofree guint *starts = g_new0(guint, pupils->len + 1);
    guint total = 0;
    for (guint i = 0; i < assignment->portions->len; i++) {
        total += (guint)portion_at(assignment, i)->count;
        starts[portion_at(assignment, i)->place + 1] = total;
    }
    g_autofree Analysis *puzzles = g_new(Analysis, total);
    g_autoptr(GHashTable) shuffles = key_set_new();
    Assigning assigning = {assignment, generator, key, pupils, identities, puzzles, starts, shuffles};
    note_earlier_puzzles(&assigning);
    GeneratorOutcome outcome = deal_rounds(&assigning);
    if (outcome == MADE_ALL)
        fill_key(&assigning, key);
    return outcome;
}
