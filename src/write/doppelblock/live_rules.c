/* Colouring and the completion test for a Doppelblock that has no helper cells. */
#include "write/doppelblock/writer.h"
#include "write/palette.h"

/* Each line is summed with a weight for each value; no count reaches this base, so a sum tells every count. */
enum { BASE = MAX_CLUED_SIZE + 1 };

/* The row, or column, of the rule's own cell. */
static const char *own_line(const LiveGrid *live, Pieces *pieces, Axis along) {
    int size = live->placement.shape.size;
    Range line = range_at(live->placement.corner, along == DOWN ? size : 1, along == DOWN ? 1 : size);
    return piece(pieces, "%s", range_reference(line, along == DOWN ? FIXED_ROW : FIXED_COLUMN).text);
}

static void add_square_rules(const LiveGrid *live, Pieces *pieces, GArray *rules) {
    A1 squares = range_name(placement_range(&live->placement));
    int block = shape_block(live->placement.shape);
    const char *own = live_value(live, pieces, address_name(live->placement.corner).text);
    const char *in_row =
        piece(pieces, "SUMPRODUCT(--(%s=%s))", live_value(live, pieces, own_line(live, pieces, ACROSS)), own);
    const char *in_column =
        piece(pieces, "SUMPRODUCT(--(%s=%s))", live_value(live, pieces, own_line(live, pieces, DOWN)), own);
    rules_add(rules, squares.text,
              g_strdup_printf("IF(%s>0,MAX(%s,%s)>IF(%s=%d,2,1),FALSE)", own, in_row, in_column, own, block),
              LOOK_CONFLICT);
    rules_add(rules, squares.text, g_strdup_printf("%s=%d", own, block), LOOK_BLOCK);
}

static void add_clue_rules(const LiveGrid *live, Pieces *pieces, Axis along, GArray *rules) {
    int size = live->placement.shape.size;
    Address corner = live->placement.corner;
    Range clues = along == ACROSS ? range_at((Address){corner.row, corner.column - 1}, size, 1)
                                  : range_at((Address){corner.row - 1, corner.column}, 1, size);
    A1 clue = address_name(range_corner(clues));
    const char *line = own_line(live, pieces, along);
    const char *values = live_value(live, pieces, line);
    const char *places = piece(pieces, "%s(%s)", along == DOWN ? "ROW" : "COLUMN", line);
    const char *blocks = piece(pieces, "(%s=%d)", values, size - 1);
    /* Of two blocks' places, the sum and the sum of squares are enough to tell which squares lie between them. */
    const char *sum = piece(pieces, "SUMPRODUCT(%s*%s)", blocks, places);
    const char *squares = piece(pieces, "SUMPRODUCT(%s*%s^2)", blocks, places);
    const char *between = piece(pieces, "((2*%s-%s)^2<2*%s-%s^2)", places, sum, squares, sum);
    const char *is_closed = piece(pieces, "AND(SUMPRODUCT(--%s)=2,SUMPRODUCT(%s*(%s=0))=0)", blocks, between, values);
    for (int is_met = 0; is_met < 2; is_met++)
        rules_add(rules, range_name(clues).text,
                  g_strdup_printf("IF(ISNUMBER(--(%s&\"\")),IF(%s,SUMPRODUCT(%s*%s)%s--%s,FALSE),FALSE)", clue.text,
                                  is_closed, between, values, is_met ? "=" : "<>", clue.text),
                  is_met ? LOOK_MET : LOOK_CONFLICT_GIVEN);
}

void doppelblock_add_rules(const LiveGrid *live, GArray *rules) {
    g_autoptr(Pieces) pieces = pieces_new();
    add_square_rules(live, pieces, rules);
    if (live->placement.corner.row && live->placement.corner.column) {
        add_clue_rules(live, pieces, ACROSS, rules);
        add_clue_rules(live, pieces, DOWN, rules);
    }
}

static const char *lines_are_right(const LiveGrid *live, Pieces *pieces, Axis along, const char *values) {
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
    const char *adder = piece_array(pieces, ones, along == ACROSS ? size : 1, along == ACROSS ? 1 : size);
    const char *targets = piece_array(pieces, clues, along == ACROSS ? size : 1, along == ACROSS ? 1 : size);
    const char *counter = piece_array(pieces, steps, size, size);
    const char *weights = piece(pieces, "INT(%d^(%s-1))", BASE, values);
    const char *blocks = piece(pieces, "--(%s=%d)", values, size - 1);
    const char *so_far =
        piece(pieces, "MMULT(%s,%s)", along == ACROSS ? blocks : counter, along == ACROSS ? counter : blocks);
    const char *inside = piece(pieces, "(%s=1)*MOD(%s,%d)", so_far, values, size - 1);
    const char *counts =
        piece(pieces, "MMULT(%s,%s)", along == ACROSS ? weights : adder, along == ACROSS ? adder : weights);
    const char *sums =
        piece(pieces, "MMULT(%s,%s)", along == ACROSS ? inside : adder, along == ACROSS ? adder : inside);
    return piece(pieces, "SUMPRODUCT(--(%s=%ld))=%d,SUMPRODUCT((%s<>%s)*(%s>=0))=0", counts, full, size, sums, targets,
                 targets);
}

const char *doppelblock_is_solved(const LiveGrid *live, Pieces *pieces) {
    const char *values = live_value(live, pieces, range_name(placement_range(&live->placement)).text);
    return piece(pieces, "AND(SUMPRODUCT(--(%s=%s))=%d,%s,%s)", values, live_givens(live, pieces),
                 grid_filled(live->givens), lines_are_right(live, pieces, ACROSS, values),
                 lines_are_right(live, pieces, DOWN, values));
}
