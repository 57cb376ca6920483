#include "engine/diagonal/diagonal.h"

#include "engine/core/kind_title.h"
#include "engine/latin/givens.h"
#include "engine/latin/latin.h"

static const int sizes[] = {6, 8, 9, 12, 16, 0};

static Shape shape_of(int size) {
    return shape_boxed(KIND_DIAGONAL, size, RULE_DIAGONALS);
}

static Refusal resolve(Request *request) {
    return givens_resolve(request, LEVEL_EXPERT);
}

static bool generate(const Request *request, Random *random, Puzzle *puzzle) {
    return givens_generate(request, fill_blank_grid, NULL, random, puzzle);
}

static Masking mask(const Request *request, Random *random, Puzzle *puzzle) {
    return givens_mask(request, NULL, random, puzzle);
}

const Kind diagonal_kind = {
    .name = "diagonal",
    /* TRANSLATORS: a kind of puzzle, as it is written within a sentence. */
    .title = KIND_TITLE("diagonal Sudoku"),
    .controls = CONTROL_CLUES | CONTROL_SYMMETRY,
    .sizes = sizes,
    .default_size = 9,
    .moves = MOVE_MIRROR | MOVE_ROTATE | MOVE_DIGITS,
    .few_solutions = {[6] = 8640},
    .line_fields = "SQUARES",
    .read_fields = line_read_only_squares,
    .write_fields = line_write_squares,
    .bands = {[9] = {{0, 0}, {63.7F, 80}, {90, 160}, {170, 330}, {350, 0}}},
    .shape = shape_of,
    .resolve = resolve,
    .generate = generate,
    .mask = mask,
    LATIN_KIND_MEMBERS,
};
