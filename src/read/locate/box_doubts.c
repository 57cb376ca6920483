#include "read/locate/box_doubts.h"

#include "engine/sudoku/sudoku.h"
#include "read/locate/style_evidence.h"
#include "read/quick_count.h"

static bool has_oblong_boxes(const LocatedGrid *located) {
    const Placement *placement = &located->placement;
    return placement->layout == LAYOUT_GRID && placement->shape.box_rows != placement->shape.box_columns &&
           !placement->gap[DOWN] && !placement->gap[ACROSS];
}

/* Wide boxes are the usual ones, so they are plausible even if they leave several solutions. */
static bool is_plausible(const Grid *turned) {
    int solutions = quick_count(turned, NULL);
    return solutions == 1 || (solutions == SEVERAL_SOLUTIONS && turned->shape.box_rows < turned->shape.box_columns);
}

static bool shows_boxes(const Table *table, const LocatedGrid *located) {
    g_auto(Window) window;
    window_init(&window, table, located->sheet, &located->placement);
    return style_evidence_of(&window).boxes >= BOXES_VISIBLE;
}

static void report_if_in_doubt(const Locator *locator, const LocatedGrid *located) {
    Shape shape = located->givens.shape;
    Grid turned = located->givens;
    sudoku_shape_with_boxes(shape.box_columns, shape.box_rows, &turned.shape);
    if (!is_plausible(&turned) || shows_boxes(locator->table, located))
        return;
    g_autofree char *place = located_place_name(&english_words, located);
    remarks_add(locator->remarks, REMARK_CHOICE, "box",
                "%s has no boxes drawn, and they could be %dx%d or %dx%d. It was read with the first; for the "
                "second, add ‹box› %dx%d.",
                place, shape.box_rows, shape.box_columns, shape.box_columns, shape.box_rows, shape.box_columns,
                shape.box_rows);
}

void report_box_doubts(const Locator *locator) {
    for (guint i = 0; !locator->overrides->boxes.size && i < locator->grids->len; i++) {
        const LocatedGrid *located = locator->grids->pdata[i];
        if (located_is_puzzle(located) && !located->board && has_oblong_boxes(located))
            report_if_in_doubt(locator, located);
    }
}
