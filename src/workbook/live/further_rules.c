#include "workbook/live/further_rules.h"

#include "model/palette.h"
#include "workbook/live/broken_clues.h"
#include "workbook/live/clue_formulas.h"
#include "workbook/live/squares_view.h"

#include <string.h>

/* In a table of givens, for a cell that is no square; and in one of units, for a cell that is in none of them. */
enum { NO_GIVEN_HERE = -1, NO_UNIT_HERE = -2 };

/* The square of a rule's own cell, and all the squares of its grid. */
typedef struct {
    const LiveGrid *live;
    StringPool *pool;
    Shape shape;
    SquaresView own, all;
} Comparison;

static const char *look_up_givens(const LiveGrid *live, StringPool *pool, const SquaresView *view) {
    int givens[MAX_SQUARES];
    for (int square = 0; square < shape_squares(live->givens->shape); square++)
        givens[square] = live->givens->squares[square];
    return squares_view_look_up(view, pool, live->placement.shape, givens, NO_GIVEN_HERE);
}

/* Colouring. */

static const char *shares_group(const Comparison *of) {
    const char *letters = of->live->has_helpers ? squares_view_helper(of->live, of->pool, HELPER_GROUPS)
                                                : formula_quoted(of->pool, group_letters(of->pool, of->live->givens));
    return pool_printf(of->pool, "(CODE(MID(%s,%s,1))=CODE(MID(%s,%s,1)))", letters, of->all.number, letters,
                       of->own.number);
}

/* An array that is above 0 for the own square's peers, and for itself. */
static const char *shared_units(const Comparison *of) {
    StringPool *pool = of->pool;
    const SquaresView *own = &of->own;
    const SquaresView *all = &of->all;
    Shape shape = of->shape;
    const char *sum = pool_printf(pool, "(%s=%s)+(%s=%s)", all->row, own->row, all->column, own->column);
    if (shape_has_boxes(shape))
        sum = pool_printf(pool, "%s+(INT(%s/%d)=INT(%s/%d))*(INT(%s/%d)=INT(%s/%d))", sum, all->row, shape.box_rows,
                          own->row, shape.box_rows, all->column, shape.box_columns, own->column, shape.box_columns);
    if (shape_has(shape, RULE_DIAGONALS))
        sum = pool_printf(pool, "%s+(%s=%s)*(%s=%s)+(%s+%s=%d)*(%s+%s=%d)", sum, own->row, own->column, all->row,
                          all->column, own->row, own->column, shape.size - 1, all->row, all->column, shape.size - 1);
    if (shape_has(shape, RULES_OF_DISTINCT_GROUPS))
        sum = pool_printf(pool, "%s+%s", sum, shares_group(of));
    return sum;
}

/* A bare comparison would pass on any error in the grid. */
static const char *is_repeated(const Comparison *of) {
    const char *same = pool_printf(of->pool, "ISNUMBER(1/(%s=%s))", of->all.text, of->own.text);
    if (of->live->implies_givens)
        same = pool_printf(of->pool, "(%s+(%s=%s))", same, look_up_givens(of->live, of->pool, &of->all), of->own.value);
    return pool_printf(of->pool, "SUMPRODUCT(%s%s*(%s<>%s)*(%s))>0", of->all.is_square, same, of->all.number,
                       of->own.number, shared_units(of));
}

static const char *is_listed_in(const Comparison *of, const char *letters) {
    return pool_printf(of->pool, "ISNUMBER(FIND(CHAR(%s+%d),%s))", of->own.number, FIRST_SQUARE_LETTER - 1, letters);
}

/* Only a grid of a user's own, with large merged squares or many odd spellings, can need more. */
static void add_if_it_fits(const LiveGrid *live, const char *formula, Highlight highlight, GArray *rules) {
    if (strlen(formula) <= MAX_FORMULA_LENGTH)
        highlight_rules_add(rules, range_name(live_range(live)).text, g_strdup(formula), highlight);
}

static void add_rule(const Comparison *of, const char *condition, GArray *rules) {
    const char *formula = pool_printf(of->pool, "IF(%s>0,%s,FALSE)", of->own.value, condition);
    if (*of->own.is_square)
        formula = pool_printf(of->pool, "IF(%s1,%s,FALSE)", of->own.is_square, formula);
    const Placement *placement = &of->live->placement;
    if (helper_row_has_values(of->live) && placement->inset[DOWN]) {
        /* A cage's label turns red with its square, but is too small to be read with a line through it. */
        const char *is_label = pool_printf(of->pool, "MOD(%s,%d)<%d", live_row_in_grid(of->live, of->pool),
                                           placement->span[DOWN], placement->inset[DOWN]);
        Highlight unstruck = HIGHLIGHT_CONFLICT;
        unstruck.struck = false;
        add_if_it_fits(of->live, pool_printf(of->pool, "IF(%s,%s,FALSE)", is_label, formula), unstruck, rules);
        formula = pool_printf(of->pool, "IF(%s,FALSE,%s)", is_label, formula);
    }
    add_if_it_fits(of->live, formula, HIGHLIGHT_CONFLICT, rules);
}

/* NULL unless the grid leaves a given there to be understood. */
static const char *implied_given(const LiveGrid *live, StringPool *pool, int square) {
    int given = live->givens->squares[square];
    return live->implies_givens && given ? pool_printf(pool, "%d", given) : NULL;
}

static void add_clue_rules(const Comparison *of, GArray *rules) {
    const LiveGrid *live = of->live;
    Rules all_rules;
    rules_init(&all_rules, live->givens);
    const char *values[MAX_MARKED_SQUARES];
    for (int square = 0; square < all_rules.squares; square++) {
        const char *cell = live_square(live, of->pool, square, FIXED);
        const char *given = implied_given(live, of->pool, square);
        values[square] = given ? given : pool_printf(of->pool, "IFERROR(%s,0)", live_value(live, of->pool, cell));
    }
    g_autoptr(GPtrArray) parts = broken_clues_formulas(of->pool, &all_rules, values);
    for (guint i = 0; i < parts->len; i++)
        add_rule(of, is_listed_in(of, parts->pdata[i]), rules);
}

static void add_rules_of_single_grid(const LiveGrid *live, GArray *rules) {
    g_autoptr(StringPool) pool = pool_new();
    Comparison of = {.live = live,
                     .pool = pool,
                     .shape = live->placement.shape,
                     .own = squares_view_of_own(live, pool),
                     .all = squares_view_of_all(live, pool, true)};
    add_rule(&of, is_repeated(&of), rules);
    if (helper_row_has_values(live))
        add_rule(&of, is_listed_in(&of, squares_view_helper(live, pool, HELPER_BROKEN)), rules);
    else if (shape_has(of.shape, RULES_OF_CAGES | RULE_SIGNS))
        add_clue_rules(&of, rules);
}

/* A condition that the rule's own cell is in this grid, or in one of those that repeat it. */
static const char *is_inside(const LiveGrid *live, StringPool *pool) {
    const char *down = live_row_in_grid(live, pool);
    return pool_printf(pool, "AND(INT(%s/%d)=0,INT(%s/%d)=0)", down, placement_length(&live->placement, DOWN),
                       live_distance(live, pool, ACROSS), placement_length(&live->placement, ACROSS));
}

/*
 * Each of the grids that overlap has a rule of its own, which is far quicker than one rule for the whole. Every cell
 * has all five all the same, since a pasted digit brings along the rules of the cell that it came from.
 */
static void add_rules_of_part(const LiveGrid *live, Spot corner, GArray *rules) {
    Shape whole = live->placement.shape;
    Grid givens = grid_blank(shape_boxed((KindId)whole.kind, whole.size, whole.rules & ~(unsigned)RULE_OVERLAPS));
    for (int square = 0; square < shape_squares(givens.shape); square++) {
        Spot spot = shape_spot(givens.shape, square);
        givens.squares[square] =
            live->givens->squares[shape_square_at(whole, corner.row + spot.row, corner.column + spot.column)];
    }
    LiveGrid part = *live;
    part.givens = &givens;
    part.placement.shape = givens.shape;
    part.placement.corner = placement_square(&live->placement, shape_square_at(whole, corner.row, corner.column));
    g_autoptr(StringPool) pool = pool_new();
    g_autoptr(GArray) of_part = highlight_rules_new();
    add_rules_of_single_grid(&part, of_part);
    for (guint i = 0; i < of_part->len; i++) {
        const HighlightRule *rule = &g_array_index(of_part, HighlightRule, i);
        const char *formula = pool_printf(pool, "IF(%s,%s,FALSE)", is_inside(&part, pool), rule->formula);
        add_if_it_fits(live, formula, rule->highlight, rules);
    }
}

void further_rules_add_rules(const LiveGrid *live, GArray *rules) {
    if (!shape_has(live->placement.shape, RULE_OVERLAPS)) {
        add_rules_of_single_grid(live, rules);
        return;
    }
    for (int grid = 0; grid < OVERLAPPING_GRIDS; grid++)
        add_rules_of_part(live, shape_grid_corner(grid), rules);
}

/* Completion. */

/* Units that have no square in common, so that one table can tell them apart. */
typedef struct {
    int unit_of[MAX_SQUARES]; /* counted from 0 in this layer; or NO_UNIT_HERE */
    int units;
} Layer;

static bool has_room_for(const Layer *layer, const Rules *rules, int unit) {
    for (int position = 0; position < rules->size; position++)
        if (layer->unit_of[rules->members[unit][position]] != NO_UNIT_HERE)
            return false;
    return true;
}

/* Takes all that fit of the units that are not yet taken. */
static Layer next_layer(const Rules *rules, bool is_taken[MAX_UNITS]) {
    Layer layer = {.units = 0};
    for (int square = 0; square < rules->squares; square++)
        layer.unit_of[square] = NO_UNIT_HERE;
    for (int unit = 0; unit < rules->units; unit++) {
        if (is_taken[unit] || !has_room_for(&layer, rules, unit))
            continue;
        for (int position = 0; position < rules->size; position++)
            layer.unit_of[rules->members[unit][position]] = layer.units;
        layer.units++;
        is_taken[unit] = true;
    }
    return layer;
}

/*
 * A square's unit and value make a number from 1 up, and each such number must turn up. FREQUENCY() has a bin for each,
 * and puts every other cell, whose number is negative, in its first. So the bins in use are counted.
 */
static const char *layer_is_right(const LiveGrid *live, StringPool *pool, const SquaresView *all, const Layer *layer) {
    Shape shape = live->placement.shape;
    int members = layer->units * shape.size;
    bool has_other_cells = *all->is_square || members < shape_side(shape) * shape_side(shape);
    return pool_printf(pool, "SUMPRODUCT(--(FREQUENCY(%s*%d+%s,%s%s-1)>0))=%d",
                       squares_view_look_up(all, pool, shape, layer->unit_of, NO_UNIT_HERE), shape.size, all->value,
                       all->is_square, all->number, members + has_other_cells);
}

/* Other tests see to it that each square holds a digit, so the cells can be reckoned with as they are. */
static void and_clues_are_met(const LiveGrid *live, StringPool *pool, const Rules *rules, GString *tests) {
    const char *values[MAX_MARKED_SQUARES];
    for (int square = 0; square < rules->squares; square++) {
        const char *cell = live_square(live, pool, square, RELATIVE);
        const char *given = implied_given(live, pool, square);
        values[square] =
            given ? given : pool_printf(pool, "%s*1", live->spelling_count ? live_text(live, pool, cell) : cell);
    }
    for (const Cage *cage = rules->cages; cage < rules->cages + rules->cage_count; cage++)
        g_string_append_printf(tests, ",%s", formula_cage_is_met(pool, cage, values));
    for (const OrderedPair *pair = rules->orders; pair < rules->orders + rules->order_count; pair++)
        g_string_append_printf(tests, ",%s<%s", values[pair->smaller], values[pair->larger]);
}

/* As above, but a cage lacks some values. So the numbers are their own bins, and the different ones are counted. */
static const char *cages_are_distinct(const LiveGrid *live, StringPool *pool, const SquaresView *all) {
    Shape shape = live->placement.shape;
    const char *letters = formula_quoted(pool, group_letters(pool, live->givens));
    const char *numbers =
        pool_printf(pool, "%s(CODE(MID(%s,%s,1))*%d+%s)", all->is_square, letters, all->number, shape.size, all->value);
    return pool_printf(pool, "SUMPRODUCT(--(FREQUENCY(%s,%s)>0))=%d", numbers, numbers,
                       shape_squares(shape) + (*all->is_square ? 1 : 0));
}

const char *further_rules_are_solved(const LiveGrid *live, StringPool *pool) {
    Rules rules;
    rules_init(&rules, live->givens);
    SquaresView all = squares_view_of_all(live, pool, false);
    const char *givens = look_up_givens(live, pool, &all);
    g_autoptr(GString) tests = g_string_new("");
    if (live->implies_givens) {
        g_string_printf(tests, "SUMPRODUCT((%s>0)*%s*(%s<>%s))=0,", givens, all.value, all.value, givens);
        all.value = pool_printf(pool, "(%s*(%s=0)+%s)", all.value, givens, givens);
    }
    /* The product is 0 where there is no given, and where it is kept. */
    g_string_append_printf(tests, "SUMPRODUCT((%s>0)*(%s*(%s-%s)=0))=%d", all.value, givens, givens, all.value,
                           rules.squares);
    bool is_taken[MAX_UNITS] = {0};
    for (Layer layer = next_layer(&rules, is_taken); layer.units; layer = next_layer(&rules, is_taken))
        g_string_append_printf(tests, ",%s", layer_is_right(live, pool, &all, &layer));
    if (shape_has(rules.shape, RULE_SUM_CAGES))
        g_string_append_printf(tests, ",%s", cages_are_distinct(live, pool, &all));
    if (helper_row_has_values(live))
        g_string_append_printf(tests, ",%s=\"%s\"", address_name(helper_cell(live, HELPER_BROKEN)).text,
                               NOTHING_BROKEN);
    else if (rules.cage_count || rules.order_count)
        and_clues_are_met(live, pool, &rules, tests);
    return pool_printf(pool, "AND(%s)", tests->str);
}
