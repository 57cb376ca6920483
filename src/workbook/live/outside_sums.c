#include "workbook/live/outside_sums.h"

#include "model/palette.h"

#include <inttypes.h>

/* Each line is summed with a weight for each value; no count reaches this base, so a sum tells every count. */
enum { WEIGHT_BASE = MAX_CLUED_SIZE + 1 };

/* How often `own` stands in the row (ACROSS) or column (DOWN) of the rule's own cell. */
static const char *count_in_line(const LiveGrid *live, StringPool *pool, Axis along, const char *own) {
    return pool_printf(pool, "SUMPRODUCT(--(%s=%s))", live_value(live, pool, live_own_line(live, pool, along)), own);
}

/* A rule for these cells of the first grid, and for their like in those below. It passes over the rows between. */
static void add_rule(const LiveGrid *live, Range cells, const char *formula, Highlight highlight, GArray *rules) {
    g_autoptr(StringPool) pool = pool_new();
    char *guarded =
        live->repeats ? g_strdup_printf("IF(MOD(%s+%d,%d)<%d,%s,FALSE)", live_distance(live, pool, DOWN),
                                        live->placement.corner.row - cells.top, live->pitch, range_rows(cells), formula)
                      : g_strdup(formula);
    cells.bottom += live->repeats * live->pitch;
    highlight_rules_add(rules, range_name(cells).text, guarded, highlight);
}

static void add_square_rules(const LiveGrid *live, StringPool *pool, GArray *rules) {
    Range squares = placement_range(&live->placement);
    int block = shape_block(live->placement.shape);
    const char *own = live_value(live, pool, live_own_cell(live, pool));
    const char *in_row = count_in_line(live, pool, ACROSS, own);
    const char *in_column = count_in_line(live, pool, DOWN, own);
    add_rule(live, squares,
             pool_printf(pool, "IF(%s>0,MAX(%s,%s)>IF(%s=%d,2,1),FALSE)", own, in_row, in_column, own, block),
             HIGHLIGHT_CONFLICT, rules);
    add_rule(live, squares, pool_printf(pool, "%s=%d", own, block), HIGHLIGHT_BLOCK, rules);
}

/* The clues of the rows (ACROSS) are to the grid's left, and those of the columns above it. */
static Range clue_cells(const LiveGrid *live, Axis along) {
    int size = live->placement.shape.size;
    Address corner = live->placement.corner;
    if (along == ACROSS)
        return range_at((Address){corner.row, corner.column - 1}, size, 1);
    return range_at((Address){corner.row - 1, corner.column}, 1, size);
}

/* The squares beside or below the rule's own cell, which holds their clue. */
static const char *line_of_clue(const LiveGrid *live, StringPool *pool, Axis along) {
    if (along == ACROSS)
        return live_own_line(live, pool, ACROSS);
    return live_cells_at(live, pool, pool_printf(pool, "%s+1", live_distance(live, pool, DOWN)),
                         live_distance(live, pool, ACROSS), live->placement.shape.size, 1);
}

/* Holds if the rule's own line has two blocks with no blank between, and their sum compares so with its clue. */
static const char *clue_formula(const LiveGrid *live, StringPool *pool, Axis along, const char *comparison) {
    const char *clue = pool_printf(pool, "TRIM(%s)", live_own_cell(live, pool));
    const char *line = line_of_clue(live, pool, along);
    const char *values = live_value(live, pool, line);
    const char *places = pool_printf(pool, "%s(%s)", along == DOWN ? "ROW" : "COLUMN",
                                     range_reference(placement_range(&live->placement), FIXED).text);
    const char *blocks = pool_printf(pool, "(%s=%d)", values, shape_block(live->placement.shape));
    /* Of two blocks' places, the sum and the sum of squares are enough to tell which squares lie between them. */
    const char *sum = pool_printf(pool, "SUMPRODUCT(%s*%s)", blocks, places);
    const char *sum_of_squares = pool_printf(pool, "SUMPRODUCT(%s*%s^2)", blocks, places);
    const char *between = pool_printf(pool, "((2*%s-%s)^2<2*%s-%s^2)", places, sum, sum_of_squares, sum);
    const char *is_closed =
        pool_printf(pool, "AND(SUMPRODUCT(--%s)=2,SUMPRODUCT(%s*(%s=0))=0)", blocks, between, values);
    /* Some programs take an empty text for 0, and so an omitted clue must be asked for first. */
    return pool_printf(pool, "IF(%s=\"\",FALSE,IFERROR(IF(%s,SUMPRODUCT(%s*%s)%s%s*1,FALSE),FALSE))", clue, is_closed,
                       between, values, comparison, clue);
}

static void add_clue_rules(const LiveGrid *live, StringPool *pool, Axis along, GArray *rules) {
    Range clues = clue_cells(live, along);
    add_rule(live, clues, clue_formula(live, pool, along, "<>"), HIGHLIGHT_CONFLICT_GIVEN, rules);
    add_rule(live, clues, clue_formula(live, pool, along, "="), HIGHLIGHT_MET, rules);
}

void outside_sums_add_rules(const LiveGrid *live, GArray *rules) {
    g_autoptr(StringPool) pool = pool_new();
    add_square_rules(live, pool, rules);
    bool has_room_for_clues = live->placement.corner.row > 0 && live->placement.corner.column > 0;
    if (has_room_for_clues) {
        add_clue_rules(live, pool, ACROSS, rules);
        add_clue_rules(live, pool, DOWN, rules);
    }
}

/* An array constant with a number for each line: a column of them for the rows (ACROSS), and a row for the columns. */
static const char *array_by_line(StringPool *pool, Axis along, const int *numbers, int size) {
    return along == ACROSS ? formula_array(pool, numbers, size, 1) : formula_array(pool, numbers, 1, size);
}

/* A matrix on the right of a product adds along the rows of `terms`, and one on the left along its columns. */
static const char *product_along(StringPool *pool, Axis along, const char *terms, const char *matrix) {
    if (along == ACROSS)
        return pool_printf(pool, "MMULT(%s,%s)", terms, matrix);
    return pool_printf(pool, "MMULT(%s,%s)", matrix, terms);
}

/* The sum of `terms` in each line. */
static const char *line_totals(StringPool *pool, Axis along, const char *terms, int size) {
    int ones[MAX_CLUED_SIZE];
    for (int i = 0; i < size; i++)
        ones[i] = 1;
    return product_along(pool, along, terms, array_by_line(pool, along, ones, size));
}

/* For each square, the sum of `terms` in its line up to it and with it. */
static const char *running_totals(StringPool *pool, Axis along, const char *terms, int size) {
    int triangle[MAX_CLUED_SIZE * MAX_CLUED_SIZE];
    for (int row = 0; row < size; row++)
        for (int column = 0; column < size; column++)
            triangle[row * size + column] = along == ACROSS ? row <= column : column <= row;
    return product_along(pool, along, terms, formula_array(pool, triangle, size, size));
}

/* The sum of a finished line's weights. Written in WEIGHT_BASE, its digits are how often each value stands there. */
static int64_t full_line_weight(Shape shape) {
    int64_t weight = 0;
    for (int value = shape_values(shape); value >= 1; value--)
        weight = weight * WEIGHT_BASE + shape_copies(shape, value);
    return weight;
}

/* Whether each line holds every value as often as it should. */
static const char *lines_are_full(const LiveGrid *live, StringPool *pool, Axis along, const char *values) {
    Shape shape = live->placement.shape;
    const char *weights = pool_printf(pool, "INT(%d^(%s-1))", WEIGHT_BASE, values);
    return pool_printf(pool, "SUMPRODUCT(--(%s=%" PRId64 "))=%d", line_totals(pool, along, weights, shape.size),
                       full_line_weight(shape), shape.size);
}

/* Whether each line that has a clue adds up to it. NO_CLUE is negative, and so is passed over. */
static const char *clues_are_met(const LiveGrid *live, StringPool *pool, Axis along, const char *values) {
    int size = live->placement.shape.size;
    int block = shape_block(live->placement.shape);
    int first_line = along == ACROSS ? 0 : size;
    int numbers[MAX_CLUED_SIZE] = {0};
    for (int i = 0; i < size; i++)
        numbers[i] = grid_clue(live->givens, first_line + i);
    const char *clues = array_by_line(pool, along, numbers, size);

    /* One block is counted from the first of them up to the second. MOD() takes that block's own value out. */
    const char *blocks_so_far = running_totals(pool, along, pool_printf(pool, "--(%s=%d)", values, block), size);
    const char *enclosed = pool_printf(pool, "(%s=1)*MOD(%s,%d)", blocks_so_far, values, block);
    return pool_printf(pool, "SUMPRODUCT((%s<>%s)*(%s>=0))=0", line_totals(pool, along, enclosed, size), clues, clues);
}

static const char *lines_are_right(const LiveGrid *live, StringPool *pool, Axis along, const char *values) {
    return pool_printf(pool, "%s,%s", lines_are_full(live, pool, along, values),
                       clues_are_met(live, pool, along, values));
}

const char *outside_sums_are_solved(const LiveGrid *live, StringPool *pool) {
    const char *values = live_value(live, pool, range_name(placement_range(&live->placement)).text);
    return pool_printf(pool, "AND(SUMPRODUCT(--(%s=%s))=%d,%s,%s)", values, live_givens(live, pool),
                       grid_filled(live->givens), lines_are_right(live, pool, ACROSS, values),
                       lines_are_right(live, pool, DOWN, values));
}
