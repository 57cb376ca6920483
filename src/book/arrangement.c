#include "book/arrangement.h"

#include "book/slot.h"

/* A workbook's grid must fit a screen. */
#define LARGEST_WORKBOOK_SQUARE 60.0
#define COMFORTABLE_LARGE_PRINT_SQUARE 30.0
#define COMFORTABLE_CHILDRENS_SQUARE 36.0
#define SMALLEST_ANSWER_SQUARE 13.0

/* An example is about so wide, with squares no larger, unless legibility needs more. */
#define EXAMPLE_SIDE 120.0
#define WORKED_EXAMPLE_SIDE 190.0
#define LARGEST_WORKED_SQUARE 36.0
#define LARGEST_EXAMPLE_SQUARE 26.0

enum {
    LABEL_LENGTH = 9,              /* in sizes of its type; a slot that is narrower is not comfortable */
    FEWEST_ANSWERS_WITH_CLUES = 4, /* on a page; rather than have fewer, answers leave out their cages' clues */
};

/* The numbers to a page that are chosen from: the most first, and ending with one. */
static const int puzzle_counts[] = {6, 4, 2, 1};
static const int answer_counts[] = {20, 12, 9, 6, 4, 2, 1};

/* The size of its squares, less for slots that stay empty and for rows that lie against the page's own shape. */
static double worth_of(const Arrangement *arrangement, PageArea area) {
    const double with_empty_slots = 0.9;
    const double against_page = 0.8;
    bool is_against =
        area.width > area.height ? arrangement->across < arrangement->down : arrangement->across > arrangement->down;
    return arrangement->square * (arrangement->count % arrangement->across ? with_empty_slots : 1) *
           (is_against ? against_page : 1);
}

/* In the best rows and columns of those that are legible, if any are. */
static Arrangement arrange(const ArrangementRequest *request, int count) {
    Arrangement best = {0};
    double best_worth = 0;
    for (int across = 1; across <= count; across++) {
        Arrangement arrangement = slot_measure(request, count, across);
        double worth =
            worth_of(&arrangement, request->area) + (slot_is_legible(request, &arrangement) ? LONGEST_PAPER_SIDE : 0);
        if (worth > best_worth) {
            best = arrangement;
            best_worth = worth;
        }
    }
    if (!request->area.is_typeset)
        slot_set_square(request, &best, MIN(best.square, LARGEST_WORKBOOK_SQUARE));
    return best;
}

/* The first of the counts that is legible with squares so large; failing that, the last. */
static Arrangement most_that_fit(const ArrangementRequest *request, const int *counts, double smallest_square) {
    for (const int *count = counts;; count++) {
        Arrangement arrangement = arrange(request, *count);
        bool has_room = !request->options->is_large_print ||
                        slot_width(request, &arrangement) >= arrangement.label_size * LABEL_LENGTH;
        if ((has_room && arrangement.square >= smallest_square && slot_is_legible(request, &arrangement)) ||
            *count == 1)
            return arrangement;
    }
}

/* With the fewest slots that hold so few grids. */
static void grow_for(const ArrangementRequest *request, const int *counts, guint few, Arrangement *arrangement) {
    for (const int *count = counts; few && (guint)*count >= few; count++) {
        if (*count < arrangement->count)
            *arrangement = arrange(request, *count);
        if (*count == 1)
            break;
    }
}

/* To be freed. */
static char *why_illegible(const ArrangementRequest *request, const Arrangement *arrangement) {
    int side = shape_side(request->shape);
    bool is_for_digits = slot_has_legible_clues(request, arrangement);
    const char *format;
    if (request->answer_side > 0 && is_for_digits)
        /* TRANSLATORS: rows; columns; grids on a page; a paper such as "a4"; a size of type. */
        format = MSG("%dx%d grids with the day before's answer, %u to a page of %s, would need digits under %g pt.");
    else if (request->answer_side > 0)
        /* TRANSLATORS: rows; columns; grids on a page; a paper such as "a4"; a size of type. */
        format =
            MSG("%dx%d grids with the day before's answer, %u to a page of %s, would need cages' clues under %g pt.");
    else if (is_for_digits)
        /* TRANSLATORS: rows; columns; grids on a page; a paper such as "a4"; a size of type. */
        format = MSG("%dx%d grids, %u to a page of %s, would need digits under %g pt.");
    else
        /* TRANSLATORS: rows; columns; grids on a page; a paper such as "a4"; a size of type. */
        format = MSG("%dx%d grids, %u to a page of %s, would need cages' clues under %g pt.");
    return g_strdup_printf(format, side, side, arrangement_count(arrangement), request->options->paper.name,
                           is_for_digits ? slot_smallest_digit(request) : book_smallest_type(request->options));
}

static bool check_legible(const ArrangementRequest *request, const Arrangement *arrangement, GError **error) {
    if (slot_is_legible(request, arrangement))
        return true;
    g_autofree char *problem = why_illegible(request, arrangement);
    const char *option = request->is_answers ? "answers-per-page" : "per-page";
    for (int count = arrangement->count - 1; count > 0; count--) {
        Arrangement fewer = arrange(request, count);
        if (slot_is_legible(request, &fewer))
            /* TRANSLATORS: a sentence on why grids do not fit; an option; and a number for it. */
            return fail_option(error, FAIL_DOES_NOT_FIT, option, "%s Use ‹%s› %d, or larger paper.", problem, option,
                               count);
    }
    return fail_option(error, FAIL_DOES_NOT_FIT, "paper", "%s", problem);
}

/* Release 1.0.0 had no large labels, and a layout that it made must not be refused for their sake. */
static void try_small_labels(ArrangementRequest request, Arrangement *arrangement) {
    const double smallest_square = 23.25;
    request.has_small_labels = true;
    Arrangement tighter = arrange(&request, arrangement->count);
    if (tighter.square >= smallest_square)
        *arrangement = tighter;
}

bool arrange_puzzles(const BookOptions *options, Shape shape, PageArea area, guint few, Arrangement *arrangement,
                     GError **error) {
    ArrangementRequest request = {.options = options, .shape = shape, .area = area};
    double comfortable = options->is_large_print ? COMFORTABLE_LARGE_PRINT_SQUARE : slot_comfortable_square(&request);
    if (options->style == STYLE_CHILDREN && area.is_typeset)
        comfortable = MAX(comfortable, COMFORTABLE_CHILDRENS_SQUARE);
    if (options->per_page) {
        *arrangement = arrange(&request, options->per_page);
    } else {
        *arrangement = most_that_fit(&request, puzzle_counts, comfortable);
        grow_for(&request, puzzle_counts, few, arrangement);
    }
    if (!slot_is_legible(&request, arrangement) && book_is_familiar(shape))
        try_small_labels(request, arrangement);
    return check_legible(&request, arrangement, error);
}

bool arrange_days(const BookOptions *options, Shape shape, PageArea area, double answer_side, Arrangement *arrangement,
                  GError **error) {
    ArrangementRequest request = {.options = options, .shape = shape, .area = area, .answer_side = answer_side};
    *arrangement = arrange(&request, MAX(options->per_page, 1));
    return check_legible(&request, arrangement, error);
}

bool arrange_with_tiles(const BookOptions *options, Shape shape, PageArea area, int tiles, Arrangement *arrangement,
                        GError **error) {
    ArrangementRequest request = {.options = options, .shape = shape, .area = area, .tiles = MAX(tiles, 1)};
    *arrangement = arrange(&request, MAX(options->per_page, 1));
    if (arrangement->square * TILE_SHARE >= SMALLEST_TILE)
        return check_legible(&request, arrangement, error);
    if (arrangement->count > 1)
        /* TRANSLATORS: rows; columns; grids on a page; a paper such as "a4". Tiles are pictures to cut out. */
        return fail_option(error, FAIL_DOES_NOT_FIT, "no-tiles",
                           "%dx%d grids, %d to a page of %s, would have tiles under %g mm, too small to cut out. Use a "
                           "lower ‹per-page›, or ‹no-tiles›.",
                           shape.size, shape.size, arrangement->count, options->paper.name, SMALLEST_TILE / MILLIMETRE);
    /* TRANSLATORS: rows; columns; a paper such as "a4". Tiles are pictures to cut out. */
    return fail_option(error, FAIL_DOES_NOT_FIT, "no-tiles",
                       "%dx%d grids, 1 to a page of %s, would have tiles under %g mm, too small to cut out. Use larger "
                       "‹paper›, or ‹no-tiles›.",
                       shape.size, shape.size, options->paper.name, SMALLEST_TILE / MILLIMETRE);
}

static Arrangement arrange_as_answers(const ArrangementRequest *request) {
    if (request->options->answers_per_page)
        return arrange(request, request->options->answers_per_page);
    /* Overlapping grids are so large that their answers are worth setting as small as can be read. */
    return most_that_fit(request, answer_counts, shape_has(request->shape, RULE_OVERLAPS) ? 0 : SMALLEST_ANSWER_SQUARE);
}

bool arrange_answers(const BookOptions *options, Shape shape, PageArea area, guint few, Arrangement *arrangement,
                     GError **error) {
    ArrangementRequest request = {.options = options, .shape = shape, .area = area, .is_answers = true};
    *arrangement = arrange_as_answers(&request);
    bool was_legible = slot_is_legible(&request, arrangement);
    if (slot_shows_clues(&request) && (!was_legible || arrangement->count < FEWEST_ANSWERS_WITH_CLUES)) {
        request.omits_clues = true;
        Arrangement bare = arrange_as_answers(&request);
        request.omits_clues = !was_legible || bare.count > arrangement->count;
        if (request.omits_clues)
            *arrangement = bare;
    }
    /* A whole page of one answer would waste ink. */
    if (few && !options->answers_per_page)
        grow_for(&request, answer_counts, MAX(few, 2), arrangement);
    return check_legible(&request, arrangement, error);
}

void arrange_answers_in_runs(const BookOptions *options, Shape shape, PageArea area, int run,
                             Arrangement *arrangement) {
    if (run < 2 || run > arrangement->count)
        return;
    ArrangementRequest request = {.options = options,
                                  .shape = shape,
                                  .area = area,
                                  .is_answers = true,
                                  .omits_clues = arrangement->clue_size <= 0};
    double smallest_square = MIN(arrangement->square, SMALLEST_ANSWER_SQUARE);
    int most = arrangement->count + run - 1;
    for (int count = most - most % run; 2 * count >= arrangement->count; count -= run) {
        Arrangement best = {0};
        for (int across = 1; across <= count; across++) {
            Arrangement tried = slot_measure(&request, count, across);
            if ((across % run == 0 || run % across == 0) && tried.square >= MAX(smallest_square, best.square) &&
                slot_is_legible(&request, &tried))
                best = tried;
        }
        if (best.count) {
            *arrangement = best;
            slot_set_square(&request, arrangement,
                            area.is_typeset ? best.square : MIN(best.square, LARGEST_WORKBOOK_SQUARE));
            return;
        }
    }
    *arrangement = arrange(&request, arrangement->count - arrangement->count % run);
}

double arrange_smallest_answer(const BookOptions *options, Shape shape) {
    ArrangementRequest request = {.options = options, .shape = shape, .omits_clues = true};
    Arrangement arrangement = {0};
    do
        slot_set_square(&request, &arrangement, arrangement.square + PIXEL);
    while (!slot_is_legible(&request, &arrangement));
    return arrangement.square * slot_squares_across(shape);
}

Arrangement arrange_answer_in(const BookOptions *options, Shape shape, double side) {
    ArrangementRequest request = {.options = options, .shape = shape};
    Arrangement arrangement = {.count = 1, .across = 1, .down = 1};
    slot_set_square(&request, &arrangement, side / slot_squares_across(shape));
    request.omits_clues = !slot_is_legible(&request, &arrangement);
    slot_set_square(&request, &arrangement, arrangement.square);
    return arrangement;
}

Arrangement arrange_example(const BookOptions *options, Shape shape, PageArea area) {
    ArrangementRequest request = {.options = options, .shape = shape, .area = area};
    for (int across = 2; across > 0; across--) {
        Arrangement arrangement = slot_measure(&request, across, across);
        if (!slot_is_legible(&request, &arrangement))
            continue;
        double square = shape_is_plain(shape)
                            ? MIN(WORKED_EXAMPLE_SIDE / slot_squares_across(shape), LARGEST_WORKED_SQUARE)
                            : MIN(EXAMPLE_SIDE / slot_squares_across(shape), LARGEST_EXAMPLE_SQUARE);
        slot_set_square(&request, &arrangement, MIN(down_to_pixel(square), arrangement.square));
        while (!slot_is_legible(&request, &arrangement))
            slot_set_square(&request, &arrangement, arrangement.square + PIXEL);
        slot_set_labels(&request, &arrangement, WORKED_EXAMPLE_SIDE);
        arrangement.slot_height = arrangement.label_height + slot_squares_across(shape) * arrangement.square;
        return arrangement;
    }
    return (Arrangement){0};
}
