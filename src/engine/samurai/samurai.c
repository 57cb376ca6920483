#include "engine/samurai/samurai.h"

#include "engine/core/kind_title.h"
#include "engine/latin/givens.h"
#include "engine/latin/latin.h"

enum { SIZE = 9 };

static const int sizes[] = {SIZE, 0};

static Shape shape_of(int size) {
    return shape_boxed(KIND_SAMURAI, size, RULE_OVERLAPS);
}

static Refusal resolve(Request *request) {
    return givens_resolve(request, LEVEL_EXPERT);
}

static bool can_be_solved_alone(const Grid *givens, Spot corner) {
    Grid alone = grid_blank(shape_boxed(DEFAULT_KIND, SIZE, 0));
    for (int square = 0; square < SIZE * SIZE; square++)
        alone.squares[square] =
            givens->squares[shape_square_at(givens->shape, corner.row + square / SIZE, corner.column + square % SIZE)];
    return latin_count_solutions(&alone, 2, QUICK_BUDGET, NULL) == 1;
}

/* From medium up each grid needs its neighbours, unless a number of givens was asked for. */
static bool is_one_puzzle(const Request *request, const Grid *givens) {
    for (int grid = 0; request->level > LEVEL_EASY && !request->clues && grid < OVERLAPPING_GRIDS; grid++)
        if (can_be_solved_alone(givens, shape_grid_corner(grid)))
            return false;
    return true;
}

static bool generate(const Request *request, Random *random, Puzzle *puzzle) {
    return givens_generate(request, fill_blank_grid, is_one_puzzle, random, puzzle);
}

static Masking mask(const Request *request, Random *random, Puzzle *puzzle) {
    return givens_mask(request, is_one_puzzle, random, puzzle);
}

const Kind samurai_kind = {
    .name = "samurai",
    /* TRANSLATORS: a kind of puzzle, as it is written within a sentence. */
    .title = KIND_TITLE("samurai Sudoku"),
    .controls = CONTROL_CLUES | CONTROL_SYMMETRY,
    .sizes = sizes,
    .default_size = SIZE,
    .moves = MOVE_MIRROR | MOVE_ROTATE | MOVE_DIGITS,
    .line_fields = "SQUARES",
    .read_fields = line_read_only_squares,
    .write_fields = line_write_squares,
    .bands = {[9] = {{0, 0}, {292, 340}, {420, 560}, {660, 950}, {1050, 0}}},
    .shape = shape_of,
    .resolve = resolve,
    .generate = generate,
    .mask = mask,
    LATIN_KIND_MEMBERS,
};
