#include "read/locate/requirements.h"

#include "read/thresholds.h"

/* Of the squares with pencil marks, for those out of order to pass as pencil marks too. */
static const Fraction FEWEST_ORDERED_NOTES = {3, 4};

/* Odd squares: of all the squares in a boxed grid, and of the size in any other. */
static const Fraction MOST_ODD_IF_BOXED = {1, 6};
static const Fraction MOST_ODD_IF_ENCLOSED = {1, 2};
static const Fraction MOST_ODD_IF_OPEN = {1, 4};

/* For a boxed grid within a larger drawing: of its squares, and of the clashes that chance would give. */
static const Fraction FEWEST_DIGITS_WITHIN_DRAWING = {1, 5};
static const Fraction MOST_CLASHES_WITHIN_DRAWING = {1, 5};

enum { SLIPS_WITHIN_DRAWING = 1 };

/* An island that has a sheet to itself may have so many clashes, and half of those that chance would give. */
enum { SLIPS_OF_LONE_ISLAND = 5 };

/* Pencil marks out of order are more likely an index or a count that happens to use different digits. */
static int odd_squares(const SquareContents *contents) {
    if (is_at_least(contents->ordered_notes, FEWEST_ORDERED_NOTES, contents->notes))
        return contents->foreign;
    return contents->foreign + contents->notes - contents->ordered_notes;
}

static bool is_clean_enough(const Evidence *evidence) {
    int odd = odd_squares(&evidence->contents);
    int digits = evidence->digits.count;
    if (evidence->is_boxed)
        return is_at_most(odd, MOST_ODD_IF_BOXED, evidence->size * evidence->size) &&
               is_at_most(odd, ONE_HALF, digits + 1);
    Fraction most_odd = evidence->is_enclosed ? MOST_ODD_IF_ENCLOSED : MOST_ODD_IF_OPEN;
    return is_at_most(odd, most_odd, evidence->size) &&
           (evidence->is_pencilled || is_at_most(evidence->contents.notes, ONE_HALF, digits));
}

static bool is_drawn(const Evidence *evidence) {
    bool is_full = evidence->digits.count == evidence->size * evidence->size;
    bool is_marked_out =
        evidence->is_framed || evidence->is_island || evidence->context.is_named || (evidence->is_enclosed && is_full);
    return evidence->is_boxed || (is_marked_out && evidence->size >= USUAL_SIZE);
}

static bool is_clearly_drawn(const Evidence *evidence) {
    if (!evidence->is_apart || !evidence->is_enclosed)
        return false;
    if (evidence->size == USUAL_SIZE)
        return evidence->style.boxes >= BOXES_CLEAR;
    return evidence->style.boxes >= BOXES_BEYOND_DOUBT && evidence->style.free_sides == SIDES;
}

/* A table of formulas or zeros with few digits is a solver's, and none of these. */
static bool has_reason_for_few_digits(const SquareContents *contents) {
    int squares = shape_squares(contents->grid.shape);
    return is_majority(contents->empty, squares) || is_majority(set_count(&contents->uncalculated), squares) ||
           contents_are_candidates(contents);
}

static bool holds_up_within_drawing(const Evidence *evidence) {
    const DigitEvidence *digits = &evidence->digits;
    double share_of_chance =
        digits->chance_clashes * MOST_CLASHES_WITHIN_DRAWING.numerator / MOST_CLASHES_WITHIN_DRAWING.denominator;
    return digits->count >= fraction_of(FEWEST_DIGITS_WITHIN_DRAWING, evidence->size * evidence->size) &&
           digits->clashes <= SLIPS_WITHIN_DRAWING + share_of_chance;
}

static bool has_plausible_digits(const Evidence *evidence) {
    const DigitEvidence *digits = &evidence->digits;
    if (evidence->is_island && evidence->context.is_whole_sheet)
        return digits->clashes <= SLIPS_OF_LONE_ISLAND + digits->chance_clashes / 2;
    return digits_are_plausible(digits, evidence->size, is_drawn(evidence));
}

bool meets_requirements(const Evidence *evidence) {
    const DigitEvidence *digits = &evidence->digits;
    if (!is_clean_enough(evidence) || !has_plausible_digits(evidence))
        return false;
    if (digits->count < fewest_telling_digits(evidence->size))
        return is_clearly_drawn(evidence) && has_reason_for_few_digits(&evidence->contents);
    if (evidence->is_boxed)
        return evidence->is_apart || holds_up_within_drawing(evidence);
    return evidence->is_spread_out || evidence->is_lone_smallest ||
           (evidence->is_enclosed && !digits->starts_with_count);
}
