/* Proposes grids from how they are drawn, whatever they hold: from a corner of borders, shading or merged cells. */
#include "read/locate/proposers.h"

#include "read/locate/borders.h"
#include "read/locate/ranges.h"

/* A cell or a merged range that may be the top-left square of a grid. */
typedef struct {
    const SheetSearch *search;
    Address corner;
    int span[AXES];
} FirstSquare;

static const Style *style_along(const FirstSquare *first, Axis axis, int offset) {
    return style_at(first->search->table, first->search->sheet, address_along(first->corner, axis, offset));
}

/* Whether the drawing breaks before the cell at `offset` in a way that it does not between the first two squares. */
static bool breaks_at(const FirstSquare *first, Axis axis, int offset) {
    const Style *before = style_along(first, axis, offset - 1);
    const Style *after = style_along(first, axis, offset);
    const Style *of_first = style_along(first, axis, first->span[axis] - 1);
    const Style *of_second = style_along(first, axis, first->span[axis]);
    int line = line_between(before, after, axis);
    if (line_stands_out(line, line_between(of_first, of_second, axis)))
        return true;
    if (line && is_ruled(before, axis) != is_ruled(after, axis))
        return true;
    return before->fill != after->fill && of_first->fill == of_second->fill;
}

static bool begins_drawing(const FirstSquare *first, Axis axis) {
    return address_on_axis(first->corner, axis) == 0 || breaks_at(first, axis, 0);
}

/* A merged square begins a grid where the drawing says so, or where no merge like it comes before. */
static bool begins_merges(const FirstSquare *first, Axis axis) {
    Address before = address_along(first->corner, axis, -first->span[axis]);
    return !sheet_merge_from(first->search->sheet, before) || begins_drawing(first, axis);
}

static bool fits_drawing(const FirstSquare *first, const Placement *placement, Axis axis) {
    int first_spacer = placement_offset(placement, axis, placement_box(placement, axis)) - 1;
    if (placement->gap[axis] && !breaks_at(first, axis, first_spacer))
        return false;
    return breaks_at(first, axis, placement_length(placement, axis));
}

/* Its far corners must be squares like the first. */
static bool fits_merges(const FirstSquare *first, const Placement *placement) {
    int size = placement->shape.size;
    int corners[] = {size - 1, size * (size - 1), size * size - 1};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        const Range *merge = sheet_merge_from(first->search->sheet, placement_square(placement, corners[i]));
        if (!merge || range_rows(*merge) != first->span[DOWN] || range_columns(*merge) != first->span[ACROSS])
            return false;
    }
    return true;
}

static bool fits(const FirstSquare *first, const Placement *placement) {
    if (first->span[DOWN] > 1 || first->span[ACROSS] > 1)
        return fits_merges(first, placement);
    return fits_drawing(first, placement, ACROSS) && fits_drawing(first, placement, DOWN);
}

static void propose_from(SheetSearch *search, const FirstSquare *first) {
    for (int spacers = 0; spacers < SPACER_CHOICES; spacers++) {
        for (int i = 0; i < search->shape_count; i++) {
            Placement placement = placement_with_spacers(search->shapes[i], first->corner, spacers);
            placement.span[DOWN] = first->span[DOWN];
            placement.span[ACROSS] = first->span[ACROSS];
            if (fits(first, &placement) && sheet_search_offer(search, &placement, false))
                return;
        }
    }
}

/* Chequered boxes with plain corners first show one box in from the left. */
static void propose_plain_corner(SheetSearch *search, const FirstSquare *shaded) {
    Shape shape = search->shapes[0];
    if (!style_along(shaded, DOWN, 0)->fill || !breaks_at(shaded, ACROSS, shape.box_columns) ||
        !breaks_at(shaded, DOWN, shape.box_rows))
        return;
    Placement placement =
        placement_plain(LAYOUT_GRID, shape, address_along(shaded->corner, ACROSS, -shape.box_columns));
    sheet_search_offer(search, &placement, false);
}

static void propose_from_merge(SheetSearch *search, Range merge) {
    FirstSquare first = {search, range_corner(merge), {range_rows(merge), range_columns(merge)}};
    if (first.span[DOWN] > MAX_SPAN || first.span[ACROSS] > MAX_SPAN || !sheet_search_is_free(search, merge))
        return;
    if (begins_merges(&first, ACROSS) && begins_merges(&first, DOWN))
        propose_from(search, &first);
}

static void propose_from_cell(SheetSearch *search, const Cell *cell) {
    const Style *style = table_style(search->table, (int)cell->style);
    bool is_drawn = is_ruled(style, DOWN) || is_ruled(style, ACROSS) || style->fill;
    if (!is_drawn || sheet_search_value(search, cell) == CELL_TAKEN)
        return;
    FirstSquare first = {search, cell_address(cell), {1, 1}};
    if (!begins_drawing(&first, ACROSS) || !begins_drawing(&first, DOWN))
        return;
    propose_from(search, &first);
    propose_plain_corner(search, &first);
}

void propose_from_frames(SheetSearch *search) {
    const Sheet *sheet = search->sheet;
    for (guint i = 0; i < sheet->merges->len; i++)
        propose_from_merge(search, g_array_index(sheet->merges, Range, i));
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++)
        propose_from_cell(search, cell);
}
