#include "read/locate/drawn/reading.h"

#include "engine/kinds.h"
#include "read/locate/square_contents.h"
#include "read/thresholds.h"

void reading_begin(DrawnReading *reading, const Window *window) {
    SquareContents contents;
    square_contents_read(window, &contents);
    *reading = (DrawnReading){.placement = *window->placement,
                              .grid = contents.grid,
                              .unreadable = contents.unreadable,
                              .uncalculated = contents.uncalculated};
}

void reading_add_fault(DrawnReading *reading, DrawingFault fault) {
    if (!reading->faults++)
        reading->fault = fault;
}

bool reading_is_plausible(const DrawnReading *reading) {
    const Grid *grid = &reading->grid;
    if (is_majority(set_count(&reading->unreadable), shape_side(grid->shape)))
        return false;
    SquareSet conflicts = kind_of(grid)->conflicts(grid);
    return !is_majority(set_count(&conflicts), grid_filled(grid));
}
