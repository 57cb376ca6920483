#include "engine/middle_grid.h"

#include "engine/kinds.h"
#include "engine/latin/solver.h"

enum { FEWEST_BLANKS_IN_CORNER = 5, SHARE_OF_BLANKS = 4 };

bool middle_grid_comes_first(const Request *request) {
    return shape_has(request->shape, RULE_OVERLAPS) && request->level > LEVEL_BEGINNER;
}

Request middle_grid_request(const Request *request) {
    Request alone = *request;
    alone.shape = kind_by_id(DEFAULT_KIND)->shape(request->shape.size);
    return alone;
}

bool middle_grid_has_open_corners(const Grid *givens) {
    Shape shape = givens->shape;
    int blanks[MAX_SIZE] = {0};
    for (int square = 0; square < shape_squares(shape); square++)
        blanks[shape_box_of(shape, square)] += !givens->squares[square];
    const int corners[] = {0, shape.box_rows - 1, shape.size - shape.box_rows, shape.size - 1};
    for (size_t i = 0; i < sizeof corners / sizeof *corners; i++)
        if (blanks[corners[i]] < FEWEST_BLANKS_IN_CORNER)
            return false;
    return true;
}

bool middle_grid_surround(const Puzzle *middle, Shape shape, Random *random, Puzzle *puzzle) {
    puzzle->givens = puzzle->solution = grid_blank(shape);
    Spot corner = shape_grid_corner(OVERLAPPING_GRIDS / 2);
    for (int square = 0; square < shape_squares(middle->givens.shape); square++) {
        Spot spot = shape_spot(middle->givens.shape, square);
        int own = shape_square_at(shape, corner.row + spot.row, corner.column + spot.column);
        puzzle->givens.squares[own] = middle->givens.squares[square];
        puzzle->solution.squares[own] = middle->solution.squares[square];
    }
    Rules rules;
    rules_init(&rules, &puzzle->solution);
    return latin_fill(&rules, &puzzle->solution, QUICK_BUDGET, random);
}

bool middle_grid_leaves_too_little(const Grid *givens) {
    int squares = shape_squares(givens->shape);
    return squares - grid_filled(givens) < squares / SHARE_OF_BLANKS;
}
