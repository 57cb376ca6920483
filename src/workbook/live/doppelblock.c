/* Colouring and the completion test for a Doppelblock that has no helper cells. */
#include "workbook/live/doppelblock.h"
#include "model/palette.h"

/* Each line is summed with a weight for each value; no count reaches this base, so a sum tells every count. */
enum { BASE = MAX_CLUED_SIZE + 1 };

/* The row, or column, of the rule's own cell. */
static const char *own_line(const LiveGrid *live, StringPool *pool, Axis along) {
    int size = live->placement.shape.size;
    Range line = range_at(live->placement.corner, along == DOWN ? size : 1, along == DOWN ? 1 : size);
    return pool_printf(pool, "%s", range_reference(line, along == DOWN ? FIXED_ROW : FIXED_COLUMN).text);
}

static void add_square_rules(const LiveGrid *live, StringPool *pool, GArray *rules) {
    A1 squares = range_name(placement_range(&live->placement));
    int block = shape_block(live->placement.shape);
    const char *own = live_value(live, pool, address_name(live->placement.corner).text);
    const char *in_row =
        pool_printf(pool, "SUMPRODUCT(--(%s=%s))", live_value(live, pool, own_line(live, pool, ACROSS)), own);
    const char *in_column =
        pool_printf(pool, "SUMPRODUCT(--(%s=%s))", live_value(live, pool, own_line(live, pool, DOWN)), own);
    highlight_rules_add(rules, squares.text,
                        g_strdup_printf("IF(%s>0,MAX(%s,%s)>IF(%s=%d,2,1),FALSE)", own, in_row, in_column, own, block),
                        HIGHLIGHT_CONFLICT);
    highlight_rules_add(rules, squares.text, g_strdup_printf("%s=%d", own, block), HIGHLIGHT_BLOCK);
}

static void add_clue_rules(const LiveGrid *live, StringPool *pool, Axis along, GArray *rules) {
    int size = live->placement.shape.size;
    Address corner = live->placement.corner;
    Range clues = along == ACROSS ? range_at((Address){corner.row, corner.column - 1}, size, 1)
                                  : range_at((Address){corner.row - 1, corner.column}, 1, size);
    A1 clue = address_name(range_corner(clues));
    const char *line = own_line(live, pool, along);
    const char *values = live_value(live, pool, line);
    const char *places = pool_printf(pool, "%s(%s)", along == DOWN ? "ROW" : "COLUMN", line);
    const char *blocks = pool_printf(pool, "(%s=%d)", values, size - 1);
    /* Of two blocks' places, the sum and the sum of squares are enough to tell which squares lie between them. */
    const char *sum = pool_printf(pool, "SUMPRODUCT(%s*%s)", blocks, places);
    const char *squares = pool_printf(pool, "SUMPRODUCT(%s*%s^2)", blocks, places);
    const char *between = pool_printf(pool, "((2*%s-%s)^2<2*%s-%s^2)", places, sum, squares, sum);
    const char *is_closed =
        pool_printf(pool, "AND(SUMPRODUCT(--%s)=2,SUMPRODUCT(%s*(%s=0))=0)", blocks, between, values);
    for (int is_met = 0; is_met < 2; is_met++)
        highlight_rules_add(rules, range_name(clues).text,
                            g_strdup_printf("IF(ISNUMBER(--(%s&\"\")),IF(%s,SUMPRODUCT(%s*%s)%s--%s,FALSE),FALSE)",
                                            clue.text, is_closed, between, values, is_met ? "=" : "<>", clue.text),
                            is_met ? HIGHLIGHT_MET : HIGHLIGHT_CONFLICT_GIVEN);
}

void doppelblock_add_rules(const LiveGrid *live, GArray *rules) {
    g_autoptr(StringPool) pool = pool_new();
    add_square_rules(live, pool, rules);
    if (live->placement.corner.row && live->placement.corner.column) {
        add_clue_rules(live, pool, ACROSS, rules);
        add_clue_rules(live, pool, DOWN, rules);
    }
}

static const char *lines_are_right(const LiveGrid *live, StringPool *pool, Axis along, const char *values) {
    int size = live->placement.shape.size;
    int ones[MAX_CLUED_SIZE];
    int clues[MAX_CLUED_SIZE];
    int steps[MAX_CLUED_SIZE * MAX_CLUED_SIZE];
    long full = 0;
    for (int i = 0; i < size; i++) {
        ones[i] = 1;
        clues[i] = grid_clue(live->givens, along == ACROSS ? i : size + i);
        full = i < size - 1 ? full * BASE + (i ? 1 : 2) : full;
        for (int k = 0; k < size; k++)
            steps[i * size + k] = along == ACROSS ? i <= k : k <= i;
    }
    /* A product on the right adds along rows, and one on the left along columns. */
    const char *adder = formula_array(pool, ones, along == ACROSS ? size : 1, along == ACROSS ? 1 : size);
    const char *targets = formula_array(pool, clues, along == ACROSS ? size : 1, along == ACROSS ? 1 : size);
    const char *counter = formula_array(pool, steps, size, size);
    const char *weights = pool_printf(pool, "INT(%d^(%s-1))", BASE, values);
    const char *blocks = pool_printf(pool, "--(%s=%d)", values, size - 1);
    const char *so_far =
        pool_printf(pool, "MMULT(%s,%s)", along == ACROSS ? blocks : counter, along == ACROSS ? counter : blocks);
    const char *inside = pool_printf(pool, "(%s=1)*MOD(%s,%d)", so_far, values, size - 1);
    const char *counts =
        pool_printf(pool, "MMULT(%s,%s)", along == ACROSS ? weights : adder, along == ACROSS ? adder : weights);
    const char *sums =
        pool_printf(pool, "MMULT(%s,%s)", along == ACROSS ? inside : adder, along == ACROSS ? adder : inside);
    return pool_printf(pool, "SUMPRODUCT(--(%s=%ld))=%d,SUMPRODUCT((%s<>%s)*(%s>=0))=0", counts, full, size, sums,
                       targets, targets);
}

const char *doppelblock_is_solved(const LiveGrid *live, StringPool *pool) {
    const char *values = live_value(live, pool, range_name(placement_range(&live->placement)).text);
    return pool_printf(pool, "AND(SUMPRODUCT(--(%s=%s))=%d,%s,%s)", values, live_givens(live, pool),
                       grid_filled(live->givens), lines_are_right(live, pool, ACROSS, values),
                       lines_are_right(live, pool, DOWN, values));
}
