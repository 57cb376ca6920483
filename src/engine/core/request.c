#include "engine/core/request.h"

#include "engine/core/random.h"

uint64_t request_seed(const Request *request, uint64_t seed) {
    Shape shape = request->shape;
    const int facts[] = {
        shape.kind,     shape.size,          shape.box_rows,       (int)request->level,   (int)request->symmetry,
        request->clues, request->is_minimal, request->is_balanced, request->has_solution, request->repairs};
    for (size_t i = 0; i < sizeof facts / sizeof *facts; i++)
        seed = random_branch(seed, (uint64_t)facts[i]);
    for (int word = 0; word < MAX_PLAIN_SQUARES / 64; word++)
        seed = random_branch(seed, request->pattern.words[word]);
    if (request->has_technique)
        seed = random_branch(random_branch(seed, 0), (uint64_t)request->technique);
    return request->operations ? random_branch(seed, request->operations) : seed;
}

int64_t request_budget(const Request *request, int64_t usual) {
    /* A large grid has so few attempts that a smaller share of them would tell nothing. */
    enum { HASTE = 32, FEW_ATTEMPTS = 64, HASTE_OF_FEW = 8 };
    return request->is_hasty ? usual / (usual <= FEW_ATTEMPTS ? HASTE_OF_FEW : HASTE) : usual;
}

Refusal request_limit_level(Request *request, Level hardest) {
    if (request->level != LEVEL_ANY && request->level > hardest) {
        if (!request->level_is_default)
            return (Refusal){REFUSED_RARE_LEVEL, (int)hardest};
        request->level = hardest;
    }
    return (Refusal){REQUEST_POSSIBLE, 0};
}
