#include "cli/shelf.h"

#include "cli/arguments.h"
#include "cli/book_options.h"
#include "cli/console.h"
#include "engine/kinds.h"
#include "print/book_pdf.h"

#include "workbook/book_workbook.h"
#include "workbook/play/play_book.h"

enum { LARGEST_BOOK = 100000 };

bool shelf_has_book(const Shelf *shelf) {
    return output_has(&shelf->output, FORMAT_WORKBOOK) || output_has(&shelf->output, FORMAT_PDF);
}

static bool check_flags_apply(const Shelf *shelf, const Arguments *arguments, GError **error) {
    bool has_pages = output_has(&shelf->output, FORMAT_PDF) || !shelf->book.is_for_play;
    return (shelf_has_book(shelf) || arguments_forbid(arguments, BOOK_OPTIONS | WITH(OPT_SKIP_FAULTY),
                                                      "to a book: add -o book.xlsx or -o book.pdf", error)) &&
           (output_has(&shelf->output, FORMAT_WORKBOOK) ||
            arguments_forbid(arguments, WITH(OPT_LAYOUT) | WITH(OPT_PLAIN), "to a workbook", error)) &&
           (has_pages || arguments_forbid(arguments, WITH(OPT_PER_PAGE) | WITH(OPT_LARGE_PRINT) | WITH(OPT_AUTHOR),
                                          "to --layout book", error));
}

bool shelf_open(Shelf *shelf, const Arguments *arguments, GError **error) {
    *shelf = (Shelf){.skips_faulty = arguments->switches[OPT_SKIP_FAULTY],
                     .puzzles = g_array_new(FALSE, FALSE, sizeof(Analysis)),
                     .records = json_array()};
    return book_options_read(arguments, &shelf->book, &shelf->symbols, error) &&
           output_open(&shelf->output, arguments, arguments->values[OPT_OUTPUT], false, error) &&
           check_flags_apply(shelf, arguments, error);
}

void shelf_clear(Shelf *shelf) {
    output_clear(&shelf->output);
    symbol_set_free(shelf->symbols);
    json_decref(shelf->records);
    if (shelf->puzzles)
        g_array_unref(shelf->puzzles);
}

unsigned shelf_wants(const Shelf *shelf) {
    return output_wants_records(&shelf->output) ? ANALYSIS_ALL
           : !shelf_has_book(shelf)             ? 0
           : shelf->book.has_chapters           ? ANALYSIS_EFFORT
                                                : ANALYSIS_LEVEL;
}

bool shelf_check_room(const Shelf *shelf, long count, Shape shape, GError **error) {
    if (shelf->symbols && (shape.blocks || (shelf->symbols->count && shelf->symbols->count != shape.size)))
        return shape.blocks ? fail(error, FAIL_USAGE, "--symbols does not apply to a puzzle whose digits are added up.")
                            : fail(error, FAIL_USAGE, "--symbols lists %d symbols, but a %dx%d puzzle needs %d.",
                                   shelf->symbols->count, shape.size, shape.size, shape.size);
    if (shelf->book.is_for_play && count > MOST_PLAY_SHEETS)
        return fail(error, FAIL_USAGE,
                    "more than %d play sheets would take too long to open. Use --layout book, which can be played too.",
                    MOST_PLAY_SHEETS);
    return !shelf_has_book(shelf) || count <= LARGEST_BOOK ||
           fail(error, FAIL_USAGE,
                "a book holds at most 100,000 puzzles. Make several, or write a list with -o puzzles.txt.");
}

bool shelf_print(Output *output, const Grid *grid, const Grid *givens) {
    if (output->is_pretty) {
        SquareSet conflicts = kind_of(grid)->conflicts(grid);
        return output_drawing(output, grid, (Highlights){.givens = givens, .faults = conflicts});
    }
    char line[MAX_LINE];
    int length = kind_of(grid)->to_line(grid, line);
    line[length] = '\n';
    return output_text(output, line, (size_t)length + 1);
}

/* `record` may be NULL. */
static bool list(Shelf *shelf, const Analysis *analysis, json_t *record) {
    bool prints = output_has(&shelf->output, FORMAT_TEXT) && !shelf->prints_nothing;
    return (!prints || shelf_print(&shelf->output, &analysis->givens, &analysis->givens)) &&
           (!record || output_record(&shelf->output, record));
}

bool shelf_add(Shelf *shelf, const Analysis *analysis, const char *file, const LocatedGrid *found) {
    shelf->count++;
    g_autoptr(json_t) record =
        output_wants_records(&shelf->output) ? record_new(analysis->givens.shape, file, found) : NULL;
    if (record)
        record_add_analysis(record, analysis);
    if (!shelf_has_book(shelf))
        return list(shelf, analysis, record);
    if (analysis->solutions != SOLUTIONS_UNIQUE)
        return true;
    g_array_append_val(shelf->puzzles, *analysis);
    json_array_append(shelf->records, record);
    return shelf_check_room(shelf, shelf->puzzles->len, analysis->givens.shape, NULL);
}

static int in_book_order(const void *a, const void *b, void *puzzles) {
    return book_order(&g_array_index((GArray *)puzzles, Analysis, *(const guint *)a),
                      &g_array_index((GArray *)puzzles, Analysis, *(const guint *)b));
}

/* Lists that are written beside a book have its puzzles in its order. */
static void order_and_list(Shelf *shelf) {
    g_autoptr(GArray) order = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint i = 0; i < shelf->puzzles->len; i++)
        g_array_append_val(order, i);
    if (shelf->book.has_chapters)
        g_array_sort_with_data(order, in_book_order, shelf->puzzles);
    g_autoptr(GArray) unordered = shelf->puzzles;
    shelf->puzzles = g_array_sized_new(FALSE, FALSE, sizeof(Analysis), order->len);
    for (guint i = 0; i < order->len; i++) {
        guint index = g_array_index(order, guint, i);
        g_array_append_val(shelf->puzzles, g_array_index(unordered, Analysis, index));
        list(shelf, &g_array_index(unordered, Analysis, index), json_array_get(shelf->records, index));
    }
}

static bool write_books(Shelf *shelf, GError **error) {
    order_and_list(shelf);
    for (guint i = 0; i < shelf->output.destinations->len; i++) {
        const Destination *destination = &g_array_index(shelf->output.destinations, Destination, i);
        if (destination->format == FORMAT_PDF &&
            !book_pdf_write(shelf->puzzles, &shelf->book, destination->draft, error))
            return false;
        if (destination->format == FORMAT_WORKBOOK &&
            !(shelf->book.is_for_play ? play_book_write : book_workbook_write)(shelf->puzzles, &shelf->book,
                                                                               destination->draft, error))
            return false;
    }
    if (output_has(&shelf->output, FORMAT_WORKBOOK))
        book_options_tell_paper(&shelf->book);
    return true;
}

bool shelf_finish(Shelf *shelf, GError **error) {
    long count = shelf_has_book(shelf) ? shelf->puzzles->len : shelf->count;
    if (!count)
        return true;
    if (shelf_has_book(shelf) &&
        !shelf_check_room(shelf, count, g_array_index(shelf->puzzles, Analysis, count - 1).givens.shape, error))
        return false;
    if (shelf_has_book(shelf) && console_status() != EXIT_FINE && !shelf->skips_faulty) {
        console_say(EXIT_FAULT, "nothing was written, so that no faulty or incomplete book is printed. Mend the input, "
                                "or add --skip-faulty.");
        return true;
    }
    g_autofree char *contents = g_strdup_printf("%ld puzzle%s", count, plural(count));
    return (!shelf_has_book(shelf) || write_books(shelf, error)) && output_commit(&shelf->output, contents, error);
}

bool shelf_finish_seeded(Shelf *shelf, const Arguments *arguments, const Seed *seed, GError **error) {
    shelf->book.seed = seed->text;
    if (!shelf_finish(shelf, error))
        return false;
    if (shelf->count)
        seed_tell(arguments, seed);
    return true;
}
