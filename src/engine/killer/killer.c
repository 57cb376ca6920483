#include "engine/killer/killer.h"

#include "engine/core/kind_title.h"
#include "engine/latin/cages/line.h"
#include "engine/latin/cages/search.h"
#include "engine/latin/latin.h"

static const int sizes[] = {4, 6, 8, 9, 0};

static Shape shape_of(int size) {
    return shape_boxed(KIND_KILLER, size, RULE_SUM_CAGES);
}

static Refusal resolve(Request *request) {
    return request_limit_level(request, request->shape.size == sizes[0] ? LEVEL_MEDIUM : LEVEL_EXPERT);
}

static bool choose_sum(const Request *request, const uint8_t *digits, int count, Random *random, CageClue *clue) {
    (void)request;
    (void)random;
    *clue = cage_clue_for(OPERATION_ADD, digits, count);
    return true;
}

static bool fill(const Rules *rules, Random *random, Grid *solution) {
    return latin_fill(rules, solution, FILL_BUDGET, random);
}

static const CageStyle style = {
    .by_level = {[LEVEL_BEGINNER] = {{0, 0, 70, 30, 0, 0}, .most_singles = 3, .most_givens = 35},
                 [LEVEL_EASY] = {{0, 0, 65, 28, 7, 0}, .most_singles = 2, .most_givens = 8},
                 [LEVEL_MEDIUM] = {{0, 0, 60, 28, 10, 2}, .most_singles = 1},
                 [LEVEL_HARD] = {{0, 0, 45, 35, 15, 5}, .most_singles = 1},
                 [LEVEL_EXPERT] = {{0, 0, 32, 38, 22, 8}, .most_singles = 1}},
    .choose_clue = choose_sum,
    .fill = fill,
};

static bool generate(const Request *request, Random *random, Puzzle *puzzle) {
    return cages_generate(request, &style, random, puzzle);
}

static Masking mask(const Request *request, Random *random, Puzzle *puzzle) {
    return cages_mask(request, &style, random, puzzle);
}

const Kind killer_kind = {
    .name = "killer",
    /* TRANSLATORS: a kind of puzzle, as it is written within a sentence. */
    .title = KIND_TITLE("killer Sudoku"),
    .sizes = sizes,
    .default_size = 9,
    .moves = MOVE_MIRROR | MOVE_ROTATE | MOVE_DIGITS,
    .few_solutions = {[4] = 288},
    .line_fields = "CAGES:SUMS",
    .read_fields = cages_read_fields,
    .write_fields = cages_write_fields,
    .bands = {[9] = {{0, 0}, {140, 310}, {320, 520}, {620, 950}, {1000, 0}}},
    .shape = shape_of,
    .resolve = resolve,
    .generate = generate,
    .mask = mask,
    LATIN_KIND_MEMBERS,
};
