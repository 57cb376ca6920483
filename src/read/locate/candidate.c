#include "read/locate/candidate.h"

#include "engine/kinds.h"
#include "read/locate/style_evidence.h"

/* The weights. docs/reading.md says what each piece of evidence is. */
#define ENOUGH 9.0
#define FOR_BOXES 14.0
#define FOR_OUTLINE 8.0
#define FOR_ONE_SOLUTION 12.0
#define FOR_NAME 6.0
#define FOR_WHOLE_SHEET 4.0
#define FOR_FRAME 3.0
#define FOR_SPACER 2.0
#define FOR_STANDING_APART 3.0
#define FOR_SYMMETRY 2.0
#define AGAINST_HEADER 8.0
#define AGAINST_LOPSIDED 4.0
#define AGAINST_JUNK 2.5
#define AGAINST_NO_SOLUTION 2.0
#define AGAINST_STRAY 1.5

typedef struct {
    Squares squares;
    Digits digits;
    StyleEvidence drawing;
    Hints hints;
    int size;
    bool is_boxed;    /* its boxes are drawn */
    bool is_enclosed; /* something bounds all four sides */
    bool is_apart;    /* boxed, and no part of a larger drawing */
} Evidence;

bool squares_are_candidates(const Squares *squares) {
    int count = shape_squares(squares->grid.shape);
    return squares->notes >= squares->grid.shape.size && (squares->formulas * 2 > count || !squares->empty);
}

/* Nearly every Sudoku in a spreadsheet is 9x9, and small grids of small numbers are common by accident. */
static double prior_for(int size) {
    return size == 9 ? 0 : size == 16 ? -2 : size == 8 ? -5 : size == 4 ? -6 : -4;
}

/* A frame of exactly nine by nine around a puzzle's worth of digits vouches for them, despite a slip or two. */
static bool is_framed_puzzle(const Evidence *evidence) {
    return evidence->size == 9 && evidence->drawing.framed_sides == SIDES && evidence->digits.digits >= 20 &&
           evidence->digits.clashes <= 3;
}

static double score_of(const Evidence *evidence, const Placement *placement) {
    const StyleEvidence *drawing = &evidence->drawing;
    int spacers = (placement->gap[DOWN] > 0) + (placement->gap[ACROSS] > 0);
    double junk = evidence->squares.junk + (evidence->is_boxed ? 0 : evidence->squares.notes / 2.0);
    return prior_for(evidence->size) + evidence->digits.likelihood + FOR_BOXES * drawing->boxes +
           FOR_OUTLINE * drawing->outline + FOR_NAME * evidence->hints.is_named +
           FOR_FRAME * is_framed_puzzle(evidence) + FOR_WHOLE_SHEET * evidence->hints.is_whole_sheet +
           FOR_STANDING_APART * !drawing->stray_digits + (spacers == 1 ? -FOR_SPACER : FOR_SPACER * spacers / 2) +
           FOR_SYMMETRY * evidence->digits.is_symmetric -
           AGAINST_HEADER * (evidence->digits.starts_with_count && !evidence->is_apart) -
           AGAINST_JUNK * (evidence->is_apart ? MIN(junk, 2) : junk) - AGAINST_STRAY * drawing->stray_digits -
           AGAINST_LOPSIDED * drawing->is_lopsided;
}

/* Pencil marks out of order are more likely an index or a count that happens to use different digits. */
static bool is_clean_enough(const Evidence *evidence) {
    const Squares *squares = &evidence->squares;
    int odd = squares->junk +
              (squares->ordered_notes * 4 >= squares->notes * 3 ? 0 : squares->notes - squares->ordered_notes);
    if (evidence->is_boxed)
        return odd <= evidence->size * evidence->size / 6 && odd <= (evidence->digits.digits + 1) / 2;
    return odd <= (evidence->is_enclosed ? evidence->size / 2 : evidence->size / 4) &&
           squares->notes <= evidence->digits.digits / 2;
}

/* With too few digits to judge, only a clear drawing makes a grid; a table of formulas or zeros is a solver's. */
static bool is_sparse_frame(const Evidence *evidence) {
    const Squares *squares = &evidence->squares;
    int count = evidence->size * evidence->size;
    bool is_clear = evidence->size == 9 ? evidence->drawing.boxes >= 0.7
                                        : evidence->drawing.boxes >= 0.95 && evidence->drawing.free_sides == SIDES;
    return evidence->is_apart && evidence->is_enclosed && is_clear &&
           (squares->empty * 2 > count || set_count(&squares->uncalculated) * 2 > count ||
            squares_are_candidates(squares));
}

static bool is_spread_out(const Evidence *evidence) {
    int least = evidence->size - evidence->size / 3;
    return evidence->digits.rows_used >= least && evidence->digits.columns_used >= least;
}

/* The conditions that no amount of other evidence makes up for. */
static bool is_admissible(const Evidence *evidence) {
    int count = evidence->size * evidence->size;
    const Digits *digits = &evidence->digits;
    bool is_marked_out = evidence->drawing.framed_sides == SIDES || evidence->hints.is_named ||
                         (evidence->is_enclosed && digits->digits == count);
    bool is_drawn = evidence->is_boxed || (is_marked_out && evidence->size >= 9);
    if (!is_clean_enough(evidence) || !digits_are_plausible(digits, evidence->size, is_drawn))
        return false;
    if (digits->digits < MAX(4, count / 10))
        return is_sparse_frame(evidence);
    if (evidence->is_boxed)
        return evidence->is_apart || (digits->digits >= count / 5 && digits->clashes <= 1 + digits->chance_clashes / 5);
    return is_spread_out(evidence) || (evidence->is_enclosed && !digits->starts_with_count);
}

/* Among grids that touch, a reading shifted by a band can be as sound, so they are counted off from the first. */
static bool is_next_in_line(const Evidence *evidence) {
    return (evidence->drawing.begins[DOWN] || evidence->hints.follows[DOWN]) &&
           (evidence->drawing.begins[ACROSS] || evidence->hints.follows[ACROSS]);
}

static bool is_certain(const Evidence *evidence, int solutions) {
    const Digits *digits = &evidence->digits;
    const StyleEvidence *drawing = &evidence->drawing;
    if (evidence->squares.junk)
        return false;
    if (drawing->boxes >= 0.95 && (drawing->free_sides == SIDES ||
                                   (solutions == 1 && drawing->closed_sides == SIDES && is_next_in_line(evidence))))
        return true;
    bool fills_window = digits->rows_used == evidence->size && digits->columns_used == evidence->size;
    bool follows = evidence->size >= 9 && (evidence->hints.follows[DOWN] || evidence->hints.follows[ACROSS]);
    return (fills_window || follows) && solutions == 1 && !digits->starts_with_count && is_next_in_line(evidence) &&
           (evidence->size >= 9 || !drawing->stray_digits);
}

static bool is_slight(const Evidence *evidence, int solutions) {
    const StyleEvidence *drawing = &evidence->drawing;
    if (evidence->hints.is_named)
        return false;
    if (evidence->size <= 6)
        return drawing->free_sides < SIDES || (drawing->framed_sides < SIDES && drawing->boxes < 0.95);
    if (evidence->is_boxed || drawing->framed_sides == SIDES)
        return false;
    if (evidence->size >= 9)
        return solutions != 1 && !evidence->is_enclosed && evidence->digits.likelihood < 4;
    return solutions != 1 || drawing->stray_digits;
}

/* Digits that touch a large puzzle with one solution put its edges in doubt, but not that it is there. */
static double score_needed(const Evidence *evidence, int solutions) {
    return ENOUGH - (solutions == 1 && evidence->size >= 9 ? AGAINST_STRAY * evidence->drawing.stray_digits : 0);
}

static Standing standing_of(const Evidence *evidence, double score, int solutions) {
    const Digits *digits = &evidence->digits;
    /* Without boxes, a few small numbers that merely do not clash are no reason to believe in a rare size. */
    bool is_thin =
        digits->likelihood < (evidence->size == 9 ? 0.5 : 6) && solutions != 1 && !is_framed_puzzle(evidence);
    if (score < score_needed(evidence, solutions) ||
        (is_thin && !evidence->is_boxed && !(evidence->hints.is_whole_sheet && evidence->size <= 9)))
        return STANDING_REJECTED;
    return is_certain(evidence, solutions) ? STANDING_CERTAIN : STANDING_LIKELY;
}

ScoredPlacement candidate_weigh(const Table *table, const Sheet *sheet, const Placement *placement, Hints hints) {
    g_auto(Window) window;
    window_init(&window, table, sheet, placement);
    Evidence evidence = {.drawing = style_evidence_weigh(&window), .hints = hints, .size = placement->shape.size};
    squares_read(&window, &evidence.squares);
    evidence.digits = digits_weigh(&evidence.squares.grid);
    evidence.is_boxed = evidence.drawing.boxes >= 0.45;
    evidence.is_enclosed = evidence.drawing.closed_sides == SIDES || hints.is_named;
    evidence.is_apart = evidence.is_boxed && (evidence.drawing.free_sides >= 3 || hints.is_named);

    ScoredPlacement candidate = {*placement, STANDING_REJECTED, score_of(&evidence, placement), false, false};
    candidate.has_open_line =
        !evidence.is_boxed && !evidence.is_enclosed && evidence.drawing.stray_digits &&
        (evidence.digits.rows_used < evidence.size || evidence.digits.columns_used < evidence.size);
    bool is_tall = placement->shape.box_rows > placement->shape.box_columns;
    if (evidence.drawing.has_spacer_content || (is_tall && !evidence.is_boxed && !hints.boxes_are_set)) {
        candidate.score = -G_MAXDOUBLE;
        return candidate;
    }
    if (is_admissible(&evidence) && candidate.score + FOR_ONE_SOLUTION >= score_needed(&evidence, 1)) {
        int solutions = evidence.digits.clashes ? COUNT_UNKNOWN : quick_count(&evidence.squares.grid, NULL);
        candidate.score += solutions == 1 ? FOR_ONE_SOLUTION : solutions == 0 ? -AGAINST_NO_SOLUTION : 0;
        candidate.standing = standing_of(&evidence, candidate.score, solutions);
        candidate.is_slight = is_slight(&evidence, solutions);
    }
    /* A solver's table of where one digit goes agrees with the puzzle, but is nobody's entries. */
    bool is_one_digit = evidence.digits.different == 1 && evidence.digits.digits > evidence.size * 2 / 3;
    if (candidate.standing == STANDING_REJECTED && evidence.is_apart && evidence.is_enclosed &&
        evidence.digits.digits && !is_one_digit)
        candidate.standing = STANDING_DOUBTFUL;
    return candidate;
}
