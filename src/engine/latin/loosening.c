#include "engine/latin/loosening.h"

#include "engine/core/bits.h"
#include "engine/core/marks.h"

enum { SQUARES_PER_CHANGE = 6, LONGEST_JOINED_CAGE = 5 };

/* A sum says least, where the request has those. */
static bool choose_operation(const Request *request, Operation *operation) {
    bool has_sums = !request->operations || request->operations >> OPERATION_ADD & 1;
    *operation = has_sums ? OPERATION_ADD : OPERATION_MULTIPLY;
    return has_sums || request->operations >> OPERATION_MULTIPLY & 1;
}

static void join_cages(const Request *request, Grid *solution, int kept, int lost) {
    uint8_t digits[MAX_MARKED_SQUARES];
    int count = 0;
    unsigned values = 0;
    for (int square = 0; square < shape_squares(solution->shape); square++) {
        if (grid_group(solution, square) == kept || grid_group(solution, square) == lost) {
            digits[count++] = solution->squares[square];
            values |= value_bit(solution->squares[square]);
        }
    }
    Operation operation;
    bool repeats = shape_has(solution->shape, RULE_SUM_CAGES) && bit_count(values) < count;
    if (kept == lost || count > LONGEST_JOINED_CAGE || repeats || !choose_operation(request, &operation))
        return;
    for (int square = 0; square < shape_squares(solution->shape); square++)
        if (grid_group(solution, square) == lost)
            grid_set_group(solution, square, kept);
    grid_set_cage_clue(solution, kept, cage_clue_for(operation, digits, count));
    grid_renumber_groups(solution);
}

/* With fewer signs than a row has squares it would hardly be a puzzle of signs. */
static bool can_spare_sign(const Grid *solution) {
    int signs = 0;
    for (int square = 0; square < shape_squares(solution->shape); square++)
        for (NeighbourSide side = TO_THE_RIGHT; side < NEIGHBOUR_SIDES; side++)
            signs += grid_sign(solution, square, side) != SIGN_NONE;
    return signs > solution->shape.size;
}

void loosen_marks(const Request *request, Random *random, Grid *solution) {
    Shape shape = solution->shape;
    if (!shape_has(shape, RULES_OF_CAGES | RULE_SIGNS))
        return;
    for (int left = shape_squares(shape) / SQUARES_PER_CHANGE; left > 0; left--) {
        int square = random_below(random, shape_squares(shape));
        NeighbourSide side = (NeighbourSide)random_below(random, NEIGHBOUR_SIDES);
        int neighbour = neighbour_of(shape.size, square, side);
        if (neighbour == NO_SQUARE)
            continue;
        if (shape_has(shape, RULES_OF_CAGES))
            join_cages(request, solution, grid_group(solution, square), grid_group(solution, neighbour));
        else if (can_spare_sign(solution))
            grid_set_sign(solution, square, side, SIGN_NONE);
    }
}
