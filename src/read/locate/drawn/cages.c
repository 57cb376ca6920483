#include "read/locate/drawn/cages.h"

#include "engine/latin/cages/line.h"
#include "read/locate/drawn/square_clues.h"
#include "read/locate/drawn/walls.h"
#include "read/locate/ranges.h"
#include "read/quick_count.h"
#include "read/thresholds.h"

enum { FEWEST_CLUES = 2 };

/* Of the cages of a grid that is taken for a caged one unasked. */
static const Fraction FEWEST_SOUND = {3, 4};
static const Fraction FEWEST_PLAIN_CLUES = {1, 3}; /* that could be no digit */

typedef struct {
    SquareClues clues[MAX_MARKED_SQUARES];
    int count;
    int telling;              /* of those, how many could be no pencil marks */
    bool digits_may_be_clues; /* as in a grid whose clues are bare numbers in its squares */
} GridClues;

typedef struct {
    int length, clues, digits;
    CageClue clue;
    int first_digit; /* its square */
} DrawnCage;

typedef struct {
    int cages, sound;
    int faults; /* of cages that have no clue or one out of reach, and of clues too many */
    bool has_guess;
} CageTally;

static void list_cages(const GridClues *clues, const Grid *grid, DrawnCage *cages) {
    for (int square = 0; square < shape_squares(grid->shape); square++) {
        DrawnCage *cage = &cages[grid_group(grid, square)];
        cage->length++;
        cage->clues += clues->clues[square].count;
        if (clues->clues[square].count)
            cage->clue = clues->clues[square].clue;
        if (grid->squares[square] && !cage->digits++)
            cage->first_digit = square;
    }
}

/* In a cage with no other clue, the first number is that, and no digit. */
static void take_digit_as_clue(const GridClues *clues, DrawnCage *cage, Grid *grid) {
    if (cage->clues || !cage->digits || (cage->length > 1 && !clues->digits_may_be_clues))
        return;
    cage->clues = 1;
    cage->clue = (CageClue){OPERATION_HIDDEN, grid->squares[cage->first_digit]};
    /* A lone digit is both, and a finished grid must stay full. */
    if (cage->length > 1 || !grid_is_full(grid))
        grid->squares[cage->first_digit] = 0;
}

/* Sets a cage's clue. Returns what is wrong with it. */
static DrawingFaultType set_clue(const DrawnCage *cage, int number, Grid *grid) {
    if (cage->clues != 1)
        return cage->clues ? CAGE_WITH_SEVERAL_CLUES : CAGE_WITHOUT_CLUE;
    CageClue clue = cage->clue;
    bool are_sums = shape_has(grid->shape, RULE_SUM_CAGES);
    if (are_sums && clue.operation == OPERATION_HIDDEN)
        clue.operation = OPERATION_ADD;
    if (are_sums && clue.operation != OPERATION_ADD)
        return CAGE_WITHOUT_SUM;
    return cage_clue_set(grid, number, cage->length, clue) ? DRAWING_IS_SOUND : CAGE_WITH_IMPOSSIBLE_CLUE;
}

/* Gives each group of a grid its clue. `reading` receives the faults, and may be NULL. */
static CageTally set_clues(const GridClues *clues, Grid *grid, DrawnReading *reading) {
    DrawnCage cages[MAX_MARKED_SQUARES] = {0};
    list_cages(clues, grid, cages);
    CageTally tally = {.cages = grid_group_count(grid)};
    for (int number = 0; number < tally.cages; number++) {
        DrawnCage *cage = &cages[number];
        tally.has_guess |= !cage->clues && cage->digits > 1;
        take_digit_as_clue(clues, cage, grid);
        DrawingFaultType fault = set_clue(cage, number, grid);
        tally.sound += !fault;
        tally.faults += fault ? MAX(1, cage->clues - 1) : 0;
        if (fault && reading)
            reading_add_fault(reading, (DrawingFault){.type = fault, .squares = group_squares(grid, number)});
    }
    return tally;
}

static void read_clues(const Window *window, const Sheet *sheet, DrawnReading *reading, GridClues *clues) {
    SquareSet unreadable = reading->unreadable;
    square_clues_read(window, sheet, reading, clues->clues);
    int bare = 0;
    clues->count = 0;
    clues->telling = 0;
    for (int square = 0; square < shape_squares(reading->grid.shape); square++) {
        const SquareClues *own = &clues->clues[square];
        clues->count += own->count;
        clues->telling += own->count && (own->is_apart || set_has(&unreadable, square));
        bare += own->count && !own->is_apart && own->clue.operation == OPERATION_HIDDEN;
    }
    clues->digits_may_be_clues = is_majority(bare, clues->count);
}

/* A small second clue passes for a digit. It shows only in that the clues, as they were read, have no solution. */
static void find_second_clues(const GridClues *clues, const Grid *grid, DrawnReading *reading) {
    Grid clues_alone = grid_emptied(grid);
    if (!clues->digits_may_be_clues || !grid_filled(grid) || quick_count(&clues_alone, NULL) != 0)
        return;
    for (int cage = 0; cage < grid_group_count(grid); cage++) {
        SquareSet squares = group_squares(grid, cage);
        int first = set_next(&squares, 0);
        if (grid->squares[first] && !clues->clues[first].count && set_count(&squares) > 1)
            reading_add_fault(reading, (DrawingFault){.type = CAGE_WITH_SEVERAL_CLUES, .squares = squares});
    }
}

/* `as_typed` has the digits that `grid` took for clues. A lone digit is its own clue, and needs nothing beside it. */
static SquareSet squares_with_clues(const GridClues *clues, const Grid *as_typed, const Grid *grid) {
    SquareSet clued = {{0}};
    for (int square = 0; square < shape_squares(grid->shape); square++) {
        SquareSet cage = group_squares(grid, grid_group(grid, square));
        bool was_digit = as_typed->squares[square] != grid->squares[square] && set_count(&cage) > 1;
        if (was_digit || (clues->clues[square].count && !clues->clues[square].is_apart))
            set_add(&clued, square);
    }
    return clued;
}

static bool is_beyond_chance(const Grid *grid, CageTally tally, const GridClues *clues) {
    int size = grid->shape.size;
    if (tally.sound <= size || !is_at_least(clues->count, FEWEST_PLAIN_CLUES, tally.cages))
        return false;
    if (size >= LARGEST_CHANCE_SIZE && clues->telling >= FEWEST_CLUES)
        return is_at_least(tally.sound, FEWEST_SOUND, tally.sound + tally.faults);
    Grid clues_alone = grid_emptied(grid);
    return !tally.faults && (quick_count(&clues_alone, NULL) == 1 || quick_count(grid, NULL) == 1);
}

void cages_read(const Window *window, const Sheet *sheet, DrawnReading *reading) {
    reading_begin(reading, window);
    DrawnReading bare = *reading;
    GridClues clues;
    read_clues(window, sheet, reading, &clues);
    if (clues.count < FEWEST_CLUES) {
        *reading = bare;
        return;
    }
    WallCues cues;
    wall_cues_read(window, &cues);
    Grid best = reading->grid;
    CageTally best_tally = {.faults = G_MAXINT};
    for (unsigned choice = 0; choice <= cues.all; choice++) {
        Grid walled = reading->grid;
        walls_cut(&cues, choice, &walled);
        Grid trial = walled;
        CageTally tally = set_clues(&clues, &trial, NULL);
        if (tally.faults < best_tally.faults || (tally.faults == best_tally.faults && tally.cages < best_tally.cages)) {
            best = walled;
            best_tally = tally;
        }
    }
    set_clues(&clues, &best, reading);
    if (!reading->faults)
        find_second_clues(&clues, &best, reading);
    if (!reading->faults) {
        reading->clued = squares_with_clues(&clues, &reading->grid, &best);
        reading->grid = best;
    }
    reading->has_guessed_clue = best_tally.has_guess;
    int size = best.shape.size;
    /* Any grid of digits has "clues" beside its squares, if several cells are taken for each. */
    bool is_possible = is_compact(window->placement) || best_tally.sound > best_tally.faults;
    if (is_beyond_chance(&best, best_tally, &clues))
        reading->showing = SHOWS_KIND;
    else if (is_possible && (best_tally.sound >= FEWEST_CLUES || clues.count >= size))
        reading->showing = SHOWS_SOME;
    else
        *reading = bare;
}
