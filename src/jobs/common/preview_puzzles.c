#include "jobs/common/preview_puzzles.h"

#include "jobs/common/refusals.h"

static Analysis *puzzle_at(const GArray *puzzles, guint place) {
    return &g_array_index(puzzles, Analysis, place);
}

static guint shown_at(const Preview *preview, guint index) {
    return g_array_index(preview->shown, guint, index);
}

static int in_book_order(const void *a, const void *b) {
    return book_order(a, b);
}

/* ---- Puzzles that were read ---- */

/* The first of the preview's puzzles that stands at or after this place; or their number. */
static guint first_shown_from(const Preview *preview, guint place) {
    guint index = 0;
    while (index < preview->shown->len && shown_at(preview, index) < place)
        index++;
    return index;
}

static guint count_shown(const Preview *preview, guint first, guint count) {
    return first_shown_from(preview, first + count) - first_shown_from(preview, first);
}

static bool is_shown_chapter(const Preview *preview, const Section *section) {
    return !section->is_answers && count_shown(preview, section->first, section->count);
}

/* Which puzzle stands on a page is known only once its whole chapter is sorted by effort. */
static void sort_shown_chapters(Preview *preview, GArray *puzzles) {
    const BookPlan *plan = preview->print.plan;
    long work = 0;
    for (guint i = 0; i < plan->sections->len; i++)
        if (is_shown_chapter(preview, book_plan_section(plan, i)))
            work += (long)book_plan_section(plan, i)->count;
    if (work > preview->limit) {
        preview->grids = PREVIEW_EXAMPLES;
        return;
    }
    for (guint i = 0; i < plan->sections->len; i++) {
        const Section *section = book_plan_section(plan, i);
        for (guint place = 0; is_shown_chapter(preview, section) && place < section->count; place++)
            analysis_complete(puzzle_at(puzzles, section->first + place), ANALYSIS_EFFORT);
    }
    g_array_sort(puzzles, in_book_order);
}

bool preview_given_puzzles(Preview *preview, GArray *puzzles, const BookOptions *options, GError **error) {
    if (options->title)
        g_array_sort(puzzles, in_book_order);
    if (!preview_plan(preview, puzzles, options, error))
        return false;
    if (options->title)
        sort_shown_chapters(preview, puzzles);
    for (guint i = 0; i < preview->shown->len; i++)
        analysis_complete(puzzle_at(puzzles, shown_at(preview, i)), ANALYSIS_LEVEL);
    return true;
}

/* ---- New puzzles ---- */

typedef struct {
    Preview *preview;
    Generating *generating;
    const GArray *orders;
    bool is_sorted;
    GArray *puzzles; /* the book's */
    GArray *made;    /* of Analysis: what the generator has given */
} OrderedBook;

static const Order *order_at(const OrderedBook *book, guint index) {
    return &g_array_index(book->orders, Order, index);
}

/* The place of an order's first puzzle in the book, were each chapter not sorted by effort. */
static guint start_of(const OrderedBook *book, guint index) {
    Level own = order_at(book, index)->request.level;
    guint start = 0;
    for (guint other = 0; other < book->orders->len; other++) {
        Level level = order_at(book, other)->request.level;
        if (book->is_sorted && level != own ? level < own : other < index)
            start += (guint)order_at(book, other)->count;
    }
    return start;
}

static Analysis blank_puzzle(Shape shape, Level level) {
    return (Analysis){.givens = grid_blank(shape), .solution = grid_blank(shape), .grade.level = level};
}

static void fill_with_blanks(const OrderedBook *book) {
    for (guint i = 0; i < book->orders->len; i++) {
        const Order *order = order_at(book, i);
        Analysis blank = blank_puzzle(order->request.shape, order->request.level);
        guint start = start_of(book, i);
        for (guint place = start; place < start + (guint)order->count; place++)
            *puzzle_at(book->puzzles, place) = blank;
    }
}

static bool make(const OrderedBook *book, const Order *order, long first, long count, GError **error) {
    long made;
    GeneratorOutcome outcome = generator_make_from(&book->generating->generator, &order->request, first, count, &made);
    return outcome == MADE_ALL || order_fail(order, outcome, made, error);
}

/* Makes the first puzzles just as the book would, and sorts them if it would. */
static bool make_first(const OrderedBook *book, long count, GError **error) {
    book->generating->expected = count;
    book->generating->generator.wanted = book->is_sorted ? ANALYSIS_EFFORT : ANALYSIS_LEVEL;
    for (guint i = 0; i < book->orders->len; i++)
        if (!make(book, order_at(book, i), 0, MIN(order_at(book, i)->count, count - (long)book->made->len), error))
            return false;
    if (book->is_sorted)
        g_array_sort(book->made, in_book_order);
    return true;
}

/* How many must be made to know those that are shown. Each may depend on all before it, and on its whole chapter. */
static long count_needed(const OrderedBook *book) {
    const Preview *preview = book->preview;
    if (!book->is_sorted)
        return preview->shown->len ? (long)shown_at(preview, preview->shown->len - 1) + 1 : 0;
    bool is_shown[LEVEL_COUNT] = {0};
    for (guint i = 0; i < preview->shown->len; i++)
        is_shown[puzzle_at(book->puzzles, shown_at(preview, i))->grade.level] = true;
    long needed = 0;
    long so_far = 0;
    for (guint i = 0; i < book->orders->len; i++) {
        so_far += order_at(book, i)->count;
        if (is_shown[order_at(book, i)->request.level])
            needed = so_far;
    }
    return needed;
}

/* In a sorted book, each goes to the next place of its level. */
static void place_first(const OrderedBook *book) {
    guint place = 0;
    for (guint i = 0; i < book->made->len; i++) {
        const Analysis *puzzle = puzzle_at(book->made, i);
        while (book->is_sorted && puzzle_at(book->puzzles, place)->grade.level != puzzle->grade.level)
            place++;
        *puzzle_at(book->puzzles, place++) = *puzzle;
    }
}

/* Each order that is shown has its share of the limit, and at least one example. Too few are used over again. */
static bool place_examples(const OrderedBook *book, GError **error) {
    const Preview *preview = book->preview;
    gint64 allowed = MIN(preview->limit, (long)preview->shown->len);
    book->generating->expected = (long)allowed;
    book->generating->generator.wanted = ANALYSIS_LEVEL;
    for (guint i = 0; i < book->orders->len; i++) {
        guint start = start_of(book, i);
        guint first = first_shown_from(preview, start);
        guint count = count_shown(preview, start, (guint)order_at(book, i)->count);
        if (!count)
            continue;
        g_array_set_size(book->made, 0);
        long share = (long)MAX(1, allowed * count / preview->shown->len);
        if (!make(book, order_at(book, i), (long)(shown_at(preview, first) - start), share, error))
            return false;
        for (guint nth = 0; nth < count; nth++)
            *puzzle_at(book->puzzles, shown_at(preview, first + nth)) = *puzzle_at(book->made, nth % book->made->len);
    }
    return true;
}

static bool preview_known_layout(const OrderedBook *book, const BookOptions *options, GError **error) {
    Preview *preview = book->preview;
    fill_with_blanks(book);
    if (!preview_plan(preview, book->puzzles, options, error))
        return false;
    long needed = count_needed(book);
    if (needed > preview->limit) {
        preview->grids = preview->limit ? PREVIEW_EXAMPLES : PREVIEW_EMPTY;
        return !preview->limit || place_examples(book, error);
    }
    if (!make_first(book, needed, error))
        return false;
    place_first(book);
    return true;
}

/* Chapters of whatever levels turn up: a sample is stretched to the book's length. */
static bool preview_by_sample(const OrderedBook *book, const BookOptions *options, GError **error) {
    Preview *preview = book->preview;
    guint count = book->puzzles->len;
    if (!make_first(book, MIN(preview->limit, (long)count), error))
        return false;
    for (guint place = 0; place < count; place++)
        *puzzle_at(book->puzzles, place) = *puzzle_at(book->made, (guint)((guint64)place * book->made->len / count));
    preview->is_estimate = book->made->len < count;
    if (!preview_plan(preview, book->puzzles, options, error))
        return false;
    if (preview->is_estimate && preview->shown->len)
        preview->grids = PREVIEW_EXAMPLES;
    return true;
}

bool preview_new_puzzles(Preview *preview, Generating *generating, const GArray *orders, GArray *puzzles,
                         const BookOptions *options, GError **error) {
    g_autoptr(GArray) made = g_array_new(FALSE, FALSE, sizeof(Analysis));
    OrderedBook book = {preview, generating, orders, options->title != NULL, puzzles, made};
    generator_keep_in(&generating->generator, made);
    g_array_set_size(puzzles, (guint)generating->expected);
    if (order_at(&book, 0)->request.level != LEVEL_ANY)
        return preview_known_layout(&book, options, error);
    /* Even an empty grid is labelled with its level, and only a puzzle can tell that. */
    preview->limit = MAX(preview->limit, 1);
    return book.is_sorted ? preview_by_sample(&book, options, error) : preview_known_layout(&book, options, error);
}
