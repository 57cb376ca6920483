#include "read/locate/score.h"

#include "read/thresholds.h"

/* The weights. docs/reading.md says what each piece of evidence is. */
#define SCORE_NEEDED 9.0
#define SCORE_NEEDED_BY_ISLAND 3.0
#define FOR_BOXES 14.0
#define FOR_OUTLINE 8.0
#define FOR_ONE_SOLUTION 12.0
#define FOR_NAME 6.0
#define FOR_WHOLE_SHEET 4.0
#define FOR_FRAMED_PUZZLE 3.0
#define FOR_NO_STRAY_DIGITS 3.0
#define FOR_SPACERS_BOTH_WAYS 2.0
#define FOR_SYMMETRY 2.0
#define AGAINST_HEADER 8.0
#define AGAINST_LOPSIDED 4.0
#define AGAINST_ODD_SQUARE 2.5
#define AGAINST_NO_SOLUTION 2.0
#define AGAINST_SPACERS_ONE_WAY 2.0
#define AGAINST_UNDRAWN_TALL_BOXES 1.0
#define AGAINST_STRAY_DIGIT 1.5

/* Nearly every Sudoku in a spreadsheet is 9x9, and small grids of small numbers are common by accident. */
static const double against_size[MAX_SIZE + 1] = {[4] = 6, [6] = 4, [8] = 5, [9] = 0, [12] = 4, [16] = 2};

/* Without boxes, a square of pencil marks is this much of an odd square. */
#define ODDNESS_OF_NOTES 0.5

/* No more count against a grid that is drawn apart. */
#define MOST_ODD_SQUARES_APART 2.0

static double odd_squares(const Evidence *evidence) {
    double count = evidence->contents.foreign;
    if (!evidence->is_boxed && !evidence->is_pencilled)
        count += ODDNESS_OF_NOTES * evidence->contents.notes;
    return evidence->is_apart ? MIN(count, MOST_ODD_SQUARES_APART) : count;
}

static double score_for_spacers(const Placement *placement) {
    if (placement->gap[DOWN] && placement->gap[ACROSS])
        return FOR_SPACERS_BOTH_WAYS;
    return placement->gap[DOWN] || placement->gap[ACROSS] ? -AGAINST_SPACERS_ONE_WAY : 0;
}

double score_of(const Evidence *evidence, const Placement *placement) {
    const StyleEvidence *style = &evidence->style;
    double score = evidence->digits.likelihood - against_size[evidence->size];
    score += FOR_BOXES * style->boxes;
    score += FOR_OUTLINE * style->outline;
    score += FOR_NAME * evidence->context.is_named;
    score += FOR_FRAMED_PUZZLE * evidence->is_framed_puzzle;
    score += FOR_WHOLE_SHEET * evidence->context.is_whole_sheet;
    score += FOR_NO_STRAY_DIGITS * !style->stray_digits;
    score += score_for_spacers(placement);
    score += FOR_SYMMETRY * evidence->digits.is_symmetric;
    score -= AGAINST_HEADER * (evidence->digits.starts_with_count && !evidence->is_apart);
    score -= AGAINST_ODD_SQUARE * odd_squares(evidence);
    score -= AGAINST_STRAY_DIGIT * style->stray_digits;
    score -= AGAINST_LOPSIDED * style->is_lopsided;
    score -= AGAINST_UNDRAWN_TALL_BOXES * evidence->has_undrawn_tall_boxes;
    return score;
}

double score_for_solutions(int solutions) {
    if (solutions == 1)
        return FOR_ONE_SOLUTION;
    return solutions == 0 ? -AGAINST_NO_SOLUTION : 0;
}

double score_needed(const Evidence *evidence, int solutions) {
    /* Digits that touch a large puzzle with one solution put its edges in doubt, but not that it is there. */
    if (solutions == 1 && evidence->size >= USUAL_SIZE && !evidence->is_island)
        return SCORE_NEEDED - AGAINST_STRAY_DIGIT * evidence->style.stray_digits;
    return evidence->is_island ? SCORE_NEEDED_BY_ISLAND : SCORE_NEEDED;
}
