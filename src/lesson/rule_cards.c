#include "lesson/rule_cards.h"

#include "engine/core/marks.h"
#include "engine/kinds.h"
#include "model/symbol_pictures.h"

enum { RIGHT, WRONG };

/* The examples of cages and signs are on a grid of this size, which is enough for them. */
enum { SMALL_SIZE = 4, MOST_CAGE_SQUARES = 3 };

typedef struct {
    GArray *cards;
    const Words *words;
    StringPool *pool;
    const Symbols *symbols;
    const Grid *solution;
} RuleCards;

/* Both of its figures have the marks and clues of `grid`, and no square filled. */
static Card *add_rule(const RuleCards *rules, const Grid *grid, const char *rule, const char *text) {
    const char *title =
        pool_printf(rules->pool, TR_CONTEXT(rules->words, "numbered step", "%u. %s"), rules->cards->len + 1, rule);
    Card *card = cards_add(rules->cards, title, text);
    Grid empty = grid_emptied(grid);
    card->figure_count = 2;
    for (int side = RIGHT; side <= WRONG; side++) {
        figure_init(&card->figures[side], &empty, &empty, rules->symbols);
        card->figures[side].badge = side == RIGHT ? BADGE_RIGHT : BADGE_WRONG;
    }
    return card;
}

static void fill(Figure *figure, int square, int value) {
    figure->shown.squares[square] = figure->givens.squares[square] = (uint8_t)value;
    set_add(&figure->area, square);
}

/* ---- Units ---- */

/* Other rules' clues would only distract. */
static Grid without_clues(const Grid *grid) {
    return shape_has(grid->shape, RULE_REGIONS) ? *grid : grid_blank(grid->shape);
}

static Card *add_filled_units(const RuleCards *rules, const SquareSet *squares, const char *rule) {
    Grid grid = without_clues(rules->solution);
    Card *card = add_rule(rules, &grid, rule, NULL);
    for (int side = RIGHT; side <= WRONG; side++) {
        FOR_EACH_SQUARE (square, squares)
            fill(&card->figures[side], square, rules->solution->squares[square]);
        card->figures[side].excerpt.rows = card->figures[side].excerpt.columns = grid.shape.size;
    }
    return card;
}

static void repeat_value(const RuleCards *rules, Card *card, int from, int to, const char *explanation) {
    Figure *wrong = &card->figures[WRONG];
    int value = wrong->shown.squares[from];
    fill(wrong, to, value);
    set_add(&wrong->faulty, from);
    set_add(&wrong->faulty, to);
    /* TRANSLATORS: a digit, a letter, or a picture's name such as "cat", of any gender. "It" is a row, a column
     * or another part of the grid. */
    const char *fault = pool_printf(rules->pool, TR(rules->words, "Wrong: it has the %s twice."),
                                    symbols_word(rules->words, rules->symbols, value));
    card->text = pool_printf(rules->pool, "%s\n%s", explanation, fault);
}

static void add_unit_rule(const RuleCards *rules, Unit unit, const char *rule, const char *explanation) {
    const Grid *solution = rules->solution;
    SquareSet squares = unit_squares(unit, solution);
    Card *card = add_filled_units(rules, &squares, rule);
    int first = NO_SQUARE;
    int last = NO_SQUARE;
    FOR_EACH_SQUARE (square, &squares) {
        if (solution->squares[square] == shape_block(solution->shape))
            continue;
        first = first == NO_SQUARE ? square : first;
        last = square;
    }
    set_remove(&squares, first);
    repeat_value(rules, card, first, last == first ? set_next(&squares, 0) : last, explanation);
}

static void add_unit_rules(const RuleCards *rules) {
    const Words *words = rules->words;
    Shape shape = rules->solution->shape;
    add_unit_rule(rules, (Unit){UNIT_ROW, 1},
                  shape.blocks ? TR(words, "Each number once in every row") : TR(words, "One of each in every row"),
                  TR(words, "A row goes across."));
    add_unit_rule(rules, (Unit){UNIT_COLUMN, 2},
                  shape.blocks ? TR(words, "Each number once in every column")
                               : TR(words, "One of each in every column"),
                  TR(words, "A column goes down."));
    if (shape_has_boxes(shape))
        add_unit_rule(rules, (Unit){UNIT_BOX, 0}, TR(words, "One of each in every box"),
                      TR(words, "A box has a thick edge."));
    if (shape_has(shape, RULE_REGIONS))
        add_unit_rule(rules, (Unit){UNIT_REGION, 1}, TR(words, "One of each in every region"),
                      TR(words, "A region is a shape with a thick edge."));
    if (shape_has(shape, RULE_DIAGONALS))
        add_unit_rule(rules, (Unit){UNIT_DIAGONAL, FALLING_DIAGONAL}, TR(words, "One of each on both diagonals"),
                      TR(words, "A diagonal goes from corner to corner."));
}

/* A row of the top left grid and one of the middle grid, which meet in the box that the two share. */
static void add_overlap_rule(const RuleCards *rules) {
    Shape shape = rules->solution->shape;
    Spot middle = shape_grid_corner(OVERLAPPING_GRIDS / 2);
    int row = middle.row + 1;
    int length = middle.column + shape.size;
    SquareSet squares = {{0}};
    for (int column = 0; column < length; column++)
        set_add(&squares, shape_square_at(shape, row, column));
    Card *card = add_filled_units(rules, &squares, TR(rules->words, "A shared box counts in both of its grids"));
    for (int side = RIGHT; side <= WRONG; side++) {
        Figure *figure = &card->figures[side];
        figure->excerpt = (Excerpt){middle.row - shape.box_rows, 0, shape.size, length};
        figure->area = unit_squares(unit_around(rules->solution, UNIT_BOX, shape_square_at(shape, row, middle.column)),
                                    rules->solution);
    }
    SquareSet shared = card->figures[RIGHT].area;
    repeat_value(rules, card, shape_square_at(shape, row, middle.column + 1), shape_square_at(shape, row, length - 2),
                 TR(rules->words, "The shaded box ends a row of one grid, and begins a row of the next."));
    card->figures[WRONG].area = shared;
}

/* ---- Cages and signs ---- */

typedef struct {
    CageClue clue;
    uint8_t digits[2][MOST_CAGE_SQUARES]; /* the right ones and the wrong; a cage of two ends with 0 */
    const char *rule, *text;
} CageExample;

static const CageExample sum_cages[] = {
    {{OPERATION_ADD, 4},
     {{1, 3}, {2, 3}},
     TR_LATER("A cage adds up to its small number"),
     TR_LATER("Right: 1 + 3 = 4.\nWrong: 2 + 3 = 5, not 4.")},
    {{OPERATION_ADD, 7},
     {{1, 2, 4}, {2, 3, 2}},
     TR_LATER("No number comes twice in a cage"),
     TR_LATER("Right: 1 + 2 + 4 = 7.\nWrong: 2 + 3 + 2 is 7 too, but the 2 is there twice.")},
};

static const CageExample arithmetic_cages[] = {
    {{OPERATION_ADD, 4},
     {{1, 3}, {2, 3}},
     TR_LATER("In a cage with +, add"),
     TR_LATER("Right: 1 + 3 = 4.\nWrong: 2 + 3 = 5, not 4.")},
    {{OPERATION_SUBTRACT, 2},
     {{1, 3}, {2, 3}},
     TR_LATER("With −, take the smaller from the bigger"),
     TR_LATER("Right: 3 − 1 = 2.\nWrong: 3 − 2 = 1, not 2.")},
    {{OPERATION_MULTIPLY, 6},
     {{2, 3}, {1, 3}},
     TR_LATER("With ×, multiply"),
     TR_LATER("Right: 2 × 3 = 6.\nWrong: 1 × 3 = 3, not 6.")},
    {{OPERATION_DIVIDE, 2},
     {{1, 2}, {1, 3}},
     TR_LATER("With ÷, divide the bigger by the smaller"),
     TR_LATER("Right: 2 ÷ 1 = 2.\nWrong: 3 ÷ 1 = 3, not 2.")},
    {{OPERATION_ADD, 5},
     {{2, 1, 2}, {2, 2, 1}},
     TR_LATER("A number may come twice in a cage"),
     TR_LATER("Right: 2 + 1 + 2 = 5.\nWrong: both 2s are in one row.")},
};

static Grid small_grid(const RuleCards *rules) {
    return grid_blank(kind_of(rules->solution)->shape(MIN(SMALL_SIZE, rules->solution->shape.size)));
}

/* The cage's first square and its third share no row, column or box. */
static void add_cage_rule(const RuleCards *rules, const CageExample *example) {
    Grid grid = small_grid(rules);
    int squares[MOST_CAGE_SQUARES] = {1, 2, grid.shape.size + 2};
    int count = example->digits[RIGHT][2] ? 3 : 2;
    for (int i = 0; i < count; i++)
        grid_set_group(&grid, squares[i], 0);
    grid_set_cage_clue(&grid, 0, example->clue);
    Card *card = add_rule(rules, &grid, TR(rules->words, example->rule), TR(rules->words, example->text));
    for (int side = RIGHT; side <= WRONG; side++) {
        for (int i = 0; i < count; i++)
            fill(&card->figures[side], squares[i], example->digits[side][i]);
        card->figures[side].excerpt.rows = 2;
    }
}

static void add_sign_rule(const RuleCards *rules) {
    static const uint8_t digits[2][2] = {{1, 3}, {3, 2}};
    Grid grid = small_grid(rules);
    int square = grid.shape.size + 1;
    grid_set_sign(&grid, square, TO_THE_RIGHT, SIGN_SMALLER);
    Card *card = add_rule(rules, &grid, TR(rules->words, "A sign points to the smaller number"),
                          TR(rules->words, "Right: 1 is smaller than 3.\nWrong: 3 is not smaller than 2."));
    for (int side = RIGHT; side <= WRONG; side++)
        for (int i = 0; i < 2; i++)
            fill(&card->figures[side], square + i, digits[side][i]);
}

/* ---- Blocks ---- */

/* The first row: a block, so many digits, the other block, and the rest. */
static void fill_between_blocks(Figure *figure, int between) {
    Shape shape = figure->shown.shape;
    int digit = 0;
    for (int square = 0; square < shape.size; square++)
        fill(figure, square, square == 0 || square == between + 1 ? shape_block(shape) : ++digit);
}

static void add_block_rules(const RuleCards *rules) {
    const Words *words = rules->words;
    Grid grid = grid_blank(rules->solution->shape);
    int between = MIN(2, shape_digits(grid.shape));
    Card *card = add_rule(rules, &grid, TR(words, "Two blocks in every row and column"),
                          TR(words, "A block is a shaded square.\nWrong: this row has three."));
    fill_between_blocks(&card->figures[RIGHT], between);
    fill_between_blocks(&card->figures[WRONG], between);
    fill(&card->figures[WRONG], 1, shape_block(grid.shape));

    grid_set_clue(&grid, 0, between == 2 ? 3 : 1);
    card = add_rule(rules, &grid, TR(words, "The numbers between the blocks add up to the clue"),
                    between == 2 ? TR(words, "Right: 1 + 2 = 3.\nWrong: only the 1 is between the blocks.")
                                 : TR(words, "Right: the 1 is between the blocks.\nWrong: nothing is between them."));
    fill_between_blocks(&card->figures[RIGHT], between);
    fill_between_blocks(&card->figures[WRONG], between - 1);
}

void rule_cards_add(GArray *cards, Handout *handout, const Grid *solution) {
    Shape shape = solution->shape;
    RuleCards rules = {cards, handout->words, handout->pool, book_symbols(handout->options, shape), solution};
    add_unit_rules(&rules);
    if (shape_has(shape, RULE_OVERLAPS))
        add_overlap_rule(&rules);
    for (size_t i = 0; shape_has(shape, RULE_SUM_CAGES) && i < G_N_ELEMENTS(sum_cages); i++)
        add_cage_rule(&rules, &sum_cages[i]);
    for (size_t i = 0; shape_has(shape, RULE_ARITHMETIC_CAGES) && i < G_N_ELEMENTS(arithmetic_cages); i++)
        add_cage_rule(&rules, &arithmetic_cages[i]);
    if (shape_has(shape, RULE_SIGNS))
        add_sign_rule(&rules);
    if (shape_has(shape, RULE_OUTSIDE_SUMS))
        add_block_rules(&rules);
}
