#include "read/locate/drawn/regions.h"

#include "model/shapes.h"
#include "read/locate/drawn/walls.h"
#include "read/locate/ranges.h"
#include "read/quick_count.h"
#include "read/thresholds.h"

/* One stray wall in a classic grid makes no region of the right size, and a box is none of these. */
enum { FEWEST_IRREGULAR = 2 };

/* Counts of the groups that have the right size. */
typedef struct {
    int whole, irregular, boxes;
} Cut;

static Cut survey(const Grid *grid, int groups) {
    int size = grid->shape.size;
    int lengths[MAX_MARKED_SQUARES] = {0};
    Range extents[MAX_MARKED_SQUARES];
    for (int square = 0; square < size * size; square++) {
        int group = grid_group(grid, square);
        extents[group] =
            range_around(lengths[group]++ ? extents[group] : EMPTY_EXTENT, (Address){square / size, square % size});
    }
    Cut cut = {0};
    for (int group = 0; group < groups; group++) {
        if (lengths[group] != size)
            continue;
        int rows = range_rows(extents[group]);
        int columns = range_columns(extents[group]);
        cut.whole++;
        cut.irregular += rows * columns != size;
        cut.boxes += rows * columns == size && rows > 1 && columns > 1;
    }
    return cut;
}

/* The most solutions that matter with the boxes of a classic puzzle, lying either way: 1 if either has just one. */
static int classic_solutions(const Grid *bare) {
    int best = 0;
    for (int rows = 1; rows < bare->shape.size && best != 1; rows++) {
        Grid classic = *bare;
        bool fits =
            bare->shape.size % rows == 0 && plain_shape_with_boxes(rows, bare->shape.size / rows, &classic.shape);
        int solutions = fits ? quick_count(&classic, NULL) : 0;
        best = solutions ? solutions : best;
    }
    return best;
}

/* Colours may only decorate a classic grid, so the solutions decide. */
static bool is_classic(const Grid *with_regions, const Grid *bare, bool has_boxes) {
    bool has_solution = quick_count(with_regions, NULL) != 0;
    if (has_boxes)
        return !has_solution || classic_solutions(bare) == 1;
    return !has_solution && classic_solutions(bare) == 1;
}

static void add_faults(DrawnReading *reading, const Grid *grid) {
    for (int group = 0; group < grid_group_count(grid); group++) {
        SquareSet squares = group_squares(grid, group);
        if (set_count(&squares) != grid->shape.size)
            reading_add_fault(reading, (DrawingFault){.type = REGION_OF_WRONG_SIZE, .squares = squares});
    }
}

void regions_read(const Window *window, DrawnReading *reading) {
    reading_begin(reading, window);
    int size = reading->grid.shape.size;
    WallCues cues;
    wall_cues_read(window, &cues);
    Grid grid = reading->grid;
    Cut best = {0};
    unsigned best_choice = 0;
    bool has_boxes = false;
    for (unsigned choice = 1; choice <= cues.all; choice++) {
        Cut cut = survey(&grid, walls_cut(&cues, choice, &grid));
        has_boxes |= cut.boxes == size;
        if (cut.irregular && cut.whole > best.whole) {
            best = cut;
            best_choice = choice;
        }
    }
    if (!best_choice)
        return;
    walls_cut(&cues, best_choice, &grid);
    add_faults(reading, &grid);
    Grid bare = reading->grid;
    if (!reading->faults)
        reading->grid = grid;
    bool is_clear = reading->faults ? !has_boxes && best.irregular >= FEWEST_IRREGULAR &&
                                          is_at_least(best.whole, ONE_HALF, size) && classic_solutions(&bare) != 1
                                    : !is_classic(&grid, &bare, has_boxes);
    reading->showing = is_clear && reading_is_plausible(reading) ? SHOWS_KIND : SHOWS_SOME;
}
