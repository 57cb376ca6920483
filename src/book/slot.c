#include "book/slot.h"

#include "model/drawing.h"

#include <float.h>
#include <math.h>

#define SMALLEST_LARGE_PRINT 18.0

/* A symbol of several characters divides this share of its square among them. */
#define SYMBOL_SHARE 1.3

/* A cage's clue as a share of its square: as it looks best, and the most that leaves the digit clear. */
#define CLUE_SHARE 0.26
#define LARGEST_CLUE_SHARE 0.33

/* The heights of the lines above and below a grid, in sizes of the label's type. */
#define LABEL_LINE 1.7
#define NOTE_LINE 1.4
#define LARGE_PRINT_LABEL_LINE 1.45
#define CHILDRENS_NOTE_LINE 2.6 /* it has faces to colour */
#define EMPTY_NOTE_LINE 0.5

/* Of a slot's shorter side, the day before's answer takes at least this share. */
#define YESTERDAY_SHARE 0.33

/* A digit may take this share of its square where large print, or the answers that were asked for, would not fit
 * otherwise. */
#define LARGEST_DIGIT_SHARE 0.8

enum {
    SMALLEST_LABEL = 8,
    LARGEST_LABEL = 14,
    LARGEST_CHILDRENS_LABEL = 18,
    NOTE_BELOW_LABEL_SIZE = 3,
    LABELS_IN_SLOT = 20, /* a slot's shorter side, in sizes of its label's type */
    CHILDRENS_LABELS_IN_SLOT = 17,
    GAPS_IN_WIDTH = 16, /* the page's width, in gaps between grids */
    GAPS_IN_CROWDED_WIDTH = 26,
    MOST_ACROSS_UNCROWDED = 2,
};

/* What a square needs. A digit's type is a share of it. */
typedef struct {
    unsigned rules;
    double comfortable_square, digit_share, large_print_digit_share;
} SquareNeeds;

/* The first row with one of the shape's rules applies, or else the last. */
static const SquareNeeds square_needs[] = {
    {RULES_OF_CAGES, 24, 0.54, 0.58}, /* the digit shares it with a clue */
    {RULE_SIGNS, 32, 0.46, 0.54},     /* and here with the gaps */
    {RULE_OVERLAPS, 22, 0.63, 0.76},  /* a little more lets a page of A4 take four answers, or large print */
    {0, 22, 0.62, 0.74},
};

static const SquareNeeds *needs_of(const ArrangementRequest *request) {
    const SquareNeeds *needs = square_needs;
    while (needs->rules && (request->omits_clues || !shape_has(request->shape, needs->rules)))
        needs++;
    return needs;
}

bool slot_shows_clues(const ArrangementRequest *request) {
    return shape_has(request->shape, RULES_OF_CAGES) && !request->omits_clues;
}

bool slot_has_legible_clues(const ArrangementRequest *request, const Arrangement *arrangement) {
    return !slot_shows_clues(request) || arrangement->clue_size >= book_smallest_type(request->options);
}

double slot_smallest_digit(const ArrangementRequest *request) {
    return request->options->is_large_print ? SMALLEST_LARGE_PRINT : SMALLEST_TYPE;
}

bool slot_is_legible(const ArrangementRequest *request, const Arrangement *arrangement) {
    return arrangement->digit_size >= slot_smallest_digit(request) && slot_has_legible_clues(request, arrangement);
}

/* In half points. */
static double digit_size_for(const ArrangementRequest *request, double square) {
    long characters = symbols_width(book_symbols(request->options, request->shape), shape_values(request->shape));
    const SquareNeeds *needs = needs_of(request);
    double share = request->options->is_large_print ? needs->large_print_digit_share : needs->digit_share;
    bool may_crowd = request->options->is_large_print || (request->is_answers && request->options->answers_per_page);
    if (may_crowd && !slot_shows_clues(request) && !drawing_stands_apart(request->shape))
        share = CLAMP(slot_smallest_digit(request) / square + DBL_EPSILON, share, LARGEST_DIGIT_SHARE);
    share = MIN(share, SYMBOL_SHARE / (double)characters);
    return floor(square * share * 2) / 2;
}

void slot_set_square(const ArrangementRequest *request, Arrangement *arrangement, double square) {
    arrangement->square = square;
    arrangement->digit_size = digit_size_for(request, square);
    double largest = square * LARGEST_CLUE_SHARE;
    double wanted = request->options->is_large_print ? largest : MAX(square * CLUE_SHARE, SMALLEST_TYPE);
    arrangement->clue_size = slot_shows_clues(request) ? floor(MIN(wanted, largest) * 2) / 2 : 0;
}

int slot_squares_across(Shape shape) {
    return shape_side(shape) + drawing_margin(shape);
}

void slot_set_labels(const ArrangementRequest *request, Arrangement *arrangement, double slot_side) {
    const BookOptions *options = request->options;
    bool is_designed = request->area.is_typeset && !options->captions;
    bool is_for_children = is_designed && options->style == STYLE_CHILDREN && !request->is_answers;
    double size = slot_side / (is_for_children ? CHILDRENS_LABELS_IN_SLOT : LABELS_IN_SLOT);
    size = floor(CLAMP(size, SMALLEST_LABEL, is_for_children ? LARGEST_CHILDRENS_LABEL : LARGEST_LABEL));
    double smallest = request->has_small_labels ? SMALLEST_TYPE : book_smallest_type(options);
    size = MAX(size, smallest);
    double note_line = is_for_children ? CHILDRENS_NOTE_LINE : NOTE_LINE;
    arrangement->label_size = size;
    arrangement->note_size = MAX(smallest, MIN(size, LARGEST_LABEL) - NOTE_BELOW_LABEL_SIZE);
    arrangement->label_height = up_to_pixel(size * (options->is_large_print ? LARGE_PRINT_LABEL_LINE : LABEL_LINE));
    arrangement->note_height = up_to_pixel(size * (is_designed && request->is_answers ? EMPTY_NOTE_LINE : note_line));
}

double slot_width(const ArrangementRequest *request, const Arrangement *arrangement) {
    return (request->area.width - arrangement->gap * (arrangement->across - 1)) / arrangement->across;
}

/* The longest side that a grid can have in its slot. It also decides where tiles, or the day before's answer, stand. */
static double divide_slot(const ArrangementRequest *request, Arrangement *arrangement) {
    double width = slot_width(request, arrangement);
    double height = arrangement->slot_height - arrangement->label_height - arrangement->note_height;
    if (request->tiles) {
        int side = slot_squares_across(request->shape);
        arrangement->tiles.count = request->tiles;
        return side * tiles_fit(side, width, height, &arrangement->tiles);
    }
    if (request->answer_side <= 0)
        return MIN(width, height);
    double answer = arrangement->answer_side = MAX(request->answer_side, MIN(width, height) * YESTERDAY_SHARE);
    double if_below =
        answer > width ? 0 : MIN(width, height - answer - arrangement->label_height - arrangement->note_height);
    double if_beside = answer > height ? 0 : MIN(height, width - answer - arrangement->gap);
    arrangement->has_answer_below = if_below >= if_beside;
    return MAX(if_below, if_beside);
}

Arrangement slot_measure(const ArrangementRequest *request, int count, int across) {
    PageArea area = request->area;
    Arrangement arrangement = {.count = count, .across = across, .down = (count + across - 1) / across};
    arrangement.gap = area.width / (across > MOST_ACROSS_UNCROWDED ? GAPS_IN_CROWDED_WIDTH : GAPS_IN_WIDTH);
    arrangement.slot_height = area.height / arrangement.down;
    slot_set_labels(request, &arrangement, MIN(slot_width(request, &arrangement), arrangement.slot_height));
    double square = divide_slot(request, &arrangement) / slot_squares_across(request->shape);
    slot_set_square(request, &arrangement, MAX(PIXEL, down_to_pixel(square)));
    return arrangement;
}

double slot_comfortable_square(const ArrangementRequest *request) {
    return needs_of(request)->comfortable_square;
}
