#include "write/book.h"

#include "write/writers.h"

#include <math.h>

/* Type smaller than this does not survive print on demand. */
#define SMALLEST_TYPE 7.0
#define LARGEST_SQUARE 60.0
#define COMFORTABLE_SQUARE 22.0
#define SMALLEST_ANSWER_SQUARE 13.0

/* A spreadsheet rounds heights to whole pixels, which are this long. */
#define PIXEL 0.75

const Paper papers[] = {
    {"a4", 595.276, 841.89, 9}, {"a5", 419.528, 595.276, 11}, {"letter", 612, 792, 1}, {"legal", 612, 1008, 5}, {0},
};

typedef struct {
    double width, height;
} Room;

/* Grids across and down, most first. */
static const int puzzle_pages[][2] = {{2, 3}, {2, 2}, {1, 2}, {1, 1}};
static const int answer_pages[][2] = {{4, 5}, {3, 4}, {3, 3}, {2, 3}, {2, 2}, {1, 2}, {1, 1}};

const char *level_title(Level level) {
    static const char *const titles[LEVEL_COUNT] = {"Beginner", "Easy", "Medium", "Hard", "Expert", "Extreme"};
    return titles[level];
}

char *book_label(const Book *book, guint index, bool is_answer) {
    return is_answer ? g_strdup_printf("Answer %u", index + 1)
                     : g_strdup_printf("Puzzle %u · %s", index + 1, level_title(book_puzzle(book, index)->grade.level));
}

double arrangement_label_height(const Arrangement *arrangement) {
    return ceil(arrangement->label_size * 1.7 / PIXEL) * PIXEL;
}

double arrangement_note_height(const Arrangement *arrangement) {
    return ceil(arrangement->label_size * 1.4 / PIXEL) * PIXEL;
}

static Arrangement arrange(Room room, Shape shape, const int counts[2]) {
    Arrangement arrangement = {.across = counts[0], .down = counts[1], .gap = room.width / (counts[0] > 2 ? 26 : 16)};
    double width = (room.width - arrangement.gap * (arrangement.across - 1)) / arrangement.across;
    arrangement.label_size = floor(CLAMP(MIN(width, room.height / arrangement.down) / 20, 8, 14));
    double height =
        room.height / arrangement.down - arrangement_label_height(&arrangement) - arrangement_note_height(&arrangement);
    arrangement.square =
        floor(MIN(MIN(width, height) / (shape.size + writer_of(shape)->margin), LARGEST_SQUARE) / PIXEL) * PIXEL;
    arrangement.digit_size = floor(arrangement.square * (shape.size > 9 ? 0.6 : 0.62) * 2) / 2;
    return arrangement;
}

static Arrangement most_that_fit(Room room, Shape shape, const int (*choices)[2], double smallest_square) {
    while ((*choices)[1] > 1 && arrange(room, shape, *choices).square < smallest_square)
        choices++;
    return arrange(room, shape, *choices);
}

static bool arrange_puzzles(const BookOptions *options, Room room, Shape shape, Arrangement *arrangement,
                            GError **error) {
    int most = 0;
    *arrangement = most_that_fit(room, shape, puzzle_pages, COMFORTABLE_SQUARE);
    for (size_t i = 0; i < G_N_ELEMENTS(puzzle_pages); i++) {
        Arrangement trial = arrange(room, shape, puzzle_pages[i]);
        if (arrangement_count(&trial) == options->per_page)
            *arrangement = trial;
        if (trial.digit_size >= SMALLEST_TYPE)
            most = MAX(most, arrangement_count(&trial));
    }
    return arrangement->digit_size >= SMALLEST_TYPE ||
           fail(error, "%d %dx%d puzzles to a page would need digits under %g pt. Use --per-page %d, or larger paper.",
                arrangement_count(arrangement), shape.size, shape.size, SMALLEST_TYPE, most);
}

static guint run_length(const Book *book, guint first) {
    guint count = 1;
    while (first + count < book->puzzles->len &&
           shape_equal(book_puzzle(book, first)->givens.shape, book_puzzle(book, first + count)->givens.shape))
        count++;
    return count;
}

static bool plan_sections(Book *book, Room room, bool is_answers, GError **error) {
    Section section = {.is_answers = is_answers, .heading = is_answers ? "Answers" : "Puzzles"};
    for (; section.first < book->puzzles->len; section.first += section.count) {
        Shape shape = book_puzzle(book, section.first)->givens.shape;
        section.count = run_length(book, section.first);
        section.first_page = book->pages + 1;
        if (is_answers)
            section.arrangement = most_that_fit(room, shape, answer_pages, SMALLEST_ANSWER_SQUARE);
        else if (!arrange_puzzles(book->options, room, shape, &section.arrangement, error))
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
    *book = (Book){options, puzzles, g_array_new(FALSE, FALSE, sizeof(Section)), g_new0(int, puzzles->len), 0};
    Room room = {width, height};
    return plan_sections(book, room, false, error) && (!options->has_answers || plan_sections(book, room, true, error));
}

void book_clear(Book *book) {
    g_array_unref(book->sections);
    g_free(book->answer_pages);
}

const Symbols *book_symbols(const BookOptions *options, Shape shape) {
    return options->symbols ? options->symbols : symbols_usual(shape);
}
