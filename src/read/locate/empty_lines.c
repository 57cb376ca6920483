#include "read/locate/empty_lines.h"

#include "base/words.h"
#include "model/located_grid.h"
#include "read/locate/cell_reading.h"
#include "read/locate/decision.h"
#include "read/locate/label.h"
#include "read/locate/ranges.h"
#include "read/quick_count.h"
#include "read/thresholds.h"

/* A reading may stop short of the empty line, and so leave out that and the one beyond. */
enum { MOST_LINES_OUTSIDE = 2 };

/* A range with one line too many for its grid. */
typedef struct {
    Range range;
    Axis axis;
    int empty_line; /* counted from the range's corner */
} Stretched;

static bool is_empty(const Sheet *sheet, Range range) {
    for (Address at = range_corner(range); at.row <= range.bottom; at.row++)
        for (at.column = range.left; at.column <= range.right; at.column++)
            if (cell_reading_of(sheet_cell(sheet, at), MAX_SIZE).type != READ_AS_EMPTY)
                return false;
    return true;
}

static bool is_puzzle_without_line(const Sheet *sheet, Shape shape, const Stretched *stretched) {
    Grid grid = grid_blank(shape);
    for (int square = 0; square < shape_squares(shape); square++) {
        Address at = {square / shape.size, square % shape.size};
        at = address_along(at, stretched->axis, address_on_axis(at, stretched->axis) >= stretched->empty_line);
        const Cell *cell = sheet_cell(sheet, address_plus(range_corner(stretched->range), at.row, at.column));
        grid.squares[square] = cell_reading_of(cell, shape.size).value;
    }
    return quick_count(&grid, NULL) == 1;
}

/* Sets `empty_line` to one without which the range is a puzzle with one solution. */
static bool find_empty_line(const Sheet *sheet, Shape shape, Stretched *stretched) {
    /* With something past both its ends, the empty line is rather the gap between two tables. */
    if (!is_empty(sheet, range_line(stretched->range, stretched->axis, -1)) &&
        !is_empty(sheet, range_line(stretched->range, stretched->axis, shape.size + 1)))
        return false;
    for (stretched->empty_line = 1; stretched->empty_line < shape.size; stretched->empty_line++)
        if (is_empty(sheet, range_line(stretched->range, stretched->axis, stretched->empty_line)) &&
            is_puzzle_without_line(sheet, shape, stretched))
            return true;
    return false;
}

static bool is_other_grid(const ScoredPlacement *chosen, const void *placement) {
    return chosen->confidence > CONFIDENCE_DOUBTFUL && !placement_equal(&chosen->placement, placement);
}

/* A grid that was read takes nothing from another, and if it is sound it must have left digits out. */
static bool may_stretch_to(const SheetSearch *search, const ScoredPlacement *scored, Range range) {
    if (!range_is_on_sheet(range))
        return false;
    if (scored->confidence == CONFIDENCE_NONE)
        return true;
    return !placement_set_find(&search->chosen, range, is_other_grid, &scored->placement) &&
           (!scored->has_one_solution || sheet_search_loose_in(search, range));
}

/* Tries each range of one more line that takes in nearly all of the placement. */
static bool find_stretched(const SheetSearch *search, const ScoredPlacement *scored, Stretched *stretched) {
    const Placement *placement = &scored->placement;
    Range range = placement_range(placement);
    int size = placement->shape.size;
    for (Axis axis = DOWN; axis < AXES; axis++) {
        for (int first = -MOST_LINES_OUTSIDE; first < MOST_LINES_OUTSIDE; first++) {
            Range longer =
                range_around(range_line(range, axis, first), range_corner(range_line(range, axis, first + size)));
            *stretched = (Stretched){.range = longer, .axis = axis};
            if (may_stretch_to(search, scored, longer) && find_empty_line(search->sheet, placement->shape, stretched))
                return true;
        }
    }
    return false;
}

static const char *sentence_on_stretched(Axis axis) {
    if (axis == DOWN)
        /* TRANSLATORS: each %s is a range of cells. */
        return MSG("%s would be a puzzle but for the empty row at %s, so it was not read as one. Delete that row, or "
                   "if it is part of the grid, confirm with ‹range› %s.");
    /* TRANSLATORS: each %s is a range of cells. */
    return MSG("%s would be a puzzle but for the empty column at %s, so it was not read as one. Delete that column, or "
               "if it is part of the grid, confirm with ‹range› %s.");
}

static void report_stretched(const Sheet *sheet, const Stretched *stretched, Range read, GArray *remarks) {
    Range line = range_line(stretched->range, stretched->axis, stretched->empty_line);
    g_autofree char *place = sheet_range_name(sheet, stretched->range);
    remarks_add(remarks, REMARK_FAULT, "range", sentence_on_stretched(stretched->axis), place, range_name(line).text,
                range_name(read).text);
}

static bool has_empty_line(const Sheet *sheet, Range range, Axis axis) {
    for (int line = 0; line < range_length(range, axis); line++)
        if (is_empty(sheet, range_line(range, axis, line)))
            return true;
    return false;
}

static const char *sentence_on_left_out(Axis axis) {
    if (axis == DOWN)
        /* TRANSLATORS: each %s is a range of cells. */
        return MSG("%s was read with an empty row in it, and without the digits in %s. Delete the empty one if it is "
                   "no part of the grid, or confirm with ‹range› %s.");
    /* TRANSLATORS: each %s is a range of cells. */
    return MSG("%s was read with an empty column in it, and without the digits in %s. Delete the empty one if it is no "
               "part of the grid, or confirm with ‹range› %s.");
}

static void report_if_left_out(const SheetSearch *search, const Placement *placement, Axis axis, int line,
                               GArray *remarks) {
    Range range = placement_range(placement);
    Range beside = range_line(range, axis, line);
    int digits = sheet_search_loose_in(search, beside);
    bool could_be_header = digits == placement->shape.size;
    bool is_label = digits == 1 && axis == DOWN && line < 0 && label_read(search->sheet, placement).number;
    if (!digits || could_be_header || is_label || !has_empty_line(search->sheet, range, axis))
        return;
    g_autofree char *place = sheet_range_name(search->sheet, range);
    remarks_add(remarks, REMARK_FAULT, "range", sentence_on_left_out(axis), place, range_name(beside).text,
                range_name(range).text);
}

/* Where no one line explains it, as in a faulty puzzle or one with several empty lines. */
static void report_left_out_lines(const SheetSearch *search, const Placement *placement, GArray *remarks) {
    for (Axis axis = DOWN; axis < AXES; axis++) {
        report_if_left_out(search, placement, axis, -1, remarks);
        report_if_left_out(search, placement, axis, placement_length(placement, axis), remarks);
    }
}

static bool could_be_stretched(const ScoredPlacement *scored) {
    return scored->confidence != CONFIDENCE_CERTAIN && !scored->is_only_copy && is_compact(&scored->placement);
}

static void report_chosen(const SheetSearch *search, const ScoredPlacement *chosen, PlacementSet *reported,
                          GArray *remarks) {
    Stretched stretched;
    if (could_be_stretched(chosen) && find_stretched(search, chosen, &stretched)) {
        report_stretched(search->sheet, &stretched, placement_range(&chosen->placement), remarks);
        placement_set_add(reported, chosen);
    } else if (chosen->has_open_line && !has_many_loose_digits(search)) {
        report_left_out_lines(search, &chosen->placement, remarks);
    }
}

static bool is_sound(const ScoredPlacement *chosen, const void *data) {
    (void)data;
    return chosen->confidence == CONFIDENCE_CERTAIN || chosen->is_only_copy ||
           (chosen->confidence == CONFIDENCE_LIKELY && chosen->has_one_solution);
}

/* Among other digits, chance would stretch a small grid. */
static void report_passed_over(const SheetSearch *search, const ScoredPlacement *scored, PlacementSet *reported,
                               GArray *remarks) {
    Range range = placement_range(&scored->placement);
    ScoredPlacement unchosen = {.placement = scored->placement};
    Stretched stretched;
    if (!could_be_stretched(scored) || placement_set_overlap(reported, range, NULL) ||
        placement_set_find(&search->chosen, range, is_sound, NULL) || !find_stretched(search, &unchosen, &stretched))
        return;
    if (scored->placement.shape.size < USUAL_SIZE && !range_encloses(stretched.range, search->digit_extent))
        return;
    report_stretched(search->sheet, &stretched, range, remarks);
    placement_set_add(reported, scored);
}

void report_empty_lines(const SheetSearch *search, GArray *remarks) {
    PlacementSet reported;
    placement_set_init(&reported);
    for (guint i = 0; i < placement_set_count(&search->chosen); i++) {
        const ScoredPlacement *chosen = placement_set_member(&search->chosen, i);
        if (chosen->confidence == CONFIDENCE_LIKELY)
            report_chosen(search, chosen, &reported, remarks);
    }
    for (guint i = 0; i < search->passed_over->len; i++)
        report_passed_over(search, &g_array_index(search->passed_over, ScoredPlacement, i), &reported, remarks);
    placement_set_clear(&reported);
}
