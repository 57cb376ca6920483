#include "read/locate/evidence.h"

#include "read/thresholds.h"

enum {
    FEWEST_FREE_SIDES_APART = 3,
    FEWEST_FRAMED_PUZZLE_DIGITS = 20,
    MOST_FRAMED_PUZZLE_CLASHES = 3,
};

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
}
