#include "engine/technique_search.h"

#include <string.h>

enum {
    PLANTINGS = 16, /* for each draft */
    DRAFTS_PER_PUZZLE = 8,
    SMALL_SIZE = 6,
    DRAW_WORK = 3,        /* what the kind's generator costs, for each random number that it draws */
    FINISHING_WORK = 100, /* what the walks of a completed draft cost, for each square */
    RETRY_WORK = 300,     /* and a further try at completing one */
    MOST_RETRIES = 200,
    SHARE_TO_HIDE = 12, /* a later draft hides one in so many orbits first, at most */
};

static bool is_over(const TechniqueSearch *search, int64_t budget) {
    if (search->least_flaws == UNUSABLE)
        return search->work > budget;
    return search->least_flaws == FLAWLESS || search->work > search->patience;
}

/* A harder puzzle gets stuck more often on its way down, and an easier one is quicker to make. */
static Level level_to_begin_with(const TechniqueSearch *search) {
    Level level = search->aim.facts.level;
    Shape shape = search->request->shape;
    if (shape_squares(shape) > MAX_MARKED_SQUARES)
        return level > LEVEL_MEDIUM ? LEVEL_MEDIUM : level;
    bool goes_higher = level < LEVEL_EXPERT && shape_has(shape, RULES_OF_CAGES) && random_below(search->random, 2);
    return goes_higher ? level + 1 : level;
}

/* Symmetry that was not asked for gives way to a rare technique. In a small grid all beyond singles are rare. */
static bool has_given_up_symmetry(const TechniqueSearch *search) {
    bool is_scarce = search->request->shape.size <= SMALL_SIZE && search->aim.facts.level > LEVEL_EASY;
    return search->request->symmetry == SYMMETRY_DEFAULT && (is_scarce || search->work >= USUAL_PATIENCE);
}

/* Each draw adds GOLDEN_RATIO_64 to the state, and this is its inverse. */
static int64_t draws_between(Random before, Random after) {
    return (int64_t)((after.state - before.state) * UINT64_C(0xf1de83e19937733d));
}

static bool make_puzzle(TechniqueSearch *search, Puzzle *puzzle) {
    if (search->make_beginning) {
        search->work += USUAL_PATIENCE;
        return search->make_beginning(search->request, search->random, puzzle);
    }
    const Kind *kind = search->aim.kind;
    Request request = {.shape = search->request->shape,
                       .level = level_to_begin_with(search),
                       .level_is_default = shape_has(search->request->shape, RULES_OF_CAGES),
                       .symmetry = has_given_up_symmetry(search) ? SYMMETRY_NONE : search->request->symmetry,
                       .operations = search->request->operations};
    Random before = *search->random;
    bool was_made =
        kind->resolve(&request).reason == REQUEST_POSSIBLE && kind->generate(&request, search->random, puzzle);
    int squares = shape_squares(request.shape);
    search->work += (int64_t)squares * squares + draws_between(before, *search->random) * DRAW_WORK;
    return was_made;
}

static bool begin_by_planting(Draft *draft) {
    const Syllabus *syllabus = draft->aim->kind->syllabus;
    draft->givens = grid_emptied(draft->solution);
    if (draft_begin(draft))
        return true;
    Deduced known = draft->stuck;
    for (int left = PLANTINGS; left > 0 && known.filled < shape_squares(draft->givens.shape); left--) {
        draft->givens = grid_emptied(draft->solution);
        if (!syllabus->plant(draft->deducer, draft->aim->technique, &known, draft->random, &draft->givens))
            return false;
        if (draft_begin(draft))
            return true;
    }
    return false;
}

/* The first draft begins with the puzzle as it is. False if the draft does not come to need the technique. */
static bool begin_draft(const Puzzle *puzzle, int number, Draft *draft) {
    if (number && draft->aim->kind->syllabus->plant && begin_by_planting(draft))
        return true;
    int squares = shape_squares(puzzle->givens.shape);
    draft->givens = puzzle->solution;
    memcpy(draft->givens.squares, puzzle->givens.squares, (size_t)squares);
    if (number)
        draft_hide_some(draft, 1 + draft->orbits->count / SHARE_TO_HIDE);
    return draft_begin(draft) || draft_seek_need(draft);
}

/* A draft is worth about as much further work as it took to find. */
static bool complete(TechniqueSearch *search, Draft *draft) {
    int64_t retries = (search->work - search->work_at_last_need) / RETRY_WORK / shape_squares(draft->givens.shape);
    bool is_complete = draft_complete(draft, retries < MOST_RETRIES ? (int)retries : MOST_RETRIES);
    search->work_at_last_need = search->work;
    return is_complete;
}

static void try_draft(TechniqueSearch *search, const Puzzle *puzzle, int number) {
    const Syllabus *syllabus = search->aim.kind->syllabus;
    Draft draft = {.aim = &search->aim,
                   .deducer = syllabus->open(&puzzle->solution, &search->work),
                   .random = search->random,
                   .orbits = has_given_up_symmetry(search) ? &search->single_squares : &search->orbits,
                   .solution = &puzzle->solution};
    if (!draft.deducer)
        return;
    if (begin_draft(puzzle, number, &draft) && complete(search, &draft)) {
        search->work += (int64_t)shape_squares(draft.givens.shape) * FINISHING_WORK;
        int flaws = search->finish(search, &draft);
        if (flaws < search->least_flaws) {
            search->least_flaws = flaws;
            search->best = (Puzzle){draft.givens, puzzle->solution};
        }
    }
    syllabus->close(draft.deducer);
}

static Symmetry symmetry_of(const TechniqueSearch *search) {
    if (!(search->aim.kind->controls & CONTROL_SYMMETRY))
        return SYMMETRY_NONE;
    return search->request->symmetry == SYMMETRY_DEFAULT ? SYMMETRY_ROTATE180 : search->request->symmetry;
}

bool technique_search_run(TechniqueSearch *search, int work_per_square) {
    int squares = shape_squares(search->request->shape);
    int64_t budget = (int64_t)work_per_square * (squares < MAX_MARKED_SQUARES ? squares : MAX_MARKED_SQUARES);
    const Syllabus *syllabus = search->aim.kind->syllabus;
    orbits_init(&search->orbits, search->request->shape, symmetry_of(search));
    orbits_init(&search->single_squares, search->request->shape, SYMMETRY_NONE);
    search->work = search->work_at_last_need = 0;
    search->least_flaws = UNUSABLE;
    while (!is_over(search, budget)) {
        Puzzle puzzle;
        bool was_made = make_puzzle(search, &puzzle);
        if (!was_made && search->make_beginning)
            break;
        /* Whole puzzles are the quickest way to a common technique. */
        int drafts =
            search->work < USUAL_PATIENCE && !shape_has(puzzle.givens.shape, RULES_OF_NUMBERS) ? 1 : DRAFTS_PER_PUZZLE;
        for (int number = 0; was_made && number < drafts && !is_over(search, budget); number++) {
            if (number > 1 && syllabus->loosen)
                syllabus->loosen(search->request, search->random, &puzzle.solution);
            try_draft(search, &puzzle, search->make_beginning ? 0 : number);
        }
    }
    return search->least_flaws != UNUSABLE;
}
