#include "read/locate/evidence.h"

#include "read/thresholds.h"

enum {
    FEWEST_FREE_SIDES_APART = 3,
    FEWEST_FRAMED_PUZZLE_DIGITS = 20,
    MOST_FRAMED_PUZZLE_CLASHES = 3,
    MOST_FOREIGN_IF_PENCILLED = 1,
};

/* Of the squares. */
static const Fraction FEWEST_ISLAND_DIGITS = {1, 4};
static const Fraction FEWEST_DIGITS_IF_PENCILLED = {1, 5};

/* Of the rows, and of the columns. */
static const Fraction MOST_UNUSED_LINES = {1, 3};

/* Of the squares with pencil marks. In a table of products, most numbers would pass for them too. */
static const Fraction FEWEST_ORDERED_IF_PENCILLED = {9, 10};

static bool is_spread_out(const DigitEvidence *digits, int size) {
    int fewest = size - fraction_of(MOST_UNUSED_LINES, size);
    return digits->rows_used >= fewest && digits->columns_used >= fewest;
}

static bool is_island(const Evidence *evidence) {
    const DigitEvidence *digits = &evidence->digits;
    int squares = evidence->size * evidence->size;
    if (evidence->size < USUAL_SIZE || evidence->style.stray_digits ||
        is_majority(evidence->contents.formulas, digits->count))
        return false;
    return digits->reaches_edges && !digits->starts_with_count && digits_are_mixed(digits, evidence->size, false) &&
           digits->count >= fraction_of(FEWEST_ISLAND_DIGITS, squares) && digits->count < squares;
}

static bool is_pencilled(const Evidence *evidence) {
    const SquareContents *contents = &evidence->contents;
    if (contents->notes < evidence->size || contents->foreign > MOST_FOREIGN_IF_PENCILLED ||
        is_majority(contents->formulas, contents->notes))
        return false;
    return is_at_least(contents->ordered_notes, FEWEST_ORDERED_IF_PENCILLED, contents->notes) &&
           is_at_least(evidence->digits.count, FEWEST_DIGITS_IF_PENCILLED, shape_squares(contents->grid.shape));
}

void evidence_gather(const Window *window, PlacementContext context, Evidence *evidence) {
    square_contents_read(window, &evidence->contents);
    evidence->digits = digit_evidence_of(&evidence->contents.grid);
    evidence->style = style_evidence_of(window);
    evidence->context = context;
    evidence->size = window->placement->shape.size;

    const StyleEvidence *style = &evidence->style;
    evidence->is_boxed = style->boxes >= BOXES_VISIBLE;
    evidence->is_enclosed = style->closed_sides == SIDES || context.is_named;
    evidence->is_framed = style->framed_sides == SIDES;
    evidence->is_apart = evidence->is_boxed && (style->free_sides >= FEWEST_FREE_SIDES_APART || context.is_named);
    evidence->is_framed_puzzle = evidence->size == USUAL_SIZE && evidence->is_framed &&
                                 evidence->digits.count >= FEWEST_FRAMED_PUZZLE_DIGITS &&
                                 evidence->digits.clashes <= MOST_FRAMED_PUZZLE_CLASHES;
    Shape shape = window->placement->shape;
    evidence->has_undrawn_tall_boxes =
        shape.box_rows > shape.box_columns && !evidence->is_boxed && !context.boxes_are_set;
    evidence->is_spread_out = is_spread_out(&evidence->digits, evidence->size);
    evidence->is_lone_smallest = evidence->size == SMALLEST_SUDOKU && context.is_whole_sheet;
    evidence->is_island = is_island(evidence);
    evidence->is_pencilled = is_pencilled(evidence);
}
