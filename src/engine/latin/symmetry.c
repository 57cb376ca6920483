#include "engine/latin/symmetry.h"

#include <string.h>

static int image_of(int square, Shape shape, Symmetry symmetry) {
    int last = shape_side(shape) - 1;
    if (symmetry == SYMMETRY_ROTATE180)
        return shape_squares(shape) - 1 - square;
    Spot spot = shape_spot(shape, square);
    switch (symmetry) {
    case SYMMETRY_ROTATE90:
        return shape_square_at(shape, spot.column, last - spot.row);
    case SYMMETRY_MIRROR:
        return shape_square_at(shape, spot.row, last - spot.column);
    case SYMMETRY_DIAGONAL:
        return shape_square_at(shape, spot.column, spot.row);
    default:
        return square;
    }
}

void orbits_init(Orbits *orbits, Shape shape, Symmetry symmetry) {
    SquareSet taken = {{0}};
    orbits->count = 0;
    memset(orbits->of_length, 0, sizeof orbits->of_length);
    for (int first = 0, squares = shape_squares(shape); first < squares; first++) {
        if (set_has(&taken, first))
            continue;
        Orbit *orbit = &orbits->list[orbits->count++];
        orbit->length = 0;
        for (int square = first; !set_has(&taken, square); square = image_of(square, shape, symmetry)) {
            set_add(&taken, square);
            orbit->squares[orbit->length++] = (uint16_t)square;
        }
        orbits->of_length[orbit->length]++;
    }
}

const Orbit *orbits_draw(const Orbits *orbits, const Puzzle *puzzle, bool is_shown, Random *random) {
    for (;;) {
        const Orbit *orbit = &orbits->list[random_below(random, orbits->count)];
        if (orbit_is_shown(orbit, puzzle) == is_shown)
            return orbit;
    }
}

bool orbits_can_total(const int of_length[MAX_ORBIT + 1], int squares) {
    /* Each length divides the next, so taking the longest first never spoils a total that can be made. */
#pragma GCC unroll 3
    for (int length = MAX_ORBIT; length >= 1 && squares > 0; length /= 2) {
        int fitting = squares / length;
        int taken = fitting < of_length[length] ? fitting : of_length[length];
        squares -= length * taken;
    }
    return squares == 0;
}

int symmetry_nearest_clues(const Request *request, ClueLimits limits, int wanted) {
    Orbits orbits;
    orbits_init(&orbits, request->shape, request->symmetry);
    for (int distance = 0; distance <= MAX_SQUARES; distance++) {
        for (int sign = 1; sign >= -1; sign -= 2) {
            int clues = wanted + sign * distance;
            if (clues < limits.least || clues > limits.most || !orbits_can_total(orbits.of_length, clues))
                continue;
            if (!limits.allows || limits.allows(request, &orbits, clues))
                return clues;
        }
    }
    return 0;
}

void symmetry_resolve_default(Request *request, ClueLimits limits) {
    if (request->symmetry != SYMMETRY_DEFAULT)
        return;
    request->symmetry = SYMMETRY_ROTATE180;
    request->was_symmetry_default = true;
    if (request->clues && (request->clues < limits.fewest_symmetric ||
                           symmetry_nearest_clues(request, limits, request->clues) != request->clues))
        request->symmetry = SYMMETRY_NONE;
}

OrbitPass orbit_pass_begin(const Orbits *orbits, const uint8_t *squares, int wanted) {
    OrbitPass pass = {.wanted = wanted};
    for (int i = 0; i < orbits->count; i++)
        pass.untried[orbits->list[i].length] += squares[orbits->list[i].squares[0]] != 0;
    return pass;
}

bool orbit_pass_may_hide(OrbitPass *pass, const Orbit *orbit, int clues) {
    pass->untried[orbit->length]--;
    return !pass->wanted || clues <= pass->wanted ||
           orbits_can_total(pass->untried, clues - orbit->length - pass->wanted);
}
