#include "engine/core/request.h"

#include "engine/core/random.h"

uint64_t request_seed(const Request *request, uint64_t seed) {
    Shape shape = request->shape;
    const int facts[] = {
        shape.kind,     shape.size,          shape.box_rows,       (int)request->level,   (int)request->symmetry,
        request->clues, request->is_minimal, request->is_balanced, request->has_solution, request->repairs};
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        seed = random_branch(seed, (uint64_t)facts[i]);
    for (int word = 0; word < SQUARE_SET_WORDS; word++)
        seed = random_branch(seed, request->pattern.words[word]);
    return seed;
}
