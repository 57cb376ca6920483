#include "book/arrangement.h"

#include "model/drawing.h"

#include <math.h>

#define SMALLEST_LARGE_PRINT 18.0

#define LARGEST_SQUARE 60.0
#define COMFORTABLE_SQUARE 22.0
#define COMFORTABLE_LARGE_PRINT_SQUARE 30.0
#define SMALLEST_ANSWER_SQUARE 13.0

/* A digit's type as a share of its square. A symbol of several characters divides SYMBOL_SHARE among them. */
#define DIGIT_SHARE 0.62
#define LARGE_PRINT_DIGIT_SHARE 0.74
#define SYMBOL_SHARE 1.3

/* The heights of the lines above and below a grid, in sizes of the label's type. */
#define LABEL_LINE 1.7
#define NOTE_LINE 1.4

/* Larger paper is sought in these steps, and advised with this allowance, since its margins may grow too. */
#define PAPER_STEP (INCH / 4)
#define PAPER_ALLOWANCE 1.2

enum {
    SMALLEST_LABEL = 8,
    LARGEST_LABEL = 14,
    LABELS_IN_SLOT = 20, /* a slot's shorter side, in sizes of its label's type */
    GAPS_IN_WIDTH = 16,  /* the page's width, in gaps between grids */
    GAPS_IN_CROWDED_WIDTH = 26,
    MOST_ACROSS_UNCROWDED = 2,
};

/* What is to be arranged, and where. */
typedef struct {
    const BookOptions *options;
    Shape shape;
    PageArea area;
} ArrangementRequest;

typedef struct {
    int across, down;
} PageDivision;

/* Each list has the most grids first, and ends with one to a page. */
static const PageDivision puzzle_divisions[] = {{2, 3}, {2, 2}, {1, 2}, {1, 1}};
static const PageDivision answer_divisions[] = {{MOST_GRIDS_ACROSS, 5}, {3, 4}, {3, 3}, {2, 3}, {2, 2}, {1, 2}, {1, 1}};

static guint division_count(PageDivision division) {
    return (guint)(division.across * division.down);
}

static double smallest_digit_size(const ArrangementRequest *request) {
    return request->options->is_large_print ? SMALLEST_LARGE_PRINT : SMALLEST_TYPE;
}

static bool is_legible(const ArrangementRequest *request, const Arrangement *arrangement) {
    return arrangement->digit_size >= smallest_digit_size(request);
}

/* In half points. */
static double digit_size_for(const ArrangementRequest *request, double square) {
    long characters = symbols_width(book_symbols(request->options, request->shape), shape_values(request->shape));
    double share = request->options->is_large_print ? LARGE_PRINT_DIGIT_SHARE : DIGIT_SHARE;
    share = MIN(share, SYMBOL_SHARE / (double)characters);
    return floor(square * share * 2) / 2;
}

static Arrangement arrange(const ArrangementRequest *request, PageDivision division) {
    PageArea area = request->area;
    Arrangement arrangement = {.across = division.across, .down = division.down};
    arrangement.gap = area.width / (division.across > MOST_ACROSS_UNCROWDED ? GAPS_IN_CROWDED_WIDTH : GAPS_IN_WIDTH);
    arrangement.slot_height = area.height / division.down;
    double slot_width = (area.width - arrangement.gap * (division.across - 1)) / division.across;

    double label_size = MIN(slot_width, arrangement.slot_height) / LABELS_IN_SLOT;
    arrangement.label_size = floor(CLAMP(label_size, SMALLEST_LABEL, LARGEST_LABEL));
    arrangement.label_height = ceil(arrangement.label_size * LABEL_LINE / PIXEL) * PIXEL;
    arrangement.note_height = ceil(arrangement.label_size * NOTE_LINE / PIXEL) * PIXEL;

    double grid_height = arrangement.slot_height - arrangement.label_height - arrangement.note_height;
    double square = MIN(slot_width, grid_height) / (request->shape.size + drawing_margin(request->shape));
    arrangement.square = floor(MIN(square, LARGEST_SQUARE) / PIXEL) * PIXEL;
    arrangement.digit_size = digit_size_for(request, arrangement.square);
    return arrangement;
}

/* The first of the divisions that is legible with squares so large; failing that, the last. */
static Arrangement most_that_fit(const ArrangementRequest *request, const PageDivision *divisions,
                                 double smallest_square) {
    for (const PageDivision *division = divisions;; division++) {
        Arrangement arrangement = arrange(request, *division);
        bool fits = arrangement.square >= smallest_square && is_legible(request, &arrangement);
        if (fits || division_count(*division) == 1)
            return arrangement;
    }
}

/* How much each side of the page must grow for one grid to be legible on it. */
static double growth_needed(ArrangementRequest request) {
    double growth = 0;
    while (growth < LONGEST_PAPER_SIDE) {
        Arrangement alone = arrange(&request, (PageDivision){1, 1});
        if (is_legible(&request, &alone))
            break;
        request.area.width += PAPER_STEP;
        request.area.height += PAPER_STEP;
        growth += PAPER_STEP;
    }
    return growth;
}

static char *name_larger_paper(const ArrangementRequest *request) {
    PaperSize paper = request->options->paper;
    double growth = growth_needed(*request) * PAPER_ALLOWANCE;
    /* A workbook would turn a size in inches back into the paper that was too small. */
    if (paper.code && paper.width + growth <= paper_a4.width)
        return g_strdup(paper_a4.name);
    return g_strdup_printf("%.2fx%.2fin", (paper.width + growth) / INCH, (paper.height + growth) / INCH);
}

static bool check_legible(const ArrangementRequest *request, const Arrangement *arrangement, GError **error) {
    if (is_legible(request, arrangement))
        return true;
    int size = request->shape.size;
    g_autofree char *problem =
        g_strdup_printf("%dx%d grids, %u to a page of %s, would need digits under %g pt.", size, size,
                        arrangement_count(arrangement), request->options->paper.name, smallest_digit_size(request));
    Arrangement fewer = most_that_fit(request, puzzle_divisions, 0);
    if (is_legible(request, &fewer))
        return fail_option(error, FAIL_DOES_NOT_FIT, "per-page", "%s Use ‹per-page› %u, or larger paper.", problem,
                           arrangement_count(&fewer));
    g_autofree char *larger = name_larger_paper(request);
    return fail_option(error, FAIL_DOES_NOT_FIT, "paper", "%s Use ‹paper› %s or larger%s.", problem, larger,
                       request->options->is_large_print ? ", or leave out ‹large-print›" : "");
}

bool arrange_puzzles(const BookOptions *options, Shape shape, PageArea area, guint count, Arrangement *arrangement,
                     GError **error) {
    ArrangementRequest request = {options, shape, area};
    double comfortable = options->is_large_print ? COMFORTABLE_LARGE_PRINT_SQUARE : COMFORTABLE_SQUARE;
    *arrangement = most_that_fit(&request, puzzle_divisions, comfortable);
    /* A pupil's few puzzles may as well fill the page. */
    bool may_enlarge = options->captions && !options->per_page;
    for (size_t i = 0; i < G_N_ELEMENTS(puzzle_divisions); i++) {
        guint slots = division_count(puzzle_divisions[i]);
        bool is_fuller = slots >= count && slots < arrangement_count(arrangement);
        if (slots == (guint)options->per_page || (may_enlarge && is_fuller))
            *arrangement = arrange(&request, puzzle_divisions[i]);
    }
    return check_legible(&request, arrangement, error);
}

bool arrange_answers(const BookOptions *options, Shape shape, PageArea area, Arrangement *arrangement, GError **error) {
    ArrangementRequest request = {options, shape, area};
    *arrangement = most_that_fit(&request, answer_divisions, SMALLEST_ANSWER_SQUARE);
    return check_legible(&request, arrangement, error);
}
