#include "read/locate/decision.h"

#include "model/located_grid.h"
#include "read/locate/cell_reading.h"
#include "read/locate/ranges.h"
#include "read/thresholds.h"

#include <string.h>

/* Scores closer than this are a tie. */
#define TIE_MARGIN 0.25

/* Headers and a few notes leave so many digits outside the grids, and this share of those inside. */
enum { USUAL_LOOSE_DIGITS = 10 };
static const Fraction USUAL_LOOSE_SHARE = {1, 3};

enum { LONGEST_GRID = MAX_SIZE * MAX_SPAN + MAX_SIZE }; /* in cells, with room for spacers */

static int best_first(const void *a, const void *b) {
    const ScoredPlacement *first = a;
    const ScoredPlacement *second = b;
    if (first->confidence != second->confidence)
        return (int)second->confidence - (int)first->confidence;
    if (first->score != second->score)
        return first->score < second->score ? 1 : -1;
    return address_compare(first->placement.corner, second->placement.corner);
}

static void choose_best(SheetSearch *search) {
    g_array_sort(search->pending, best_first);
    for (guint i = 0; i < search->pending->len; i++) {
        const ScoredPlacement *scored = &g_array_index(search->pending, ScoredPlacement, i);
        if (!placement_set_overlap(&search->chosen, placement_range(&scored->placement), NULL))
            sheet_search_choose(search, scored);
    }
}

static bool has_many_loose_digits(const SheetSearch *search) {
    long in_grids = search->digits - search->loose_digits;
    return !is_at_most(search->loose_digits - USUAL_LOOSE_DIGITS, USUAL_LOOSE_SHARE, in_grids);
}

static bool is_tie(const SheetSearch *search, const ScoredPlacement *winner, const ScoredPlacement *loser) {
    if (winner->confidence != CONFIDENCE_LIKELY || loser->confidence != CONFIDENCE_LIKELY)
        return false;
    if (winner->could_be_chance && has_many_loose_digits(search))
        return false;
    return winner->score - loser->score < TIE_MARGIN &&
           !range_equal(placement_range(&winner->placement), placement_range(&loser->placement));
}

static void report_tie(const Sheet *sheet, Range won, Range lost, GArray *remarks) {
    g_autofree char *first = sheet_range_name(sheet, won);
    g_autofree char *second = sheet_range_name(sheet, lost);
    g_autofree char *tie =
        g_strdup_printf("the grid could be %s or %s, and nothing tells which. The first was read. Choose with "
                        "‹range› %s or ‹range› %s, or draw its borders.",
                        first, second, range_name(won).text, range_name(lost).text);
    /* Two proposers may have offered the same placement. */
    if (!remarks->len || !g_str_equal(remarks_at(remarks, remarks->len - 1)->sentence, tie))
        remarks_add(remarks, REMARK_FAULT, "range", "%s", tie);
}

static void report_ties(const SheetSearch *search, GArray *remarks) {
    for (guint i = 0; i < search->pending->len; i++) {
        const ScoredPlacement *scored = &g_array_index(search->pending, ScoredPlacement, i);
        Range range = placement_range(&scored->placement);
        const ScoredPlacement *winner = placement_set_overlap(&search->chosen, range, NULL);
        bool overlaps_another = placement_set_overlap(&search->chosen, range, winner) != NULL;
        if (!overlaps_another && is_tie(search, winner, scored))
            report_tie(search->sheet, placement_range(&winner->placement), range, remarks);
    }
}

static int loose_digits_in(const SheetSearch *search, Range range) {
    int count = 0;
    for (Address at = range_corner(range); at.row <= range.bottom; at.row++) {
        for (at.column = range.left; at.column <= range.right; at.column++) {
            const Cell *cell = sheet_cell(search->sheet, at);
            count += cell && is_loose_digit(search, cell);
        }
    }
    return count;
}

/* A row if the axis is DOWN, and otherwise a column. */
static bool has_empty_line(const Sheet *sheet, Range range, Axis axis) {
    bool is_used[LONGEST_GRID] = {0};
    int first = address_on_axis(range_corner(range), axis);
    for (Address at = range_corner(range); at.row <= range.bottom; at.row++)
        for (at.column = range.left; at.column <= range.right; at.column++)
            if (cell_reading_of(sheet_cell(sheet, at), MAX_SIZE).type != READ_AS_EMPTY)
                is_used[address_on_axis(at, axis) - first] = true;
    return memchr(is_used, false, (size_t)range_length(range, axis)) != NULL;
}

/* An empty line that slipped into a grid pushes another out, and what is left may well be a puzzle too. */
static void report_if_left_out(const SheetSearch *search, const Placement *placement, Axis axis, Range beside,
                               GArray *remarks) {
    Range range = placement_range(placement);
    int digits = loose_digits_in(search, beside);
    bool could_be_header = digits == placement->shape.size;
    if (!digits || could_be_header || !has_empty_line(search->sheet, range, axis))
        return;
    g_autofree char *place = sheet_range_name(search->sheet, range);
    remarks_add(remarks, REMARK_FAULT, "range",
                "%s was read with an empty %s in it, and without the digits in %s. Delete "
                "the empty one if it is no part of the grid, or confirm with ‹range› %s.",
                place, axis == DOWN ? "row" : "column", range_name(beside).text, range_name(range).text);
}

static void report_left_out_lines(const SheetSearch *search, const Placement *placement, GArray *remarks) {
    Range range = placement_range(placement);
    Range above = {range.top - 1, range.left, range.top - 1, range.right};
    Range below = {range.bottom + 1, range.left, range.bottom + 1, range.right};
    Range left = {range.top, range.left - 1, range.bottom, range.left - 1};
    Range right = {range.top, range.right + 1, range.bottom, range.right + 1};
    report_if_left_out(search, placement, DOWN, above, remarks);
    report_if_left_out(search, placement, DOWN, below, remarks);
    report_if_left_out(search, placement, ACROSS, left, remarks);
    report_if_left_out(search, placement, ACROSS, right, remarks);
}

void decide_pending(SheetSearch *search, GArray *remarks) {
    choose_best(search);
    report_ties(search, remarks);
    g_array_set_size(search->pending, 0);
    bool is_among_digits = has_many_loose_digits(search);
    for (guint i = 0; i < placement_set_count(&search->chosen); i++) {
        ScoredPlacement *chosen = placement_set_member(&search->chosen, i);
        if (is_among_digits && chosen->could_be_chance)
            chosen->confidence = CONFIDENCE_DOUBTFUL;
        if (!is_among_digits && chosen->has_open_line)
            report_left_out_lines(search, &chosen->placement, remarks);
    }
}
