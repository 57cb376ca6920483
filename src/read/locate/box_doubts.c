#include "read/locate/box_doubts.h"

#include "read/locate/place_list.h"
#include "read/locate/style_evidence.h"
#include "read/locate/turned_boxes.h"
#include "read/message_parts.h"
#include "read/quick_count.h"

/* Wide boxes are the usual ones, so they are plausible even if they leave several solutions. */
static bool is_plausible(const Grid *turned) {
    int solutions = quick_count(turned, NULL);
    return solutions == 1 || (solutions == SEVERAL_SOLUTIONS && turned->shape.box_rows < turned->shape.box_columns);
}

static Grid with_boxes_turned(const Grid *grid) {
    Grid turned = *grid;
    turned.shape = shape_with_boxes_turned(grid->shape);
    return turned;
}

static bool is_in_doubt(const Table *table, const LocatedGrid *located) {
    if (!located_is_puzzle(located) || located->board || !placement_boxes_can_turn(&located->placement))
        return false;
    Grid turned = with_boxes_turned(&located->givens);
    return is_plausible(&turned) && style_of_boxes(table, located->sheet, &located->placement) < BOXES_VISIBLE;
}

static bool is_all_right(const Grid *cells, const Grid *givens) {
    Grid solution;
    if (quick_count(givens, &solution) != 1)
        return false;
    for (int square = 0; square < shape_squares(cells->shape); square++)
        if (cells->squares[square] && cells->squares[square] != solution.squares[square])
            return false;
    return true;
}

static bool is_right_only_if_turned(const LocatedGrid *entry) {
    Grid turned = with_boxes_turned(&entry->givens);
    return is_all_right(&entry->cells, &turned) && !is_all_right(&entry->cells, &entry->givens);
}

static void turn_boxes(LocatedGrid *located) {
    located->cells = with_boxes_turned(&located->cells);
    located->givens = with_boxes_turned(&located->givens);
    located->placement.shape = located->cells.shape;
    if (located->of && is_finished(&located->cells))
        located->role = ROLE_SOLUTION;
}

/* Entries that are all right with the boxes lying the other way show how their player saw them. */
static void turn_boxes_by_entries(const Locator *locator) {
    g_autoptr(GHashTable) to_turn = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < locator->grids->len; i++) {
        const LocatedGrid *entry = locator->grids->pdata[i];
        if (entry->of && is_in_doubt(locator->table, entry->of) && is_right_only_if_turned(entry))
            g_hash_table_add(to_turn, (void *)entry->of);
    }
    for (guint i = 0; i < locator->grids->len; i++) {
        LocatedGrid *located = locator->grids->pdata[i];
        if (g_hash_table_contains(to_turn, located->of ? located->of : located))
            turn_boxes(located);
    }
}

/* Reports those that have the first one's shape, and leaves the rest. */
static void report_one_shape(GPtrArray *in_doubt, GArray *remarks) {
    Shape shape = ((const LocatedGrid *)in_doubt->pdata[0])->givens.shape;
    g_autoptr(GPtrArray) alike = g_ptr_array_new();
    guint kept = 0;
    for (guint i = 0; i < in_doubt->len; i++) {
        LocatedGrid *located = in_doubt->pdata[i];
        if (shape_equal(located->givens.shape, shape))
            g_ptr_array_add(alike, located);
        else
            in_doubt->pdata[kept++] = located;
    }
    g_ptr_array_set_size(in_doubt, (gint)kept);
    g_autofree char *list = place_list(alike);
    int rows = shape.box_rows;
    int columns = shape.box_columns;
    remarks_add(
        remarks, REMARK_CHOICE, "box",
        /* TRANSLATORS: a list of ranges of cells; then shapes of box such as 2x3, 3x2 and 3x2 again. */
        "no boxes are drawn in %s, and they could be %s or %s. The first were taken; for the second, add ‹box› %s.",
        list, dimensions(rows, columns).text, dimensions(columns, rows).text, dimensions(columns, rows).text);
}

void settle_box_doubts(const Locator *locator) {
    if (locator->overrides->boxes.size)
        return;
    turn_boxes_by_entries(locator);
    g_autoptr(GPtrArray) in_doubt = g_ptr_array_new();
    for (guint i = 0; i < locator->grids->len; i++)
        if (is_in_doubt(locator->table, locator->grids->pdata[i]))
            g_ptr_array_add(in_doubt, locator->grids->pdata[i]);
    while (in_doubt->len)
        report_one_shape(in_doubt, locator->remarks);
}
