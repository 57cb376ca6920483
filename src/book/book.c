#include "book/book.h"

#include "model/drawing.h"
#include "model/symbol_set.h"
#include "report/terms.h"
#include "report/wording.h"

#include <math.h>

#define LARGE_TYPE 18.0
#define LARGEST_SQUARE 60.0
#define COMFORTABLE_SQUARE 22.0
#define COMFORTABLE_LARGE_SQUARE 30.0
#define SMALLEST_ANSWER_SQUARE 13.0

/* A spreadsheet rounds heights to whole pixels, which are this long. */
#define PIXEL 0.75

/* What a section's grids must fit in. */
typedef struct {
    const BookOptions *options;
    Shape shape;
    double width, height;
} PageArea;

/* Grids across and down, most first. */
static const int puzzle_pages[][2] = {{2, 3}, {2, 2}, {1, 2}, {1, 1}};
static const int answer_pages[][2] = {{4, 5}, {3, 4}, {3, 3}, {2, 3}, {2, 2}, {1, 2}, {1, 1}};

const Symbols *book_symbols(const BookOptions *options, Shape shape) {
    return options->symbols ? options->symbols : symbols_usual(shape);
}

int book_order(const Analysis *a, const Analysis *b) {
    int by_shape = memcmp(&a->givens.shape, &b->givens.shape, sizeof(Shape));
    if (by_shape || a->grade.level != b->grade.level)
        return by_shape ? by_shape : (int)a->grade.level - (int)b->grade.level;
    return (a->effort > b->effort) - (a->effort < b->effort);
}

char *book_label(const Book *book, guint index, bool is_answer) {
    int number = book->options->start_number + (int)index;
    if (book->options->captions)
        return g_strdup(book->options->captions[index].label);
    return is_answer ? g_strdup_printf("Answer %d", number)
                     : g_strdup_printf("Puzzle %d · %s", number,
                                       level_title(book->options->words, book_puzzle(book, index)->grade.level));
}

char *book_note(const Book *book, guint index, bool is_answer) {
    if (book->options->captions)
        return g_strdup(book->options->captions[index].note);
    return is_answer || !book->answer_pages[index] ? NULL
                                                   : g_strdup_printf("Answer: page %d", book->answer_pages[index]);
}

double arrangement_label_height(const Arrangement *arrangement) {
    return ceil(arrangement->label_size * 1.7 / PIXEL) * PIXEL;
}

double arrangement_note_height(const Arrangement *arrangement) {
    return ceil(arrangement->label_size * 1.4 / PIXEL) * PIXEL;
}

static double smallest_type(PageArea area) {
    return area.options->is_large_print ? LARGE_TYPE : SMALLEST_TYPE;
}

static Arrangement arrange(PageArea area, const int counts[2]) {
    Arrangement arrangement = {.across = counts[0], .down = counts[1], .gap = area.width / (counts[0] > 2 ? 26 : 16)};
    double width = (area.width - arrangement.gap * (arrangement.across - 1)) / arrangement.across;
    arrangement.label_size = floor(CLAMP(MIN(width, area.height / arrangement.down) / 20, 8, 14));
    double height =
        area.height / arrangement.down - arrangement_label_height(&arrangement) - arrangement_note_height(&arrangement);
    arrangement.square =
        floor(MIN(MIN(width, height) / (area.shape.size + drawing_margin(area.shape)), LARGEST_SQUARE) / PIXEL) * PIXEL;
    double share = MIN(area.options->is_large_print ? 0.74 : 0.62,
                       1.3 / (double)symbols_width(book_symbols(area.options, area.shape), shape_values(area.shape)));
    arrangement.digit_size = floor(arrangement.square * share * 2) / 2;
    return arrangement;
}

static Arrangement most_that_fit(PageArea area, const int (*choices)[2], double smallest_square) {
    while ((*choices)[1] > 1 && (arrange(area, *choices).square < smallest_square ||
                                 arrange(area, *choices).digit_size < smallest_type(area)))
        choices++;
    return arrange(area, *choices);
}

static bool fail_to_fit(PageArea area, const Arrangement *arrangement, GError **error) {
    Arrangement fitting = most_that_fit(area, puzzle_pages, 0);
    g_autofree char *problem =
        g_strdup_printf("%dx%d grids, %d to a page of %s, would need digits under %g pt.", area.shape.size,
                        area.shape.size, arrangement_count(arrangement), area.options->paper.name, smallest_type(area));
    if (fitting.digit_size >= smallest_type(area))
        return fail(error, FAIL_DOES_NOT_FIT, "%s Use ‹per-page› %d, or larger paper.", problem,
                    arrangement_count(&fitting));
    double more = 0;
    for (PageArea larger = area; arrange(larger, (int[]){1, 1}).digit_size < smallest_type(area) && more < 48 * 72;
         larger.width += 18, larger.height += 18)
        more += 18;
    Paper paper = area.options->paper;
    Paper a4;
    paper_parse("a4", &a4);
    /* A workbook would turn a size in inches back into the paper that was too small. */
    g_autofree char *larger =
        paper.code && paper.width + more * 1.2 <= a4.width
            ? g_strdup(a4.name)
            : g_strdup_printf("%.2fx%.2fin", (paper.width + more * 1.2) / 72, (paper.height + more * 1.2) / 72);
    return fail(error, FAIL_DOES_NOT_FIT, "%s Use ‹paper› %s or larger%s.", problem, larger,
                area.options->is_large_print ? ", or leave out ‹large-print›" : "");
}

static bool arrange_section(PageArea area, Section *section, GError **error) {
    double comfortable = area.options->is_large_print ? COMFORTABLE_LARGE_SQUARE : COMFORTABLE_SQUARE;
    section->arrangement = section->is_answers ? most_that_fit(area, answer_pages, SMALLEST_ANSWER_SQUARE)
                                               : most_that_fit(area, puzzle_pages, comfortable);
    for (size_t i = 0; !section->is_answers && i < G_N_ELEMENTS(puzzle_pages); i++) {
        int count = puzzle_pages[i][0] * puzzle_pages[i][1];
        /* A pupil's few puzzles may as well fill the page. */
        bool fills_page = !area.options->per_page && area.options->captions && count >= (int)section->count &&
                          count < arrangement_count(&section->arrangement);
        if (count == area.options->per_page || fills_page)
            section->arrangement = arrange(area, puzzle_pages[i]);
    }
    return section->arrangement.digit_size >= smallest_type(area) || fail_to_fit(area, &section->arrangement, error);
}

static bool share_section(const Book *book, guint a, guint b, bool is_answers) {
    const BookOptions *options = book->options;
    return shape_equal(book_puzzle(book, a)->givens.shape, book_puzzle(book, b)->givens.shape) &&
           (!options->captions || options->captions[a].heading == options->captions[b].heading) &&
           (is_answers || !options->has_chapters ||
            book_puzzle(book, a)->grade.level == book_puzzle(book, b)->grade.level);
}

/* Sudoku in digits needs no explaining on every page; anything else does. */
static const char *footnote_of(const Book *book, Shape shape, bool is_answers) {
    if (book->options->symbols) {
        g_autofree char *legend = symbols_legend(book->options->words, book->options->symbols, shape.size);
        return pool_printf(book->pool, "%s", legend);
    }
    return !is_answers && (drawing_margin(shape) || book->options->captions)
               ? wording_of(shape)->rules(book->options->words, shape, book->pool)
               : NULL;
}

static bool plan_sections(Book *book, double width, double height, bool is_answers, GError **error) {
    const BookOptions *options = book->options;
    for (Section section = {.is_answers = is_answers}; section.first < book->puzzles->len;
         section.first += section.count) {
        const Analysis *first = book_puzzle(book, section.first);
        for (section.count = 1; section.first + section.count < book->puzzles->len &&
                                share_section(book, section.first, section.first + section.count, is_answers);)
            section.count++;
        section.heading = options->captions       ? options->captions[section.first].heading
                          : is_answers            ? "Answers"
                          : options->has_chapters ? level_title(book->options->words, first->grade.level)
                                                  : "Puzzles";
        section.footnote = footnote_of(book, first->givens.shape, is_answers);
        section.first_page = book->pages + 1;
        if (!arrange_section(
                (PageArea){options, first->givens.shape, width, height - (section.footnote ? FOOTNOTE_HEIGHT : 0)},
                &section, error))
            return false;
        int per_page = arrangement_count(&section.arrangement);
        for (guint i = 0; is_answers && i < section.count; i++)
            book->answer_pages[section.first + i] = section.first_page + (int)i / per_page;
        book->pages += ((int)section.count + per_page - 1) / per_page;
        g_array_append_val(book->sections, section);
    }
    return true;
}

bool book_plan(Book *book, const GArray *puzzles, const BookOptions *options, double width, double height,
               GError **error) {
    *book = (Book){options,
                   puzzles,
                   pool_new(),
                   g_array_new(FALSE, FALSE, sizeof(Paragraph)),
                   g_array_new(FALSE, FALSE, sizeof(Section)),
                   g_new0(int, puzzles->len),
                   0};
    if (options->title && !options->captions && !book_add_front_matter(book, width, height))
        return fail(error, FAIL_DOES_NOT_FIT,
                    "the front pages would need type under %g pt on %s. Use larger paper or a shorter title, or leave "
                    "out ‹title›.",
                    SMALLEST_TYPE, options->paper.name);
    return (options->has_only_answers || plan_sections(book, width, height, false, error)) &&
           (!options->has_answers || plan_sections(book, width, height, true, error));
}

void book_clear(Book *book) {
    g_string_chunk_free(book->pool);
    g_array_unref(book->front_matter);
    g_array_unref(book->sections);
    g_free(book->answer_pages);
}
