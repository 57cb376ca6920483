/*
 * Prints what the engine makes of some seeds: puzzles, grades, efforts, ids, steps, shuffles, masks and repairs.
 * word_size.mk builds it for 32 and for 64 bits, and the two must print the same.
 */
#include "engine/teaching.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

enum { SEEDS = 2 };

static void require(bool holds, const char *what) {
    if (holds)
        return;
    fprintf(stderr, "word_size: could not %s\n", what);
    exit(EXIT_FAILURE);
}

static void print_grid(const char *label, const Grid *grid) {
    char line[MAX_LINE];
    grid_to_line(grid, line);
    printf("%s %s id %016" PRIx64 "\n", label, line, kind_of(grid)->id(grid));
}

static bool add_step_to_hash(const Step *step, void *data) {
    uint64_t *hash = data;
    int facts[] = {step->technique, step->rating, step->place.square, step->place.value, step->elimination_count};
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        *hash = mix_bits(*hash + (uint64_t)facts[i]);
    return true;
}

static void print_measures(const Puzzle *puzzle) {
    const Kind *kind = kind_of(&puzzle->givens);
    Grade grade = kind->grade(&puzzle->givens, true);
    double effort = kind->effort(&puzzle->givens, &puzzle->solution, grade.rating);
    uint64_t steps = 0;
    kind->walk(&puzzle->givens, NULL, &puzzle->givens, add_step_to_hash, &steps);
    printf("%s rating %d techniques %" PRIx64 " effort %a steps %016" PRIx64 "\n", level_names[grade.level],
           grade.rating, grade.techniques, effort, steps);
}

static void print_puzzles(Request request) {
    const Kind *kind = kind_by_id((KindId)request.shape.kind);
    require(kind_resolve(kind, &request).reason == REQUEST_POSSIBLE, "resolve a request");
    printf("request %016" PRIx64 "\n", request_seed(&request, UINT64_MAX));
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        /* A seed with its high bits set shows if any are lost. */
        Random random = random_stream(UINT64_MAX - seed, seed);
        Puzzle puzzle;
        require(kind->generate(&request, &random, &puzzle), "generate a puzzle");
        print_grid("puzzle", &puzzle.givens);
        printf("solution key %016" PRIx64 "\n", kind->solution_key(&puzzle.solution));
        print_measures(&puzzle);

        Grid shuffled = kind->shuffle(&puzzle.givens, kind->moves, random);
        print_grid("shuffled", &shuffled);

        Request masking = {.shape = request.shape, .level = LEVEL_BEGINNER, .count = 1, .has_solution = true};
        require(kind->resolve(&masking).reason == REQUEST_POSSIBLE, "resolve a mask");
        require(kind->mask(&masking, &random, &puzzle) == MASKED, "mask a solution");
        print_grid("masked", &puzzle.givens);
    }
}

static Request request_for(KindId kind, int size, Level level) {
    return (Request){.shape = kind_by_id(kind)->shape(size), .level = level, .count = 1, .symmetry = SYMMETRY_DEFAULT};
}

static void print_each_size_and_level(void) {
    /* The small sizes have no harder levels, and the large ones take too long over them. */
    static const struct {
        KindId kind;
        int size;
        Level hardest;
    } cases[] = {
        {KIND_SUDOKU, 4, LEVEL_MEDIUM},      {KIND_SUDOKU, 6, LEVEL_EXPERT},
        {KIND_SUDOKU, 8, LEVEL_EXPERT},      {KIND_SUDOKU, 9, LEVEL_EXPERT},
        {KIND_SUDOKU, 12, LEVEL_HARD},       {KIND_SUDOKU, 16, LEVEL_MEDIUM},
        {KIND_DOPPELBLOCK, 4, LEVEL_EASY},   {KIND_DOPPELBLOCK, 5, LEVEL_HARD},
        {KIND_DOPPELBLOCK, 6, LEVEL_EXPERT}, {KIND_DOPPELBLOCK, 7, LEVEL_EXPERT},
        {KIND_DOPPELBLOCK, 8, LEVEL_MEDIUM}, {KIND_DOPPELBLOCK, 10, LEVEL_BEGINNER},
        {KIND_DIAGONAL, 9, LEVEL_EXPERT},    {KIND_JIGSAW, 9, LEVEL_EXPERT},
        {KIND_KILLER, 9, LEVEL_EXPERT},      {KIND_SAMURAI, 9, LEVEL_EXPERT},
        {KIND_CALCUDOKU, 6, LEVEL_EXPERT},   {KIND_FUTOSHIKI, 5, LEVEL_EXPERT},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        for (Level level = LEVEL_BEGINNER; level <= cases[i].hardest; level++)
            print_puzzles(request_for(cases[i].kind, cases[i].size, level));
}

/* Two squares in every five, which is too few for most solutions. */
static Request with_sparse_pattern(Request request) {
    request.has_pattern = true;
    for (int square = 0; square < shape_squares(request.shape); square++)
        if (square % 5 == 0 || square % 5 == 2)
            set_add(&request.pattern, square);
    return request;
}

static void print_repairs(int size) {
    const Kind *kind = kind_by_id(KIND_SUDOKU);
    Request easy = request_for(KIND_SUDOKU, size, LEVEL_EASY);
    Request repair = with_sparse_pattern(request_for(KIND_SUDOKU, size, LEVEL_ANY));
    repair.has_solution = repair.repairs = true;
    require(kind->resolve(&easy).reason == REQUEST_POSSIBLE, "resolve a request");
    require(kind->resolve(&repair).reason == REQUEST_POSSIBLE, "resolve a repair");
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        Random random = random_stream(UINT64_MAX - seed, seed);
        Puzzle puzzle;
        require(kind->generate(&easy, &random, &puzzle), "generate a puzzle");
        require(kind->mask(&repair, &random, &puzzle) == MASKED, "repair a pattern");
        print_grid("repaired", &puzzle.givens);
    }
}

/* These have searches, and budgets, of their own. */
static void print_special_requests(void) {
    Request minimal = request_for(KIND_DOPPELBLOCK, 6, LEVEL_ANY);
    minimal.is_minimal = true;
    print_puzzles(minimal);

    Request balanced = request_for(KIND_SUDOKU, 9, LEVEL_MEDIUM);
    balanced.is_balanced = true;
    print_puzzles(balanced);

    Request sparse = request_for(KIND_SUDOKU, 9, LEVEL_MEDIUM);
    sparse.clues = 20;
    print_puzzles(sparse);

    Request chequered = request_for(KIND_SUDOKU, 9, LEVEL_ANY);
    chequered.has_pattern = true;
    for (int square = 0; square < shape_squares(chequered.shape); square += 2)
        set_add(&chequered.pattern, square);
    print_puzzles(chequered);

    /* The first is steered by logic, and the second by counting solutions. */
    print_puzzles(with_sparse_pattern(request_for(KIND_SUDOKU, 9, LEVEL_MEDIUM)));
    print_puzzles(with_sparse_pattern(request_for(KIND_SUDOKU, 9, LEVEL_HARD)));

    for (Symmetry symmetry = SYMMETRY_NONE; symmetry < SYMMETRY_COUNT; symmetry++) {
        Request symmetric = request_for(KIND_SUDOKU, 9, LEVEL_EASY);
        symmetric.symmetry = symmetry;
        print_puzzles(symmetric);
    }
}

static void print_for_technique(KindId id, int size, int place_in_list) {
    Request request = request_for(id, size, LEVEL_ANY);
    request.has_technique = true;
    request.technique = teaching_techniques(request.shape).techniques[place_in_list];
    request.level = teaching_level(request.shape, request.technique);
    Random random = random_stream(request_seed(&request, UINT64_MAX), 0);
    Puzzle puzzle;
    require(teaching_generate(&request, &random, &puzzle), "generate a puzzle for a technique");
    print_grid("puzzle", &puzzle.givens);
}

int main(void) {
    print_for_technique(KIND_SUDOKU, 9, 9);
    print_for_technique(KIND_CALCUDOKU, 6, 6);
    print_for_technique(KIND_DOPPELBLOCK, 6, 5);
    print_each_size_and_level();
    print_special_requests();
    print_repairs(6);
    print_repairs(9);
    return EXIT_SUCCESS;
}
