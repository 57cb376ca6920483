#include "read/locate/survey.h"

#include "engine/sudoku/sudoku.h"
#include "model/located_grid.h"
#include "read/locate/cell_reading.h"

/* Scores closer than this are a tie. */
#define TIE 0.25

enum { MAP_BLOCK = 16, FEW_DIGITS = 10 };

static void list_shapes(Survey *survey, Shape boxes) {
    static const int likeliest_first[MAX_SHAPES][2] = {{3, 3}, {4, 4}, {3, 4}, {4, 3}, {2, 4},
                                                       {4, 2}, {2, 3}, {3, 2}, {2, 2}};
    survey->boxes_are_set = boxes.size != 0;
    for (int i = 0; i < MAX_SHAPES; i++) {
        Shape *shape = &survey->shapes[survey->shape_count];
        sudoku_shape_with_boxes(likeliest_first[i][0], likeliest_first[i][1], shape);
        survey->shape_count += !boxes.size || shape_equal(*shape, boxes);
    }
}

void survey_init(Survey *survey, const Table *table, const Sheet *sheet, Shape boxes) {
    *survey = (Survey){.table = table, .sheet = sheet, .digit_extent = {SHEET_ROWS, SHEET_COLUMNS, -1, -1}};
    list_shapes(survey, boxes);
    survey->values = g_malloc(sheet->cells->len + 1);
    survey->chosen = g_array_new(FALSE, FALSE, sizeof(ScoredPlacement));
    survey->pending = g_array_new(FALSE, FALSE, sizeof(ScoredPlacement));
    survey->map = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref);
    Range *extent = &survey->digit_extent;
    for (guint i = 0; i < sheet->cells->len; i++) {
        Address at = cell_address(sheet_begin(sheet) + i);
        survey->values[i] = cell_reading_of(sheet_begin(sheet) + i, MAX_SIZE).value;
        survey->digits += survey->values[i] != 0;
        if (survey->values[i])
            *extent = range_around(*extent, at);
    }
    survey->loose_digits = survey->digits;
}

void survey_clear(Survey *survey) {
    g_free(survey->values);
    g_array_unref(survey->chosen);
    g_array_unref(survey->pending);
    g_hash_table_unref(survey->map);
}

static void *map_key(int block_row, int block_column) {
    return GINT_TO_POINTER(block_row * (SHEET_COLUMNS / MAP_BLOCK) + block_column);
}

/* A chosen grid other than `except` that overlaps the range, or NULL. */
static const ScoredPlacement *rival_of(const Survey *survey, Range range, const ScoredPlacement *except) {
    for (int row = range.top / MAP_BLOCK; row <= range.bottom / MAP_BLOCK; row++) {
        for (int column = range.left / MAP_BLOCK; column <= range.right / MAP_BLOCK; column++) {
            const GArray *near = g_hash_table_lookup(survey->map, map_key(row, column));
            for (guint i = 0; near && i < near->len; i++) {
                const ScoredPlacement *other =
                    &g_array_index(survey->chosen, ScoredPlacement, g_array_index(near, guint, i));
                if (other != except && range_overlaps(range, placement_range(&other->placement)))
                    return other;
            }
        }
    }
    return NULL;
}

bool survey_is_free(const Survey *survey, Range range) {
    return range_is_on_sheet(range) && !rival_of(survey, range, NULL);
}

void survey_choose(Survey *survey, const ScoredPlacement *candidate) {
    Range range = placement_range(&candidate->placement);
    for (int row = range.top / MAP_BLOCK; row <= range.bottom / MAP_BLOCK; row++) {
        for (int column = range.left / MAP_BLOCK; column <= range.right / MAP_BLOCK; column++) {
            if (!g_hash_table_contains(survey->map, map_key(row, column)))
                g_hash_table_insert(survey->map, map_key(row, column), g_array_new(FALSE, FALSE, sizeof(guint)));
            g_array_append_val(g_hash_table_lookup(survey->map, map_key(row, column)), survey->chosen->len);
        }
    }
    g_array_append_val(survey->chosen, *candidate);
    for (int row = range.top; row <= range.bottom; row++) {
        const Cell *cell = sheet_seek(survey->sheet, (Address){row, range.left});
        for (; cell != sheet_end(survey->sheet) && range_holds(range, cell_address(cell)) && (int)cell->row == row;
             cell++) {
            survey->loose_digits -= survey_value(survey, cell) != 0;
            survey->values[cell - sheet_begin(survey->sheet)] = TAKEN;
        }
    }
}

static bool follows_chosen(const Survey *survey, Range range, Axis axis) {
    Range before = range_at((Address){range.top - (axis == DOWN), range.left - (axis == ACROSS)}, 1, 1);
    const ScoredPlacement *other = range_is_on_sheet(before) ? rival_of(survey, before, NULL) : NULL;
    return other &&
           (axis == DOWN ? other->placement.corner.column == range.left : other->placement.corner.row == range.top);
}

static ScoredPlacement weigh(const Survey *survey, const Placement *placement, bool is_named) {
    Range range = placement_range(placement);
    Range digits = survey->digit_extent;
    bool holds_all =
        range_holds(range, range_corner(digits)) && range_holds(range, (Address){digits.bottom, digits.right});
    Hints hints = {is_named, holds_all, survey->boxes_are_set, {false, false}};
    for (Axis axis = DOWN; axis < AXES; axis++)
        hints.follows[axis] = !placement->gap[DOWN] && !placement->gap[ACROSS] && follows_chosen(survey, range, axis);
    return candidate_weigh(survey->table, survey->sheet, placement, hints);
}

bool survey_offer(Survey *survey, const Placement *placement, bool is_named) {
    if (!survey_is_free(survey, placement_range(placement)))
        return false;
    ScoredPlacement candidate = weigh(survey, placement, is_named);
    if (candidate.standing == STANDING_CERTAIN)
        survey_choose(survey, &candidate);
    else if (candidate.standing != STANDING_REJECTED)
        g_array_append_val(survey->pending, candidate);
    return candidate.standing == STANDING_CERTAIN;
}

bool survey_fit(const Survey *survey, Range range, Placement *placement) {
    const Range *merge = sheet_merge_from(survey->sheet, range_corner(range));
    ScoredPlacement best = {.score = -G_MAXDOUBLE};
    for (int i = 0; i < survey->shape_count; i++) {
        for (int gaps = 0; gaps < 4; gaps++) {
            Placement trial = placement_plain(LAYOUT_GRID, survey->shapes[i], range_corner(range));
            trial.gap[DOWN] = gaps & 1;
            trial.gap[ACROSS] = gaps >> 1;
            trial.span[DOWN] = merge ? MIN(range_rows(*merge), MAX_SPAN) : 1;
            trial.span[ACROSS] = merge ? MIN(range_columns(*merge), MAX_SPAN) : 1;
            if (!range_equal(placement_range(&trial), range))
                continue;
            ScoredPlacement candidate = weigh(survey, &trial, true);
            best = candidate.score > best.score ? candidate : best;
        }
    }
    *placement = best.placement;
    return best.score > -G_MAXDOUBLE;
}

static int best_first(const void *a, const void *b) {
    const ScoredPlacement *mine = a;
    const ScoredPlacement *yours = b;
    if (mine->standing != yours->standing)
        return (int)yours->standing - (int)mine->standing;
    if (mine->score != yours->score)
        return mine->score < yours->score ? 1 : -1;
    return address_compare(mine->placement.corner, yours->placement.corner);
}

/* Whether the chosen grids leave more digits unexplained than headers and a few notes would. */
static bool is_crowded(const Survey *survey) {
    return survey->loose_digits > FEW_DIGITS + (survey->digits - survey->loose_digits) / 3;
}

static void note_tie(const Survey *survey, const ScoredPlacement *winner, const ScoredPlacement *loser,
                     GPtrArray *ties) {
    Range won = placement_range(&winner->placement);
    Range lost = placement_range(&loser->placement);
    if (loser->standing != STANDING_LIKELY || winner->standing != STANDING_LIKELY || range_equal(won, lost) ||
        winner->score - loser->score >= TIE || (winner->is_slight && is_crowded(survey)))
        return;
    g_autofree char *first = sheet_range_name(survey->sheet, won);
    g_autofree char *second = sheet_range_name(survey->sheet, lost);
    char *tie = g_strdup_printf("the grid could be %s or %s, and nothing tells which. The first was read. Choose with "
                                "‹range› %s or ‹range› %s, or draw its borders.",
                                first, second, range_name(won).text, range_name(lost).text);
    /* Two proposers may have offered the same placement. */
    if (ties->len && g_str_equal(ties->pdata[ties->len - 1], tie))
        g_free(tie);
    else
        g_ptr_array_add(ties, tie);
}

static int loose_digits(const Survey *survey, Range line) {
    int count = 0;
    for (Address at = range_corner(line); at.row <= line.bottom; at.row++)
        for (at.column = line.left; at.column <= line.right; at.column++) {
            const Cell *cell = sheet_cell(survey->sheet, at);
            count += cell && survey_value(survey, cell) && survey_value(survey, cell) != TAKEN;
        }
    return count;
}

static bool has_blank_line(const Survey *survey, Range range, Axis axis) {
    bool is_used[MAX_SIZE * MAX_SPAN + MAX_SIZE] = {0};
    for (Address at = range_corner(range); at.row <= range.bottom; at.row++)
        for (at.column = range.left; at.column <= range.right; at.column++)
            is_used[axis == DOWN ? at.row - range.top : at.column - range.left] |=
                cell_reading_of(sheet_cell(survey->sheet, at), MAX_SIZE).type > READ_AS_EMPTY;
    return memchr(is_used, false, (size_t)(axis == DOWN ? range_rows(range) : range_columns(range))) != NULL;
}

/* An empty line that slipped into a grid pushes another out, and what is left may well be a puzzle too. */
static void note_left_out(const Survey *survey, const ScoredPlacement *candidate, GPtrArray *problems) {
    Range range = placement_range(&candidate->placement);
    Range beside[] = {{range.top - 1, range.left, range.top - 1, range.right},
                      {range.bottom + 1, range.left, range.bottom + 1, range.right},
                      {range.top, range.left - 1, range.bottom, range.left - 1},
                      {range.top, range.right + 1, range.bottom, range.right + 1}};
    for (int side = 0; candidate->has_open_line && side < SIDES; side++) {
        int digits = loose_digits(survey, beside[side]);
        if (!digits || digits == candidate->placement.shape.size ||
            !has_blank_line(survey, range, side < 2 ? DOWN : ACROSS))
            continue;
        g_autofree char *place = sheet_range_name(survey->sheet, range);
        g_ptr_array_add(
            problems,
            g_strdup_printf(
                "%s was read with an empty %s in it, and without the digits in %s. Delete the empty one if it is "
                "no part of the grid, or confirm with ‹range› %s.",
                place, side < 2 ? "row" : "column", range_name(beside[side]).text, range_name(range).text));
    }
}

void survey_decide(Survey *survey, GPtrArray *ties) {
    g_array_sort(survey->pending, best_first);
    for (guint i = 0; i < survey->pending->len; i++) {
        const ScoredPlacement *candidate = &g_array_index(survey->pending, ScoredPlacement, i);
        Range range = placement_range(&candidate->placement);
        if (!rival_of(survey, range, NULL))
            survey_choose(survey, candidate);
    }
    for (guint i = 0; i < survey->pending->len; i++) {
        const ScoredPlacement *candidate = &g_array_index(survey->pending, ScoredPlacement, i);
        Range range = placement_range(&candidate->placement);
        const ScoredPlacement *rival = rival_of(survey, range, NULL);
        if (!rival_of(survey, range, rival))
            note_tie(survey, rival, candidate, ties);
    }
    for (guint i = 0; i < survey->chosen->len && !is_crowded(survey); i++)
        note_left_out(survey, &g_array_index(survey->chosen, ScoredPlacement, i), ties);
    for (guint i = 0; i < survey->chosen->len && is_crowded(survey); i++)
        if (g_array_index(survey->chosen, ScoredPlacement, i).is_slight)
            g_array_index(survey->chosen, ScoredPlacement, i).standing = STANDING_DOUBTFUL;
}
