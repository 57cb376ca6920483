#include "read/locate/digit_evidence.h"

#include "engine/core/bits.h"
#include "read/thresholds.h"

#include <glib.h>
#include <math.h>

/* What having any clash at all takes off the likelihood. */
#define AGAINST_ANY_CLASH 3.0

enum {
    MOST_BOXES_ALONG = 4,
    FEWEST_HEADER_RISES = 3,
    MOST_HEADER_BREAKS = 2,
    FEWEST_KEYPAD_DIGITS = 7,
    FEWEST_KEPT_PLACES = 5,
    FEWEST_SORTED_ROWS = 3,
    FEWEST_UNDRAWN_VALUES = 3,
    MOST_UNDRAWN_VALUES_ABSENT = 2,
};

static const Fraction FEWEST_AT_KEYPAD_PLACE = {9, 10}; /* of the digits */
static const Fraction MOST_MOVED_PLACES = {1, 6};       /* of those that are kept */

/* A puzzle with slips may have so many clashes, and this share of those that chance would give. */
typedef struct {
    int slips;
    double share_of_chance;
} ClashAllowance;

static const ClashAllowance DRAWN_ALLOWANCE = {2, 0.35};
static const ClashAllowance UNDRAWN_ALLOWANCE = {1, 0.15};

/* How much likelier so few clashes are under their own rate than under chance. */
static double likelihood_of(int clashes, int pairs, int size) {
    double chance = 1.0 / size;
    double rate = pairs ? (double)clashes / pairs : 0;
    if (rate >= chance)
        return -AGAINST_ANY_CLASH;
    double likelihood = (pairs - clashes) * log((1 - rate) / (1 - chance));
    if (clashes)
        likelihood += clashes * log(rate / chance) - AGAINST_ANY_CLASH;
    return likelihood;
}

/* `stride` is 1 for the first row, and the size for the first column. */
static bool counts_up(const Grid *grid, int stride) {
    int steps = grid->shape.size - 1;
    int rises = 0;
    for (int step = 0; step < steps; step++) {
        int value = grid->squares[step * stride];
        rises += value && grid->squares[(step + 1) * stride] == value + 1;
    }
    return rises >= FEWEST_HEADER_RISES && steps - rises <= MOST_HEADER_BREAKS;
}

static bool rows_are_sorted(const Grid *grid) {
    for (int square = 0; square < shape_squares(grid->shape); square++) {
        if (square % grid->shape.size == 0 || !grid->squares[square])
            continue;
        int previous = grid->squares[square - 1];
        if (!previous || previous >= grid->squares[square])
            return false;
    }
    return true;
}

static int place_in_box(Shape shape, int row, int column) {
    return row % shape.box_rows * shape.box_columns + column % shape.box_columns;
}

/* Whichever corner a window has and however the keypad is arranged, each digit keeps to one place in every box. */
static bool keeps_places(const Grid *grid) {
    Shape shape = grid->shape;
    unsigned places[MAX_SIZE + 1] = {0};
    int kept = 0;
    int moved = 0;
    for (int square = 0; square < shape_squares(shape); square++) {
        int value = grid->squares[square];
        if (!value)
            continue;
        unsigned place = 1U << place_in_box(shape, square / shape.size, square % shape.size);
        kept += (places[value] & place) != 0;
        moved += places[value] && !(places[value] & place);
        places[value] |= place;
    }
    return kept >= FEWEST_KEPT_PLACES && is_at_most(moved, MOST_MOVED_PLACES, kept);
}

/* Two squares that share a line and a box are counted twice, so each such pair is taken off once. */
typedef enum { IN_ROW, IN_COLUMN, IN_BOX, IN_BOX_ROW, IN_BOX_COLUMN, GROUPINGS } Grouping;

DigitEvidence digit_evidence_of(const Grid *grid) {
    Shape shape = grid->shape;
    uint8_t counts[GROUPINGS][MAX_SIZE * MOST_BOXES_ALONG][MAX_SIZE + 1] = {0}; /* by value; [0] counts all */
    DigitEvidence digits = {.is_symmetric = true};
    unsigned values = 0;
    int pairs = 0;
    int at_keypad_place = 0;
    for (int square = 0; square < shape_squares(shape); square++) {
        int value = grid->squares[square];
        if (!value)
            continue;
        int row = square / shape.size;
        int column = square % shape.size;
        int band = row / shape.box_rows;
        int stack = column / shape.box_columns;
        int groups[GROUPINGS] = {row, column, band * MOST_BOXES_ALONG + stack, row * MOST_BOXES_ALONG + stack,
                                 column * MOST_BOXES_ALONG + band};
        digits.rows_used += !counts[IN_ROW][row][0];
        digits.columns_used += !counts[IN_COLUMN][column][0];
        for (int grouping = 0; grouping < GROUPINGS; grouping++) {
            int sign = grouping >= IN_BOX_ROW ? -1 : 1;
            pairs += sign * counts[grouping][groups[grouping]][0]++;
            digits.clashes += sign * counts[grouping][groups[grouping]][value]++;
        }
        digits.count++;
        digits.is_symmetric &= grid->squares[shape_squares(shape) - 1 - square] != 0;
        values |= value_bit(value);
        at_keypad_place += value - 1 == place_in_box(shape, row, column);
    }
    bool is_full = digits.count == shape_squares(shape);
    bool is_usual_keypad =
        digits.count >= FEWEST_KEYPAD_DIGITS && is_at_least(at_keypad_place, FEWEST_AT_KEYPAD_PLACE, digits.count);
    digits.reaches_edges = counts[IN_ROW][0][0] && counts[IN_ROW][shape.size - 1][0] && counts[IN_COLUMN][0][0] &&
                           counts[IN_COLUMN][shape.size - 1][0];
    digits.different = bit_count(values);
    digits.chance_clashes = (double)pairs / shape.size;
    digits.likelihood = likelihood_of(digits.clashes, pairs, shape.size);
    digits.is_symmetric &= digits.count && !is_full;
    digits.is_keypad = is_usual_keypad || keeps_places(grid);
    digits.is_sorted = shape.size >= USUAL_SIZE && digits.rows_used >= FEWEST_SORTED_ROWS && rows_are_sorted(grid);
    digits.starts_with_count = !is_full && (counts_up(grid, 1) || counts_up(grid, shape.size));
    return digits;
}

static bool are_varied(const DigitEvidence *digits, int size, bool is_drawn) {
    if (is_drawn)
        return is_at_least(digits->different, ONE_HALF, digits->count) || is_majority(digits->different, size);
    return is_majority(digits->different, digits->count) ||
           digits->different >= MAX(FEWEST_UNDRAWN_VALUES, size - MOST_UNDRAWN_VALUES_ABSENT);
}

bool digits_are_mixed(const DigitEvidence *digits, int size, bool is_drawn) {
    return !digits->is_keypad && !digits->is_sorted && are_varied(digits, size, is_drawn);
}

bool digits_are_plausible(const DigitEvidence *digits, int size, bool is_drawn) {
    if (!digits_are_mixed(digits, size, is_drawn))
        return false;
    ClashAllowance allowance = is_drawn ? DRAWN_ALLOWANCE : UNDRAWN_ALLOWANCE;
    return digits->clashes <= allowance.slips + allowance.share_of_chance * digits->chance_clashes;
}
