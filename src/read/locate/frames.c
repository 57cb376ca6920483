/* Proposes grids from how they are drawn, whatever they hold: from a corner of borders, shading or merged cells. */
#include "read/locate/survey.h"

typedef struct {
    const Survey *survey;
    Address corner;
    int span[AXES];
} Probe;

static const Style *style_along(const Probe *probe, Axis axis, int offset) {
    Address at = {probe->corner.row + (axis == DOWN ? offset : 0),
                  probe->corner.column + (axis == ACROSS ? offset : 0)};
    return table_style(probe->survey->table, table_style_number(probe->survey->sheet, at));
}

/* Whether the drawing breaks before the cell at `offset` in a way that it does not between the first two squares. */
static bool breaks_at(const Probe *probe, Axis axis, int offset) {
    const Style *before = style_along(probe, axis, offset - 1);
    const Style *after = style_along(probe, axis, offset);
    const Style *first = style_along(probe, axis, probe->span[axis] - 1);
    const Style *second = style_along(probe, axis, probe->span[axis]);
    int line = line_between(before, after, axis);
    return line_stands_out(line, line_between(first, second, axis)) ||
           (line && is_ruled(before, axis) != is_ruled(after, axis)) ||
           (before->fill != after->fill && first->fill == second->fill);
}

static bool begins(const Probe *probe, Axis axis) {
    return (axis == DOWN ? probe->corner.row : probe->corner.column) == 0 || breaks_at(probe, axis, 0);
}

static bool fits_drawing(const Probe *probe, const Placement *placement, Axis axis) {
    int box = placement_box(placement, axis);
    return (!placement->gap[axis] || breaks_at(probe, axis, placement_offset(placement, axis, box) - 1)) &&
           breaks_at(probe, axis, placement_length(placement, axis));
}

/* Its far corners must be squares like the first. */
static bool fits_merges(const Probe *probe, const Placement *placement) {
    int size = placement->shape.size;
    int corners[] = {size - 1, size * (size - 1), size * size - 1};
    for (size_t i = 0; i < G_N_ELEMENTS(corners); i++) {
        const Range *merge = sheet_merge_from(probe->survey->sheet, placement_square(placement, corners[i]));
        if (!merge || range_rows(*merge) != probe->span[DOWN] || range_columns(*merge) != probe->span[ACROSS])
            return false;
    }
    return true;
}

static void propose_from(Survey *survey, const Probe *probe) {
    bool is_merged = probe->span[DOWN] * probe->span[ACROSS] > 1;
    for (int gaps = 0; gaps < 4; gaps++) {
        for (int i = 0; i < survey->shape_count; i++) {
            Placement placement = {LAYOUT_GRID,
                                   survey->shapes[i],
                                   probe->corner,
                                   {probe->span[DOWN], probe->span[ACROSS]},
                                   {gaps & 1, gaps >> 1}};
            bool fits = is_merged ? fits_merges(probe, &placement)
                                  : fits_drawing(probe, &placement, ACROSS) && fits_drawing(probe, &placement, DOWN);
            if (fits && survey_offer(survey, &placement, false))
                return;
        }
    }
}

/* A merged square begins a grid where the drawing says so, or where no merge like it comes before. */
static bool begins_merged(const Probe *probe, Axis axis) {
    Address before = probe->corner;
    *(axis == DOWN ? &before.row : &before.column) -= probe->span[axis];
    return !sheet_merge_from(probe->survey->sheet, before) || begins(probe, axis);
}

/* Chequered boxes with plain corners first show one box in from the left. */
static void propose_plain_corner(Survey *survey, const Probe *probe) {
    Shape shape = survey->shapes[0];
    Address corner = {probe->corner.row, probe->corner.column - shape.box_columns};
    Placement placement = placement_plain(LAYOUT_GRID, shape, corner);
    if (style_along(probe, DOWN, 0)->fill && breaks_at(probe, ACROSS, shape.box_columns) &&
        breaks_at(probe, DOWN, shape.box_rows))
        survey_offer(survey, &placement, false);
}

void propose_frames(Survey *survey) {
    const Sheet *sheet = survey->sheet;
    for (guint i = 0; i < sheet->merges->len; i++) {
        Range merge = g_array_index(sheet->merges, Range, i);
        Probe probe = {survey, range_corner(merge), {range_rows(merge), range_columns(merge)}};
        if (MAX(probe.span[DOWN], probe.span[ACROSS]) <= MAX_SPAN && survey_is_free(survey, merge) &&
            begins_merged(&probe, ACROSS) && begins_merged(&probe, DOWN))
            propose_from(survey, &probe);
    }
    for (const Cell *cell = sheet_begin(sheet); cell != sheet_end(sheet); cell++) {
        const Style *style = table_style(survey->table, (int)cell->style);
        bool is_drawn = is_ruled(style, DOWN) || is_ruled(style, ACROSS) || style->fill;
        Probe probe = {survey, cell_address(cell), {1, 1}};
        if (is_drawn && survey_value(survey, cell) != TAKEN && begins(&probe, ACROSS) && begins(&probe, DOWN)) {
            propose_from(survey, &probe);
            propose_plain_corner(survey, &probe);
        }
    }
}
