#include "engine/jigsaw/jigsaw.h"

#include "engine/core/kind_title.h"
#include "engine/jigsaw/line.h"
#include "engine/jigsaw/regions.h"
#include "engine/latin/givens.h"
#include "engine/latin/latin.h"

/* Many regions have no solution, and new ones are quicker to draw than that is to prove. */
enum { REGIONS_FILL_BUDGET = 100 };

static const int sizes[] = {4, 5, 6, 7, 8, 9, 0};

static Shape shape_of(int size) {
    return shape_unboxed(KIND_JIGSAW, size, RULE_REGIONS);
}

static Refusal resolve(Request *request) {
    return givens_resolve(request, request->shape.size == sizes[0] ? LEVEL_EASY : LEVEL_EXPERT);
}

static bool make_solution(Shape shape, Random *random, Grid *solution, Rules *rules) {
    *solution = grid_blank(shape);
    if (!regions_draw(solution, random))
        return false;
    rules_init(rules, solution);
    return latin_fill(rules, solution, REGIONS_FILL_BUDGET, random);
}

static bool generate(const Request *request, Random *random, Puzzle *puzzle) {
    return givens_generate(request, make_solution, NULL, random, puzzle);
}

static Masking mask(const Request *request, Random *random, Puzzle *puzzle) {
    return grid_has_marks(&puzzle->solution) ? givens_mask(request, NULL, random, puzzle) : MASK_AMBIGUOUS;
}

const Kind jigsaw_kind = {
    .name = "jigsaw",
    /* TRANSLATORS: a kind of puzzle, as it is written within a sentence. */
    .title = KIND_TITLE("jigsaw Sudoku"),
    .controls = CONTROL_CLUES | CONTROL_SYMMETRY,
    .sizes = sizes,
    .default_size = 9,
    .moves = MOVE_MIRROR | MOVE_ROTATE | MOVE_DIGITS,
    .line_fields = "REGIONS:SQUARES",
    .read_fields = jigsaw_read_fields,
    .write_fields = jigsaw_write_fields,
    .bands = {[9] = {{0, 0}, {63.7F, 80}, {95, 200}, {220, 390}, {410, 0}}},
    .shape = shape_of,
    .resolve = resolve,
    .generate = generate,
    .mask = mask,
    LATIN_KIND_MEMBERS,
};
